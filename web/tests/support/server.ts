// A plain file server on loopback, with the site in a subfolder.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

export const DIST = join(import.meta.dirname, "../../dist");
const FOLDER = "/some/folder/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export type Site = Awaited<ReturnType<typeof serve>>;

export async function serve() {
  const site = {
    url: "",
    /** The files that were asked for. */
    log: [] as string[],
    /** Texts to add to files, as a new release would. */
    additions: new Map<string, string>(),
    /** Texts to serve in the place of files, as another release would. */
    replacements: new Map<string, string>(),
    /** Files of which only the first half is sent, with what then becomes of the connection. */
    cuts: new Map<string, "broken" | "ended" | "stalled">(),
    isDown: false,
    close: () => server.close().closeAllConnections(),
  };
  const server = createServer(async (request, response) => {
    if (site.isDown) return response.destroy();
    const path = new URL(request.url ?? "", site.url).pathname;
    const file = path.slice(FOLDER.length) || "index.html";
    const replacement = site.replacements.get(file);
    const bytes = replacement
      ? Buffer.from(replacement)
      : path.startsWith(FOLDER) && (await readFile(join(DIST, file)).catch(() => {}));
    if (!bytes) return response.writeHead(404).end();
    site.log.push(file);
    response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
    const cut = site.cuts.get(file);
    if (!cut)
      return response.end(Buffer.concat([bytes, Buffer.from(site.additions.get(file) ?? "")]));
    response.write(bytes.subarray(0, bytes.length >> 1), () => {
      if (cut === "broken") response.destroy();
      if (cut === "ended") response.end();
    });
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`;
  return site;
}
