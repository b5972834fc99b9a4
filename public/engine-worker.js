// Hosts the engine. It takes `{ id, request }`, and answers with any number of `{ id, progress }`
// and then `{ id, response }`. After `{ failure }` it must be replaced.

import { startWasm, unpacked } from "./wasm.js";

/** @typedef {typeof import("../engine/npm/engine.js")} Engine */

/** @type {Promise<Engine | undefined>} */
const loading = startWasm("engine").catch(console.error);
/** @type {Promise<ArrayBuffer | undefined> | undefined} */
let weights;

/** Once, unless it fails. */
function downloadWeights() {
  weights ??= unpacked("network.onnx")
    .then((file) => file.arrayBuffer())
    .catch((error) => {
      console.error(error);
      weights = undefined;
      return undefined;
    });
  return weights;
}

/**
 * Says whether that worked. It takes a moment, so it is put off until a sentence needs it.
 * @param {Engine} engine
 */
async function installWeights(engine) {
  const file = await downloadWeights();
  if (file) engine.install_weights(new Uint8Array(file));
  return Boolean(file);
}

self.onmessage = async (
  /** @type {MessageEvent<{ id: number, request: { op: string } }>} */ event,
) => {
  const { id, request } = event.data;
  const engine = await loading;
  if (!engine) return postMessage({ id, failure: "load" });
  const answer = () => engine.answer(request, (progress) => postMessage({ id, progress }));
  try {
    // A class all but surely needs the weights, and would else be graded twice.
    if (request.op === "grade") await installWeights(engine);
    const response = answer() ?? ((await installWeights(engine)) && answer());
    postMessage(response ? { id, response } : { id, failure: "load" });
    // Whoever has sent a sentence may send a harder one.
    if (request.op === "translate") downloadWeights();
  } catch (error) {
    console.error(error);
    postMessage({ id, failure: "crash" });
  }
};
