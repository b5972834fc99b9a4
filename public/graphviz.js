// DOT to SVG, for the worker and for the diagrams that the build draws ahead of time.

/** Graphviz knows the widths of Times, which are close to those of the page's typeface. */
const STYLE = {
  graphAttributes: { bgcolor: "transparent", pad: 0.08, nodesep: 0.35, ranksep: 0.45 },
  nodeAttributes: { fontname: "Times-Italic", fontsize: 15 },
  edgeAttributes: { fontname: "Times-Italic", fontsize: 15, arrowsize: 0.7 },
};

/** @returns {Promise<(dot: string, format?: string) => string>} */
export async function loadGraphviz() {
  /** @type {typeof import("@viz-js/viz")} */
  const viz = await import(new URL("viz.js", import.meta.url).href);
  const graphviz = await viz.instance();
  return (dot, format = "svg_inline") => graphviz.renderString(dot, { ...STYLE, format });
}
