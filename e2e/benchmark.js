// Times the built worker in Chromium: node e2e/benchmark.js REQUESTS.jsonl [RESPONSES.jsonl]
// Each line is a request as `nile api` takes it. A time is the round trip from the page, after
// the worker has loaded. The second file gets each response with its time.

import fs from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.js";
import { serve } from "./serve.js";

const [input, output] = process.argv.slice(2);
if (!input) {
  console.error("Usage: node e2e/benchmark.js REQUESTS.jsonl [RESPONSES.jsonl]");
  process.exit(2);
}
/** @type {{ op: string }[]} */
const requests = fs
  .readFileSync(input, "utf8")
  .split("\n")
  .filter((line) => line.trim())
  .map((line) => JSON.parse(line));

/**
 * Runs in the page.
 * @param {{ op: string }[]} requests
 */
async function timeAll(requests) {
  const assets = document.querySelector("meta[name=assets]")?.getAttribute("content");
  /** @typedef {{ response?: { error?: unknown }, failure?: string }} Reply */
  /** @type {(worker: Worker, request: unknown) => Promise<Reply>} */
  const ask = (worker, request) =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => "progress" in data || resolve(data);
      worker.postMessage({ id: 0, request });
    });
  const start = async () => {
    const worker = new Worker(`${assets}engine-worker.js`, { type: "module" });
    await ask(worker, {});
    return worker;
  };

  let worker = await start();
  const results = [];
  for (const request of requests) {
    const before = performance.now();
    const { response, failure } = await ask(worker, request);
    results.push({ op: request.op, ms: performance.now() - before, response, failure });
    if (failure) {
      worker.terminate();
      worker = await start();
    }
  }
  return results;
}

const site = await serve(0);
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.goto(`${site.url}#settings`, { waitUntil: "networkidle" });
const results = await page.evaluate(timeAll, requests);
await browser.close();
site.close();

if (output) fs.writeFileSync(output, results.map((row) => `${JSON.stringify(row)}\n`).join(""));

/** @param {string} op */
function summary(op) {
  const own = results.filter((result) => result.op === op);
  const times = own.map((result) => result.ms).sort((first, second) => first - second);
  /** @param {number} share */
  const percentile = (share) => Number(times[Math.ceil(share * times.length) - 1].toFixed(1));
  return {
    requests: own.length,
    errors: own.filter((result) => result.response?.error).length,
    crashes: own.filter((result) => result.failure).length,
    "median ms": percentile(0.5),
    "99th ms": percentile(0.99),
    "worst ms": percentile(1),
    "total ms": Math.round(times.reduce((sum, time) => sum + time, 0)),
  };
}

const ops = [...new Set(results.map((result) => result.op))];
console.table(Object.fromEntries(ops.map((op) => [op, summary(op)])));
