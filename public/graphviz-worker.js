// Draws automata. It speaks like engine-worker.js: a request is DOT, and the response is SVG.

import { loadGraphviz } from "./graphviz.js";

const graphviz = loadGraphviz();

self.onmessage = async (/** @type {MessageEvent<{ id: number, request: string }>} */ event) => {
  const { id, request } = event.data;
  try {
    postMessage({ id, response: (await graphviz)(request) });
  } catch (error) {
    console.error(error);
    postMessage({ id, failure: "crash" });
  }
};
