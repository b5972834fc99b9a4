// Draws automata. It speaks like engine-worker.js: a request is DOT and a format, such as SVG.

import { loadGraphviz } from "./graphviz.js";

const graphviz = loadGraphviz();
// The download may fail before the first request comes, which then reports it.
graphviz.catch(() => {});

self.onmessage = async (
  /** @type {MessageEvent<{ id: number, request: { dot: string, format: string } }>} */ event,
) => {
  const { id, request } = event.data;
  try {
    postMessage({ id, response: (await graphviz)(request.dot, request.format) });
  } catch (error) {
    console.error(error);
    postMessage({ id, failure: "crash" });
  }
};
