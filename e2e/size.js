// Solves a bundled exercise with a diagram in Chromium, and prints the gzip size of what it fetched.

import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.js";
import { DIST, serve } from "./serve.js";

const BUDGET_KB = 700;

/** @param {string} file */
const kB = (file) => gzipSync(fs.readFileSync(path.join(DIST, file)), { level: 9 }).length / 1000;

/**
 * @param {string} title
 * @param {string[]} files
 */
function report(title, files) {
  const sizes = files.map((file) => ({ name: path.basename(file), size: kB(file) }));
  const total = sizes.reduce((sum, { size }) => sum + size, 0);
  console.log(`${total.toFixed(0).padStart(5)} kB gzip  ${title}`);
  for (const { name, size } of sizes.sort((first, second) => second.size - first.size)) {
    if (size >= 2) console.log(`${size.toFixed(1).padStart(12)}  ${name}`);
  }
  return total;
}

const site = await serve(0);
const browser = await chromium.launch(launchOptions);
// The hints and the copy for offline use are fetched afterwards. Holding them back shows that the
// verdict needs neither.
const context = await browser.newContext({ locale: "en-GB", serviceWorkers: "block" });
await context.route("**/tutor.{js,wasm.xz}", (route) => route.abort());
const page = await context.newPage();
await page.goto(`${site.url}index.html#exercise/R3`);
await page.locator(".diagram svg").waitFor();
await page.locator("#description").fill("Words that end with aaa");
await page.keyboard.press("Enter");
await page.locator(".witness").waitFor();
await page.evaluate(() => document.fonts.ready);
await browser.close();
site.close();

const fetched = [...new Set(site.requested)].map((file) => file.slice(1));
/** @type {string[]} */
const all = JSON.parse(fs.readFileSync(path.join(DIST, "files.json"), "utf8"));
const total = report(`until a student's first verdict (budget: ${BUDGET_KB} kB)`, fetched);
report(
  "on demand",
  all.filter((file) => !fetched.includes(file)),
);
if (total > BUDGET_KB) {
  console.error(`The first verdict takes ${total.toFixed(0)} kB, which is over the budget.`);
  process.exit(1);
}
