import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { audit } from "./audit.js";
import { expect } from "./fixtures.js";
import { answerIn, test, verdictIn } from "./lecture.js";

const fromRoot = (file: string) => fileURLToPath(new URL(`../${file}`, import.meta.url));
const embedded = (page: Page, place = 0) => page.locator("iframe").nth(place).contentFrame();

async function collectResults(page: Page): Promise<() => Promise<unknown[]>> {
  const results = await page.evaluateHandle(() => {
    const all: unknown[] = [];
    document.addEventListener("nile-result", (event) => all.push((event as CustomEvent).detail));
    return all;
  });
  return () => results.jsonValue();
}

test("a tag on another origin is an exercise that sizes itself, resists CSS and sends its results", async ({
  lecture,
  page,
}) => {
  await lecture.open(`
    <style>* { color: green !important; font-size: 40px !important } iframe { display: none !important }
      nile-exercise { display: inline; height: 1px }</style>
    <nile-exercise regex="(a+b)*a" lang="de"></nile-exercise>`);
  const [frame, results] = [embedded(page), await collectResults(page)];
  await expect(frame.getByRole("heading", { level: 1 })).toHaveText(/Welche Wörter/);
  await expect(frame.locator("body")).toHaveCSS("font-size", "19px");
  await expect(frame.getByRole("navigation")).toHaveCount(0);

  await answerIn(frame, "Wibbel wabbel");
  await expect(frame.locator(".notice")).toBeVisible();
  await answerIn(frame, "Wörter, die mit a beginnen");
  await frame.getByRole("button", { name: "Ich glaube, ich habe recht" }).click();
  await frame.locator(".ladder button").click();
  const overflow = () => frame.locator("html").evaluate((own) => own.scrollHeight - innerHeight);
  await expect.poll(overflow).toBe(0);
  await answerIn(frame, "Wörter, die auf a enden");
  await expect(verdictIn(frame)).toHaveText("Richtig");

  const wrong = { exercise: "1", answer: "Wörter, die mit a beginnen", status: "wrong", hints: 0 };
  await expect.poll(results).toEqual([
    { ...wrong, answer: "Wibbel wabbel", status: "not_understood", objections: [] },
    { ...wrong, objections: [] },
    { ...wrong, objections: ["think_right"] },
    {
      exercise: "1",
      answer: "Wörter, die auf a enden",
      status: "solved_with_help",
      hints: 2,
      objections: [],
    },
  ]);
});

const ENDS_WITH_A = {
  grammar: "S -> aS | bS | a",
  set: "{wa | w ∈ {a,b}*}",
  dfa: "start: p\naccept: q\np -> p: b\np -> q: a\nq -> q: a\nq -> p: b",
  nfa: "start: p\naccept: q\np -> p: a, b\np -> q: a",
  pda: "start: p\naccept: q\np -> p: a, ε -> ε | b, ε -> ε\np -> q: a, ε -> ε",
};

test("an attribute takes each notation, and the exercise follows a change", async ({
  lecture,
  page,
}) => {
  await lecture.open(`<nile-exercise regex="b"></nile-exercise>`);
  const frame = embedded(page);
  for (const entry of Object.entries(ENDS_WITH_A)) {
    await page.locator("nile-exercise").evaluate((element, [name, text]) => {
      for (const old of element.getAttributeNames()) element.removeAttribute(old);
      element.setAttribute(name, text);
      element.setAttribute("heading", name);
    }, entry);
    await expect(frame.locator(".caption").first()).toHaveText(entry[0]);
    await expect(frame.locator(".plate :is(.display, svg)")).toBeVisible();
    await answerIn(frame, "Words that contain an a");
    await expect(frame.locator(".witness .word")).toHaveText("ab");
  }
});

test("attributes pick a course's exercise, the theme and the hint limit", async ({
  lecture,
  page,
}) => {
  fs.copyFileSync(fromRoot("engine/tests/data/course-v1.toml"), `${lecture.folder}/week.toml`);
  await lecture.open(`
    <nile-exercise exercise="R3" theme="dark" hints="2"></nile-exercise>
    <nile-exercise src="week.toml" exercise="E1"></nile-exercise>
    <nile-exercise src="missing.toml"></nile-exercise>`);
  const [bundled, own] = [embedded(page), embedded(page, 1)];
  await expect(bundled.locator("html")).toHaveAttribute("data-theme", "dark");
  await answerIn(bundled, "Words with exactly three a's");
  await expect(bundled.getByText("Hint 2 of 2")).toBeVisible();
  await bundled.getByRole("button", { name: "Why this word?" }).click();
  await expect(bundled.locator(".ladder button")).toHaveCount(0);

  await page.locator("nile-exercise").nth(1).scrollIntoViewIfNeeded();
  await answerIn(own, "Words that end with 1");
  await expect(verdictIn(own)).toHaveText("Correct");
  await expect(own.getByRole("link", { name: "Next exercise" })).toHaveCount(0);
  await page.locator("nile-exercise").nth(2).scrollIntoViewIfNeeded();
  await expect(page.getByText("could not be loaded: missing.toml (HTTP 404)")).toBeVisible();
});

test("twenty on a page load only when they are seen", async ({ lecture, page }) => {
  const tags = Array.from({ length: 20 }, (_, n) => `<nile-exercise regex="a^${n + 1}b*">`);
  await lecture.open(tags.join("</nile-exercise>"));
  const loaded = () => page.frames().filter((frame) => frame.url().includes("embed")).length;
  await expect(embedded(page).locator("#description")).toBeVisible();
  expect(loaded()).toBeLessThanOrEqual(3);
  await page.locator("nile-exercise").last().scrollIntoViewIfNeeded();
  await answerIn(embedded(page, 19), "exactly 20 a's followed by zero or more b's");
  await expect(verdictIn(embedded(page, 19))).toHaveText("Correct");
  expect(loaded()).toBeLessThanOrEqual(7);
});

test("neither the tag nor its frame heeds a stranger's message", async ({ lecture, page }) => {
  await lecture.open(
    `<nile-exercise exercise="R2"></nile-exercise><iframe title="Stranger" srcdoc="Hi"></iframe>`,
  );
  const frame = page.locator("nile-exercise iframe").contentFrame();
  const results = await collectResults(page);
  await expect(frame.locator("#description")).toBeVisible();
  const stranger = page.locator("iframe[srcdoc]").contentFrame();
  await stranger.locator("body").evaluate(() => {
    const own = parent.document.querySelector("nile-exercise")?.shadowRoot?.querySelector("iframe");
    for (const target of [parent, own?.contentWindow]) {
      target?.postMessage({ type: "nile-result", status: "solved" }, "*");
      target?.postMessage({ type: "nile-size", height: 5 }, "*");
    }
  });
  await answerIn(frame, "Words that do not end with b");
  await expect.poll(results).toMatchObject([{ exercise: "R2", status: "solved" }]);
  await audit(page);
});

test("a sandboxed iframe whose storage throws works, and says that it saves nothing", async ({
  lecture,
  tutor,
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  });
  const src = `${tutor.url}#exercise?v=1&regex=(a+b)*a&embed`;
  await lecture.open(`
    <iframe sandbox="allow-scripts allow-same-origin" src="${src}" width="700" height="600"></iframe>`);
  await answerIn(embedded(page), "Words that end with a");
  await expect(verdictIn(embedded(page))).toHaveText("Correct");
  await expect(embedded(page).getByText("does not let the tutor save anything")).toBeVisible();
});

test("a sandbox without an origin offers a link to the exercise", async ({
  lecture,
  tutor,
  page,
}) => {
  await lecture.open(
    `<iframe sandbox="allow-scripts" src="${tutor.url}#exercise/R2?v=1&embed"></iframe>`,
  );
  await expect(embedded(page).getByRole("link")).toHaveAttribute("href", /#exercise\/R2\?v=1$/);
});

test("Share gives a link, a tag and an iframe that all work", async ({ lecture, tutor, page }) => {
  await tutor.open(`exercise?regex=(a+b)*a&heading=${encodeURIComponent('"<b>&')}&onclick=x`);
  await page.getByText("Share", { exact: true }).click();
  const text = (name: string) => page.getByRole("textbox", { name, exact: true }).inputValue();
  const [link, tag, iframe] = [await text("Link"), await text("Tag"), await text("Iframe")];
  await expect(page.getByText("phones and other computers cannot reach it")).toBeVisible();
  await audit(page);
  expect(tag).not.toContain("onclick");

  for (const html of [tag, iframe]) {
    await lecture.open(html);
    await expect(embedded(page).locator(".caption").first()).toHaveText('"<b>&');
    await answerIn(embedded(page), "Words that end with a");
    await expect(verdictIn(embedded(page))).toHaveText("Correct");
  }
  await page.goto(link);
  await expect(page.locator(".display")).toHaveText(/a \+ b\)\*a/);
});

const EXAMPLES = {
  "plain.html": async (page: Page) => expect(page.locator("output")).toHaveText("0"),
  "reveal.html": async (page: Page) => {
    await expect(page.locator(".reveal.ready")).toBeVisible();
    await page.keyboard.press("ArrowRight");
  },
  "mdbook/book/regular.html": async () => {},
};

for (const [example, turnTo] of Object.entries(EXAMPLES)) {
  test(`the manual's example ${example} works`, async ({ lecture, tutor, page }) => {
    const { folder, url } = lecture;
    fs.cpSync(fromRoot("docs/examples"), folder, { recursive: true });
    fs.symlinkSync(fromRoot("node_modules/reveal.js"), path.join(folder, "reveal.js"));
    if (example.startsWith("mdbook")) {
      const env = { PATH: [fromRoot(".tools/bin"), process.env.PATH].join(path.delimiter) };
      execFileSync("mdbook", ["build", path.join(folder, "mdbook")], { env, stdio: "pipe" });
    }
    const file = path.join(folder, example);
    const html = fs.readFileSync(file, "utf8");
    fs.writeFileSync(file, html.replaceAll("https://example.org/tutor/", tutor.url));

    await page.goto(url + example);
    await turnTo(page);
    const frame = page.locator("nile-exercise iframe").contentFrame();
    await answerIn(frame, "Words that end with a");
    await expect(verdictIn(frame)).toHaveText("Correct");
    if (example === "plain.html") await expect(page.locator("output")).toHaveText("1");
  });
}

test("a misspelt attribute is named in the console", async ({ lecture, page }) => {
  const warnings: string[] = [];
  page.on("console", (message) => warnings.push(message.text()));
  await lecture.open(`<nile-exercise id="one" data-week="3" regexp="a*b"></nile-exercise>`);
  await expect
    .poll(() => warnings.filter((text) => text.includes("<nile-exercise>")))
    .toEqual(["<nile-exercise> has no attribute “regexp”."]);
});
