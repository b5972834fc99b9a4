// Input that is built to hurt, on the browser's small stack. Each gets an answer or a refusal that
// names a cause, and the next request works.

import { expect, test } from "./fixtures.js";

const CRASH = "stopped unexpectedly";
const tower = (height: number, storey: (n: number) => string) =>
  Array.from({ length: height }, (_, n) => storey(n)).join("");

const EXPRESSIONS = {
  "nesting at the limit": `${"REP(".repeat(99)}a${")".repeat(99)}`,
  "negations at the limit": `${"!".repeat(198)}a`,
  "deep nesting": `${"(".repeat(4000)}a${")".repeat(4000)}`,
  "4,000 unions": `${"a|".repeat(4000)}b`,
  "4,000 concatenations": `${"a;".repeat(4000)}b`,
  "3,000 implications": `${"a->".repeat(3000)}b`,
  "4,000 sums": `LEN=${"1+".repeat(4000)}1`,
  "a 40-digit number": `LEN=${"9".repeat(40)}`,
  "MOD 0": "REP(=1 MOD 0,a)",
  "two billion a's": "REP(=2000000000,a)",
  "2^60 states": "TRUE;a;LEN=59",
  "a tower of number quantifiers": `${tower(6, (n) => `${n % 2 ? "EX" : "FORALL"}(${"ijklmn"[n]}):`)}i+j+k=l+m+n+LEN`,
  "a tower of word quantifiers": `${tower(5, (n) => `${n % 2 ? "FORALL" : "EX"}(${"uvwxy"[n]}):`)}(u;v;w|!(x;y))`,
};

for (const [name, nile] of Object.entries(EXPRESSIONS)) {
  test(`the workbench survives ${name}`, async ({ tutor, page }) => {
    await tutor.open("workbench");
    await expect(tutor.verdict).toBeVisible();
    const side = page.locator(".side .status").first();
    const before = await side.innerText();
    await page.locator("#first").fill(nile);
    await expect(side).not.toHaveText(before, { useInnerText: true, timeout: 60_000 });
    await expect(page.locator(".busy")).toHaveCount(0, { timeout: 60_000 });
    await expect(page.locator("main")).not.toContainText(CRASH);
    await page.locator("#first").fill("HAS(aaa)");
    await expect(tutor.verdict).toHaveText("The same language");
  });
}

const SENTENCES = {
  "120 ands and ors": `Words that ${tower(120, (n) => `have ${n % 3 ? "ab" : "ba"} ${n % 2 ? "and" : "or"} `)}have aa`,
  "a megabyte of text": "Words that contain a ".repeat(50_000),
  "a 40-digit number": `Words with exactly ${"9".repeat(40)} a's`,
  "two billion a's": "Words with exactly 2000000000 a's",
};

for (const [name, sentence] of Object.entries(SENTENCES)) {
  test(`an exercise survives ${name}`, async ({ tutor }) => {
    await tutor.exercise("R3");
    await tutor.answer(sentence);
    await expect(tutor.result.locator(".notice")).toBeVisible({ timeout: 60_000 });
    await expect(tutor.result).not.toContainText(CRASH);
    await tutor.answer("Words that contain aaa");
    await expect(tutor.verdict).toHaveText("Correct");
  });
}

test("a PDA that pushes for ever still gives a verdict", async ({ tutor, page }) => {
  const pda = "start: p\naccept: q\np -> p: ε, ε -> A\np -> q: a, A -> ε\nq -> q: b, ε -> ε";
  await tutor.open(`exercise?pda=${encodeURIComponent(pda)}`);
  await tutor.answer("Words that start with a");
  await expect(tutor.result.locator(".witness .word")).toHaveText("aa");
  await page.getByLabel("Word to try").fill("b".repeat(501));
  await expect(page.getByText("at most 500 symbols")).toBeVisible();
});

test("markup in a state's name stays text in the diagram and its table", async ({
  tutor,
  page,
}) => {
  const name = "<img/src=x>";
  const nfa = `start: "${name}"\naccept: "${name}"\n"${name}" -> "${name}": a`;
  await tutor.open(`exercise?nfa=${encodeURIComponent(nfa)}`);
  await expect(page.locator(".diagram svg")).toContainText(name);
  await expect(page.locator("tbody th")).toContainText(name);
  await expect(page.locator("img, image, .diagram a")).toHaveCount(0);
});
