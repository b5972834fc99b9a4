// Times a first visit at 4 Mbit/s and 50 ms: node e2e/first-visit.js
// A proxy slows all traffic, since the browser's own throttling passes over workers.

import { once } from "node:events";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.js";
import { serve } from "./serve.js";

const BYTES_PER_MS = 500;
const ROUND_TRIP_MS = 50;
const PACKET_BYTES = 8_000;
const TYPING_MS = 5_000;
const SENTENCE = "Words that contain aaa";
const RUNS = 5;

const site = await serve(0);
/** When the line is free again. All connections share it. */
let freeAt = 0;
const proxy = net.createServer(async (client) => {
  const server = net.connect(Number(new URL(site.url).port), "127.0.0.1");
  client.on("data", (request) =>
    sleep(ROUND_TRIP_MS).then(() => server.writable && server.write(request)),
  );
  client.on("error", () => {}).on("close", () => server.end());
  for await (const chunk of server.on("error", () => {})) {
    for (let start = 0; start < chunk.length && client.writable; start += PACKET_BYTES) {
      const packet = chunk.subarray(start, start + PACKET_BYTES);
      // A timer fires late, and that must not count as time on the line.
      freeAt = Math.max(freeAt, performance.now() - 3) + packet.length / BYTES_PER_MS;
      await sleep(Math.max(0, freeAt - performance.now()));
      client.write(packet);
    }
  }
  client.end();
});
await once(proxy.listen(0, "127.0.0.1"), "listening");
const url = new URL(site.url);
url.port = String(/** @type {net.AddressInfo} */ (proxy.address()).port);

const results = [];
for (let run = 0; run < RUNS; run++) {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ locale: "en-GB" });
  /** @param {string} selector */
  const shows = (selector) =>
    page.waitForFunction((own) => document.querySelector(own), selector, { polling: 5 });
  const opened = performance.now();
  await page.goto(`${url}#exercise/R3`, { waitUntil: "commit" });
  await Promise.all([shows("#description"), shows(".diagram svg")]);
  const shown = performance.now();
  const typing = sleep(TYPING_MS);
  await page.locator("#description").pressSequentially(SENTENCE, { delay: 150 });
  await typing;
  const entered = performance.now();
  await page.keyboard.press("Enter");
  await shows(".notice.right");
  results.push({
    "to the exercise, ms": Math.round(shown - opened),
    "from Enter to the verdict, ms": Math.round(performance.now() - entered),
  });
  await browser.close();
}
console.table(results);
proxy.close();
site.close();
