export const CACHE = "gridplay-on-demand";

/** A large file of the site, which is kept for use offline once it has been fetched. */
export async function onDemand(url: string) {
  // There is no cache over plain HTTP, or where storage is blocked.
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const kept = await cache?.match(url, { ignoreVary: true });
  if (kept) return kept.arrayBuffer();
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status} for ${url}`);
  await cache?.put(url, response.clone()).catch(() => {});
  return response.arrayBuffer();
}
