import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Page } from "@playwright/test";
import { test as base, expect, Tutor } from "./fixtures.js";
import { DIST, serve } from "./serve.js";
import { WORDY } from "./wordy.js";

const NEW_BUILD = "assets-000000000000";

/** A site of its own, which a test can change or take off the network. */
const test = base.extend<{ own: Awaited<ReturnType<typeof serve>> & { folder: string } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the dependencies from it
  own: async ({}, use) => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "site-"));
    fs.cpSync(DIST, folder, { recursive: true });
    const site = await serve(0, folder);
    await use({ ...site, folder });
    site.close();
    fs.rmSync(folder, { recursive: true });
  },
});
test.use({ serviceWorkers: "allow" });

async function visit(page: Page, url: string): Promise<Tutor> {
  const tutor = new Tutor(page, url);
  await tutor.exercise("R3");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return tutor;
}

const buildOf = (page: Page) => page.locator("meta[name=assets]").getAttribute("content");

/** As a deployment does it: the old build's files are gone. */
function update(folder: string): void {
  const old = fs.readdirSync(folder).find((name) => name.startsWith("assets-")) ?? "";
  fs.renameSync(path.join(folder, old), path.join(folder, NEW_BUILD));
  for (const name of fs.readdirSync(folder).filter((name) => /\.(html|js|json)$/.test(name))) {
    const file = path.join(folder, name);
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replaceAll(old, NEW_BUILD));
  }
}

test("after one visit, a reload without a network has verdicts, hints, practice and diagrams", async ({
  page,
  own,
}) => {
  const tutor = await visit(page, own.url);
  await tutor.box.fill("Words with exactly three a's");
  own.close();
  await page.reload();
  await expect(page.locator(".diagram svg")).toBeVisible();
  await tutor.press("Check");
  await expect(tutor.verdict).toHaveText("Not quite");
  await tutor.press("Why this word?");
  await tutor.open("practice");
  await expect(tutor.box).toBeEditable();
  await tutor.open("workbench");
  await expect(page.locator(".diagram svg")).toHaveCount(2);
});

test("without a network, a wordy answer goes through a guess to its verdict", async ({
  page,
  own,
}) => {
  const tutor = await visit(page, own.url);
  own.close();
  await page.reload();
  for (const text of [WORDY.de, WORDY.en]) {
    await tutor.answer(text);
    await expect(tutor.result).toContainText("Do you mean …?");
    await expect(tutor.verdict).toHaveCount(0);
    await tutor.press("Yes, check this");
    await expect(tutor.verdict).toHaveText("Correct");
  }
});

test("the browser finds nothing against installing it", async ({ page, context, own }) => {
  await visit(page, own.url);
  const browser = await context.newCDPSession(page);
  expect((await browser.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // Every test runs in a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("an update never mixes builds: an open tab keeps its own, and the next one has the new", async ({
  page,
  context,
  own,
}) => {
  const old = await visit(page, own.url);
  const oldBuild = await buildOf(page);
  update(own.folder);

  const fresh = await context.newPage();
  const assets = new Set<string>();
  fresh.on("request", (request) => assets.add(/assets-\w+/.exec(request.url())?.[0] ?? NEW_BUILD));
  const tutor = await visit(fresh, own.url);
  await tutor.answer("Words that contain aaa");
  await expect(tutor.verdict).toHaveText("Correct");
  expect([...assets]).toEqual([NEW_BUILD]);
  const isWaiting = async () => Boolean((await navigator.serviceWorker.ready).waiting);
  await expect.poll(() => fresh.evaluate(isWaiting), { timeout: 60_000 }).toBe(true);

  // The old tab has not loaded Graphviz yet, and the server no longer has its copy.
  await old.open("workbench");
  await expect(page.locator(".diagram svg")).toHaveCount(2);
  expect(await buildOf(page)).toBe(oldBuild);

  // A visit during the handover would go to the old worker, so watch it from outside the site.
  const later = await context.newPage();
  await later.route("**/outside", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await later.goto(new URL("/outside", own.url).href);
  await Promise.all([page.close(), fresh.close()]);
  own.close();
  const hasTakenOver = async (url: string) => {
    const site = await navigator.serviceWorker.getRegistration(url);
    return !site?.waiting && site?.active?.state === "activated";
  };
  await expect.poll(() => later.evaluate(hasTakenOver, own.url), { timeout: 60_000 }).toBe(true);
  await later.goto(own.url);
  expect(await buildOf(later)).toBe(`${NEW_BUILD}/`);
  await expect(new Tutor(later, own.url).verdict).toHaveText("Correct");
  expect(await later.evaluate(() => caches.keys())).toEqual([`${own.url} ${NEW_BUILD}`]);
});
