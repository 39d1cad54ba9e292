import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { ROOT } from "./programs";

const FOLDER = "/some/folder/";
/** It knows no type for WebAssembly, as many hosts don't. */
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Serves the built demo under a sub-path, with no rewriting and no caching. */
export async function hostDemo() {
  const unexpectedRequests: string[] = [];
  const server = createServer(async ({ url = "", method }, response) => {
    const file = url.replace(FOLDER, "") || "index.html";
    const isFile = method === "GET" && url.startsWith(FOLDER);
    const body = isFile && (await readFile(join(ROOT, "web/dist-demo", file)).catch(() => {}));
    if (!body) unexpectedRequests.push(`${method} ${url}`);
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": type, "cache-control": "no-store" });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`,
    /** The requests that were for none of the site's files. */
    unexpectedRequests,
    stop: () => server.close().closeAllConnections(),
  };
}
