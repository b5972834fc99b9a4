import type { Page, Worker } from "@playwright/test";
import { expect, test } from "./fixtures.js";

const SENTENCE = "Words that do not end with b";

/** On R2 there is only the one that gives verdicts. */
async function engine(page: Page): Promise<Worker> {
  await expect(page.locator("html")).not.toHaveAttribute("data-preparing");
  expect(page.workers()).toHaveLength(1);
  return page.workers()[0];
}

test("a long job shows its progress, and cancelling it ends the worker", async ({
  tutor,
  page,
}) => {
  await tutor.exercise("R2");
  const worker = await engine(page);
  await worker.evaluate(() => {
    self.onmessage = ({ data }) => {
      postMessage({ id: data.id, progress: { done: 1, total: 4 } });
      for (;;);
    };
  });
  await tutor.answer(SENTENCE);
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "25");
  const ended = worker.waitForEvent("close");
  await tutor.press("Cancel");
  await ended;
  await expect(tutor.result).toContainText("You cancelled the job.");
  await expect(tutor.verdict).toHaveCount(0);

  await tutor.press("Check");
  await expect(tutor.verdict).toHaveText("Correct");
});

test("a worker that dies in a job is replaced, and the text stays", async ({ tutor, page }) => {
  await tutor.exercise("R2");
  await (await engine(page)).evaluate(() => {
    self.onmessage = () => {
      throw new Error("on purpose");
    };
  });
  await tutor.answer(SENTENCE);
  await expect(tutor.result).toContainText("The engine stopped unexpectedly");
  await expect(tutor.verdict).toHaveCount(0);
  await expect(tutor.box).toHaveValue(SENTENCE);
  await tutor.press("Try again");
  await expect(tutor.verdict).toHaveText("Correct");
});

test("a worker that dies while idle is replaced unnoticed", async ({ tutor, page }) => {
  await tutor.exercise("R2");
  const died = page.waitForEvent("pageerror");
  await (await engine(page)).evaluate(() => {
    self.onmessage = null;
    reportError(new Error("on purpose"));
  });
  await died;
  await tutor.answer(SENTENCE);
  await expect(tutor.verdict).toHaveText("Correct");
});

test("an engine that cannot be downloaded is named, and can be tried again", async ({
  tutor,
  page,
}) => {
  await page.route("**/engine.wasm.packed", (route) => route.abort());
  await tutor.exercise("R2");
  await tutor.answer(SENTENCE);
  await expect(tutor.result).toContainText("Check your connection and try again.");
  await expect(tutor.box).toHaveValue(SENTENCE);
  await page.unrouteAll();
  await tutor.press("Try again");
  await expect(tutor.verdict).toHaveText("Correct");
});

test("a course that cannot be downloaded is named, and can be tried again", async ({
  tutor,
  page,
}) => {
  await page.route("**/course-en.json.packed", (route) => route.abort());
  await tutor.open("exercise/R2");
  await expect(page.getByText("Check your connection and try again.")).toBeVisible();
  await page.unrouteAll();
  await tutor.press("Try again");
  await expect(tutor.box).toBeEditable();
});

test("a diagram that cannot be downloaded is still there as a table", async ({ tutor, page }) => {
  await page.context().route("**/{diagrams.json.packed,viz.js}", (route) => route.abort());
  await tutor.exercise("R5");
  await expect(page.getByText("The diagram could not be drawn.")).toBeVisible();
  await expect(page.getByText("Transitions as a table")).toBeVisible();
  await page.context().unrouteAll();
  await tutor.press("Try again");
  await expect(page.locator(".diagram svg")).toBeVisible();
});

test("the verdict does not wait for the explanation", async ({ tutor, page }) => {
  await tutor.exercise("R2");
  await engine(page);
  await page.route("**/engine-worker.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "onmessage = () => {};" }),
  );
  await tutor.answer("Words that end with a");
  await expect(tutor.verdict).toHaveText("Not quite");
  await tutor.press("Cancel");
  await page.unrouteAll();
  await tutor.press("Look for hints");
  await expect(page.getByRole("button", { name: "Why this word?" })).toBeVisible();
});
