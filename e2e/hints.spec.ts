import { expect, test } from "./fixtures.js";

const CLIMBS = [
  { id: "R3", sentence: "Words with exactly three a's", trace: ".run", mended: "in a row" },
  {
    id: "C1",
    sentence: "Words with more b's than a's",
    trace: ".trace",
    mended: "at least as many",
  },
];

for (const { id, sentence, trace, mended } of CLIMBS) {
  test(`all five steps on ${id}, one at a time`, async ({ tutor, page }) => {
    await tutor.exercise(id);
    await tutor.answer(sentence);
    await expect(tutor.result.locator(".witness .word")).toBeVisible();
    await expect(tutor.result).toContainText(/too (wide|narrow)/);
    const steps = page.locator(".hint");
    await expect(steps).toHaveCount(0);

    await tutor.press("Why this word?");
    await expect(steps.last()).toBeFocused();
    await expect(steps.last().locator(".reason").first()).toBeVisible();
    await expect(steps.last().locator(trace)).toBeVisible();

    await tutor.press("Where should I look?");
    await expect(steps.last().locator(".flagged").first()).toBeVisible();
    await expect(steps.last()).toContainText("?");
    await expect(tutor.result).not.toContainText(mended);

    await tutor.press("Show the syntax trees");
    await expect(steps.last().locator(".tree")).toHaveCount(2);
    await expect(steps.last().locator(".node.differs").first()).toBeVisible();

    await tutor.press("Show the answer");
    await expect(steps.last()).toContainText(new RegExp(`mended.*${mended}.*A model answer`, "s"));
    await expect(steps).toHaveCount(4);
    expect(await tutor.stored(`answers.${id}`)).toMatchObject([{ result: "wrong", hints: 5 }]);
  });
}

test("a needless clause is right, with a remark", async ({ tutor }) => {
  await tutor.exercise("R3");
  await tutor.answer("Words that contain aaa and have at least one a");
  await expect(tutor.verdict).toHaveText("Correct");
  await expect(tutor.result.locator(".remark .flagged")).toContainText("at least one a");
});

test("a second try is told what has improved, and its hints start afresh", async ({
  tutor,
  page,
}) => {
  await tutor.exercise("R4");
  await tutor.answer("An odd number of a's followed by any number of b's");
  await tutor.press("Why this word?");
  await expect(tutor.result.locator(".progress")).toHaveCount(0);
  await tutor.answer("An even number of a's followed by any number of b's");
  await expect(tutor.result.locator(".progress")).toBeVisible();
  await expect(page.locator(".hint")).toHaveCount(0);
});
