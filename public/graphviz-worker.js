// Hosts Graphviz. It speaks like engine-worker.js: a request is DOT, and the response is SVG.

/** @returns {Promise<import("@viz-js/viz").Viz>} */
async function load() {
  const graphviz = await import(new URL("viz.js", import.meta.url).href);
  return graphviz.instance();
}

const loading = load().catch(console.error);

/** Graphviz knows the widths of Times, which are close to those of the page's typeface. */
const STYLE = {
  format: "svg_inline",
  graphAttributes: { bgcolor: "transparent", pad: 0.08, nodesep: 0.35, ranksep: 0.45 },
  nodeAttributes: { fontname: "Times-Italic", fontsize: 15 },
  edgeAttributes: { fontname: "Times-Italic", fontsize: 15, arrowsize: 0.7 },
};

self.onmessage = async (/** @type {MessageEvent<{ id: number, request: string }>} */ event) => {
  const { id, request } = event.data;
  const graphviz = await loading;
  if (!graphviz) return postMessage({ id, failure: "load" });
  try {
    postMessage({ id, response: graphviz.renderString(request, STYLE) });
  } catch (error) {
    console.error(error);
    postMessage({ id, failure: "crash" });
  }
};
