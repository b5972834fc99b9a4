// The student's main path in Firefox, through WebDriver. `./run firefox` installs both, and runs it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "./serve.js";

const PATIENCE_MS = 60_000;
const ENTER = "\uE007";

const site = await serve(0);
const driver = spawn("geckodriver", ["--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
const [greeting] = await once(driver.stdout, "data");
let base = `http://${/127\.0\.0\.1:\d+/.exec(String(greeting))}/session`;
driver.stdout.resume();

/**
 * @param {string} path
 * @param {object} [body]
 */
async function command(path, body, method = body ? "POST" : "GET") {
  const headers = { "content-type": "application/json" };
  const response = await fetch(base + path, { method, headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  assert(response.ok, `${path}: ${value?.message}`);
  return value;
}

/** @param {string} selector */
async function find(selector) {
  const found = await command("/element", { using: "css selector", value: selector });
  return `/element/${Object.values(found)[0]}`;
}

/**
 * @param {string} selector
 * @param {string} expected
 */
async function expectText(selector, expected) {
  const script = "return document.querySelector(arguments[0])?.textContent ?? ''";
  const read = () => command("/execute/sync", { script, args: [selector] });
  const end = Date.now() + PATIENCE_MS;
  while (!(await read()).includes(expected) && Date.now() < end) await sleep(200);
  assert((await read()).includes(expected), `${selector} lacks “${expected}”`);
}

/** @param {string} text */
async function answer(text) {
  const box = await find("#description");
  await command(`${box}/clear`, {});
  await command(`${box}/value`, { text: text + ENTER });
}

const options = { args: ["-headless"], prefs: { "intl.accept_languages": "en" } };
const wanted = { "moz:firefoxOptions": options, timeouts: { implicit: PATIENCE_MS } };
try {
  const { sessionId, capabilities } = await command("", { capabilities: { alwaysMatch: wanted } });
  base += `/${sessionId}`;
  await command("/url", { url: `${site.url}#exercise/R3` });
  await find(".diagram svg");
  await answer("Strings with exactly three a's");
  await expectText(".notice.wrong", "aaba");
  await command(`${await find(".ladder button")}/click`, {});
  await expectText("#result", "Why your description lets in");
  await answer("Wörter, die aaa enthalten");
  await expectText(".notice.right", "Correct");
  await command("/refresh", {});
  await expectText(".notice.right", "Correct");

  await command("/url", { url: `${site.url}#exercise?v=1&nfa=start:p%0Aaccept:q%0Ap->q:a` });
  await expectText(".plate", "{a}");
  await answer("Words of length one");
  await expectText(".notice.right", "Correct");
  await find(".diagram svg");
  console.log(`The main path passes in Firefox ${capabilities.browserVersion}.`);
} finally {
  await command("", undefined, "DELETE").catch(() => {});
  driver.kill();
  site.close();
}
