// Trunk's last step. It moves all that the pages load into one folder named after its hash, so
// that a new page never meets an old worker, nor an old page a new one.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import subsetFont from "subset-font";

const FONT = "node_modules/@fontsource/stix-two-text";
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, place) => 32 + place));
const LATIN = `${ASCII}\u00a0ÄÖÜäöüßéèàç„“”‚‘’–—…·×−¬¹²³`;
/** What each face keeps. Any other character is drawn in a font of the system. */
const FACES = {
  "latin-400-normal": LATIN,
  "latin-400-italic": LATIN,
  "latin-600-normal": LATIN,
  "greek-400-normal": "ΓΔΛΣαβγδεϵλσ",
};
/** In the order of the cascade. */
const STYLES = ["base", "shell", "notation", "exercise", "forms"];
/** Beside the student's. Each has a binary and a style sheet of its name. */
const OTHER_PAGES = ["presenter", "instructor"];
/** Students don't download these for use offline. */
const FOR_INSTRUCTORS = /^(instructor|fflate|scorm|zip|files\.json)/;

const site = process.env.TRUNK_STAGING_DIR ?? "";
if (!site) throw new Error("Trunk runs this script: use trunk build");
const assets = path.join(site, "assets");

/** @param {string} name */
const asset = (name) => path.join(assets, name);
/** @param {string} name */
const beside = (name) => path.join(site, name);

/** @param {string} folder */
function filesIn(folder) {
  const paths = fs.readdirSync(folder).map((name) => path.join(folder, name));
  return paths.filter((file) => fs.statSync(file).isFile()).sort();
}

/** @param {string} file */
function add(file, name = path.basename(file)) {
  fs.copyFileSync(file, asset(name));
}

/**
 * For public/wasm.js.
 * @param {string} name
 * @param {string | Uint8Array} content
 */
function addPacked(name, content) {
  const level = process.env.TRUNK_PROFILE === "release" ? 9 : 1;
  fs.writeFileSync(asset(`${name}.packed`), gzipSync(content, { level }));
}

/** For public/bundled.js. */
async function prepareCourse() {
  const engine = await import(pathToFileURL(asset("engine.js")).href);
  engine.initSync({ module: fs.readFileSync(asset("engine_bg.wasm")) });
  const { loadGraphviz } = await import(pathToFileURL(asset("graphviz.js")).href);
  const draw = await loadGraphviz();
  /** @type {Record<string, string>} */
  const diagrams = {};
  for (const lang of ["en", "de"]) {
    /** @type {{ exercises: { shown: { dot: string | null } }[] }} */
    const course = engine.answer({ op: "course", lang }, () => {});
    addPacked(`course-${lang}.json`, JSON.stringify(course));
    for (const dot of course.exercises.flatMap(({ shown }) => shown.dot ?? [])) {
      diagrams[dot] ??= draw(dot);
    }
  }
  addPacked("diagrams.json", JSON.stringify(diagrams));
}

function packWasm() {
  for (const file of filesIn(assets).filter((file) => file.endsWith("_bg.wasm"))) {
    addPacked(path.basename(file).replace("_bg", ""), fs.readFileSync(file));
    fs.rmSync(file);
  }
  addPacked("network.onnx", fs.readFileSync("engine/weights/network.onnx"));
}

async function gatherAssets() {
  fs.mkdirSync(assets);
  for (const file of filesIn(site)) {
    if (file !== beside("index.html")) fs.renameSync(file, asset(path.basename(file)));
  }
  for (const file of filesIn("public")) add(file);
  add("node_modules/@viz-js/viz/dist/viz.js");
  add("node_modules/fflate/esm/browser.js", "fflate.js");
  add("node_modules/fflate/LICENSE", "fflate-licence.txt");
  for (const [face, kept] of Object.entries(FACES)) {
    const whole = fs.readFileSync(`${FONT}/files/stix-two-text-${face}.woff2`);
    fs.writeFileSync(asset(`${face}.woff2`), await subsetFont(whole, kept));
  }
  add(`${FONT}/LICENSE`, "font-licence.txt");
  const styles = STYLES.map((name) => fs.readFileSync(`public/styles/${name}.css`));
  fs.writeFileSync(asset("style.css"), Buffer.concat(styles));
  for (const page of OTHER_PAGES) add(`public/styles/${page}.css`);
  await prepareCourse();
  packWasm();
}

/** Returns the folder's new name. */
function sealAssets() {
  const hash = createHash("sha256");
  for (const file of [beside("index.html"), ...filesIn("public/site"), ...filesIn(assets)]) {
    hash.update(path.basename(file)).update(fs.readFileSync(file));
  }
  const folder = `assets-${hash.digest("hex").slice(0, 12)}`;
  fs.renameSync(assets, beside(folder));
  return folder;
}

/** @param {string} folder */
function writePages(folder) {
  const built = fs.readFileSync(beside("index.html"), "utf8");
  // `trunk serve` reloads the page by an inline script and a WebSocket. No other build has these.
  const template = built.includes("__TRUNK_ADDRESS__")
    ? built.replace("script-src", "$& 'unsafe-inline'").replace("connect-src 'self'", "$& ws:")
    : built;
  for (const page of ["student", ...OTHER_PAGES]) {
    const style = `<link rel="stylesheet" href="@assets@/${page}.css" /></head>`;
    const html = template
      .replace(/<link data-trunk[^>]*>/g, "")
      .replace("</head>", page === "student" ? "$&" : style)
      .replaceAll("@page@", page)
      .replaceAll("@assets@", folder);
    fs.writeFileSync(beside(page === "student" ? "index.html" : `${page}.html`), html);
  }
}

/**
 * The files whose names never change, and the lists of all files.
 * @param {string} folder
 */
function writeSiteFiles(folder) {
  for (const file of filesIn("public/site")) fs.copyFileSync(file, beside(path.basename(file)));
  const files = [...filesIn(site), ...filesIn(beside(folder)), beside("files.json")].map((file) =>
    path.relative(site, file).replaceAll(path.sep, "/"),
  );
  fs.writeFileSync(beside("files.json"), JSON.stringify(files));

  const instructor = files.filter((file) => FOR_INSTRUCTORS.test(path.basename(file)));
  const student = files.filter(
    (file) => !instructor.includes(file) && file !== "service-worker.js",
  );
  const build = JSON.stringify(JSON.stringify({ folder, student, instructor }));
  const worker = fs.readFileSync(beside("service-worker.js"), "utf8");
  fs.writeFileSync(beside("service-worker.js"), worker.replace('"@build@"', build));
}

await gatherAssets();
const folder = sealAssets();
writePages(folder);
writeSiteFiles(folder);
