import { readFile } from "node:fs/promises";
import { start } from "./start.js";

export { NileError } from "./start.js";

export async function load() {
  return start(await readFile(new URL("./engine_bg.wasm", import.meta.url)));
}
