// Hosts the engine that the worker is named after, or else the whole one.
// It takes `{ id, request }`, and answers with any number of `{ id, progress }`
// and then `{ id, response }`. After `{ failure }` it must be replaced.

/** @typedef {(request: unknown, report: (progress: unknown) => void) => unknown} Answer */

/** @returns {Promise<Answer>} */
async function load() {
  const engine = await import(new URL(`${self.name || "engine"}.js`, import.meta.url).href);
  await engine.default();
  return engine.answer;
}

const loading = load().catch(console.error);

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
