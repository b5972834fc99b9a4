// Packs this site with a course of one's own into a zip. It speaks like engine-worker.js.

/** @typedef {{ course: string, title: string, scorm: boolean }} Order `course` is JSON. */

const ROOT = new URL("..", import.meta.url);
const ASSETS = new URL(".", import.meta.url).href.slice(ROOT.href.length);
const LAUNCH_PAGE = "scorm.html";
/** The limit in the manifest's schema. */
const MAX_TITLE_LENGTH = 200;

/** @param {string} path */
async function download(path) {
  const response = await fetch(new URL(path, ROOT));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** @param {string} text */
function xml(text) {
  const allowed = text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
  return allowed.replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/**
 * @param {string} title
 * @param {string[]} paths
 */
function manifest(title, paths) {
  const heading = `<title>${xml([...title].slice(0, MAX_TITLE_LENGTH).join(""))}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="nile-course" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      ${heading}
      <item identifier="exercises" identifierref="tutor">
        ${heading}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="tutor" type="webcontent" adlcp:scormtype="sco" href="${LAUNCH_PAGE}">
${paths.map((path) => `      <file href="${xml(path)}"/>`).join("\n")}
    </resource>
  </resources>
</manifest>
`;
}

/** @param {string} title */
function launchPage(title) {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta http-equiv="Content-Security-Policy" content="default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'" />
    <meta name="color-scheme" content="light dark" />
    <title>${xml(title)}</title>
    <link rel="icon" href="icon.svg" />
    <link rel="stylesheet" href="${ASSETS}scorm.css" />
    <script type="module" src="${ASSETS}scorm.js"></script>
  </head>
  <body>
    <iframe title="${xml(title)}" allow="clipboard-write"></iframe>
    <p role="status"></p>
  </body>
</html>
`;
}

/** @param {Order} order */
async function pack({ course, title, scorm }) {
  /** @type {typeof import("fflate")} */
  const { zipSync, strToU8 } = await import(new URL("fflate.js", import.meta.url).href);
  /** @type {string[]} */
  const paths = await (await download("files.json")).json();
  if (!paths.some((path) => path.startsWith(ASSETS))) throw new Error("The site has been updated.");
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  const copy = async (/** @type {string} */ path) => {
    files[path] = new Uint8Array(await (await download(path)).arrayBuffer());
  };
  await Promise.all(paths.map(copy));
  files["course.json"] = strToU8(course);
  if (scorm) {
    files[LAUNCH_PAGE] = strToU8(launchPage(title));
    files["imsmanifest.xml"] = strToU8(manifest(title, Object.keys(files).sort()));
  }
  return zipSync(files);
}

self.onmessage = async (/** @type {MessageEvent<{ id: number, request: Order }>} */ event) => {
  const { id, request } = event.data;
  try {
    postMessage({ id, response: await pack(request) });
  } catch (error) {
    console.error(error);
    postMessage({ id, failure: "load" });
  }
};
