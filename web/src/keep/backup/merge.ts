// Merging a backup into what this browser keeps. Nothing newer is overwritten, and of two versions
// of some work, the one that gives way is kept aside.

import { asideKey } from "../aside";
import { FILE_LISTS, unite } from "../file-lists";
import { store, UNTOUCHED } from "../store.svelte";
import { fileStore } from "../file-store";
import type { Backup, Entry } from "./file";

/** How many texts and files had each outcome of the merge. */
export type Tally = Record<"added" | "updated" | "newerHere" | "same" | "noRoom", number>;
type Outcome = keyof Tally;

/** The time of a text whose age is not known: older than any work, but newer than `UNTOUCHED`. */
const LONG_AGO = UNTOUCHED + 1;
/** A time further ahead of this device's comes from a wrong clock, and says nothing. */
const CLOCK_SLACK_MS = 10 * 60_000;

/** The keys of options and markers. Their older version is dropped, and not kept aside. */
const OPTION =
  /^(language|theme|sound|code-language|sheets\/\w+\/choices)$|^(seen|address|studio\/deleted)\//;

/** Combines two versions of a text, for the keys whose values can be combined. */
function combine(key: string, newer: string, older: string) {
  if (FILE_LISTS.some((list) => list === key)) return unite(newer, older);
  if (!/^(best|furthest)\//.test(key)) return undefined;
  const counts = [newer, older].filter((text) => /^\d{1,9}$/.test(text)).map(Number);
  const best = key.startsWith("best/maze/") ? Math.min : Math.max;
  return counts.length ? String(best(...counts)) : undefined;
}

function mergeText({ key, text, changed = LONG_AGO }: Entry): Outcome {
  const time = changed > Date.now() + CLOCK_SLACK_MS ? LONG_AGO : changed;
  const [own, ownTime] = [store.get(key), store.changedBy(key)];
  if (own === undefined) return store.trySet(key, text, time) ? "added" : "noRoom";
  if (own === text) return "same";

  const isNewer = time > ownTime;
  const [newer, older] = isNewer ? [text, own] : [own, text];
  const combined = combine(key, newer, older);
  const goesAside = !combined && !OPTION.test(key) && Math.min(time, ownTime) !== UNTOUCHED;
  if (goesAside && !store.trySet(asideKey(key, older), older)) return "noRoom";
  const merged = combined ?? newer;
  if (merged === own) return "newerHere";
  return store.trySet(key, merged, Math.max(time, ownTime)) ? "updated" : "noRoom";
}

/** A file never changes, so one that is here already stays as it is. */
async function mergeFile(id: string, file: Blob): Promise<Outcome> {
  if (await fileStore.get(id)) return "same";
  await fileStore.set(id, new Uint8Array(await file.arrayBuffer()));
  return fileStore.isUnsaved(id) ? "noRoom" : "added";
}

export async function merge({ texts, files }: Backup) {
  const tally: Tally = { added: 0, updated: 0, newerHere: 0, same: 0, noRoom: 0 };
  for (const entry of texts) tally[mergeText(entry)] += 1;
  for (const [id, file] of files) tally[await mergeFile(id, file)] += 1;
  return tally;
}
