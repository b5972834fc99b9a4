// What every test gets: the built site under a subpath, a student at it, and a mock endpoint.

import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { Mock } from "./mock.js";
import { serve } from "./serve.js";

export { expect };

type Endpoint = { url: string; service?: string; key?: string; mode?: string };

export class Tutor {
  readonly box: Locator;
  readonly result: Locator;
  /** Matches only a verdict, and no other kind of reply. */
  readonly verdict: Locator;

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    this.box = page.locator("#description");
    this.result = page.locator("#result");
    this.verdict = page.locator(".notice:is(.right, .wrong, .doubt) .title");
  }

  async open(fragment: string): Promise<void> {
    await this.page.goto(`${this.url}#${fragment}`);
    await expect(this.page.getByRole("heading", { level: 1 })).toBeVisible();
  }

  async exercise(id: string): Promise<void> {
    await this.open(`exercise/${id}`);
    await expect(this.page).toHaveTitle(new RegExp(`^${id} `));
  }

  async answer(sentence: string): Promise<void> {
    await this.box.fill(sentence);
    await this.box.press("Enter");
  }

  /** Says no to each guess, if there is any. */
  async rejectGuesses(): Promise<void> {
    const guess = this.page.locator("#guess");
    await expect(this.result.locator(".notice")).toBeVisible();
    while (await guess.isVisible()) {
      const shown = await guess.innerText();
      await guess.getByRole("button", { name: /^(No|Nein)$/ }).click();
      await expect(this.result).not.toContainText(shown, { useInnerText: true });
    }
  }

  press(name: string | RegExp): Promise<void> {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  stored(name: string): Promise<unknown> {
    const read = (key: string) => JSON.parse(localStorage.getItem(key) ?? "null");
    return this.page.evaluate(read, `nile-tutor.v1.${name}`);
  }

  async setEndpoint({ url, service, key, mode }: Endpoint): Promise<void> {
    await this.open("settings");
    if (service) await this.page.getByLabel("Service").selectOption(service);
    await this.page.getByLabel("URL", { exact: true }).fill(url);
    await this.page.getByLabel("Model", { exact: true }).fill("small");
    if (key) await this.page.getByLabel("API key").fill(key);
    if (mode) await this.page.getByLabel(mode).check();
  }
}

type Site = Awaited<ReturnType<typeof serve>>;

export const test = base.extend<{ tutor: Tutor; mock: Mock }, { site: Site }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the dependencies from it
    async ({}, use) => {
      const site = await serve(0);
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: as above
  mock: async ({}, use) => {
    const mock = await new Mock().start();
    await use(mock);
    mock.stop();
  },

  tutor: async ({ page, site }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => {
      if (!error.message.includes("on purpose")) faults.push(error.message);
    });
    page.on("console", (message) => {
      if (/panicked|Content Security Policy/.test(message.text())) faults.push(message.text());
    });
    page.on("request", (request) => {
      if (new URL(request.url()).hostname !== "127.0.0.1") faults.push(request.url());
    });
    await use(new Tutor(page, site.url));
    expect(faults, "no panic, no breach of the content policy, no third party").toEqual([]);
  },
});
