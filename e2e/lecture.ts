// Someone else's site, on another origin, whose pages embed the tutor.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { deflateRawSync } from "node:zlib";
import type { FrameLocator } from "@playwright/test";
import { test as base } from "./fixtures.js";
import { serve } from "./serve.js";

type Lecture = { folder: string; url: string; open(body: string): Promise<void> };

export const test = base.extend<{ lecture: Lecture }>({
  lecture: async ({ page, tutor }, use) => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "lecture-"));
    const { url, close } = await serve(0, folder);
    const open = async (body: string) => {
      const head = `<meta charset="utf-8"><title>Lecture</title><script src="${tutor.url}embed.js" defer></script>`;
      const html = `<!doctype html><html lang="en">${head}<main><h1>Lecture</h1>${body}</main>`;
      fs.writeFileSync(path.join(folder, "index.html"), html);
      await page.goto(url);
    };
    await use({ folder, url, open });
    close();
    fs.rmSync(folder, { recursive: true });
  },
});

export async function answerIn(frame: FrameLocator, text: string): Promise<void> {
  await frame.locator("#description").fill(text);
  await frame.getByRole("button", { name: /^(Check|Prüfen)$/ }).click();
}

export const verdictIn = (frame: FrameLocator) =>
  frame.locator(".notice:is(.right, .wrong, .doubt) .title");

/** A course as a link holds it. */
export const packed = (course: object | string) =>
  deflateRawSync(typeof course === "string" ? course : JSON.stringify(course)).toString(
    "base64url",
  );
