// Serves dist/ as any static host would, under a subpath: node e2e/serve.js [PORT]

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const SUBPATH = "/tutor/";
export const DIST = fileURLToPath(new URL("../dist", import.meta.url));

/**
 * Port 0 takes any free one. `requested` lists the paths that were asked for.
 * @param {number} port
 * @returns {Promise<{ url: string, requested: string[], close: () => void }>}
 */
export function serve(port, folder = DIST) {
  const files = sirv(folder, { dev: true });
  /** @type {string[]} */
  const requested = [];
  const server = createServer((request, response) => {
    if (request.url?.startsWith(SUBPATH)) {
      request.url = request.url.slice(SUBPATH.length - 1);
      requested.push(request.url);
      files(request, response);
    } else if (request.url === "/") {
      response.writeHead(302, { location: SUBPATH }).end();
    } else {
      response.writeHead(404).end();
    }
  });
  const close = () => server.close().closeAllConnections();
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${address.port}${SUBPATH}`, requested, close });
    });
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { url } = await serve(Number(process.argv[2] ?? 8000));
  console.log(`The tutor is at ${url}`);
}
