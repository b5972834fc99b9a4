// Other people's servers: a host for an exported site, and a learning platform for SCORM.

import fs from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import type { FrameLocator, Page } from "@playwright/test";
import { unzipSync } from "fflate";
import sirv from "sirv";
import { test as base, expect, type Files, type Instructor } from "./instructor.js";

const RUNTIME = new URL("../node_modules/scorm-again/dist/scorm12.min.js", import.meta.url);

/** A learning platform: the runtime, and a frame for the package. It keeps data for the tab. */
const PLATFORM = `<!doctype html><title>Platform</title><script src="runtime.js"></script>
<script>
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON(JSON.parse(sessionStorage.getItem("kept") ?? "{}"));
  window.refused = [];
  const set = API.LMSSetValue;
  API.LMSSetValue = (name, value) => {
    const answer = set.call(API, name, value);
    if (answer !== "true") refused.push(name);
    return answer;
  };
</script>
<iframe src="package/scorm.html" width="1000" height="700"></iframe>`;

type Interaction = { id: string; student_response: string; result: string };
type Cmi = {
  core: { lesson_status: string; score: { raw: string } };
  suspend_data: string;
  interactions: Record<string, Interaction>;
};

/** `host` puts files on a server of their own, and gives its address. */
export const test = base.extend<{ host: (files: Files) => string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the dependencies from it
  host: async ({}, use, info) => {
    const root = info.outputPath("host");
    const server = createServer(sirv(root, { dev: true }));
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    await use((files) => {
      for (const [name, content] of Object.entries(files)) {
        fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
        fs.writeFileSync(path.join(root, name), content);
      }
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    });
    server.closeAllConnections();
    server.close();
  },
});

export function unpack(zip: Uint8Array, folder: string): Files {
  return Object.fromEntries(Object.entries(unzipSync(zip)).map(([n, b]) => [folder + n, b]));
}

export async function answer(
  tutor: Page | FrameLocator,
  title: string,
  text: string,
): Promise<void> {
  await tutor.locator('nav a[href^="#course"]').first().click();
  await tutor.getByRole("link", { name: title }).click();
  await tutor.locator("#description").fill(text);
  await tutor.getByRole("button", { name: "Check", exact: true }).click();
  await expect(tutor.locator("#result .notice").first()).toBeVisible();
}

export function recorded(page: Page): Promise<Cmi> {
  return page.evaluate("JSON.parse(JSON.stringify(API.cmi))");
}

/** The instructor's course as a SCORM package, with a platform around it. */
export async function onPlatform(instructor: Instructor): Promise<Files> {
  await instructor.open("publish");
  const files = unpack((await instructor.download("Download the SCORM package")).bytes, "package/");
  return { ...files, "index.html": PLATFORM, "runtime.js": fs.readFileSync(RUNTIME) };
}

/** As Moodle's interactions report lays them out. */
export function interactionRows(written: Interaction[]): string[][] {
  const header = written.flatMap((_, n) => [`Question ${n}`, `Response ${n}`, `Result ${n}`]);
  const row = written.flatMap((own) => [own.id, own.student_response, own.result]);
  return [
    ["First name / Last name", "Attempt", "Score", ...header],
    ["Student A", "1", "62", ...row],
  ];
}
