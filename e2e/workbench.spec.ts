import { expect, test } from "./fixtures.js";

test.beforeEach(({ tutor }) => tutor.open("workbench"));

test("two expressions are compared as they are typed", async ({ tutor, page }) => {
  await expect(tutor.verdict).toHaveText("Different languages");
  await expect(page.getByText("The word aaba is in the first language only.")).toBeVisible();
  await expect(page.getByText("The word aaaa is in the second language only.")).toBeVisible();
  await expect(page.locator(".node.differs")).toHaveText(["REP (differs)"]);
  await expect(page.locator(".diagram svg")).toHaveCount(2);
  await expect(page.locator(".samples").first()).toContainText("aaab");

  await page.locator("#first").fill("TRUE;aaa;TRUE");
  await expect(tutor.verdict).toHaveText("The same language");
  await page.locator("#first").fill("PALINDROME");
  await expect(page.getByText("No finite automaton was found.")).toBeVisible();
  await page.reload();
  await expect(page.locator("#first")).toHaveValue("PALINDROME");
});

test("a comparison without a proof is not called the same", async ({ tutor, page }) => {
  await page.locator("#first").fill("EX(i):REP(=i,REP(=i,a))");
  await page.locator("#second").fill("EX(i):REP(=i,REP(=i,a))&!(LEN=2 MOD 4)");
  await expect(tutor.verdict).toHaveText("No difference found", { timeout: 60_000 });
  await expect(page.getByText(/no difference in any word up to length \d+/)).toBeVisible();
});

test("a syntax error is underlined, and has a quick fix", async ({ tutor, page }) => {
  await page.locator("#first").fill("HSA(aaa)");
  await expect(page.locator(".editor .flagged")).toHaveText("HSA");
  await expect(page.locator("#first")).toHaveAttribute("aria-invalid", "true");
  await expect(tutor.verdict).toHaveCount(0);
  await page.locator("button.fix").first().click();
  await expect(page.locator("#first")).toHaveValue("HAS(aaa)");
  await expect(tutor.verdict).toHaveText("The same language");
});

const BAD_INPUT = [
  ["a symbol outside the alphabet", "#first", "HAS(abc)", "“c” is not in the alphabet"],
  ["nesting past the limit", "#first", `${"!(".repeat(300)}a${")".repeat(300)}`, "200"],
  ["an expression past the limit", "#first", "a|".repeat(6000), /10,?000/],
  ["an empty alphabet", "#alphabet", "", "The alphabet is empty."],
] as const;

for (const [name, field, text, message] of BAD_INPUT) {
  test(`${name} gets a message and no verdict`, async ({ tutor, page }) => {
    await page.locator(field).fill(text);
    await expect(page.locator(".fault").first()).toContainText(message);
    await expect(tutor.verdict).toHaveCount(0);
  });
}

test("markup in an alphabet stays text, in the diagram too", async ({ page }) => {
  await page.locator("#alphabet").fill('<b>&"');
  await page.locator("#first").fill('"<b>"');
  await expect(page.locator(".diagram svg").first()).toContainText("<");
  await expect(page.locator(".samples .word").first()).toHaveText("<b>");
  await expect(page.locator("main b")).toHaveCount(0);
});
