// Hosts the engine. It takes `{ id, request }`, and answers with any number of `{ id, progress }`
// and then `{ id, response }`. After `{ failure }` it must be replaced.

import { startWasm, unpacked } from "./wasm.js";

/** @typedef {typeof import("../engine/npm/engine.js")} Engine */

/** @type {Promise<Engine | undefined>} */
const loading = startWasm("engine").catch(console.error);
/** @type {Promise<boolean> | undefined} */
let installation;

/**
 * Downloads the network's weights once, and says whether that worked.
 * @param {Engine} engine
 */
function installWeights(engine) {
  installation ??= unpacked("network.onnx")
    .then(async (file) => engine.install_weights(new Uint8Array(await file.arrayBuffer())))
    .then(
      () => true,
      (error) => {
        console.error(error);
        installation = undefined;
        return false;
      },
    );
  return installation;
}

self.onmessage = async (/** @type {MessageEvent<{ id: number, request: { op: string } }>} */ event) => {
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
    if (request.op === "translate") installWeights(engine);
  } catch (error) {
    console.error(error);
    postMessage({ id, failure: "crash" });
  }
};
