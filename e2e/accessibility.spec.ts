import { audit } from "./audit.js";
import { expect, test } from "./fixtures.js";
import { says } from "./mock.js";
import { LOST } from "./wordy.js";

test.use({ viewport: { width: 360, height: 740 } });

test("an exercise with every hint open", async ({ tutor, page }) => {
  await tutor.exercise("C2");
  await tutor.answer("Any number of a's followed by any number of b's");
  for (const step of [
    "Why this word?",
    "Where should I look?",
    "Show the syntax trees",
    "Show the answer",
  ]) {
    await tutor.press(step);
  }
  await page.getByLabel("Word to try").fill("aabb");
  await page.getByText("Transitions as a table").click();
  await page.getByText("Your answers so far").click();
  await expect(page.locator(".memberships")).toBeVisible();
  await audit(page);
});

test("a decline with the phrases open, and a right answer, in German", async ({ tutor, page }) => {
  await tutor.exercise("R3");
  await tutor.press("Deutsch");
  await tutor.answer("Wörter, die drei wibbelige a's enthalten");
  await tutor.rejectGuesses();
  await tutor.press("Einen Satz aus Bausteinen bilden");
  await expect(page.locator(".phrases button").first()).toBeVisible();
  await audit(page);
  await tutor.answer("Wörter, die aaa enthalten");
  await expect(tutor.verdict).toHaveText("Richtig");
  await audit(page);
});

test("the workbench, with and without an error", async ({ tutor, page }) => {
  await tutor.open("workbench");
  await page.getByText("Nile at a glance").click();
  await expect(page.locator(".diagram svg")).toHaveCount(2);
  await audit(page);
  await page.locator("#first").fill("HAS(aaa");
  await expect(page.locator(".fault")).toBeVisible();
  await audit(page);
});

test("the settings, and a model's reading", async ({ tutor, page, mock }) => {
  mock.replies = [says("OK"), says("HAS(aaa)")];
  await tutor.setEndpoint({ url: mock.url, mode: "The model first" });
  await tutor.press("Test the connection");
  await page.getByText("Advanced").click();
  await expect(tutor.verdict).toHaveText("Connected");
  await audit(page);

  await tutor.exercise("R3");
  await tutor.answer(LOST);
  await tutor.press(/^Send to/);
  await tutor.press("That’s not what I meant");
  await audit(page);
});

test("an exercise is solved by keyboard alone", async ({ tutor, page }) => {
  await tutor.exercise("R1");
  const tabTo = async (text: RegExp) => {
    const focused = () =>
      page.evaluate(() => `${document.activeElement?.id} ${document.activeElement?.textContent}`);
    for (let tabs = 0; !text.test(await focused()); tabs++) {
      expect(tabs).toBeLessThan(40);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo(/^description/);
  await page.keyboard.type("Words that consist of one a followed by at least one b\n");
  await expect(page.locator("#announcement")).toContainText("Correct");
  await tabTo(/^ Next exercise/);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/first-grammar/);
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
});
