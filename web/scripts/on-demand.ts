// The sheet maker's module and fonts are too large to fetch for everyone. src/wasm/sheets.cache.ts
// keeps each after its first use, and this part of the service worker renews those in an update.

import type { Plugin } from "vite";
import { CACHE } from "../src/wasm/sheets.cache.ts";

/** How the names of those files start. A hash follows. */
export const ON_DEMAND = ["sheets_bg", "NotoSansSC_common", "NotoSansSC_400Regular"];
export const RENEWER = "on-demand.js";

/** `files` has the start and the whole of each name. */
const renewer = (files: string[][]) => `{
  const files = ${JSON.stringify(files)};
  const withCache = (work) => (event) =>
    event.waitUntil(caches.open("${CACHE}").then(async (cache) => {
      const kept = (await cache.keys()).map(({ url }) => url);
      return work(cache, kept.filter((url) => url.startsWith(registration.scope)));
    }));
  addEventListener("install", withCache((cache, kept) => {
    const has = (part) => kept.some((url) => url.includes(part));
    return cache.addAll(files.filter(([start, name]) => has(start) && !has(name)).map(([, name]) => name));
  }));
  addEventListener("activate", withCache((cache, kept) => {
    const old = kept.filter((url) => !files.some(([, name]) => url.endsWith(name)));
    return Promise.all(old.map((url) => cache.delete(url)));
  }));
}
`;

export const onDemand: Plugin = {
  name: "on-demand",
  enforce: "post",
  generateBundle(_, bundle) {
    const files = ON_DEMAND.map((start) => {
      const name = Object.keys(bundle).find((name) => name.startsWith(`assets/${start}-`));
      return [start, name ?? this.error(`the site has no file ${start}`)];
    });
    this.emitFile({ type: "asset", fileName: RENEWER, source: renewer(files) });
  },
};
