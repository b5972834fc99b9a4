import { expect, test } from "./fixtures.js";

test("a decline underlines what was not understood, and suggests a way out", async ({
  tutor,
  page,
}) => {
  await tutor.exercise("R3");
  await tutor.answer("Words that contain three consecutive a's wibbly");
  await tutor.rejectGuesses();
  await expect(tutor.result).toContainText("I haven’t understood this yet");
  await expect(page.locator(".editor .flagged")).toHaveText("wibbly");
  await expect(tutor.verdict).toHaveCount(0);

  const suggestion = page
    .locator(".suggestions button", { hasText: /three.*in a row|consecutive/ })
    .first();
  const sentence = await suggestion.innerText();
  await suggestion.click();
  await expect(tutor.verdict).toHaveText("Correct");
  await expect(tutor.result).toContainText(sentence);
  await expect(tutor.box).toHaveValue(/wibbly$/);
  await expect(page.locator(".editor .flagged")).toHaveCount(0);
});

test("a declined student builds a sentence by tapping", async ({ tutor, page }) => {
  await tutor.exercise("R3");
  await tutor.answer("flibber jabber wock");
  await tutor.press("Build a sentence from phrases");
  const built = page.locator(".built");
  const phrases = page.locator(".phrases button");
  const tap = async () => {
    const before = await built.innerText();
    await phrases.first().click();
    await expect(built).not.toHaveText(before);
  };
  await tap();
  await tutor.press("Take back the last phrase");
  await expect(built).toHaveText("Pick a phrase to begin with.");

  const check = page.getByRole("button", { name: "Check this sentence" });
  for (let taps = 0; taps < 8 && !(await check.isVisible()); taps++) await tap();
  await expect(tutor.box).toHaveValue("flibber jabber wock");
  const sentence = await built.innerText();
  await check.click();
  await expect(tutor.verdict).toBeVisible();
  await expect(tutor.result).toContainText(sentence);
  await expect(tutor.box).toHaveValue("flibber jabber wock");
});

for (const [answer, verdict] of [
  ["Yes", "Not quite"],
  ["No", "Correct"],
]) {
  test(`an ambiguous sentence gets a question, and “${answer}” decides`, async ({ tutor }) => {
    await tutor.exercise("R5");
    await tutor.answer("After every a comes a b");
    await expect(tutor.result.locator(".question")).toContainText("?");
    await expect(tutor.verdict).toHaveCount(0);
    await tutor.press(answer);
    await expect(tutor.verdict).toHaveText(verdict);
    await expect(tutor.result).toBeFocused();
  });
}

test("flipping an assumption changes the verdict, and flipping it back too", async ({ tutor }) => {
  await tutor.exercise("R1");
  await tutor.answer("One a followed by any number of b's");
  await expect(tutor.verdict).toHaveText("Not quite");
  await tutor.press(/^Change/);
  await expect(tutor.verdict).toHaveText("Correct");
  await tutor.press(/^Change/);
  await expect(tutor.verdict).toHaveText("Not quite");
});

test("both objections are one tap, and are saved with the answer", async ({ tutor, page }) => {
  await tutor.exercise("R2");
  await tutor.answer("Words that end with a");
  await tutor.press("I think I’m right");
  await tutor.press("That’s not what I meant");
  expect(await tutor.stored("answers.R2")).toMatchObject([
    { text: "Words that end with a", objections: ["think_right", "not_meant"] },
  ]);
  await page.reload();
  await page.getByText("Your answers so far").click();
  await expect(page.locator(".history")).toContainText(
    "I think I’m right · That’s not what I meant",
  );
});

test("a phrase and its Nile share a colour, and light each other", async ({ tutor, page }) => {
  await tutor.exercise("R2");
  await tutor.answer("Words that start with ab and end with ba");
  const phrase = page.locator(".linked .quoted .tie", { hasText: "end" });
  const piece = page.locator(".linked .formula .tie", { hasText: "END" });
  const other = page.locator(".linked .formula .tie", { hasText: "BEGIN" });
  const colour = await phrase.evaluate((element) => getComputedStyle(element).backgroundColor);
  await expect(piece).toHaveCSS("background-color", colour);
  await expect(other).not.toHaveCSS("background-color", colour);

  await phrase.hover();
  await expect(piece).toHaveAttribute("data-lit");
  await expect(other).not.toHaveAttribute("data-lit");
  await other.hover();
  await expect(page.locator(".linked .quoted [data-lit]").first()).toContainText("start");

  await page.mouse.move(0, 0);
  await page.locator(".linked").press("ArrowRight");
  await expect(page.locator(".linked .formula [data-lit]").first()).toBeVisible();
});

test("each kind of bad input gets a message of its own, and no verdict", async ({
  tutor,
  page,
}) => {
  await tutor.exercise("R3");
  const messages = new Set<string>();
  for (const text of [
    "",
    "flibber jabber wock",
    "Words that contain three c's",
    "The automaton goes from state q0 to state q3",
    "(a+b)*aaa(a+b)*",
    "Words that contain a ".repeat(100),
  ]) {
    await tutor.answer(text);
    const spoken = page.locator("#announcement");
    await expect
      .poll(async () => messages.has(await spoken.innerText()) || !(await spoken.innerText()))
      .toBe(false);
    messages.add(await spoken.innerText());
    await expect(tutor.verdict).toHaveCount(0);
    await expect(tutor.box).toHaveValue(text);
  }
  expect([...messages].at(-1)).toMatch(/2,?000/);
});

test("markup in a sentence stays text", async ({ tutor, page }) => {
  await tutor.exercise("R3");
  await tutor.answer("Words that contain aaa and end with b <img src=x>");
  await expect(page.locator(".editor")).toContainText("<img src=x>");
  await expect(tutor.result.locator(".notice")).toBeVisible();
  await expect(page.locator("main img")).toHaveCount(0);
});
