// The student reads “Words that start with ab”, and answers in a notation.

import { audit } from "./audit.js";
import { expect, test } from "./fixtures.js";

const JFLAP = `<?xml version="1.0" encoding="UTF-8"?><structure><type>fa</type><automaton>
<state id="0" name="p"><initial/></state><state id="1" name="&lt;b&gt;"/><state id="2" name="r"><final/></state>
${["0 1 a", "1 2 b", "2 2 a", "2 2 b"]
  .map((edge) => edge.split(" "))
  .map(
    ([from, to, read]) =>
      `<transition><from>${from}</from><to>${to}</to><read>${read}</read></transition>`,
  )
  .join("")}</automaton></structure>`;

test.beforeEach(({ tutor }) => tutor.open("exercise/your-turn"));

test("a wrong regex gets its word and its hints, and only the last gives the solution", async ({
  tutor,
  page,
}) => {
  await expect(page.locator(".plate")).toContainText("Words that start with ab.");
  await tutor.answer("(a+b)*ab");
  await expect(tutor.result).toContainText("I read this as a regular expression");
  await expect(tutor.verdict).toHaveText("Not quite");
  await tutor.press("Why this word?");
  await tutor.press("Where should I look?");
  await expect(page.locator("#hint-3")).toContainText("end with ab");
  await page.getByLabel("Word to try").fill("aba");
  await expect(page.locator(".memberships")).toContainText("It does not fit");
  await expect(page.locator("section.ruled .trace")).toHaveCount(0);
  await tutor.press("Show the answer");
  await expect(page.locator("#hint-5 .display")).toHaveText(/^ab\(a \+ b\)\*$/);
  await audit(page);
  await page.reload();
  await expect(tutor.verdict).toHaveText("Not quite");
});

test("a regex, a grammar, an automaton, a table and a file are each proved right", async ({
  tutor,
  page,
}) => {
  for (const [place, text] of [
    "ab(a|b)*",
    "S → abX\nX → aX | bX | ε",
    "start: p\naccept: r\np → q: a\nq → r: b\nr → r: a, b",
    "     a  b\n→ p  q  s\n  q  s  r\n* r  r  r\n  s  s  s",
  ].entries()) {
    await tutor.box.fill(text);
    await tutor.press("Check");
    await expect(page.locator(".history .right")).toHaveCount(place + 1);
  }
  const file = { name: "mine.jff", mimeType: "", buffer: Buffer.from(JFLAP) };
  await page.getByLabel("Open a file").setInputFiles(file);
  await expect(page.locator(".history .right")).toHaveCount(5);
  await expect(tutor.result.locator(".diagram svg")).toContainText("<b>");
});

test("a slip is underlined, and the task's own sentence is no answer", async ({ tutor, page }) => {
  await tutor.answer("ab(a+c)*");
  await expect(page.locator(".editor .flagged")).toHaveText("c");
  await tutor.box.fill("{w | w starts with ab}");
  await tutor.press("Check");
  await expect(tutor.result).toContainText("Answer with a regex, a grammar or an automaton.");
  await expect(tutor.verdict).toHaveCount(0);
});
