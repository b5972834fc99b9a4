// An instructor's course, as its students meet it.

import { audit } from "./audit.js";
import { expect, test } from "./fixtures.js";
import { packed } from "./lecture.js";
import { says } from "./mock.js";
import { UNPROVED } from "./unproved.js";

const MARKUP = "<img src=x>";
const COURSE = {
  version: 1,
  title: `Week 3 ${MARKUP}`,
  glossary: [{ term: "level", readings: ["COUNT(a)=COUNT(b)"] }],
  exercises: [
    { id: "A1", section: MARKUP, title: MARKUP, shown: { set: "{w ∈ {a,b}* | #_a(w) = #_b(w)}" } },
    { id: "A2", shown: { regex: "(a+b)*a" }, solutions: ["END(a)"], hints: 0 },
    { id: "A3", shown: { grammar: UNPROVED }, answer: "As many b's after the a's." },
    { id: "A4", shown: { regex: "(a" } },
    { id: "A5", shown: { regex: "(a+b)*a" }, solutions: ["END(b)"] },
  ],
};
const inCourse = (screen: string, course: object = COURSE) =>
  `${screen}?v=1&course=${packed(course)}`;

test("a course in a link is listed, names what it leaves out, and keeps its own progress", async ({
  tutor,
  page,
}) => {
  await tutor.open(inCourse("course"));
  await expect(page.getByRole("heading")).toContainText([`Week 3 ${MARKUP}`, MARKUP]);
  await expect(page.locator(".caution")).toContainText("Left out: Exercise A4");
  await page.getByRole("link", { name: "Begin" }).click();
  await tutor.answer("Words that are level");
  await expect(tutor.verdict).toHaveText("Correct");
  await expect(page.locator("img")).toHaveCount(0);

  await tutor.open(inCourse("course", { ...COURSE, title: "Renamed" }));
  await expect(page.getByText("1 of 4 solved")).toBeVisible();
  await tutor.open(
    inCourse("course", { version: 1, exercises: [{ ...COURSE.exercises[1], id: "A1" }] }),
  );
  await expect(page.getByText("0 of 1 solved")).toBeVisible();
});

test("a site's own course takes the place of the bundled one", async ({ tutor, page }) => {
  await page.route("**/course.json", (route) => route.fulfill({ json: COURSE }));
  await tutor.exercise("A2");
  await expect(page.getByRole("link", { name: "2 of 4" })).toBeVisible();
  await expect(page.getByRole("link", { name: "For instructors" })).toHaveCount(0);
});

test("the glossary reaches a language model too", async ({ tutor, mock }) => {
  mock.replies = [says("COUNT(a)=COUNT(b)")];
  await tutor.setEndpoint({ url: mock.url, mode: "The model first" });
  await tutor.open(inCourse("exercise/A1"));
  await tutor.answer("The level ones");
  await tutor.press(/^Send to/);
  await tutor.press("Yes, check this");
  await expect(tutor.verdict).toHaveText("Correct");
  expect(mock.chats[0].body).toMatch(/level[^"]{0,20}COUNT\(a\)=COUNT\(b\)/i);
});

test("a link cannot raise the hint limit, and a limit of 0 shows no word", async ({ tutor }) => {
  await tutor.open(`${inCourse("exercise/A2")}&hints=5`);
  await tutor.answer("Words that start with a");
  await expect(tutor.result).toContainText("This exercise gives no hints.");
  await expect(tutor.result.locator(".witness, .ladder button")).toHaveCount(0);
});

test("a grammar without a solution in Nile gives a word, hints, and never “Correct” unproved", async ({
  tutor,
  page,
}) => {
  await tutor.open(inCourse("exercise/A3"));
  await tutor.answer("Words with as many a's as b's");
  await expect(tutor.result.locator(".witness .word")).toHaveText("ba");
  await tutor.press("Why this word?");
  await tutor.answer("Any number of a's followed by the same number of b's");
  await expect(tutor.verdict).toHaveText("No difference found");
  await expect(tutor.result).toContainText(/no difference in any word up to length \d+/);
  await audit(page);
  await tutor.open(inCourse("course"));
  await expect(page.getByRole("link", { name: "A3 no difference found" })).toBeVisible();
  await expect(page.locator(".tally")).toContainText("1 of them without a proof");
});

test("a solution that contradicts its exercise gives no verdict", async ({ tutor }) => {
  await tutor.open(inCourse("exercise/A5"));
  await tutor.answer("Words that end with a");
  await expect(tutor.result).toContainText("solution does not match what it shows");
  await expect(tutor.verdict).toHaveCount(0);
});

test("links of version 1 still open", async ({ tutor, page }) => {
  await tutor.open(
    "exercise?v=1&regex=%28a%2Bb%29%2Aa&alphabet=ab&solution=END%28a%29&heading=Ende&hints=3&lang=de",
  );
  await tutor.answer("Wörter, die mit a beginnen");
  await expect(page.getByText(/2 von 3/)).toBeVisible();
  await tutor.open(
    "exercise/E1?v=1&course=BcE7DoAgEEDBu7zKD4Xbbu8pjJVukAYSNlESwt2d6bxWPZWMSsCa1Su5OXp00o2yCwF_ypfRTrVoDWXaVpkXYYxz_A&lang=en",
  );
  await tutor.answer("Words that end with 1");
  await expect(tutor.verdict).toHaveText("Correct");
});

test("each kind of bad link is named, and the next one works", async ({ tutor, page }) => {
  for (const [fragment, message] of [
    [inCourse("course").slice(0, -20), "is incomplete"],
    [`course?course=${packed(" ".repeat(200 << 20))}`, "larger than 5 MB"],
    ["exercise?v=2&regex=a", "newer version"],
    [inCourse("course", { ...COURSE, version: 3 }), "version"],
    [inCourse("course", { version: 1, exercises: 7 }), /line|Line|course/],
    [inCourse("course", { version: 1, exercises: [] }), /no exercise/],
    ["exercise?regex=(a", "Expected “)”"],
    [`exercise?regex=${"(".repeat(4000)}a`, /nest/],
  ] as const) {
    await tutor.open(fragment);
    await expect(page.getByRole("heading")).toHaveText("The exercises could not be loaded");
    await expect(page.locator("main p")).toContainText(message);
  }
  await tutor.exercise("R2");
});

test("a preview stores nothing", async ({ tutor, page }) => {
  await tutor.open(`${inCourse("exercise/A2")}&preview`);
  await tutor.answer("Words that end with a");
  await expect(tutor.verdict).toHaveText("Correct");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
