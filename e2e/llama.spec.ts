// The app against a real llama.cpp server, which e2e/llama/run starts.

import { expect, test } from "./fixtures.js";

const url = process.env.LLAMA_URL ?? "";
test.skip(!url, "needs the server that e2e/llama/run starts");
test.describe.configure({ mode: "serial", timeout: 600_000 });
const slow = { timeout: 300_000 };

test("the connection test tells a wrong key from the right one", async ({ tutor, page }) => {
  await tutor.setEndpoint({ url, service: "llama.cpp", key: "not-the-key" });
  await tutor.press("Test the connection");
  await expect(page.getByText("does not accept the key")).toBeVisible(slow);
  await page.getByLabel("API key").fill(process.env.NILE_API_KEY ?? "");
  await tutor.press("Test the connection");
  await expect(page.getByText("the model answers")).toBeVisible(slow);
});

test("a constrained reply needs no repair, and earns no verdict by itself", async ({
  tutor,
  page,
}) => {
  const key = process.env.NILE_API_KEY;
  await tutor.setEndpoint({ url, service: "llama.cpp", key, mode: "The model first" });
  await page.getByText("Advanced").click();
  await page.getByLabel("Hold the model to Nile’s grammar").check();
  await page.getByLabel("Most tokens in a reply").fill("100");
  await tutor.exercise("R3");
  await tutor.answer("strings with three a's");
  await tutor.press(/^Send to/);
  await expect(tutor.result).toContainText(/you mean\?/, slow);
  await expect(tutor.result).toContainText("one request");
  await expect(tutor.result).not.toContainText("mended");
  await expect(tutor.verdict).toHaveCount(0);
  await page.getByRole("button", { name: "Yes, check this" }).first().click();
  await expect(tutor.verdict).toBeVisible();
});
