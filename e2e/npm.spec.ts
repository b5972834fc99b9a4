// The engine's npm package, installed from its tarball in an empty folder.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import os from "node:os";
import path from "node:path";
import { expect, test } from "@playwright/test";
import sirv from "sirv";

const ROOT = path.join(import.meta.dirname, "..");
const README = fs.readFileSync(path.join(ROOT, "engine/npm/README.md"), "utf8");
const EXAMPLE = README.split(/```(?:js)?\n/)[1];
const PRINTED = [...EXAMPLE.matchAll(/; \/\/ (.+)/g)].map((comment) => comment[1]);
/** Playwright turns colours on for what it starts. */
const PLAIN = { ...process.env, FORCE_COLOR: "0" };

let folder: string;

const run = (program: string, ...words: string[]) =>
  execFileSync(program, words, { cwd: folder, env: PLAIN, encoding: "utf8" }).trim();
const write = (name: string, text: string) => fs.writeFileSync(path.join(folder, name), text);

test.describe.configure({ mode: "serial" });

test.beforeAll(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "nile-user-"));
  const tarball = run("node", path.join(ROOT, "engine/npm/pack.js"));
  run("npm", "install", "--prefix", ".", "--offline", "--no-audit", "--no-fund", tarball);
});

test.afterAll(() => fs.rmSync(folder, { recursive: true }));

test("the README's example runs in Node", () => {
  write("example.mjs", EXAMPLE);
  expect(PRINTED).toHaveLength(4);
  expect(run("node", "example.mjs").split("\n")).toEqual(PRINTED);
});

test("a bad request throws, and the next one is answered", () => {
  write(
    "errors.mjs",
    `import { load, NileError } from "nile-engine";
     const nile = await load();
     const foreign = { alphabet: "ab", language: { nile: "HAS(c)" }, max_len: 1 };
     for (const request of [foreign, undefined]) {
       try { nile.members(request); }
       catch (error) { console.log(error instanceof NileError, error.kind, error.field); }
     }
     console.log((await load()).members({ ...foreign, alphabet: "abc" }).words.join());`,
  );
  expect(run("node", "errors.mjs")).toBe("true alphabet language\ntrue request null\nc");
});

test("the types accept the example and refuse a wrong request", () => {
  const wrong = `// @ts-expect-error\nnile.compare({ solution: { regexp: "a" }, attempt });`;
  write("typed.mts", `${EXAMPLE}\n${wrong}\n`);
  const tsc = path.join(ROOT, "node_modules/.bin/tsc");
  expect(run(tsc, "--noEmit", "--strict", "--module", "nodenext", "typed.mts")).toBe("");
});

test("the README's example runs in a page", async ({ page }) => {
  const imports = { "nile-engine": "./node_modules/nile-engine/browser.js" };
  write(
    "index.html",
    `<!doctype html><link rel="icon" href="data:,">
     <script type="importmap">${JSON.stringify({ imports })}</script>
     <script type="module">${EXAMPLE}</script>`,
  );
  const server = createServer(sirv(folder, { dev: true }));
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  try {
    const printed: string[] = [];
    page.on("console", (message) => printed.push(message.text()));
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    await expect.poll(() => printed).toEqual(PRINTED);
  } finally {
    server.close();
  }
});
