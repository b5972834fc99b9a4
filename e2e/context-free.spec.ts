// Grammars and PDAs in a student's own shape, and the hints about a wrong one.

import { audit } from "./audit.js";
import { expect, test } from "./fixtures.js";

const pda = (pushed: string) =>
  [
    "start: read\naccept: done\nstack: Z",
    `read -> read: a, ε -> ${pushed}`,
    "read -> match: c, ε -> ε",
    "match -> match: b, X -> ε",
    "match -> done: ε, Z -> Z",
  ].join("\n");

test("a grammar and a PDA in the student's own shape are proved right", async ({ tutor, page }) => {
  await tutor.open("exercise/write-matched");
  for (const [place, text] of ["S -> c | acb | aaTbb\nT -> S", pda("X")].entries()) {
    await tutor.box.fill(text);
    await tutor.press("Check");
    await expect(page.locator(".history .right")).toHaveCount(place + 1);
    await expect(tutor.result).toContainText("Proved");
  }
});

test("the hints on a wrong grammar lead to its rule", async ({ tutor, page }) => {
  await tutor.open("exercise/write-matched");
  await tutor.box.fill("S -> aSb | M\nM -> c | cc");
  await tutor.press("Check");
  await expect(tutor.verdict).toHaveText("Not quite");
  await expect(tutor.result).toContainText("your answer has every word of the language");
  await tutor.press("Why this word?");
  await expect(page.locator("#hint-2 .tree .node")).toHaveText(["S", "M", "c", "c"]);
  await tutor.press("Where should I look?");
  await expect(page.locator("#hint-3 tbody th")).toHaveText(["S", "M"]);
  await expect(page.locator("#hint-3")).toContainText("First words: c, cc");
  await tutor.press("What must change?");
  await expect(page.locator("#hint-4 mark")).toHaveText("cc");
  await tutor.press("Show the answer");
  await expect(page.locator("#hint-5 .display").first()).toHaveText("S → aSb | MM → c");
  await audit(page);

  await tutor.box.fill("S -> aaSbb | c");
  await tutor.press("Check");
  await tutor.press("Why this word?");
  await expect(page.locator("#hint-2")).toContainText("No derivation starts with ac.");
});

test("the hints on a wrong PDA lead to its transition", async ({ tutor, page }) => {
  await tutor.open("exercise/write-matched");
  await tutor.box.fill(pda("XX"));
  await tutor.press("Check");
  await expect(tutor.verdict).toHaveText("Not quite");
  await tutor.press("Why this word?");
  await expect(page.locator("#hint-2 table")).toContainText("XXZ");
  await tutor.press("Where should I look?");
  await expect(page.locator("#hint-3 .quoted")).toBeVisible();
  await tutor.press("What must change?");
  await expect(page.locator("#hint-4 .diagram .marked")).toHaveCount(1);
  await expect(page.locator("#hint-4 mark")).toHaveText("read → read: a, ε → XX");
  await tutor.press("Show the answer");
  await expect(page.locator("#hint-5 mark")).toHaveText("read → read: a, ε → X");
  await audit(page);
});

test("a grammar alone confirms a sentence", async ({ tutor }) => {
  await tutor.open(`exercise?v=1&grammar=${encodeURIComponent("S -> aSb | ε")}`);
  await tutor.answer("n a's, then n b's");
  await expect(tutor.verdict).toHaveText("Correct");
});

test("a solution in Nile alone is shown as a grammar", async ({ tutor, page }) => {
  await tutor.open("exercise?v=1&alphabet=ab&converse&solution=PALINDROME");
  await tutor.box.fill("S -> ab");
  await tutor.press("Check");
  for (const step of [
    "Why this word?",
    "Where should I look?",
    "What must change?",
    "Show the answer",
  ]) {
    await tutor.press(step);
  }
  await expect(page.locator("#hint-5 .display")).toContainText("aSa");
});
