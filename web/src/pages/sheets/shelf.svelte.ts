// A list of the user's files, in the order of their pages.

import { problem } from "../../wasm/problem";
import { isText, Kept, listOf } from "../../keep/kept.svelte";
import { vault } from "./vault";

const MAX_FILES = 500;
const MAX_BYTES = 64 << 20;

export interface Item {
  id: string;
  name: string;
}

export async function bytesOf({ id }: Item) {
  const bytes = await vault.get(id);
  if (!bytes) throw problem("damaged", "the file was not kept");
  return bytes;
}

export class Shelf {
  /** The files that the last `add` did not take, and why. */
  refused = $state.raw<{ name: string; why: "large" | "many" | "unreadable" }[]>([]);
  /** What the last `remove` took, with its place. */
  removed = $state.raw<{ item: Item; index: number; bytes?: Uint8Array }[]>([]);
  #list: Kept<{ items: Item[] }>;

  constructor(key: string) {
    const isItem = (item: unknown) => [Object(item).id, Object(item).name].every(isText);
    this.#list = new Kept(key, { items: [] as Item[] }, { items: listOf(isItem) });
  }

  get items() {
    return this.#list.value.items;
  }

  get isFailing() {
    return this.items.some(({ id }) => vault.isUnsaved(id));
  }

  async add(files: File[]) {
    const [added, refused]: [Item[], typeof this.refused] = [[], []];
    for (const file of files) {
      const { name, size } = file;
      const isFull = this.items.length + added.length >= MAX_FILES;
      // A folder, or a file that is gone by now, cannot be read.
      const bytes = !isFull && size <= MAX_BYTES && (await file.arrayBuffer().catch(() => {}));
      if (bytes) {
        const id = vault.newId();
        await vault.set(id, new Uint8Array(bytes));
        added.push({ id, name });
      } else {
        refused.push({ name, why: isFull ? "many" : size > MAX_BYTES ? "large" : "unreadable" });
      }
    }
    [this.refused, this.removed] = [refused, []];
    this.#list.set({ items: [...this.items, ...added] });
    return added.length;
  }

  move(from: number, to: number) {
    this.#list.set({ items: this.items.toSpliced(from, 1).toSpliced(to, 0, this.items[from]) });
  }

  async remove(items: Item[]) {
    const take = async (item: Item) => {
      const index = this.items.findIndex(({ id }) => id === item.id);
      return { item, index, bytes: await vault.get(item.id) };
    };
    [this.refused, this.removed] = [[], await Promise.all(items.map(take))];
    this.#list.set({ items: this.items.filter(({ id }) => !items.some((it) => it.id === id)) });
    for (const { id } of items) vault.remove(id);
  }

  async putBack() {
    const { removed } = this;
    this.removed = [];
    for (const { item, bytes } of removed) if (bytes) await vault.set(item.id, bytes);
    const items = [...this.items];
    for (const { item, index } of removed) items.splice(index, 0, item);
    this.#list.set({ items });
  }
}
