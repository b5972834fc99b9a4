// Prints the gzip size of what a student downloads.

import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./serve.js";

const BUDGET_KB = 700;
const ON_DEMAND = ["viz.js"];

const files = fs
  .readdirSync(DIST, { recursive: true, encoding: "utf8" })
  .map((name) => path.join(DIST, name))
  .filter((file) => fs.statSync(file).isFile() && !file.endsWith(".txt"))
  .map((file) => ({
    name: path.basename(file),
    kB: gzipSync(fs.readFileSync(file), { level: 9 }).length / 1000,
  }))
  .sort((first, second) => second.kB - first.kB);

/**
 * @param {string} title
 * @param {typeof files} group
 */
function report(title, group) {
  const total = group.reduce((sum, file) => sum + file.kB, 0);
  console.log(`${total.toFixed(0).padStart(5)} kB gzip  ${title}`);
  for (const file of group) console.log(`${file.kB.toFixed(1).padStart(12)}  ${file.name}`);
}

report(
  `for a student's first exercise, diagram included (budget: ${BUDGET_KB} kB)`,
  files.filter((file) => !ON_DEMAND.includes(file.name)),
);
report(
  "on demand, to draw an automaton of one's own",
  files.filter((file) => ON_DEMAND.includes(file.name)),
);
