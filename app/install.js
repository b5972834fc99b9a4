// Installs the npm packages unless they are there, so that a plain `trunk build` needs no set-up.

import { execSync } from "node:child_process";
import { statSync } from "node:fs";

/** @param {string} file */
const changed = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  execSync("npm ci --no-audit --no-fund", { stdio: "inherit" });
}
