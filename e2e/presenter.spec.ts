import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import { audit } from "./audit.js";
import { expect, test } from "./fixtures.js";

test.use({ viewport: { width: 1280, height: 720 } });

const heading = (page: Page) => page.getByRole("heading", { level: 1 });
const place = (page: Page) => page.locator(".bar [role=status]");

async function present(page: Page, site: string, id: string, key?: string): Promise<void> {
  await page.goto(`${site}presenter.html#exercise/${id}`);
  await expect(heading(page)).toBeVisible();
  if (key) await page.keyboard.press(key);
}

/** Reads the code as it is drawn. */
async function scan(page: Page, selector: string): Promise<string | undefined> {
  const { pixels, side } = await page.locator(selector).evaluate((svg: SVGSVGElement) => {
    const side = svg.viewBox.baseVal.width * 4;
    const canvas = new OffscreenCanvas(side, side).getContext("2d");
    if (!canvas) throw new Error("no canvas");
    canvas.fillStyle = "white";
    canvas.fillRect(0, 0, side, side);
    canvas.scale(4, 4);
    canvas.fillStyle = "black";
    canvas.fill(new Path2D(svg.querySelector("path")?.getAttribute("d") ?? ""));
    return { pixels: [...canvas.getImageData(0, 0, side, side).data], side };
  });
  return jsQR.default(Uint8ClampedArray.from(pixels), side, side)?.data;
}

test("a clicker reveals one thing at a time, and goes on to the next exercise", async ({
  tutor,
  page,
}) => {
  await present(page, tutor.url, "R2");
  await expect(place(page)).toHaveText("The task: 0 of 2 revealed");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".samples")).toHaveCount(1);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".samples")).toHaveCount(2);
  await audit(page);
  await page.keyboard.press("PageUp");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".samples")).toHaveCount(0);

  await page.keyboard.press("3");
  await expect(place(page)).toHaveText("Your descriptions: 0 of 0 revealed");
  await page.keyboard.press("Space");
  await expect(place(page)).toHaveText("The answer: 0 of 2 revealed");
  await expect(page.locator(".read-back")).toHaveCount(0);
  await page.keyboard.press("PageDown");
  await expect(page.locator(".read-back")).toContainText("end with b");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".tree")).toBeVisible();
  await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/#exercise\/R3$/);
  await expect(page).toHaveTitle(/^R3/);
});

test("the QR code leads to the exercise, and a local address is named as such", async ({
  tutor,
  page,
}) => {
  await present(page, tutor.url, "R3", "q");
  await expect(page.locator(".cover")).toContainText("phones and other computers cannot reach it");
  expect(await scan(page, ".cover .qr")).toBe(`${tutor.url}index.html#exercise/R3`);
  await page.keyboard.press("Escape");
  await expect(page.locator(".cover")).toHaveCount(0);
});

const RUNS = [
  { id: "R3", word: "baaa", last: "q₃" },
  { id: "R6", word: "aba", last: /./ },
];

for (const { id, word, last } of RUNS) {
  test(`a word steps through the automaton of ${id}`, async ({ tutor, page }) => {
    await present(page, tutor.url, id, "2");
    await page.getByLabel("Word to try").fill(word);
    await expect(page.locator(".tape")).toHaveText(word);
    await expect(page.locator(".diagram [data-now]")).toHaveCount(1);
    while (!(await page.locator(".notice").isVisible())) {
      const before = await place(page).innerText();
      await page.keyboard.press("PageDown");
      await expect(place(page)).not.toHaveText(before);
    }
    await expect(page.locator(".notice")).toHaveText("It is in the language.");
    await expect(page.locator(".cell.read")).toHaveCount(word.length);
    await expect(page.locator(".diagram .node[data-now] text")).toHaveText(last);
    await expect(page.locator(".diagram .edge[data-now]")).toHaveCount(1);
    await audit(page);
  });
}

test("a PDA's stack grows and shrinks, and a derivation unfolds", async ({ tutor, page }) => {
  const pda =
    "start: p\naccept by: empty stack\nstack: Z\np -> p: a, Z -> AZ | a, A -> AA | b, A -> ε | ε, Z -> ε";
  await page.goto(`${tutor.url}presenter.html#exercise?pda=${encodeURIComponent(pda)}`);
  await page.getByRole("button", { name: "A word, step by step" }).click();
  await page.getByLabel("Word to try").fill("aabb");
  await expect(page.locator(".tape")).toHaveText("aabb");
  for (const stack of ["AZ", "AAZ", "AZ", "Z", ""]) {
    await page.keyboard.press("PageDown");
    await expect(page.locator(".pile")).toHaveText(stack);
  }

  await page.goto(`${tutor.url}presenter.html#exercise?grammar=S->aSb|ε`);
  await expect(heading(page)).toHaveText(/grammar/);
  await page.getByRole("button", { name: "A word, step by step" }).click();
  await page.getByLabel("Word to try").fill("ab");
  await expect(place(page)).toContainText("0 of 3");
  for (const forms of ["S ⇒ aSb", "S ⇒ aSb ⇒ ab"]) {
    await page.keyboard.press("PageDown");
    await expect(page.locator(".derived")).toHaveText(forms);
  }
});

test("descriptions stand side by side, with a word for each pair and the verdicts last", async ({
  tutor,
  page,
}) => {
  await present(page, tutor.url, "R3", "3");
  const descriptions = [
    "Words that contain aaa",
    "Words with at least three a's",
    "flibber jabber <b>wock</b>",
    "Words that end with aaa",
    "Wörter mit dem Teilwort aaa",
  ];
  await page.getByLabel("Descriptions from the room").fill(descriptions.join("\n"));
  await expect(page.locator(".card .numeral")).toHaveText(["A", "B", "?", "C", "D"]);
  await expect(page.locator(".card").last()).toContainText("The same language as A.");
  await page.keyboard.press("PageDown");
  await expect(page.locator("tbody tr")).toHaveText([/^aaba.*A–B, B–C, B–D$/]);
  await page.keyboard.press("PageDown");
  await expect(page.locator("tbody tr").last()).toHaveText(/^aaab.*A–C, B–C, C–D$/);
  await expect(page.locator(".verdict")).toHaveCount(0);
  await page.keyboard.press("PageDown");
  await expect(page.locator(".verdict")).toHaveText([
    "Correct",
    "Not quite",
    "Not quite",
    "Correct",
  ]);
  await audit(page);
});

test("a click on a subtree shows its automaton", async ({ tutor, page }) => {
  await present(page, tutor.url, "R3", "4");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  await page.getByLabel("Expression in Nile").fill("HAS(aaa)&END(b)");
  await page.getByTitle("END(b)", { exact: true }).click();
  await expect(page.locator(".subtree")).toContainText("All words that end with a b");
  await expect(page.locator(".diagram [id^=state]")).toHaveCount(2);
  await page.getByTitle("HAS(aaa)", { exact: true }).click();
  await expect(page.locator(".diagram [id^=state]")).toHaveCount(4);
  await audit(page);
});
