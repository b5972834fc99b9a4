import fs from "node:fs";
import { expect, test } from "./fixtures.js";

test("what version 1 stored is still read", async ({ tutor, page }) => {
  const sample: Record<string, unknown> = JSON.parse(
    fs.readFileSync(new URL("stored-v1.json", import.meta.url), "utf8"),
  );
  await page.addInitScript((entries) => {
    for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
  }, Object.entries(sample));

  await page.goto(tutor.url);
  await expect(page).toHaveTitle(/^R2/);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(tutor.box).toHaveValue("Wörter, die auf a enden");
  await expect(tutor.verdict).toHaveText("Noch nicht ganz");
  await expect(page.locator(".hint")).toHaveCount(1);
  await expect(page.locator("#objected")).toBeVisible();
  await tutor.open("course");
  await expect(page.getByRole("link", { name: /^R3 .* gelöst$/ })).toBeVisible();
  await tutor.open("practice");
  await expect(page.getByLabel("Stufe")).toHaveValue("3");
  await tutor.open("exercise?regex=(a+b)*a");
  await expect(tutor.box).toHaveValue("Ein Entwurf");

  await tutor.open("workbench");
  await expect(tutor.verdict).toHaveText("Dieselbe Sprache");
  await tutor.open("settings");
  await expect(page.getByLabel("URL", { exact: true })).toHaveValue("http://127.0.0.1:9/v1");
  await expect(page.getByLabel("API-Schlüssel")).toHaveValue("a-sample-key");
  await expect(page.getByLabel("Nur der eingebaute Übersetzer")).toBeChecked();
});

test("damaged entries are passed over", async ({ tutor, page }) => {
  await page.addInitScript(() => {
    for (const name of ["lang", "model", "key", "answers.R3", "draft.R3", "last-exercise"]) {
      localStorage.setItem(`nile-tutor.v1.${name}`, name.length % 2 ? "{broken" : "[7]");
    }
  });
  await tutor.exercise("R3");
  await tutor.answer("Words that contain aaa");
  await expect(tutor.verdict).toHaveText("Correct");
});

test("with storage that throws, the tutor works and says so", async ({ tutor, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  });
  await tutor.exercise("R3");
  await expect(page.getByText("does not let the tutor save anything")).toBeVisible();
  await tutor.answer("Words that contain aaa");
  await expect(tutor.verdict).toHaveText("Correct");
  await page.getByRole("link", { name: "Workbench" }).click();
  await page.getByRole("link", { name: "Exercises", exact: true }).click();
  await expect(tutor.box).toHaveValue("Words that contain aaa");
});

test("a second tab does not overwrite the first one's answers", async ({ tutor, context }) => {
  await tutor.exercise("R3");
  const second = await context.newPage();
  await second.goto(tutor.page.url());
  await second.locator("#description").fill("Words that end with aaa");
  await second.keyboard.press("Enter");
  await expect(second.locator(".witness")).toBeVisible();
  await tutor.answer("Words that contain aaa");
  await expect(tutor.verdict).toHaveText("Correct");
  expect(await tutor.stored("answers.R3")).toMatchObject([
    { result: "wrong" },
    { result: "right" },
  ]);
  await expect(second.locator("#description")).toHaveValue("Words that contain aaa");
  await expect(second.locator(".history li")).toHaveCount(2);
  await second.getByRole("button", { name: "Why this word?" }).click();
  await expect.poll(() => tutor.stored("answers.R3")).toMatchObject([{ hints: 2 }, { hints: 0 }]);
});

test("when the storage fills up, the tutor says so, and the work can still be exported", async ({
  tutor,
  page,
}) => {
  await tutor.exercise("R3");
  await page.evaluate(() => {
    for (let size = 1 << 22, place = 0; size > 0; place++) {
      try {
        localStorage.setItem(String(place), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await tutor.answer("Words that contain aaa");
  await expect(tutor.verdict).toHaveText("Correct");
  await expect(page.getByText("does not let the tutor save anything")).toBeVisible();
  await tutor.open("course");
  const download = page.waitForEvent("download");
  await tutor.press("Export");
  expect(
    JSON.parse(fs.readFileSync(await (await download).path(), "utf8")).exercises,
  ).toMatchObject([{ key: "R3", draft: "Words that contain aaa", answers: [{ result: "right" }] }]);
});
