// A static file server for this machine alone, as strict as a cheap host: no CORS, and no long addresses.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};
const LONGEST_ADDRESS = 8192;

/**
 * Port 0 is any free one.
 * @param {string} folder
 * @param {number} port
 * @returns {Promise<{ origin: string, close: () => void }>}
 */
export async function serve(folder, port = 0) {
  /** @type {Map<string, { plain: Buffer, gzipped: Buffer }>} */
  const compressed = new Map();
  const server = createServer(async ({ url = "/" }, response) => {
    if (url.length > LONGEST_ADDRESS) return void response.writeHead(414).end();
    // Joining to the root first removes any "..".
    const path = join(folder, join("/", url.split("?")[0].replace(/\/$/, "/index.html")));
    const plain = await readFile(path).catch(() => undefined);
    if (!plain) return void response.writeHead(404).end();

    const known = compressed.get(path);
    const gzipped = known?.plain.equals(plain) ? known.gzipped : gzipSync(plain, { level: 9 });
    compressed.set(path, { plain, gzipped });
    response.writeHead(200, {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      "content-encoding": "gzip",
      "cache-control": path.endsWith(".wasm") ? "max-age=600" : "no-cache",
    });
    response.end(gzipped);
  });
  await new Promise((listening) => server.listen(port, "127.0.0.1", () => listening(undefined)));
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { origin: `http://127.0.0.1:${address.port}`, close: () => server.close().closeAllConnections() };
}
