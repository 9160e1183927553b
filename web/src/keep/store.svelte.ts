// The browser's storage. What it will not take is held in memory, and the user is told.

import { SvelteMap } from "svelte/reactivity";

/** The number is the version of all that is stored. `docs/formats.md` lists the keys. */
export const PREFIX = "gridplay:1:";

const unsaved = new SvelteMap<string, string>();

/** A browser that blocks storage throws even on reading. */
function attempt<T>(use: () => T) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const store = {
  get isFailing() {
    return unsaved.size > 0;
  },

  get(key: string) {
    return unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined;
  },

  set(key: string, text: string) {
    try {
      localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    } catch {
      unsaved.set(key, text);
    }
  },

  remove(key: string) {
    unsaved.delete(key);
    attempt(() => localStorage.removeItem(PREFIX + key));
  },

  keys(start: string) {
    const stored = attempt(() => Object.keys(localStorage)) ?? [];
    const ours = stored.filter(
      (key) => key.startsWith(PREFIX) && !unsaved.has(key.slice(PREFIX.length)),
    );
    const all = [...ours.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()];
    return all.filter((key) => key.startsWith(start)).sort();
  },

  /** Calls `changed` when another tab writes `key`, until the result is called. */
  watch(key: string, changed: () => void) {
    const listener = (event: StorageEvent) => event.key === PREFIX + key && changed();
    addEventListener("storage", listener);
    return () => removeEventListener("storage", listener);
  },
};
