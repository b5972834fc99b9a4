// An instructor at their page, and the files that they bring.

import fs from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { test as base, expect } from "./fixtures.js";

export { expect };

/** Name and content. */
export type Files = Record<string, string | Uint8Array>;

/** A JFLAP automaton whose first state is initial, and whose last is final. */
export function jflap(states: number, transitions: [number, string, number][]): string {
  const state = (id: number) =>
    `<state id="${id}" name="q${id}"><x>${80 * id}</x><y>60</y>${id === 0 ? "<initial/>" : ""}${id === states - 1 ? "<final/>" : ""}</state>`;
  const transition = ([from, read, to]: [number, string, number]) =>
    `<transition><from>${from}</from><to>${to}</to><read>${read}</read></transition>`;
  const body = [...Array(states).keys()].map(state).concat(transitions.map(transition));
  return `<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<structure><type>fa</type><automaton>${body.join("\r\n")}</automaton></structure>`;
}

export const ENDS_WITH_AB = jflap(3, [
  [0, "a", 0],
  [0, "b", 0],
  [0, "a", 1],
  [1, "b", 2],
]);

export const COURSE = {
  version: 1,
  title: "Week 3",
  exercises: [
    {
      id: "E1",
      title: "An ending",
      alphabet: "ab",
      shown: { regex: "(a+b)*ab" },
      solutions: ["END(ab)"],
    },
    {
      id: "E2",
      title: "Two blocks",
      alphabet: "ab",
      shown: { set: "{a^n b^n | n ≥ 0}" },
      solutions: ["EX(n):REP(=n,a);REP(=n,b)"],
      answer: "Any number of a's followed by the same number of b's.",
    },
    {
      id: "E3",
      title: "A parity",
      alphabet: "ab",
      shown: { dfa: "start: p\naccept: p\np -> q: a\nq -> p: a\np -> p: b\nq -> q: b" },
      solutions: ["HAS(EVEN,a)"],
    },
  ],
};

export function csv(rows: string[][], separator = ","): string {
  const quote = (cell: string) => `"${cell.replaceAll('"', '""')}"`;
  return rows.map((row) => row.map(quote).join(separator)).join("\r\n");
}

export class Instructor {
  /** The rows in the list of exercises. */
  readonly rows: Locator;

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    this.rows = page.locator(".exercise-row");
  }

  async open(fragment = "course"): Promise<void> {
    // With the open course in the address, the page is not loaded anew.
    const { pathname, search } = new URL(this.page.url());
    const course = pathname.endsWith("instructor.html") ? search : "";
    await this.page.goto(`${this.url}instructor.html${course}#${fragment}`);
    await expect(this.page.getByRole("heading", { level: 1 })).toBeVisible();
  }

  /** Before the page is opened. What it stores later survives a reload. */
  async has(course: object): Promise<void> {
    await this.page.addInitScript((text) => {
      const key = "nile-tutor.v1.instructor.course.1";
      if (parent === window && !localStorage.getItem(key)) localStorage.setItem(key, text);
    }, JSON.stringify(course));
  }

  async drop(files: Files): Promise<void> {
    const entries = Object.entries(files).map(([name, content]) => ({
      name,
      base64: Buffer.from(content).toString("base64"),
    }));
    const dataTransfer = await this.page.evaluateHandle((entries) => {
      const transfer = new DataTransfer();
      for (const { name, base64 } of entries) {
        const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
        transfer.items.add(new File([bytes], name));
      }
      return transfer;
    }, entries);
    await this.page.locator(".drop").dispatchEvent("drop", { dataTransfer });
  }

  press(name: string | RegExp): Promise<void> {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  follow(name: string | RegExp): Promise<void> {
    return this.page.getByRole("link", { name, exact: true }).click();
  }

  unfold(summary: string | RegExp, within: Page | Locator = this.page): Promise<void> {
    return within.locator("summary").filter({ hasText: summary }).click();
  }

  async download(button: string | RegExp): Promise<{ name: string; bytes: Buffer }> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return { name: download.suggestedFilename(), bytes: fs.readFileSync(await download.path()) };
  }

  /** With the columns as they are guessed. */
  async grade(files: Files): Promise<void> {
    await this.open("answers");
    await this.drop(files);
    await this.press("Grade the answers");
    await expect(this.page.getByRole("heading", { level: 1 })).toHaveText("Class report");
  }

  /** Right, wrong, ambiguous, not proved and not understood. */
  async expectCounts(...counts: number[]): Promise<void> {
    await expect(this.page.locator(".tiles .number")).toHaveText(counts.map(String));
  }
}

export const test = base.extend<{ instructor: Instructor }>({
  instructor: ({ tutor }, use) => use(new Instructor(tutor.page, tutor.url)),
});
