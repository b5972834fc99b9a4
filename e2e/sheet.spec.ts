// From a pasted exercise sheet to exercises, and from exercises to paper.

import { audit } from "./audit.js";
import { COURSE, expect, test } from "./instructor.js";
import { says } from "./mock.js";

const SHEET = String.raw`\section*{Sheet 4}
Let $\Sigma = \{a, b\}$.
\begin{enumerate}
  \item $L_1 = \{a^n b^n \mid n \geq 0\}$
  \item $L_2$ is the set of all words that end with $ab$.
  \item $L_3$ is the set of all words that the lecturer likes.
\end{enumerate}`;

test("a sheet gives drafts, and what could not be read is flagged", async ({
  instructor,
  page,
}) => {
  await instructor.open();
  await instructor.follow("Paste a whole exercise sheet");
  await page.getByLabel("Exercise sheet").fill(SHEET);
  const drafts = page.locator(".draft");
  await expect(drafts).toContainText(["Ready", "Ready", "To finish by hand"]);
  await expect(drafts.nth(2).locator(".caution")).not.toHaveCount(0);
  await expect(drafts.nth(1).locator(".reading")).toBeVisible();
  await audit(page);
  await drafts.nth(2).getByRole("checkbox").check();
  await instructor.press("Add 3 exercises");
  await expect(instructor.rows).toContainText(["Ready", "Ready", "Needs fixing"]);

  await instructor.follow("Paste a whole exercise sheet");
  await expect(drafts.first()).toContainText("The course already has this exercise");
  await page.getByLabel("Exercise sheet").fill("1. Give a DFA for $a^*b$, mirrored.\n2. Why?");
  await expect(page.getByText("One task in which no language was found")).toBeVisible();
  await expect(drafts.locator("mark")).toHaveText("mirrored");
  await instructor.open();

  await instructor.follow("Give it to students");
  await expect(page.getByText("One exercise has an error, and is left out")).toBeVisible();
  await instructor.follow(/^Fix /);
  await page.getByLabel("The sentence that students read").fill("Words of even length");
  await instructor.press("Use this as the solution");
  await expect(page.getByText("Ready", { exact: true })).toBeVisible();
});

test("with an endpoint, a glossary is proposed", async ({ instructor, tutor, page, mock }) => {
  await tutor.setEndpoint({ url: mock.url });
  await instructor.open();
  await instructor.drop({ "sheet.tex": SHEET });
  await instructor.press("Read as an exercise sheet");
  await expect(page.locator(".draft")).toHaveCount(3);
  expect(mock.requests).toEqual([]);
  mock.replies = ["Zorping := LEN EVEN. // zorping", "END(ab)", "Zorping"].map((it) => says(it));
  await instructor.press(/^Send 2 descriptions to/);
  await expect(page.getByRole("checkbox", { name: /^zorping/ })).toBeChecked();
  await expect(page.locator(".draft").nth(2)).toContainText("A language model read this");
  await instructor.press("Add 3 exercises");
  await expect(instructor.rows).toContainText(["Ready", "Ready", "Ready"]);
  await instructor.follow("Glossary (1)");
  await expect(page.getByLabel("Reading 1, in Nile or in words")).toHaveValue("LEN EVEN");
});

test("the printed sheet has codes, and solutions on request, as has its LaTeX", async ({
  instructor,
  page,
}) => {
  await instructor.has(COURSE);
  await instructor.open("print");
  const paper = page.locator(".paper");
  const solution = "the same number of b";
  await expect(paper.locator(".qr")).toHaveCount(3);
  await expect(paper.locator(".diagram svg")).toBeVisible();
  await expect(page.getByText("phones and other computers cannot reach it")).toBeVisible();
  await expect(paper).not.toContainText(solution);
  expect(String((await instructor.download("Download as LaTeX")).bytes)).not.toContain(solution);

  await page.getByLabel("With solutions").check();
  await page.getByLabel("Address of the course").fill("https://example.org/week3/");
  await expect(paper).toContainText(solution);
  await expect(page.locator(".caution")).toHaveCount(0);
  const latex = await instructor.download("Download as LaTeX");
  expect(latex.name).toBe("week-3-solutions.tex");
  expect(String(latex.bytes)).toContain(solution);
  expect(String(latex.bytes).match(/offinterlineskip/g), "QR codes").toHaveLength(3);
  expect(String(latex.bytes), "Graphviz's curves").toContain(".. controls");
  await audit(page);

  await page.getByLabel("With QR codes").uncheck();
  await expect(paper.locator(".qr")).toHaveCount(0);
  await page.emulateMedia({ media: "print" });
  await expect(paper).toBeVisible();
  await expect(
    page.locator("nav, h1, label, button, summary").filter({ visible: true }),
  ).toHaveCount(0);
});
