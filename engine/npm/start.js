import init, { answer, install_weights } from "./engine.js";

/** @import { Engine, ErrorKind } from "./types.js" */

export class NileError extends Error {
  /** @param {{ message: string, kind: ErrorKind, field: string | null }} error */
  constructor({ message, kind, field }) {
    super(message);
    this.name = "NileError";
    this.kind = kind;
    this.field = field;
  }
}

/**
 * @param {string} op
 * @returns {(request: object) => any}
 */
function operation(op) {
  return (request) => {
    const response = /** @type {{ error?: NileError }} */ (answer({ ...request, op }, () => {}));
    if (response.error) throw new NileError(response.error);
    return response;
  };
}

/**
 * @param {URL | Uint8Array} wasm
 * @param {Promise<Uint8Array>} weights
 * @returns {Promise<Engine>}
 */
export async function start(wasm, weights) {
  const [file] = await Promise.all([weights, init({ module_or_path: wasm })]);
  install_weights(file);
  return {
    members: operation("members"),
    compare: operation("compare"),
    translate: operation("translate"),
    explain: operation("explain"),
    describe: operation("describe"),
  };
}
