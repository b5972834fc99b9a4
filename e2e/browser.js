// How the tests and the benchmarks start a browser: the one in $CHROMIUM, or else an installed
// Chromium or Chrome. Run by itself, this prints which that is.

import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const NAMES = ["chromium", "google-chrome", "google-chrome-stable", "chromium-browser"];
const ON_MACOS = ["Google Chrome", "Chromium"].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);
const folders = (process.env.PATH ?? "").split(path.delimiter);
const onPath = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
const executablePath = process.env.CHROMIUM || [...onPath, ...ON_MACOS].find(existsSync);

/** @type {import("@playwright/test").LaunchOptions} */
export const launchOptions = { executablePath, args: ["--disable-gpu", "--disable-quic"] };

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (executablePath) console.log(executablePath);
  else process.exitCode = 1;
}
