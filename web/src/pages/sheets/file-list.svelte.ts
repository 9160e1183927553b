// A list of the user's files, in the order of their pages.

import { problem } from "../../wasm/problem";
import { Kept } from "../../keep/kept.svelte";
import { LISTING_CHECKS, type Item, type Listing, type FILE_LISTS } from "../../keep/file-lists";
import { fileStore } from "../../keep/file-store";

const MAX_FILES = 500;
const MAX_BYTES = 64 << 20;

export type { Item };

export async function bytesOf({ id }: Item) {
  const bytes = await fileStore.get(id);
  if (!bytes)
    throw problem(
      "damaged",
      "This browser did not keep the file. Remove it here, and add it again.",
      "浏览器没有保存这个文件。请移除后重新添加。",
    );
  return bytes;
}

export class StoredFileList {
  /** The files that the last `add` did not take, and why. */
  refused = $state.raw<{ name: string; why: "large" | "many" | "unreadable" }[]>([]);
  #list: Kept<Listing>;

  constructor(key: (typeof FILE_LISTS)[number]) {
    this.#list = new Kept<Listing>(key, { items: [] }, LISTING_CHECKS);
  }

  /** What each removal took. Those files are kept until they are deleted for good. */
  get removed() {
    return this.#list.value.removed ?? [];
  }

  get items() {
    return this.#list.value.items;
  }

  get isFailing() {
    return this.items.some(({ id }) => fileStore.isUnsaved(id));
  }

  async add(files: File[], open?: boolean) {
    const [added, refused]: [Item[], typeof this.refused] = [[], []];
    for (const file of files) {
      const { name, size } = file;
      const isFull = this.items.length + added.length >= MAX_FILES;
      // A folder, or a file that is gone by now, cannot be read.
      const bytes = !isFull && size <= MAX_BYTES && (await file.arrayBuffer().catch(() => {}));
      if (bytes) {
        const id = fileStore.newId();
        await fileStore.set(id, new Uint8Array(bytes));
        added.push({ id, name, open });
      } else {
        refused.push({ name, why: isFull ? "many" : size > MAX_BYTES ? "large" : "unreadable" });
      }
    }
    this.refused = refused;
    this.#list.set({ items: [...this.items, ...added] });
    return added.length;
  }

  /** Changes what is chosen for one file. */
  choose({ id }: Item, choices: Pick<Item, "open" | "dots" | "title">) {
    this.#list.set({ items: this.items.map((it) => (it.id === id ? { ...it, ...choices } : it)) });
  }

  move(from: number, to: number) {
    this.#list.set({ items: this.items.toSpliced(from, 1).toSpliced(to, 0, this.items[from]) });
  }

  remove(items: Item[]) {
    const taken = items.map((item) => ({ ...item, index: this.items.indexOf(item) }));
    this.refused = [];
    this.#list.set({
      items: this.items.filter((item) => !items.includes(item)),
      removed: [...this.removed, taken],
    });
  }

  /** Takes back the last removal. */
  putBack() {
    const items = [...this.items];
    for (const { index, ...item } of this.removed.at(-1) ?? [])
      if (!items.some(({ id }) => id === item.id)) items.splice(index, 0, item);
    this.#list.set({ items, removed: this.removed.slice(0, -1) });
  }

  async deleteRemoved() {
    const doomed = this.removed.flat();
    this.#list.set({ removed: [] });
    for (const { id } of doomed) await fileStore.remove(id);
  }
}
