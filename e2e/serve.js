// Serves dist/ as any static host would, under a subpath: node e2e/serve.js [PORT]

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const SUBPATH = "/tutor/";
export const DIST = fileURLToPath(new URL("../dist", import.meta.url));

/**
 * Port 0 takes any free one.
 * @param {number} port
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve(port) {
  const files = sirv(DIST, { dev: true });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(SUBPATH)) {
      request.url = request.url.slice(SUBPATH.length - 1);
      files(request, response);
    } else if (request.url === "/") {
      response.writeHead(302, { location: SUBPATH }).end();
    } else {
      response.writeHead(404).end();
    }
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${address.port}${SUBPATH}`, close: () => server.close() });
    });
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { url } = await serve(Number(process.argv[2] ?? 8000));
  console.log(`The tutor is at ${url}`);
}
