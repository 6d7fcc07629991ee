import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { json } from "node:stream/consumers";

/** @type {Record<string, string>} */
const types = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webp": "image/webp",
};

/**
 * A static host on a free loopback port, which tests and tools can make misbehave.
 * @param {object} [options]
 * @param {Record<string, string>} [options.folders] folders by the path they are served at
 * @param {Record<string, string | Uint8Array>} [options.files] contents by path; it may be changed later
 * @param {(path: string) => Record<string, string>} [options.headers] headers to add or replace
 * @param {(value: any) => void} [options.onPost] gets the JSON that a page posts to any path
 */
export async function host({ folders = { "/": "dist" }, files = {}, headers = () => ({}), onPost } = {}) {
  /** @type {string[]} */
  const requests = [];
  /** @param {string} path */
  const contents = async (path) => {
    const at = Object.keys(folders).findLast((prefix) => path.startsWith(prefix));
    return files[path] ?? (at && (await readFile(join(folders[at], normalize(path).slice(at.length))).catch(() => {})));
  };
  const server = createServer(async (request, response) => {
    if (request.method === "POST") {
      onPost?.(await json(request));
      return response.end();
    }
    const path = new URL(request.url ?? "/", "http://host").pathname.replace(/\/$/, "/index.html");
    requests.push(path);
    const body = await contents(path);
    const type = types[extname(path)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, {
      "Content-Type": type,
      "Access-Control-Allow-Origin": "*",
      ...headers(path),
    });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}`,
    files,
    requests,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
