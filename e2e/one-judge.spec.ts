// The same answers earn the same on the student's page, in the presenter, in `nile check`, in the
// class report and on a SCORM platform.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { audit } from "./audit.js";
import { csv, expect } from "./instructor.js";
import { packed } from "./lecture.js";
import { answer, interactionRows, onPlatform, recorded, test } from "./platform.js";
import { UNPROVED } from "./unproved.js";

const MATCHED = {
  alphabet: "abc",
  converse: true,
  shown: { grammar: "S -> aSb | c" },
  solutions: ["EX(n):REP(=n,a);c;REP(=n,b)"],
  answer: "Words that consist of n a's, then a c, then n b's.",
};
const THREE_BS = { alphabet: "ab", shown: { regex: "a*ba*ba*b(a+b)*" } };
const NESTED = { alphabet: "ab", shown: { grammar: UNPROVED } };
const REPEATED = { alphabet: "ab", shown: { regex: "ab(ab)*" } };

/** What each surface makes of an outcome. SCORM hears nothing until a question is answered. */
const OUTCOMES = {
  right: { verdict: "Correct", exit: 0, result: "right", scorm: "correct" },
  wrong: { verdict: "Not quite", exit: 1, result: "wrong", scorm: "wrong" },
  unproved: { verdict: "No difference found", exit: 3, result: "not proved", scorm: "neutral" },
  asked: { verdict: null, exit: 3, result: "ambiguous", scorm: undefined },
  unread: { verdict: null, exit: 3, result: "not understood", scorm: "unanticipated" },
  refused: { verdict: null, exit: 2, result: "not understood", scorm: "unanticipated" },
};

const CASES = [
  { exercise: MATCHED, text: "S -> aSb | c", outcome: OUTCOMES.right },
  { exercise: MATCHED, text: "{a^n c b^n | n ≥ 0}", outcome: OUTCOMES.refused },
  { exercise: THREE_BS, text: "Words that contain three b's", outcome: OUTCOMES.asked },
  { exercise: THREE_BS, text: "Words that contain bbb", outcome: OUTCOMES.wrong },
  { exercise: THREE_BS, text: "flibber jabber wock", outcome: OUTCOMES.unread },
  { exercise: NESTED, text: "n a's followed by n b's", outcome: OUTCOMES.unproved },
].map((own, place) => ({ ...own, id: `E${place + 1}`, title: `Task ${place + 1}` }));

const COURSE = {
  version: 1,
  title: "One judge",
  exercises: CASES.map(({ exercise, id, title }) => ({ ...exercise, id, title })),
};

const expected = <K extends keyof typeof OUTCOMES.asked>(key: K) =>
  CASES.map(({ outcome }) => outcome[key]);

test("the student's page and SCORM", async ({ instructor, page, host }) => {
  await instructor.has(COURSE);
  await page.goto(host(await onPlatform(instructor)));
  const tutor = page.frameLocator("iframe").frameLocator("iframe");
  for (const { title, text, outcome } of CASES) {
    await answer(tutor, title, text);
    await expect(tutor.locator(".notice:is(.right, .wrong, .doubt) .title")).toHaveText(
      outcome.verdict ? [outcome.verdict] : [],
    );
  }
  const results = async () => {
    const written = Object.values((await recorded(page)).interactions);
    return CASES.map(({ id }) => written.find((own) => own.id === id)?.result);
  };
  await expect.poll(results).toEqual(expected("scorm"));
});

test("the presenter", async ({ tutor, page }) => {
  for (const { id, text, outcome } of CASES) {
    await page.goto("about:blank");
    await page.goto(`${tutor.url}presenter.html#exercise/${id}?v=1&course=${packed(COURSE)}`);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await page.keyboard.press("3");
    await page.getByLabel("Descriptions from the room").fill(text);
    await expect(page.locator(".card")).toContainText(text);
    if (outcome === OUTCOMES.asked) {
      await expect(page.locator(".card .lettered")).toHaveCount(2);
      await expect(page.locator(".card .remark")).toContainText("fit what you mean?");
    } else if (outcome.verdict) {
      await page.keyboard.press("PageDown");
      await expect(page.locator(".verdict")).toHaveText([outcome.verdict]);
    } else {
      await expect(page.locator(".card .numeral")).toHaveText(["?"]);
    }
  }
});

test("the command line", async ({ instructor }, info) => {
  test.slow();
  await instructor.has(COURSE);
  await instructor.open();
  const file = info.outputPath("course.toml");
  fs.writeFileSync(file, (await instructor.download("Save as a file")).bytes);
  const exits = CASES.map(({ id, text }) => {
    const check = ["check", "--course", file, "-e", id, text];
    return spawnSync("cargo", ["run", "-q", "--bin", "nile", "--", ...check]).status;
  });
  expect(exits).toEqual(expected("exit"));
});

test("the class report", async ({ instructor }) => {
  await instructor.has(COURSE);
  const rows = CASES.map(({ id, text }) => ["Student A", id, text]);
  await instructor.grade({ "answers.csv": csv([["Name", "Exercise", "Answer"], ...rows]) });
  const exported = (await instructor.download("Download as CSV")).bytes.toString();
  const results = exported.match(/(?<=,")(right|wrong|ambiguous|not proved|not understood)(?=",)/g);
  expect(results).toEqual(expected("result"));
});

test("a flip and an answered question reach the report by every way of handing in", async ({
  instructor,
  page,
  context,
  host,
}) => {
  const exercises = [
    { ...REPEATED, id: "E1", title: "Repeated" },
    { ...THREE_BS, id: "E2", title: "Three" },
  ];
  await instructor.has({ ...COURSE, exercises });
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(host(await onPlatform(instructor)));
  const tutor = page.frameLocator("iframe").frameLocator("iframe");
  const verdict = tutor.locator(".notice:is(.right, .wrong) .title");
  await answer(tutor, "Repeated", "ab repeated");
  await expect(verdict).toHaveText("Not quite");
  await tutor.getByRole("button", { name: /^Change/ }).click();
  await expect(verdict).toHaveText("Correct");
  await answer(tutor, "Three", "Words that contain three b's");
  await tutor.getByRole("button", { name: "Yes", exact: true }).click();
  await expect(verdict).toHaveText("Correct");

  await tutor.locator('nav a[href^="#course"]').first().click();
  await tutor.getByRole("button", { name: "Copy my answers" }).click();
  await expect(tutor.getByText("Copied.")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const download = page.waitForEvent("download");
  await tutor.getByRole("button", { name: "Export", exact: true }).click();
  const progress = fs.readFileSync(await (await download).path());
  const written = Object.values((await recorded(page)).interactions);

  for (const [name, content] of Object.entries({
    "copied.txt": copied,
    "progress.json": progress,
    "interactions.csv": csv(interactionRows(written)),
  })) {
    await instructor.open();
    await page.reload();
    await instructor.grade({ [name]: content });
    await instructor.expectCounts(2, 0, 0, 0, 0);
  }
  await audit(page);
});

test("an exercise that needs fixing is left out of the report, and named", async ({
  instructor,
  page,
}) => {
  const stale = { ...THREE_BS, id: "E9", title: "Stale", solutions: ["END(b)"] };
  await instructor.has({ ...COURSE, exercises: [...COURSE.exercises, stale] });
  await instructor.grade({ "a.csv": "Name,E4,E9\nA,Words that contain bbb,Words that end with b" });
  await instructor.expectCounts(0, 1, 0, 0, 0);
  await expect(page.getByText(/Exercise E9.*left out/)).toBeVisible();
});
