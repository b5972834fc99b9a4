// A course as a site of its own and as a SCORM package, and its answers on their way back.

import { audit } from "./audit.js";
import { COURSE, csv, expect } from "./instructor.js";
import { answer, interactionRows, onPlatform, recorded, test, unpack } from "./platform.js";
import { UNPROVED } from "./unproved.js";

const MARKUP = `<img src=x onerror="alert(1)"> & </title> \\input{x} 100%`;

test("the site runs by itself, and its copied answers open in the report", async ({
  instructor,
  page,
  context,
  host,
}) => {
  await instructor.has(COURSE);
  await instructor.open("publish");
  await expect(page.getByRole("button", { name: "Copy the link" })).toBeVisible();
  await audit(page);
  const zip = await instructor.download("Download the site");
  expect(zip.name).toBe("week-3-site.zip");

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${host(unpack(zip.bytes, "any/folder/"))}any/folder/`);
  await answer(page, "An ending", "Words that end with ab");
  await answer(page, "A parity", "Words with an odd number of a's");
  await expect(page.locator(".diagram svg").first()).toBeVisible();
  await page.locator('nav a[href^="#course"]').first().click();
  await instructor.press("Copy my answers");
  await expect(page.getByText("Copied.")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());

  await instructor.open("report");
  await instructor.unfold("Paste answers instead");
  await page.getByLabel("A table, or texts").fill(`${copied}\n${copied}`);
  await instructor.press("Read these answers");
  await instructor.press("Grade the answers");
  await instructor.expectCounts(2, 2, 0, 0, 0);
});

test("the SCORM round trip: score, interactions, resuming, and the report", async ({
  instructor,
  page,
  host,
}) => {
  const nested = { id: "Ü_2", title: "Nested", alphabet: "ab", shown: { grammar: UNPROVED } };
  await instructor.has({ ...COURSE, exercises: [...COURSE.exercises, nested] });
  await page.goto(host(await onPlatform(instructor)));
  const launch = page.frameLocator("iframe");
  const tutor = launch.frameLocator("iframe");
  const status = launch.getByRole("status");
  await expect(status).toContainText("Score: 0 of 100");

  await answer(tutor, "An ending", "Words that end with ab");
  await answer(tutor, "A parity", "Words with an odd number of a's");
  await tutor.getByRole("button", { name: "Why this word?" }).click();
  await answer(tutor, "A parity", "Words with an even number of a's");
  await answer(tutor, "Nested", COURSE.exercises[1].answer ?? "");
  const bans = Array.from({ length: 6 }, (_, n) => `do not contain b${"a".repeat(6 * n + 6)}b`);
  const long = `Words that ${bans.join(" and ")}`;
  await answer(tutor, "Two blocks", long);
  await tutor.getByRole("button", { name: "Yes, check this" }).click();
  await tutor.getByRole("button", { name: "I think I’m right" }).click();
  await expect(status).toHaveText(
    "Score: 62 of 100 · solved: 1 · solved with help: 1 · no difference found: 1",
  );

  const interactions = async () => Object.values((await recorded(page)).interactions);
  await expect
    .poll(async () => (await interactions()).map(({ id, result }) => `${id} ${result}`))
    .toEqual([
      ...["E1 correct", "E1:story neutral"],
      // The second story tells of the hint.
      ...["E3 wrong", "E3:story neutral", "E3:story neutral", "E3 0.5", "E3:story neutral"],
      ...["%C3%9C_2 neutral", "%C3%9C_2:story neutral"],
      ...[
        ...["E2 unanticipated", "E2:2 unanticipated", "E2:story neutral"],
        "E2 wrong",
        "E2:2 wrong",
        "E2:story neutral",
        "E2:story:2 neutral",
        "E2:objection neutral",
      ],
    ]);
  const written = await interactions();
  expect(written[9].student_response + written[10].student_response).toBe(long);
  expect(written.every((own) => own.student_response.length <= 255)).toBe(true);
  expect(await page.evaluate("refused")).toEqual([]);
  const { core, suspend_data } = await recorded(page);
  expect([core.score.raw, core.lesson_status]).toEqual(["62", "incomplete"]);
  expect(suspend_data).toContain(
    "3|solved 1 E1|solved_with_help 0.5 E3|no_difference 1 %C3%9C_2|@",
  );

  // On another device, only the platform remembers.
  const VERSION_1 = "1|E1|%C3%9C_2|E3|";
  const VERSION_2 = "2|solved 1 E1|solved_with_help 0.5 E3|no_difference 1 %C3%9C_2";
  const VERSION_3 = `3${VERSION_2.slice(1)}|@[2,[1,"E1","ends with ab","correct"]]`;
  for (const kept of [suspend_data, VERSION_3, VERSION_2, VERSION_1]) {
    await page.evaluate((suspend_data) => {
      localStorage.clear();
      sessionStorage.setItem("kept", JSON.stringify({ cmi: { suspend_data } }));
    }, kept);
    await page.reload();
    await expect(status).toHaveText(
      "Score: 62 of 100 · solved: 1 · solved with help: 1 · no difference found: 1",
    );
  }
  await answer(tutor, "Two blocks", COURSE.exercises[1].answer ?? "");
  await expect(status).toContainText("Score: 87 of 100");
  expect((await recorded(page)).core.lesson_status).toBe("completed");

  await instructor.grade({ "interactions.csv": csv(interactionRows(written)) });
  await instructor.expectCounts(2, 1, 0, 1, 0);
  await instructor.follow("Open the queue");
  await expect(page.locator(".group").first().locator(".quotation")).toHaveText(long);
});

test("markup stays text in the editor, on paper, in the manifest and in the report", async ({
  instructor,
  page,
  host,
}) => {
  const exercise = { ...COURSE.exercises[0], title: MARKUP, section: MARKUP, answer: MARKUP };
  await instructor.has({ ...COURSE, title: MARKUP, exercises: [exercise] });
  const isText = async (selector: string) => {
    await expect(page.locator(selector).first()).toContainText(MARKUP);
    await expect(page.locator("img")).toHaveCount(0);
  };
  await instructor.open();
  await instructor.drop({ [`${MARKUP}.jff`]: MARKUP });
  await isText(".file-name");
  await isText(".exercise-row");
  await instructor.open("print");
  await isText(".paper h3");
  expect(String((await instructor.download("Download as LaTeX")).bytes)).not.toContain("\\input{");
  const rows = [
    ["Name", "E1"],
    [MARKUP, MARKUP],
  ];
  await instructor.grade({ "answers.csv": csv(rows) });
  await instructor.follow("Open the queue");
  await isText(".quotation");

  await instructor.open("publish");
  const files = unpack((await instructor.download("Download the SCORM package")).bytes, "");
  const manifest = await page.evaluate(
    (text) => {
      const xml = new DOMParser().parseFromString(text, "text/xml");
      const listed = [...xml.querySelectorAll("file")].map((file) => file.getAttribute("href"));
      return { title: xml.querySelector("item > title")?.textContent, listed };
    },
    String(Buffer.from(files["imsmanifest.xml"])),
  );
  expect(manifest.title).toBe(MARKUP);
  expect([...manifest.listed, "imsmanifest.xml"].sort()).toEqual(Object.keys(files).sort());
  await page.goto(`${host(files)}scorm.html`);
  await expect(page).toHaveTitle(MARKUP);
  await expect(page.getByRole("status")).toContainText("not recording your results");
});
