// How real services differ, as far as a mock can show it.

import type { Tutor } from "./fixtures.js";
import { expect, test } from "./fixtures.js";
import { says } from "./mock.js";
import { LOST } from "./wordy.js";

const refuses = (status: number, message: string) => ({ status, json: { error: { message } } });
let sentences = 0;

/** Each sentence is new, so that the cache has no part in it. */
function ask(tutor: Tutor): Promise<void> {
  return tutor.answer(`${LOST}${"!".repeat(++sentences)}`);
}

async function start(tutor: Tutor, endpoint: Parameters<Tutor["setEndpoint"]>[0]): Promise<void> {
  await tutor.setEndpoint({ key: "secret-key-123", ...endpoint });
  await tutor.exercise("R3");
  await ask(tutor);
  await tutor.press(/^Send to/);
}

async function expectCorrect(tutor: Tutor): Promise<void> {
  await tutor.press("Yes, check this");
  await expect(tutor.verdict).toHaveText("Correct");
}

test("only the two plain headers are sent", async ({ tutor, mock }) => {
  mock.replies = [says("HAS(aaa)")];
  await start(tutor, { url: mock.url });
  await expectCorrect(tutor);
  expect(mock.requests[0].headers["access-control-request-headers"]).toBe(
    "authorization,content-type",
  );
});

test("Anthropic's format", async ({ tutor, mock }) => {
  const content = [
    { type: "thinking", thinking: "END(b)" },
    { type: "text", text: "HAS(aaa)" },
  ];
  mock.replies = [
    { json: { content, stop_reason: "end_turn", usage: { input_tokens: 9000, output_tokens: 7 } } },
  ];
  await start(tutor, { url: mock.url, service: "Anthropic" });
  await expectCorrect(tutor);
  expect(mock.chats[0]).toMatchObject({
    path: "/v1/messages",
    headers: {
      "x-api-key": "secret-key-123",
      "anthropic-version": "2023-06-01",
      "anthropic-dangerous-direct-browser-access": "true",
    },
  });
  expect(mock.chats[0].headers.authorization).toBeUndefined();
  expect(mock.sent(0)).toMatchObject({
    system: expect.any(String),
    max_tokens: expect.any(Number),
  });
});

test("a refused temperature and a refused max_tokens are left out, and remembered", async ({
  tutor,
  mock,
}) => {
  mock.replies = [
    refuses(400, "Unsupported value: 'temperature'"),
    refuses(400, "Unsupported parameter: 'max_tokens'"),
    says("HAS(aaa)"),
    says("HAS(aaa)"),
  ];
  await start(tutor, { url: mock.url });
  await expectCorrect(tutor);
  await ask(tutor);
  await expectCorrect(tutor);
  expect(mock.sent(0)).toMatchObject({ temperature: 0, max_tokens: expect.any(Number) });
  expect(Object.keys(mock.sent(3)).sort()).toEqual(["max_completion_tokens", "messages", "model"]);
});

test("a reply that reasoning used up is cut off, not wrong", async ({ tutor, mock }) => {
  mock.replies = [says(null, { finish_reason: "length" })];
  await start(tutor, { url: mock.url });
  await expect(tutor.result).toContainText("cut off");
  await expect(tutor.verdict).toHaveCount(0);
});

test("reasoning that leaks into the content is passed over", async ({ tutor, mock }) => {
  const leaks = [
    "<think>END(b)</think>",
    "END(b)</think>",
    "END(b)<|channel|>final<|message|>",
    "END(b)assistantfinal",
  ];
  mock.replies = leaks.map((leak) => says(`${leak}HAS(aaa)&LEN>2|FALSE`));
  await start(tutor, { url: mock.url });
  await expectCorrect(tutor);
  while (mock.replies.length > 0) {
    await ask(tutor);
    await expectCorrect(tutor);
  }
});

test("Ollama gets the short prompt, and a prompt that was cut is pointed out", async ({
  tutor,
  mock,
}) => {
  mock.replies = [says("HAS(aaa)", {}, 100), says("HAS(aaa)")];
  await start(tutor, { url: mock.url, service: "Ollama" });
  await expect(tutor.result).toContainText("saw only 100 tokens");
  await tutor.open("settings");
  await tutor.page.getByText("Advanced").click();
  await tutor.page.getByLabel("Short prompt").uncheck();
  await tutor.exercise("R3");
  await ask(tutor);
  await expectCorrect(tutor);
  expect(mock.chats[0].body.length).toBeLessThan(mock.chats[1].body.length);
});

test("a grammar is a setting, and the reply is parsed all the same", async ({
  tutor,
  page,
  mock,
}) => {
  mock.replies = [says("HAS(aaa)"), says("HAS(aaa")];
  await start(tutor, { url: mock.url, service: "llama.cpp" });
  await expectCorrect(tutor);
  await tutor.open("settings");
  await page.getByText("Advanced").click();
  await page.getByLabel("Hold the model to Nile’s grammar").check();
  await tutor.exercise("R3");
  await ask(tutor);
  await expectCorrect(tutor);
  expect(mock.sent(0).grammar).toBeUndefined();
  expect(mock.sent(1).grammar).toContain("root ::=");
});

test("every shape of error is quoted as text, and a spent quota is not retried", async ({
  tutor,
  page,
  mock,
}) => {
  const errors = [
    { status: 400, json: { error: { message: "<b>first</b>" } }, quoted: "<b>first</b>" },
    { status: 400, json: [{ error: { message: "second" } }], quoted: "second" },
    { status: 400, json: { error: "third" }, quoted: "third" },
    { status: 400, json: { detail: "fourth" }, quoted: "fourth" },
    { status: 200, json: { error: { code: 400, message: "fifth" } }, quoted: "fifth" },
    { ...refuses(402, "sixth"), quoted: "no credit" },
    {
      status: 429,
      json: { error: { code: "insufficient_quota", message: "seventh" } },
      quoted: "seventh",
    },
    { ...refuses(401, "bad key secret-key-123 given"), quoted: "bad key … given" },
  ];
  mock.replies = [...errors];
  await start(tutor, { url: mock.url });
  for (const [place, { quoted }] of errors.entries()) {
    if (place > 0) await tutor.press("Try again");
    await expect(tutor.result).toContainText(quoted);
    expect(mock.chats).toHaveLength(place + 1);
  }
  await expect(page.locator("main b")).toHaveCount(0);
});

test("a busy server is tried again, a few times", async ({ tutor, page, mock }) => {
  mock.replies = [
    refuses(429, "slow down"),
    says("HAS(aaa)"),
    ...Array(9).fill(refuses(503, "busy")),
  ];
  await start(tutor, { url: mock.url });
  await expectCorrect(tutor);

  // Shortens the pauses, and leaves the time-out as it is.
  await page.evaluate(() => {
    const wait = window.setTimeout;
    Object.assign(window, {
      setTimeout: (act: () => void, ms: number) => wait(act, ms < 60_000 ? 0 : ms),
    });
  });
  await ask(tutor);
  await expect(tutor.result).toContainText("busy or failing");
  expect(mock.chats).toHaveLength(2 + 4);
});
