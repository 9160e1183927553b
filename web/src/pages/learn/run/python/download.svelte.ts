// Fetches Python for the sandbox, which can fetch nothing itself.

import { FOLDER, SIZES } from "virtual:pyodide";
import { onDemand } from "../../../../offline/download";
import { learn } from "../../../../wasm/learn";
import type { Files } from "../protocol";

const total = Object.values(SIZES).reduce((a, b) => a + b);

/** In bytes. Each attempt counts for itself, as the downloads of one that failed may go on. */
export const download = $state({ attempt: { done: 0 }, total });

let files: Promise<Files> | undefined;

async function fetchAll() {
  download.attempt = { done: 0 };
  const { attempt } = download;
  const fetching = Object.entries(SIZES).map(async ([name, size]) => {
    const progress = (bytes: number) => (attempt.done += bytes);
    return [name, await onDemand(FOLDER + name, { size, progress })];
  });
  const fetched = await Promise.all(fetching);
  const modules = await (await learn()).pythonModules();
  const encoded = modules.map(([name, text]) => [name, new TextEncoder().encode(text).buffer]);
  return Object.fromEntries([...fetched, ...encoded]);
}

/** They are held while the page is open. After a failure, the next call tries again. */
export function pythonFiles() {
  return (files ??= fetchAll().catch((error) => {
    files = undefined;
    throw error;
  }));
}
