// Bringing material in, and editing a course.

import fs from "node:fs";
import { audit } from "./audit.js";
import { COURSE, csv, ENDS_WITH_AB, expect, jflap, test } from "./instructor.js";

test("a dropped JFLAP file becomes a saved course, is solved, and 500 answers are reported on", async ({
  instructor,
  tutor,
  page,
}) => {
  await instructor.open();
  await audit(page);
  await instructor.drop({ "ends-with-ab.jff": ENDS_WITH_AB });
  const card = page.getByRole("region", { name: "ends-with-ab.jff" });
  await expect(card.locator(".diagram svg")).toBeVisible();
  await expect(card.locator(".samples").first()).toContainText("aab");
  await expect(card.locator(".reading")).toContainText(/end (with|in) ab/);
  await audit(page);
  await instructor.press("Add as an exercise");
  await page.getByLabel("Course title").fill("Week 3");
  await expect(instructor.rows).toContainText("Ready");
  await audit(page);

  const saved = await instructor.download("Save as a file");
  expect(saved.name).toBe("week-3.toml");
  expect(String(saved.bytes)).toContain('solutions = ["END(ab)"]');
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await instructor.drop({ [saved.name]: saved.bytes });
  await expect(page.getByLabel("Course title")).toHaveValue("Week 3");

  await instructor.follow("Give it to students");
  const link = await page.getByRole("link", { name: "Open it as a student" }).getAttribute("href");
  await page.goto(link ?? "");
  await page.getByRole("link", { name: /Nondeterministic finite automaton/ }).click();
  await tutor.answer("Words that contain ab");
  await expect(tutor.verdict).toHaveText("Not quite");
  await tutor.answer("Words that end with ab");
  await expect(tutor.verdict).toHaveText("Correct");

  const answers: [number, string][] = [
    [180, "Words that end with ab"],
    [70, "Wörter, die auf ab enden"],
    [90, "Words that contain ab"],
    [60, "all strings containing ab"],
    [55, "Words that end with b"],
    [25, "Words that start with ab"],
    [20, "zorping wibbles"],
  ];
  const texts = answers.flatMap(([count, text]) => Array<string>(count).fill(text));
  const rows = texts.map((text, place) => [`Student ${place + 1}`, "E1", text]);
  await instructor.grade({ "answers.csv": csv([["Name", "Exercise", "Answer"], ...rows]) });
  await expect(page.getByText("500 answers to one exercise")).toBeVisible();
  await instructor.expectCounts(250, 230, 0, 0, 20);
  await instructor.follow(/^E1/);
  await expect(page.locator(".group .share")).toHaveText([
    "250 answers · 50%",
    "150 answers · 30%",
    "55 answers · 11%",
    "25 answers · 5%",
    "20 answers · 4%",
  ]);
  const commonest = page.locator(".group").nth(1);
  await expect(commonest.locator(".counterexample .word")).toHaveText("aba");
  await expect(commonest.locator(".mistake")).not.toBeEmpty();
  await expect(commonest.locator(".quotation")).toHaveText([answers[2][1], answers[3][1]]);
});

test("each typed notation is recognised, shown and added", async ({ instructor, page }) => {
  await instructor.open();
  const card = page.locator(".arrival");
  const dot = `digraph { s [shape=point]; q [shape=doublecircle]; s -> p; p -> q [label="b"]; q -> q [label="a"] }`;
  const tikz = String.raw`\node[state,initial] (p) {$p$}; \node[state,accepting] (q) {$q$};
    \path (p) edge node {$c$} (q) (q) edge[loop above] node {$a$} ();`;
  const typed = [
    ["(0+1)*11", "Regular expression", "011"],
    ["S -> aSb | ε", "Grammar", "aabb"],
    ["{a^n b^{2n} | n ≥ 1}", "Set", "abb"],
    ["     x  y\n->p  q  p\n*q   q  p", "finite automaton", "yx"],
    [dot, "finite automaton", "baa"],
    [tikz, "finite automaton", "caa"],
  ];
  for (const [place, [text, notation, word]] of typed.entries()) {
    await page.getByLabel("Add an exercise").fill(text);
    await expect(card.locator(".plate .caption")).toContainText(notation);
    await expect(card.locator(".samples").first()).toContainText(word);
    await instructor.press("Add as an exercise");
    await expect(instructor.rows).toHaveCount(place + 1);
  }
  await page.getByLabel("Add an exercise").fill("(a+b*");
  await expect(card.locator(".fault")).toContainText("“)”");
  await page.reload();
  await expect(page.getByLabel("Add an exercise")).toHaveValue("(a+b*");
  await expect(instructor.rows).toHaveCount(typed.length);
});

test("a bad file does not stop the others, and a doubtful one offers its other reading", async ({
  instructor,
  page,
}) => {
  await instructor.open();
  await instructor.drop({
    "machine.jff": "<structure><type>turing</type></structure>",
    "huge.jff": "x".repeat(5 * 2 ** 20 + 1),
    "good.jff": ENDS_WITH_AB,
    "comma.jff": jflap(2, [[0, "a,b", 1]]),
  });
  await expect(page.getByRole("region", { name: "machine.jff" })).toContainText(/Turing/i);
  await expect(page.getByRole("region", { name: "huge.jff" })).toContainText("5 MB");
  const doubtful = page.getByRole("region", { name: "comma.jff" });
  const members = doubtful.locator(".samples").first().locator(".word");
  await expect(members).toHaveText(["a,b"]);
  await doubtful.getByRole("radio").nth(1).check();
  await expect(members).toHaveText(["a", "b"]);
  await instructor.unfold("Correct the alphabet", doubtful);
  await doubtful.getByLabel("Alphabet").fill("abc,");
  await expect(doubtful.locator(".alphabet")).toContainText("c");
  await instructor.press("Add all that can be read");
  await expect(instructor.rows).toHaveCount(2);
  await expect(page.locator(".arrival")).toHaveCount(2);
});

test("exercises are moved and removed by keyboard, with undo, redo and a second tab", async ({
  instructor,
  page,
  context,
}) => {
  await instructor.has(COURSE);
  await instructor.open();
  const ids = instructor.rows.locator(".id");
  await page.getByRole("button", { name: "Move E1 down" }).press("Enter");
  await expect(ids).toHaveText(["E2", "E1", "E3"]);
  await expect(page.getByRole("button", { name: "Move E1 down" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(ids).toHaveText(["E2", "E3", "E1"]);
  await page.getByRole("button", { name: "Remove E3" }).press("Enter");
  await expect(ids).toHaveText(["E2", "E1"]);
  await expect(page.getByRole("button", { name: "Undo" })).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Control+z");
  await expect(ids).toHaveText(["E2", "E1", "E3"]);
  await page.keyboard.press("Control+Shift+z");
  await expect(ids).toHaveText(["E2", "E3", "E1"]);

  const second = await context.newPage();
  await second.goto(page.url());
  await second.getByLabel("Course title").fill("Week 4");
  await expect(page.getByLabel("Course title")).toHaveValue("Week 4");

  await instructor.press("Start a new course");
  await expect(instructor.rows).toHaveCount(0);
  await instructor.press("Week 4 (3 exercises)");
  await expect(ids).toHaveText(["E2", "E3", "E1"]);
  await instructor.press("Delete this course from the browser");
  await expect(instructor.rows).toHaveCount(0);
  await expect(page.getByRole("button", { name: /^Week 4/ })).toHaveCount(0);
});

test("a changed language gets a new solution, and the preview keeps to the hint limit", async ({
  instructor,
  page,
}) => {
  await instructor.has(COURSE);
  await instructor.open("exercise/1");
  const solution = page.locator(".current-solution");
  await expect(solution).toContainText("Proved");
  await page.getByLabel("Formal description").fill("ba(a+b)*");
  await expect(page.getByText("Needs fixing")).toBeVisible();
  await instructor.press("Work out the solution again");
  await expect(solution).toContainText(/(start|begin) with ba/);
  await expect(page.getByText("Ready", { exact: true })).toBeVisible();

  await page.getByLabel("Highest hint step").selectOption("1");
  await instructor.unfold("All solutions, in Nile");
  await instructor.unfold("Id and heading");
  await instructor.unfold("Examples for a language model");
  await instructor.press("Add an example");
  await page.getByLabel("Sentence 1").fill("short ones");
  await page.getByLabel("Meaning 1, in Nile").fill("ba;TRUE");
  await expect(page.getByText("Needs fixing")).toBeVisible();
  await page.getByLabel("Meaning 1, in Nile").fill("LEN<3");
  await expect(page.getByText("Ready", { exact: true })).toBeVisible();
  await audit(page);

  await instructor.unfold("Preview as a student");
  const preview = page.frameLocator(".preview");
  await preview.locator("#description").fill("Words that start with b");
  await preview.locator("#description").press("Enter");
  await expect(preview.locator(".witness")).toBeVisible();
  await expect(preview.getByRole("button", { name: "Why this word?" })).toHaveCount(0);
});

test("a grammar is described in a sentence, and the editor proves that they agree", async ({
  instructor,
  page,
}) => {
  const grammar = { id: "G", title: "Nested", alphabet: "ab", shown: { grammar: "S -> aSb | ε" } };
  await instructor.has({ ...COURSE, exercises: [grammar] });
  await instructor.open("exercise/1");
  const reply = page.locator(".own-sentence .reading");
  await page.getByLabel("Model answer").fill("Words with as many a's as b's");
  await expect(reply).toContainText("ba");
  await expect(reply.getByRole("button")).toHaveCount(0);
  await page.getByLabel("Model answer").fill(COURSE.exercises[1].answer ?? "");
  await expect(reply).toContainText("Proved");
  await instructor.press("Use this as the solution");
  await expect(page.getByText("Ready", { exact: true })).toBeVisible();
});

test("the converse exercise takes a regex, and the glossary's terms are understood", async ({
  instructor,
  page,
}) => {
  await instructor.has(COURSE);
  await instructor.open("glossary");
  await instructor.press("Add a term");
  await expect(page.getByLabel("Term", { exact: true })).toBeFocused();
  await page.keyboard.type("tidy");
  await page.getByLabel("Reading 1, in Nile or in words").fill("an even number of a's");
  await instructor.press("Use this reading");
  await expect(page.getByLabel("Reading 1, in Nile or in words")).toHaveValue(/EVEN/);
  await audit(page);

  const preview = page.frameLocator(".preview");
  const verdict = preview.locator(".notice.right .title");
  await instructor.open("exercise/3");
  await instructor.unfold("Preview as a student");
  await preview.locator("#description").fill("all tidy words");
  await preview.getByRole("button", { name: "Check", exact: true }).click();
  await expect(verdict).toHaveText("Correct");

  await instructor.open("exercise/1");
  await page.getByLabel("Write it down formally").check();
  await page.getByLabel("The sentence that students read").fill("Words that end with ab.");
  await instructor.unfold("Preview as a student");
  await expect(preview.getByText("Words that end with ab.")).toBeVisible();
  await preview.locator("#description").fill("(a*b*)*ab");
  await preview.getByRole("button", { name: "Check", exact: true }).click();
  await expect(verdict).toHaveText("Correct");
});

test("every export of a language is offered, and those for other tools read back", async ({
  instructor,
  page,
}) => {
  await instructor.has(COURSE);
  await instructor.open("exercise/3");
  await instructor.unfold("Export to another format");
  const files: Record<string, Uint8Array> = {};
  for (const [format, content] of [
    ["jflap", /<structure>/],
    ["dot", /digraph/],
    ["tikz", /\\node\[/],
    ["regex", /^[ab()*+|ε ]+$/m],
    ["svg", /^<svg[^>]+xmlns="http:\/\/www.w3.org\/2000\/svg"/],
    ["nile", /HAS/],
  ] as const) {
    await page.getByLabel("Format", { exact: true }).selectOption(format);
    await expect(page.getByLabel("Exported text")).toHaveValue(content);
    const { name, bytes } = await instructor.download(/^Download e3\./);
    if (format !== "svg" && format !== "nile") files[name] = bytes;
  }
  await instructor.open();
  await instructor.drop(files);
  await expect(page.locator(".arrival .reading")).toHaveText(Array(4).fill(/even number of a/));
});

test("what version 1 stored is still read, in German too", async ({ instructor, page }) => {
  const sample: Record<string, unknown> = JSON.parse(
    fs.readFileSync(new URL("instructor-stored-v1.json", import.meta.url), "utf8"),
  );
  await page.addInitScript((entries) => {
    for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
  }, Object.entries(sample));
  await instructor.grade({ "a.csv": "Name,E1\nA,Words that end with 0\nB,zorping wibbles" });
  await instructor.expectCounts(2, 0, 0, 0, 0);
  await instructor.open("print");
  await expect(page.getByLabel("Address of the course")).toHaveValue("https://example.org/week3/");
  await instructor.open("sheet");
  await expect(page.getByLabel("Exercise sheet")).toHaveValue("L1 = {a^n | n ≥ 1}");
  await instructor.open();
  await instructor.press("Deutsch");
  await expect(page.getByLabel("Kurstitel (deutsch)")).toHaveValue("Woche 3");
  await expect(page.getByLabel("Aufgabe hinzufügen")).toHaveValue("a*b");
  await expect(instructor.rows).toContainText(["Wörter, die auf 1 enden.", "Fertig"]);
  await expect(page.getByRole("button", { name: "Week 2 (0 Aufgaben)" })).toBeVisible();
  await audit(page);
});

test("a refuted model answer is named before the course goes out", async ({ instructor, page }) => {
  const refuted = { ...COURSE.exercises[0], answer: "Words that start with ab" };
  await instructor.has({ ...COURSE, exercises: [refuted] });
  await instructor.open();
  await instructor.follow("Give it to students");
  await expect(page.getByText("One exercise has a warning")).toBeVisible();
  await expect(page.getByRole("button", { name: "Copy the link" })).toBeVisible();
  await instructor.follow("Fix E1");
  await expect(page.getByText("Have a look")).toBeVisible();
});

test("the news of an added exercise goes when the next is typed", async ({ instructor, page }) => {
  await instructor.open();
  await page.locator("#anything").fill("a*b");
  await instructor.press("Add as an exercise");
  await expect(page.getByText("The exercise is added.")).toBeVisible();
  await page.locator("#anything").fill("b*a");
  await expect(page.getByText("The exercise is added.")).toHaveCount(0);
});
