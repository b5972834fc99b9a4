import { readFile } from "node:fs/promises";
import { start } from "./start.js";

export { NileError } from "./start.js";

export async function load() {
  const wasm = await readFile(new URL("./engine_bg.wasm", import.meta.url));
  return start(wasm, readFile(new URL("./network.onnx", import.meta.url)));
}
