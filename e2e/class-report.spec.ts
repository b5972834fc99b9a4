// The class report, from the choice of columns to the exports.

import { strFromU8, unzipSync } from "fflate";
import { audit } from "./audit.js";
import { COURSE, csv, expect, test } from "./instructor.js";
import { says } from "./mock.js";
import { UNPROVED } from "./unproved.js";

const GLOSSARY = [{ term: "tidy", readings: ["END(ab)", "HAS(ab)"] }];
const NESTED = { id: "G", title: "Nested", alphabet: "ab", shown: { grammar: UNPROVED } };
const ANSWERS = [
  ["Name", "Exercise", "Answer", "Objection"],
  ["Student A", "E1", "Words that end with ab", ""],
  ["Student B", "E1", "Words that contain ab", ""],
  ["Student C", "E1", "Words that start with ab", "I read from the right"],
  ["Student D", "E1", "all tidy words", ""],
  ["Student E", "E1", "tidy words", ""],
  ["Student F", "E1", "zorping wibbles at the back", ""],
  ["Student G", "E1", "=1+1", ""],
  ["Student A", "G", "Any number of a's followed by the same number of b's", ""],
];

test.beforeEach(({ instructor }) =>
  instructor.has({ ...COURSE, glossary: GLOSSARY, exercises: [...COURSE.exercises, NESTED] }),
);

test("five counts, a queue with objections first, and one ruling for a group", async ({
  instructor,
  page,
}) => {
  await instructor.grade({ "answers.csv": csv(ANSWERS) });
  await instructor.expectCounts(1, 2, 2, 1, 2);
  await audit(page);
  await instructor.follow("Open the queue");
  const groups = page.locator(".group");
  await expect(groups.locator(".outcome")).toHaveText([
    "Wrong",
    "Ambiguous",
    "Not proved",
    "Not understood",
    "Not understood",
  ]);
  await expect(groups.first()).toContainText("Objection: I read from the right");
  await expect(groups.nth(1).locator(".reading .caption")).toContainText(["Right", "Wrong"]);

  await groups.nth(1).getByLabel("None").press("ArrowRight");
  await expect(groups.nth(1).getByLabel("Count as right")).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.type("Say which you mean.");
  await expect(page.getByText("1 of 5 ruled")).toBeVisible();
  await audit(page);
  await instructor.follow("Back to the overview");
  await instructor.expectCounts(3, 2, 0, 1, 2);

  const exported = String((await instructor.download("Download as CSV")).bytes);
  expect(exported).toMatch(/Student E.*tidy words.*Say which you mean\./);
  expect(exported).toContain("'=1+1");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Student");

  await page.reload();
  await instructor.grade({ "again.csv": csv(ANSWERS) });
  await instructor.expectCounts(3, 2, 0, 1, 2);
  await instructor.press("Deutsch");
  await instructor.follow(/^E1/);
  await expect(page.locator(".meaning").first()).toContainText("Wörter");
  await audit(page);
});

test("names can be hidden, on every screen and in the export", async ({ instructor, page }) => {
  await instructor.grade({ "answers.csv": csv(ANSWERS) });
  await instructor.follow(/^G /);
  await instructor.unfold("The answer");
  await expect(page.locator(".members")).toContainText("Student A");
  await page.getByLabel("Hide names").check();
  await expect(page.locator("main")).not.toContainText("Student A");
  await instructor.open("columns");
  await expect(page.locator(".column")).toHaveCount(4);
  await expect(page.locator("main")).not.toContainText("Student A");
  await instructor.open("report");
  const parts = Object.values(unzipSync((await instructor.download("Download as xlsx")).bytes));
  const workbook = parts.map((part) => strFromU8(part)).join("");
  expect(workbook).toContain("=1+1");
  expect(workbook).not.toMatch(/Student A|<f>/);
});

test("a form's export is read as it was saved, and its columns are chosen", async ({
  instructor,
  page,
}) => {
  const rows = [
    ["Übung 3"],
    [],
    ["Nachname", "Erste Frage", "Zweite Frage"],
    ["Ä", "Wörter, die auf ab enden", "Wörter mit einer geraden\nAnzahl an a's"],
    [],
    ["Ö", "Wörter, die ab enthalten", ""],
  ];
  await instructor.open("report");
  await audit(page);
  await instructor.drop({
    "form.csv": Buffer.from(csv(rows, ";"), "latin1"),
    "broken.xlsx": Uint8Array.of(0x50, 0x4b, 3, 4, 0, 0),
  });
  await expect(page.locator(".caution").first()).toContainText("broken.xlsx");
  await expect(page.getByText("Wörter, die ab enthalten")).toBeVisible();
  await page.getByLabel("Erste Frage").selectOption({ label: "Answer to E1 An ending" });
  await page.getByLabel("Zweite Frage").selectOption({ label: "Answer to E3 A parity" });
  await audit(page);
  await instructor.press("Grade the answers");
  await instructor.expectCounts(2, 1, 0, 0, 0);

  const workbook = await instructor.download("Download as xlsx");
  await instructor.follow("Load other answers");
  await instructor.drop({ [workbook.name]: workbook.bytes });
  await expect(page.getByText("The table has 2 rows.")).toBeVisible();
});

test("labels are matched to exercises, and a changed course is graded again", async ({
  instructor,
  page,
}) => {
  const rows = [ANSWERS[0], ANSWERS[2], ["Student B", "Homework", "Words that contain ab", ""]];
  await instructor.grade({ "answers.csv": csv(rows) });
  await instructor.expectCounts(0, 1, 0, 0, 0);
  await instructor.unfold("1 unmatched");
  await page.getByLabel("Homework").selectOption("E3");
  await instructor.press("Grade again");
  await instructor.expectCounts(0, 2, 0, 0, 0);

  await instructor.open("exercise/1");
  await page.getByLabel("Formal description").fill("(a+b)*ab(a+b)*");
  await instructor.press("Work out the solution again");
  await expect(page.getByText("Ready", { exact: true })).toBeVisible();
  await instructor.follow("Class report");
  await instructor.press("Grade again");
  await instructor.expectCounts(1, 1, 0, 0, 0);
});

test("declined answers go to the endpoint on request, without names or solutions", async ({
  instructor,
  tutor,
  page,
  mock,
}) => {
  await tutor.setEndpoint({ url: mock.url });
  await instructor.grade({ "answers.csv": csv(ANSWERS.slice(0, 7)) });
  await instructor.expectCounts(1, 2, 2, 0, 1);
  expect(mock.requests).toEqual([]);
  mock.replies = [{ status: 401, json: { error: "Wrong key" } }, says("TRUE;ab")];
  await instructor.press(/^Send one text to/);
  await expect(page.locator(".fault")).toContainText(/key/i);
  await instructor.press(/^Send one text to/);
  await instructor.expectCounts(2, 2, 2, 0, 0);
  expect(mock.chats[1].body).toContain("zorping wibbles");
  expect(mock.chats[1].body).not.toMatch(/Student F|\(a\+b\)\*ab/);
  await instructor.follow(/^E1/);
  await expect(page.getByText("A language model read these answers")).toHaveCount(1);
});
