// Trunk's last step. It adds the static files, and moves everything but index.html into a folder
// named after its content, so that a page never meets a cached worker or style of another build.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

const FONT = "node_modules/@fontsource/stix-two-text";
const FACES = ["latin-400-normal", "latin-400-italic", "latin-600-normal", "greek-400-normal"];
/** In the order of the cascade. */
const STYLES = ["base", "shell", "notation", "exercise", "forms"];

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("Trunk runs this script: use ./run build");
const page = path.join(site, "index.html");
const assets = path.join(site, "assets");

/** @param {string} name */
const asset = (name) => path.join(assets, name);

/** @param {string} folder */
function filesIn(folder) {
  const entries = fs.readdirSync(folder, { withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => path.join(folder, entry.name));
}

/** @param {string} file */
function add(file, name = path.basename(file)) {
  fs.copyFileSync(file, asset(name));
}

/** The bundled course's automata by their DOT, so that its students need no Graphviz. */
async function drawCourse() {
  const engine = await import(pathToFileURL(asset("engine.js")).href);
  engine.initSync({ module: fs.readFileSync(asset("engine_bg.wasm")) });
  /** @type {{ exercises: { shown: { dot: string | null } }[] }} */
  const { exercises } = engine.answer({ op: "course" }, () => {});
  const { loadGraphviz } = await import(pathToFileURL(asset("graphviz.js")).href);
  const draw = await loadGraphviz();
  const dots = exercises.flatMap(({ shown }) => shown.dot ?? []);
  return Object.fromEntries(dots.map((dot) => [dot, draw(dot)]));
}

fs.mkdirSync(assets);
for (const file of filesIn(site)) {
  if (file !== page) fs.renameSync(file, asset(path.basename(file)));
}
for (const file of filesIn("public")) add(file);
add("node_modules/@viz-js/viz/dist/viz.js");
for (const face of FACES) add(`${FONT}/files/stix-two-text-${face}.woff2`, `${face}.woff2`);
add(`${FONT}/LICENSE`, "font-licence.txt");
const styles = STYLES.map((name) => fs.readFileSync(`public/styles/${name}.css`));
fs.writeFileSync(asset("style.css"), Buffer.concat(styles));
fs.writeFileSync(asset("diagrams.json"), JSON.stringify(await drawCourse()));

const hash = createHash("sha256");
for (const file of filesIn(assets)) hash.update(path.basename(file)).update(fs.readFileSync(file));
const folder = `assets-${hash.digest("hex").slice(0, 12)}`;
fs.renameSync(assets, path.join(site, folder));

const html = fs.readFileSync(page, "utf8").replace(/<link data-trunk[^>]*>/g, "");
fs.writeFileSync(page, html.replaceAll("@assets@", folder));
