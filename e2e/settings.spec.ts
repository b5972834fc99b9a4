import { expect, test } from "./fixtures.js";
import { Mock, says } from "./mock.js";

test("a preset fills in its address, and nothing is called unasked", async ({ tutor, page }) => {
  await tutor.open("settings");
  await page.getByLabel("Service").selectOption("Groq");
  await expect(page.getByLabel("URL", { exact: true })).toHaveValue(
    "https://api.groq.com/openai/v1",
  );
  await expect(page.getByText("This service needs a key.")).toBeVisible();
});

test("a model is picked from the server's list, and tested", async ({ tutor, page, mock }) => {
  mock.replies = [says("OK")];
  await tutor.setEndpoint({ url: mock.url });
  await tutor.press("List the models");
  await page.getByLabel("Models on this server").selectOption("large");
  await expect(page.getByLabel("Model", { exact: true })).toHaveValue("large");
  await tutor.press("Test the connection");
  await expect(page.getByText("the model answers")).toBeVisible();
  expect(mock.sent(0).model).toBe("large");
});

test("the connection test tells the causes apart", async ({ tutor, page, mock }) => {
  const finds = async (cause: string) => {
    await tutor.press("Test the connection");
    await expect(page.locator(".notice")).toContainText(cause);
  };
  await tutor.setEndpoint({ url: mock.url.replace("/v1", "/elsewhere") });
  await finds("Check the URL's path");

  await tutor.setEndpoint({ url: mock.url, service: "Ollama" });
  mock.replies = [{ status: 401, json: { error: { message: "Invalid key" } } }];
  await finds("does not accept the key");
  mock.allowsOtherOrigins = false;
  await finds(`OLLAMA_ORIGINS=${new URL(tutor.url).origin}`);
  mock.stop();
  await finds("No server answers");

  await page.getByLabel("URL", { exact: true }).fill("not a url");
  await finds("needs a URL such as");
});

test("a key stays in memory, unless the user asks to keep it", async ({ tutor, page, mock }) => {
  const key = page.getByLabel("API key");
  const storage = () =>
    page.evaluate(() =>
      JSON.stringify([{ ...localStorage }, { ...sessionStorage }, location.href]),
    );
  await tutor.setEndpoint({ url: mock.url, key: "secret-key-123" });
  expect(await storage()).not.toContain("secret-key-123");
  await page.reload();
  await expect(key).toHaveValue("");

  await key.fill("secret-key-123");
  await page.getByLabel("Remember the key").check();
  await page.reload();
  await expect(key).toHaveValue("secret-key-123");
  await page.getByLabel("Remember the key").uncheck();
  await expect.poll(storage).not.toContain("secret-key-123");
});

test("a key goes only to the server that it was entered for", async ({ tutor, page, mock }) => {
  const other = await new Mock().start();
  mock.models = { status: 307, json: {}, headers: { location: `${other.url}/models` } };
  await tutor.setEndpoint({ url: mock.url, service: "Anthropic", key: "secret-key-123" });
  await tutor.press("List the models");
  await expect(tutor.verdict).toHaveText("Not connected");

  await page.getByLabel("URL", { exact: true }).fill(other.url);
  await expect(page.getByLabel("API key")).toHaveValue("");
  await tutor.press("List the models");
  await expect(page.getByLabel("Models on this server")).toBeVisible();
  expect(JSON.stringify(mock.requests)).toContain("secret-key-123");
  expect(JSON.stringify(other.requests)).not.toContain("secret-key-123");
  other.stop();
});

test("a key that no header can hold is pointed out", async ({ tutor, page, mock }) => {
  await tutor.setEndpoint({ url: mock.url, key: "secret–key" });
  await expect(page.getByText("so it is not sent")).toBeVisible();
  await tutor.press("List the models");
  await expect(page.getByLabel("Models on this server")).toBeVisible();
});

test("the theme is kept", async ({ tutor, page }) => {
  await tutor.open("settings");
  await page.getByLabel("Dark").check();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(21, 24, 27)");
});
