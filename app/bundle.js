// Trunk's last step. It adds the static files, and moves everything but index.html into a folder
// named after its content, so that a page never meets a cached worker or style of another build.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

const FONT = "node_modules/@fontsource/stix-two-text";
const FACES = ["latin-400-normal", "latin-400-italic", "latin-600-normal", "greek-400-normal"];
/** In the order of the cascade. */
const STYLES = ["base", "shell", "notation", "exercise", "forms"];

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("Trunk runs this script: use ./run build");

/** @type {Map<string, Buffer>} */
const assets = new Map();

/** @param {string} folder */
function filesIn(folder) {
  const entries = fs.readdirSync(folder, { withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => path.join(folder, entry.name));
}

/** @param {string} file */
function add(file, name = path.basename(file)) {
  assets.set(name, fs.readFileSync(file));
}

const page = path.join(site, "index.html");
for (const file of filesIn(site).filter((file) => file !== page)) {
  add(file);
  fs.rmSync(file);
}
for (const file of filesIn("public")) add(file);
add("node_modules/@viz-js/viz/dist/viz.js");
for (const face of FACES) add(`${FONT}/files/stix-two-text-${face}.woff2`, `${face}.woff2`);
add(`${FONT}/LICENSE`, "font-licence.txt");
const styles = STYLES.map((name) => fs.readFileSync(`public/styles/${name}.css`));
assets.set("style.css", Buffer.concat(styles));

const hash = createHash("sha256");
for (const [name, content] of assets) hash.update(name).update(content);
const folder = `assets-${hash.digest("hex").slice(0, 12)}`;

fs.mkdirSync(path.join(site, folder));
for (const [name, content] of assets) fs.writeFileSync(path.join(site, folder, name), content);
const html = fs.readFileSync(page, "utf8").replace(/<link data-trunk[^>]*>/g, "");
fs.writeFileSync(page, html.replaceAll("@assets@", folder));
