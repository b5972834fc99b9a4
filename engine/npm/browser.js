import { start } from "./start.js";

export { NileError } from "./start.js";

export function load() {
  return start(new URL("./engine_bg.wasm", import.meta.url));
}
