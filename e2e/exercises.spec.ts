import { expect, test } from "./fixtures.js";

test("three a's anywhere is wrong on R3, and three in a row is right", async ({ tutor, page }) => {
  await tutor.exercise("R3");
  await tutor.answer("Strings with three a's");
  await expect(tutor.verdict).toHaveText("Not quite");
  await expect(tutor.result).toContainText(
    /I read this as.*Not quite.*The word aaba fits your description, but it is not in the language/s,
  );
  await expect(page.locator("#announcement")).toContainText("Not quite. The word a a b a fits");

  await expect(page.locator(".tree")).toHaveCount(0);
  await tutor.press("Why this word?");
  await tutor.press("Where should I look?");
  await tutor.press("Show the syntax trees");
  const changed = page.getByRole("figure", { name: /solution/i }).locator(".node.differs");
  await expect(changed).toHaveText(["REP (differs)"]);
  await expect(changed.locator("mark")).toHaveCSS("color", "rgb(176, 32, 26)");
  await expect(changed).toHaveCSS("border-style", "dashed");

  for (const sentence of ["Strings with three consecutive a's", "Wörter, die aaa enthalten"]) {
    await tutor.answer(sentence);
    await expect(tutor.result).toContainText(sentence);
    await expect(tutor.verdict).toHaveText("Correct");
  }
});

/** An exercise, what its figure shows, a right sentence and a wrong one. */
const EXERCISES = [
  [
    "R1",
    ".display",
    "Words that consist of one a followed by at least one b",
    "Words that start with ab",
  ],
  ["R2", ".display", "Words that do not end with b", "Words that end with a"],
  ["R3", ".diagram svg", "Words that contain aaa", "Words that end with aaa"],
  [
    "R4",
    ".display",
    "An even number of a's followed by an odd number of b's",
    "Words with an even number of a's and an odd number of b's",
  ],
  ["R5", ".diagram svg", "Every a is directly followed by a b", "Words that contain ab"],
  ["R6", ".diagram svg", "Words that contain no b or end with aba", "Words that end with aba"],
  ["C1", ".display", "Words with at least as many b's as a's", "Words with more b's than a's"],
  [
    "C2",
    ".diagram svg",
    "Any number of a's followed by the same number of b's",
    "Words with as many a's as b's",
  ],
  ["C3", ".display", "n a's, then m b's, then n+m times ab", "Words that end with ab"],
  [
    "C4",
    ".display",
    "Words that consist of a word with exactly n a's, then a b, then n a's",
    "Words that contain at least one b",
  ],
  [
    "C5",
    ".diagram svg",
    "Words with at most twice as many a's as b's",
    "Words with exactly twice as many a's as b's",
  ],
];

for (const [id, figure, right, wrong] of EXERCISES) {
  test(`${id} is shown, and a right and a wrong sentence get their verdicts`, async ({
    tutor,
    page,
  }) => {
    await tutor.exercise(id);
    await expect(page.locator(figure)).toBeVisible();
    await tutor.answer(wrong);
    await expect(tutor.verdict).toHaveText("Not quite");
    await expect(tutor.result.locator(".witness .word")).toBeVisible();
    await tutor.answer(right);
    await expect(tutor.verdict).toHaveText("Correct");
    await tutor.open("course");
    await expect(page.getByRole("link", { name: new RegExp(`^${id} .* solved$`) })).toBeVisible();
  });
}

test("the first screen is an exercise, and only the workbench downloads Graphviz", async ({
  tutor,
  page,
}) => {
  const requested: string[] = [];
  page.on("request", (request) => requested.push(request.url()));
  await page.goto(tutor.url);
  await expect(tutor.box).toBeEditable();
  await expect(tutor.box).toHaveAttribute("autocorrect", "off");
  await expect(tutor.box).toHaveAttribute("autocapitalize", "none");

  await page.getByRole("link", { name: "All exercises" }).click();
  await page.getByRole("link", { name: "R5" }).click();
  await expect(page.locator(".diagram svg")).toContainText("q₂");
  await page.getByText("Transitions as a table").click();
  await expect(page.getByRole("rowheader", { name: "q₀ (initial, accepting)" })).toBeVisible();
  expect(requested.join()).not.toContain("/viz.js");

  await page.getByRole("link", { name: "Workbench" }).click();
  await expect(page.locator(".diagram svg")).toHaveCount(2);
  expect(requested.join()).toContain("/viz.js");
});

test("a word is tried on the exercise and on the description", async ({ tutor, page }) => {
  await tutor.exercise("R3");
  const word = page.getByLabel("Word to try");
  const outcome = page.locator(".memberships");
  await word.fill("baaa");
  await expect(outcome).toContainText("It is in the language.");
  await expect(page.locator(".run .state")).toHaveText(["q₀", "q₀", "q₁", "q₂", "q₃"]);

  await tutor.box.fill("Words that start with a");
  await expect(outcome).toContainText("It does not fit your description.");
  await page.getByRole("button", { name: "ε the empty word" }).last().click();
  await tutor.press("a");
  await expect(word).toHaveValue("a");
  await expect(outcome).toHaveText("It is not in the language.It fits your description.");

  await word.fill("abc");
  await expect(page.getByText("“c” is not in the alphabet {a, b}.")).toBeVisible();
  await expect(outcome).toHaveCount(0);
});

test("switching to German keeps the answer, and says the verdict again", async ({
  tutor,
  page,
}) => {
  await tutor.exercise("R2");
  await tutor.answer("Words that end with a");
  await expect(tutor.verdict).toHaveText("Not quite");
  await tutor.press("Deutsch");
  await expect(tutor.verdict).toHaveText("Noch nicht ganz");
  await expect(tutor.result).toContainText("Das leere Wort ε gehört zur Sprache");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await page.reload();
  await expect(tutor.box).toHaveValue("Words that end with a");
  await expect(tutor.verdict).toHaveText("Noch nicht ganz");
  expect(await tutor.stored("answers.R2")).toHaveLength(1);
});

test("an unknown exercise is named, and another is opened", async ({ tutor, page }) => {
  await tutor.open("exercise/%3Cb%3ER9");
  await expect(page.getByText("This course has no exercise “<b>R9”.")).toBeVisible();
  await expect(tutor.box).toBeEditable();
});
