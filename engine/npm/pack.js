// Packs the built site's engine as an npm tarball: node engine/npm/pack.js [FOLDER]

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { gunzipSync } from "node:zlib";

const root = path.join(import.meta.dirname, "../..");
const site = path.join(root, "dist");
const built = fs.existsSync(site)
  ? fs.readdirSync(site, { recursive: true, encoding: "utf8" })
  : [];
const wasm = built.find((file) => path.basename(file) === "engine.wasm.packed");
if (!wasm) {
  console.error("The site is not built. Run ./run build first.");
  process.exit(1);
}

const staging = fs.mkdtempSync(path.join(os.tmpdir(), "nile-engine-"));
try {
  fs.cpSync(import.meta.dirname, staging, { recursive: true });
  const unpacked = gunzipSync(fs.readFileSync(path.join(site, wasm)));
  fs.writeFileSync(path.join(staging, "engine_bg.wasm"), unpacked);
  const binding = path.join(site, wasm.replace(".wasm.packed", ".js"));
  const licences = ["LICENSE-APACHE", "LICENSE-MIT"].map((file) => path.join(root, file));
  for (const file of [binding, path.join(root, "engine/weights/network.onnx"), ...licences]) {
    fs.copyFileSync(file, path.join(staging, path.basename(file)));
  }
  const version = fs
    .readFileSync(path.join(root, "Cargo.toml"), "utf8")
    .match(/^version = "(.+)"/m);
  const destination = path.resolve(process.argv[2] ?? ".");
  /** @param {string[]} words */
  const npm = (...words) => execFileSync("npm", words, { cwd: staging, encoding: "utf8" }).trim();
  npm("pkg", "set", `version=${version?.[1]}`);
  console.log(path.join(destination, npm("pack", "--silent", "--pack-destination", destination)));
} finally {
  fs.rmSync(staging, { recursive: true });
}
