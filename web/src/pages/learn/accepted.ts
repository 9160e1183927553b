// The versions of a program that were accepted. Each has a key of its own, so that merging a backup
// unites them.

import { digest } from "../../keep/link";
import { store } from "../../keep/store.svelte";

/** `key` is that of the program. */
export function keepAccepted(key: string, code: string) {
  store.set(`accepted/${digest(code)}/${key}`, code);
}

/** The one that was accepted last comes first. */
export function acceptedVersions(key: string) {
  const own = store.keys("accepted/").filter((it) => it.replace(/^accepted\/\w+\//, "") === key);
  const versions = own.map((it) => ({ code: store.get(it) ?? "", time: store.changedBy(it) }));
  return versions.sort((a, b) => b.time - a.time);
}
