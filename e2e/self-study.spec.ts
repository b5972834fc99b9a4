import fs from "node:fs";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { audit } from "./audit.js";
import { expect, Tutor, test } from "./fixtures.js";

const SAMPLE = fileURLToPath(new URL("samples/progress-v1.json", import.meta.url));
const entry = (page: Page, id: string) => page.getByRole("link", { name: new RegExp(`^${id} `) });

test.use({ viewport: { width: 360, height: 740 } });

test("the first exercise guides from a wrong guess to a right answer", async ({ tutor, page }) => {
  await page.goto(tutor.url);
  const step = page.locator(".guide .numeral");
  await expect(step).toHaveText("1/3");
  await tutor.press("Words that contain an a");
  await expect(tutor.result.locator(".witness .word")).toHaveText("ba");
  await expect(step).toHaveText("2/3");
  await expect(step).toBeInViewport();
  await audit(page);
  await tutor.answer("Words that start with a");
  await expect(step).toHaveText("3/3");
  await page.getByRole("link", { name: "Next exercise" }).click();
  await expect(page.locator(".diagram svg")).toBeVisible();
  await expect(step).toHaveCount(0);

  await page.getByRole("link", { name: "All exercises" }).click();
  await expect(page.getByText(/^1 of \d+ solved$/)).toBeVisible();
  expect(await page.locator(".contents a").count()).toBeGreaterThanOrEqual(50);
  await audit(page);
  await page.getByRole("link", { name: "Go on" }).click();
  await expect(page.getByRole("link", { name: /^2 of/ })).toBeVisible();
});

test("a seed gives one exercise, a reload keeps it, and there is always another", async ({
  tutor,
  page,
}) => {
  const plate = page.locator(".plate");
  const shown = () => page.getByRole("textbox", { name: "Link", includeHidden: true }).inputValue();
  await tutor.open("practice?level=2&seed=7");
  const seeded = await shown();
  await tutor.open("workbench");
  await tutor.open("practice");
  await page.reload();
  await expect(plate).toBeVisible();
  expect(await shown()).toBe(seeded);
  await expect(page.getByLabel("Level")).toHaveValue("2");

  await tutor.answer("Only the empty word");
  await tutor.press("Why this word?");
  while (!(await page.locator("#hint-5").isVisible())) await page.locator(".ladder button").click();
  await tutor.answer(await page.locator("#hint-5 p").last().innerText());
  await expect(tutor.verdict).toHaveText("Correct");
  await audit(page);
  await tutor.press("Next exercise");
  await expect(tutor.box).toHaveValue("");
  expect(await shown()).not.toBe(seeded);
  await page.getByLabel("Level").selectOption("5");
  await expect.poll(() => tutor.stored("practice")).toMatchObject({ level: 5 });
});

test("practice favours the student's own mistakes, each counted once", async ({ tutor, page }) => {
  await tutor.exercise("R3");
  await tutor.answer("Words with at least three a's");
  await tutor.press("Why this word?");
  await page.reload();
  await tutor.press("Where should I look?");
  const favour = await tutor.stored("mistakes");
  expect(favour).toHaveLength(1);
  await tutor.open("practice");
  expect(await tutor.stored("practice")).toMatchObject({ favour });
  await expect(async () => {
    await tutor.press("Another exercise");
    await expect(page.getByText("a kind of mistake that you made")).toBeVisible({ timeout: 2000 });
  }).toPass();
});

test("progress goes to another device in a file that holds no key", async ({
  tutor,
  page,
  browser,
}) => {
  await tutor.setEndpoint({
    url: "http://127.0.0.1:9/v1",
    key: "a-secret-key",
    mode: "Only the built-in",
  });
  await page.getByLabel("Remember the key").check();
  await tutor.exercise("R3");
  await tutor.answer("Words that contain aaa");
  await expect(tutor.verdict).toHaveText("Correct");
  await tutor.exercise("R1");
  await tutor.box.fill("Half a thought");
  await tutor.open("course");
  const download = page.waitForEvent("download");
  await tutor.press("Export");
  const file = await (await download).path();
  expect(fs.readFileSync(file, "utf8")).not.toMatch(/secret|127\.0/);

  const other = new Tutor(await browser.newPage(), tutor.url);
  await other.exercise("R3");
  await other.answer("Words that end with aaa");
  await expect(other.verdict).toHaveText("Not quite");
  await other.open("course");
  for (const _ of ["once", "again"]) {
    await other.page.getByLabel("Import").setInputFiles(file);
    await expect(other.page.getByText("Your work on 2 exercises was imported.")).toBeVisible();
  }
  await expect(entry(other.page, "R3")).toContainText("solved");
  // The history that earned more comes first.
  expect(await other.stored("answers.R3")).toMatchObject([
    { result: "right" },
    { result: "wrong" },
  ]);
  await other.exercise("R1");
  await expect(other.box).toHaveValue("Half a thought");
  await other.page.close();
});

test("a progress file of version 1 is still read, and any other file is named", async ({
  tutor,
  page,
}) => {
  await tutor.open("course");
  const sample = fs.readFileSync(SAMPLE, "utf8");
  const take = (text: string) =>
    page.getByLabel("Import").setInputFiles({ name: "x", mimeType: "", buffer: Buffer.from(text) });
  for (const [text, message] of [
    [sample.slice(0, 200), "no progress file"],
    [sample.replace(": 1,", ": 3,"), "newer version"],
    ["", "no progress file"],
    [" ".repeat(6 << 20), "larger than 5 MB"],
  ]) {
    await take(text);
    await expect(page.locator(".fault")).toContainText(message);
  }
  await take(`\ufeff${sample.replaceAll("\n", "\r\n")}`);
  await expect(entry(page, "R2")).toContainText("solved with help");
  expect(await tutor.stored("draft.R2")).toBe("Words that do not end");
});

test("“Copy my answers” gives the text that the class report reads", async ({
  tutor,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await tutor.exercise("R2");
  await tutor.answer("Words that end with a");
  await tutor.press("I think I’m right");
  await tutor.exercise("R3");
  await tutor.answer("Words that contain aaa");
  await expect(tutor.verdict).toHaveText("Correct");
  await tutor.box.fill("An afterthought");
  await tutor.exercise("R4");
  await tutor.answer("flibber jabber");
  await tutor.open("course");
  await tutor.press("Copy my answers");
  await expect(page.getByText("Copied.")).toBeVisible();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text.split("\n")).toEqual([
    "[[nile-answers 2]] Describing formal languages",
    "[[R2]] Words that end with a",
    "[[R2 objection]] I think I’m right",
    '[[R2 story]] {"tries":1,"hint":0,"reading":{"nile":"END(a)","how":"shown"}}',
    "[[R3]] Words that contain aaa",
    '[[R3 story]] {"tries":1,"hint":0,"reading":{"nile":"HAS(aaa)","how":"shown"}}',
    "[[R4]] flibber jabber",
    '[[R4 story]] {"tries":1,"hint":0}',
    "[[nile-end]]",
    "",
  ]);
  await expect(page.getByLabel("Your answers as text")).toHaveValue(text);
});

test("the buttons type ε, ∅ and → at the caret", async ({ tutor }) => {
  await tutor.exercise("R2");
  await tutor.box.fill("ab");
  await tutor.box.press("ArrowLeft");
  for (const name of ["ε the empty word", "∅ the empty set", "→ arrow"]) {
    await tutor.page.locator(".keys").getByRole("button", { name }).click();
  }
  await expect(tutor.box).toHaveValue("aε∅→b");
  expect(await tutor.stored("draft.R2")).toBe("aε∅→b");
});
