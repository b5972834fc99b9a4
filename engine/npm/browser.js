import { start } from "./start.js";

export { NileError } from "./start.js";

async function weights() {
  const response = await fetch(new URL("./network.onnx", import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export function load() {
  return start(new URL("./engine_bg.wasm", import.meta.url), weights());
}
