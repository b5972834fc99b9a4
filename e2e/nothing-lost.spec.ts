// No switch, second tab or slip of the hand loses an instructor's or a student's work.

import fs from "node:fs";
import { COURSE, csv, expect, Instructor, test } from "./instructor.js";

const toml = (title: string) =>
  `version = 1\ntitle = "${title}"\nexercises = [{ id = "A", title = "x", shown.regex = "a*" }]`;

test("Undo in one tab never overwrites the course that another has opened since", async ({
  instructor,
  page,
  context,
}) => {
  await instructor.open();
  await instructor.drop({ "old.toml": toml("Old") });
  await page.getByLabel("Course title").fill("Older");
  const other = new Instructor(await context.newPage(), instructor.url);
  await other.open();
  await other.press("Delete this course from the browser");
  await other.drop({ "new.toml": toml("New") });
  await expect(other.page.getByLabel("Course title")).toHaveValue("New");
  await instructor.press("Undo");
  await Promise.all([page.reload(), other.page.reload()]);
  await expect(page.getByLabel("Course title")).toHaveValue("Old");
  await expect(other.page.getByLabel("Course title")).toHaveValue("New");
});

test("a deleted course is restored, with its title in both languages and its used ids", async ({
  instructor,
  page,
}) => {
  const sample = fs.readFileSync(new URL("samples/instructor-stored-v2.json", import.meta.url));
  await page.addInitScript(
    (entries) => {
      for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
    },
    Object.entries(JSON.parse(String(sample))),
  );
  await instructor.open();
  await instructor.press("Restore “Week 5”");
  await expect(instructor.rows).toContainText(["Classes"]);
  await page.getByRole("checkbox", { name: /German/ }).check();
  await expect(page.locator("#course-title-2")).toHaveValue("Woche 5");
  await page.locator("#anything").fill("ab*");
  await instructor.press(/^Add /);
  await expect(instructor.rows.locator(".id")).toHaveText(["E1", "E3"]);
});

test("a double click removes one exercise, and Undo outlives a change of course", async ({
  instructor,
  page,
}) => {
  const [first, ...rest] = COURSE.exercises;
  await instructor.has({ ...COURSE, exercises: [{ ...first, section: "Basics" }, ...rest] });
  await instructor.open();
  await page.locator("#remove-0").dblclick();
  await expect(instructor.rows.locator(".id")).toHaveText(["E2", "E3"]);
  await expect(page.getByText("Basics")).toBeVisible();
  await instructor.drop({ "one.toml": toml("One"), "two.toml": toml("Two") });
  await expect(page.getByRole("button", { name: /^One/ })).toBeVisible();
  await instructor.press(/^Week 3/);
  await instructor.press("Undo");
  await expect(instructor.rows).toHaveCount(3);
});

test("an instructor is told of changes that are in no file", async ({ instructor, page }) => {
  const warning = page.getByText("changes that are in no saved file");
  await instructor.open();
  await instructor.drop({ "old.toml": toml("Old") });
  await expect(instructor.rows).toHaveCount(1);
  await expect(warning).toHaveCount(0);
  await page.getByLabel("Course title").fill("Older");
  await expect(warning).toBeVisible();
  await instructor.download(/^Save /);
  await expect(warning).toHaveCount(0);
});

test("a glossary reading in words works at once", async ({ tutor, page }) => {
  const glossary = [{ term: "zorping", readings: ["words that end with ab"] }];
  const course = { ...COURSE, glossary };
  await page.route("**/course.json", (route) => route.fulfill({ json: course }));
  await tutor.exercise("E1");
  await tutor.answer("All zorping words");
  await expect(tutor.verdict).toHaveText("Correct");
});

test("a level keeps its open exercise, and a service its URL", async ({ tutor, page }) => {
  await tutor.open("practice");
  await tutor.box.fill("half a thought");
  await page.getByLabel("Level").selectOption("2");
  await expect(tutor.box).toHaveValue("");
  await page.getByLabel("Level").selectOption("1");
  await expect(tutor.box).toHaveValue("half a thought");

  await tutor.setEndpoint({ url: "http://127.0.0.1:9/mine" });
  await tutor.open("settings");
  await page.reload();
  const service = await page.locator("#service").inputValue();
  await page.locator("#service").selectOption("Groq");
  await page.locator("#service").selectOption(service);
  await expect(page.locator("#url")).toHaveValue("http://127.0.0.1:9/mine");
});

test("hidden names stay hidden, in signatures and file names too", async ({ instructor, page }) => {
  const rows = [
    ["Name", "E1"],
    ["Ada Quill", "Words that end with ab.\nBest, Bodo"],
    ["Bodo Fenn", "no idea - Ada Quill"],
  ];
  const files = { "class.csv": csv(rows), "Fenn.pdf": "%PDF" };
  await instructor.has(COURSE);
  await instructor.grade(files);
  await page.getByLabel("Hide names").check();
  await page.reload();
  await instructor.grade(files);
  await expect(page.getByLabel("Hide names")).toBeChecked();
  const names = /Ada|Quill|Bodo|Fenn/;
  await expect(page.locator("main")).not.toContainText(names);
  expect(String((await instructor.download(/CSV/)).bytes)).not.toMatch(names);
  await instructor.follow("Open the queue");
  await expect(page.locator(".quotation").filter({ hasText: "no idea" })).toBeVisible();
  await expect(page.locator("main")).not.toContainText(names);

  const group = page.locator(".group").first();
  await group.getByRole("radio").last().check();
  await group.getByRole("textbox").fill("Come and see me");
  await group.getByRole("radio").first().check();
  await group.getByRole("radio").last().check();
  await expect(group.getByRole("textbox")).toHaveValue("Come and see me");
});
