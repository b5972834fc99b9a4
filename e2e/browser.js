// How the tests and the benchmark start Chromium: the one in $CHROMIUM, or else on the PATH.

import { execSync } from "node:child_process";

/** @type {import("@playwright/test").LaunchOptions} */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--disable-gpu", "--disable-quic"],
};
