// The frozen samples of what release 2 stores.

import fs from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./instructor.js";

const sample = (name: string) => fs.readFileSync(new URL(`samples/${name}`, import.meta.url));

async function withStorage(page: Page): Promise<void> {
  await page.addInitScript(
    (entries) => {
      for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
    },
    Object.entries(JSON.parse(String(sample("stored-v2.json")))),
  );
}

test("a student's storage has a text that was not understood", async ({ tutor, page }) => {
  await withStorage(page);
  await tutor.exercise("R3");
  await expect(tutor.verdict).toHaveText("Correct");
  await page.getByText("Your answers so far").click();
  await expect(page.locator(".history")).toContainText("flibber jabber");
});

test("a stored ruling covers other wordings, and the report says so", async ({
  instructor,
  page,
}) => {
  await withStorage(page);
  const rows = ["Name,E1", "A,The last three symbols are aba", "B,Wörter mit dem Suffix aba"];
  await instructor.grade({ "a.csv": rows.join("\n") });
  await instructor.expectCounts(2, 0, 0, 0, 0);
  await expect(page.getByText("One earlier ruling was applied")).toBeVisible();
});

test("a link holds the meaning of a set in words", async ({ tutor, page }) => {
  await tutor.open(`exercise?v=1&alphabet=ab&set=${encodeURIComponent("{w | w contains aba}")}`);
  await page.getByText("Share", { exact: true }).click();
  await expect(page.getByRole("textbox", { name: "Link", exact: true })).toHaveValue(
    /meaning=.*HAS/,
  );
});

test("a progress file opens for its student, and in the report", async ({
  tutor,
  instructor,
  page,
}) => {
  const buffer = sample("progress-v2.json");
  await tutor.open("course");
  const file = { name: "progress.json", mimeType: "application/json", buffer };
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.getByRole("link", { name: /^R3 .* solved$/ })).toBeVisible();
  await instructor.grade({ "old.json": sample("progress-v1.json"), "new.json": buffer });
  await instructor.expectCounts(2, 0, 0, 0, 0);
});
