// Hosts the engine.
// It takes `{ id, request }`, and answers with any number of `{ id, progress }`
// and then `{ id, response }`. After `{ failure }` it must be replaced.

import { startWasm } from "./wasm.js";

/** @typedef {(request: unknown, report: (progress: unknown) => void) => unknown} Answer */

/** @type {Promise<Answer | undefined>} */
const loading = startWasm("engine").then(({ answer }) => answer, console.error);

self.onmessage = async (/** @type {MessageEvent<{ id: number, request: unknown }>} */ event) => {
  const { id, request } = event.data;
  const answer = await loading;
  if (!answer) return postMessage({ id, failure: "load" });
  try {
    postMessage({ id, response: answer(request, (progress) => postMessage({ id, progress })) });
  } catch (error) {
    console.error(error);
    postMessage({ id, failure: "crash" });
  }
};
