// Times the class report in Chromium: node e2e/class-benchmark.js [ANSWERS…]
// The answers are made from templates, for the paper's eleven exercises. No two have the same text,
// they have up to 36 meanings an exercise, and nearly all are wrong, which is the costlier case.
// A time runs from the press on "Grade the answers" until the report stands.

import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.js";
import { serve } from "./serve.js";

const EXERCISES = ["R1", "R2", "R3", "R4", "R5", "R6", "C1", "C2", "C3", "C4", "C5"];
const FRAMES = ["Words", "All words", "Strings", "All strings", "The words", "The strings"].flatMap(
  (noun) => [`${noun} that`, `${noun} which`],
);
/** Each line has one meaning. */
const CONDITIONS = [
  "start with a|begin with a|start with an a|begin with the letter a|have a as their first symbol",
  "end with b|end in b|end with a b|end with the letter b|have b as their last symbol",
  "contain ab|contain the substring ab|have ab as a factor|contain the factor ab|include ab",
  "do not contain bb|don't contain bb|never contain bb|do not contain the factor bb|have no two b's in a row",
  "have even length|have an even length|are of even length|have an even number of symbols|have an even number of letters",
  "have at least two a's|contain at least 2 a's|have two or more a's|contain more than one a|have at least 2 a's",
  "have as many a's as b's|contain as many b's as a's|have the same number of a's and b's|have equally many a's and b's|have an equal number of a's and b's",
  "have more a's than b's|contain more a's than b's|have fewer b's than a's|contain fewer b's than a's|have less b's than a's",
].map((line) => line.split("|"));

/** @param {number} count */
function table(count) {
  let state = 1;
  /** @type {<T>(items: T[]) => T} */
  const pick = (items) => {
    state = (state * 48_271) % 2_147_483_647;
    return items[state % items.length];
  };
  const texts = new Set();
  while (texts.size < count) {
    const [first, second] = [pick(CONDITIONS), pick(CONDITIONS)];
    const rest = first === second ? "" : ` ${pick(["and", "and also"])} ${pick(second)}`;
    texts.add(`${pick(FRAMES)} ${pick(first)}${rest}`);
  }
  const rows = [...texts].map((text, place) => `Student ${place},${pick(EXERCISES)},${text}`);
  return ["Name,Exercise,Answer", ...rows].join("\n");
}

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [2_280, 20_000];
if (!sizes.every((size) => size >= 1 && size <= 20_000)) {
  console.error("Usage: node e2e/class-benchmark.js [ANSWERS…], each from 1 to 20000");
  process.exit(2);
}
const site = await serve(0);
const browser = await chromium.launch(launchOptions);
const results = [];
for (const size of sizes) {
  const page = await browser.newPage({ locale: "en-GB", serviceWorkers: "block" });
  page.setDefaultTimeout(20 * 60_000);
  await page.goto(`${site.url}instructor.html#report`);
  const file = { name: "answers.csv", mimeType: "text/csv", buffer: Buffer.from(table(size)) };
  await page.getByLabel("Choose files").setInputFiles(file);
  await page.getByRole("button", { name: "Grade the answers" }).click();
  const start = performance.now();
  await page.locator(".tiles").waitFor();
  const seconds = Number(((performance.now() - start) / 1000).toFixed(1));
  const counts = await page.locator(".tiles li").allInnerTexts();
  results.push({
    answers: size,
    seconds,
    ...Object.fromEntries(counts.map((it) => it.split(/\n+/))),
  });
  await page.close();
}
await browser.close();
site.close();
console.table(results);
