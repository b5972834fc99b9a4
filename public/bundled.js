// The bundled course and its diagrams. The build has made them, so that the first exercise waits for
// neither the engine nor Graphviz.

import { unpacked } from "./wasm.js";

/** @type {Map<string, Promise<any>>} */
const files = new Map();

/**
 * Gives `undefined` if the download fails, and tries again the next time.
 * @param {string} name
 */
function read(name) {
  const download = () =>
    unpacked(name)
      .then((file) => file.json())
      .catch(() => void files.delete(name));
  if (!files.has(name)) files.set(name, download());
  return files.get(name);
}

/** @param {string} lang */
export const course = (lang) => read(`course-${lang}.json`);

/** @param {string} dot */
export const diagram = async (dot) => (await read("diagrams.json"))?.[dot];

// These come while the page's own code is still on its way.
course(navigator.language.startsWith("de") ? "de" : "en");
read("diagrams.json");
