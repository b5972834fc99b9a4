// Draws automata. It speaks like engine-worker.js: a request is DOT, and the response is SVG.
// Graphviz is downloaded for the first one that the build has not drawn.

import { loadGraphviz } from "./graphviz.js";

/** @type {Promise<Record<string, string>> | undefined} The file for each DOT text. */
let drawn;
/** @type {ReturnType<typeof loadGraphviz> | undefined} */
let graphviz;

/** @param {string} dot */
async function draw(dot) {
  drawn ??= fetch("diagrams.json").then((response) => response.json());
  const file = (await drawn)[dot];
  const kept = file ? await fetch(file) : undefined;
  if (kept?.ok) return kept.text();
  graphviz ??= loadGraphviz();
  return (await graphviz)(dot);
}

self.onmessage = async (/** @type {MessageEvent<{ id: number, request: string }>} */ event) => {
  const { id, request } = event.data;
  try {
    postMessage({ id, response: await draw(request) });
  } catch (error) {
    console.error(error);
    postMessage({ id, failure: "crash" });
  }
};
