// Sentences that the rules alone don't settle.

import { audit } from "./audit.js";
import { csv, expect, test } from "./instructor.js";
import { WORDY } from "./wordy.js";

test("a guess has words in and out, and no verdict until it is confirmed", async ({
  tutor,
  page,
}) => {
  await tutor.exercise("R3");
  await tutor.answer(WORDY.en);
  await expect(tutor.result).toContainText("Do you mean …?");
  await expect(page.locator("#guess .read-back")).toContainText("contain aaa");
  await expect(page.locator("#guess .samples")).toHaveCount(2);
  await expect(tutor.verdict).toHaveCount(0);
  await audit(page);
  await tutor.press("Yes, check this");
  await expect(tutor.verdict).toHaveText("Correct");
  await expect(tutor.box).toHaveValue(WORDY.en);
  expect(await tutor.stored("answers.R3")).toMatchObject([{ how: "guess", result: "right" }]);
  await page.reload();
  await expect(tutor.verdict).toHaveText("Correct");
});

test("a student who confirms no guess keeps their text, and gets no verdict", async ({
  tutor,
  page,
}) => {
  await tutor.exercise("R3");
  await tutor.answer(WORDY.en);
  await expect(page.locator("#guess")).toBeVisible();
  await tutor.rejectGuesses();
  await expect(tutor.result).toContainText("I haven’t understood this yet");
  await expect(tutor.box).toHaveValue(WORDY.en);
  expect(await tutor.stored("answers.R3")).toMatchObject([{ text: WORDY.en, result: "unread" }]);
});

test("of a lost sentence, only the part that was not understood is reworded", async ({
  tutor,
  page,
}) => {
  await tutor.open("exercise/bookends");
  await tutor.answer("Words that start with a, and they zorp wildly");
  await tutor.rejectGuesses();
  await expect(page.locator(".understood")).toContainText("start with an a");
  await audit(page);
  await page.getByLabel("Say this part another way").fill("they end with b");
  await tutor.press("Check with these parts");
  await expect(tutor.verdict).toHaveText("Correct");
});

test("a plain sentence does not wait for the network's weights, and another does", async ({
  tutor,
  page,
  context,
}) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await context.route("**/network.onnx.packed", (route) => released.then(() => route.continue()));
  await tutor.exercise("R3");
  await tutor.answer("Words that contain aaa");
  await expect(tutor.verdict).toHaveText("Correct");
  await tutor.answer(WORDY.en);
  await expect(page.getByRole("button", { name: "Cancel" })).toBeVisible();
  release();
  await expect(tutor.result).toContainText("Do you mean …?");
});

test("in the report a guess is no mark, until one ruling confirms its group", async ({
  instructor,
  page,
}) => {
  const rows = [
    ["Name", "R3"],
    ["Robin", `${WORDY.en}. Robin`],
    ["Kim", WORDY.de],
  ];
  await instructor.grade({ "answers.csv": csv(rows) });
  await instructor.expectCounts(0, 0, 0, 0, 2);
  await instructor.follow("Open the queue");
  await expect(page.locator(".group")).toHaveCount(1);
  await audit(page);
  await page.getByLabel("They mean this").check();
  await page.goBack();
  await instructor.expectCounts(2, 0, 0, 0, 0);
  const confirmed = (await instructor.download("Download the confirmed answers")).bytes.toString();
  const lines = confirmed.trim().split("\n");
  expect(lines.map((line) => JSON.parse(line).readings)).toEqual([["HAS(aaa)"], ["HAS(aaa)"]]);
  expect(confirmed).not.toMatch(/Robin|Kim/);
});
