// A list of the user's files as it is stored. The bytes of each are in the file store, under
// its id.

import { isCount, isText, listOf, maybe } from "./kept.svelte";

export interface Item {
  id: string;
  name: string;
  /** The user has said that its mazes are meant as they are drawn, though they are open. */
  open?: boolean;
  /** The number of dots and the title of its page, where they differ from those of all pages. */
  dots?: number;
  title?: string;
}

/** A file that was taken off the list, with the place that it had. */
export type Removed = Item & { index: number };

export interface Listing {
  items: Item[];
  /** What each removal took, the oldest removal first. */
  removed?: Removed[][];
}

export const FILE_LISTS = ["sheets/dots/files", "sheets/mazes/files", "sheets/fonts"] as const;

function isItem(item: unknown) {
  const { id, name, dots, title } = Object(item);
  return [id, name].every(isText) && maybe(isCount)(dots) && maybe(isText)(title);
}

const isRemoved = (item: unknown) => isItem(item) && isCount(Object(item).index);
const areDistinct = (items: Item[]) => new Set(items.map(({ id }) => id)).size === items.length;

export const LISTING_CHECKS = {
  items: (items: unknown) => listOf(isItem)(items) && areDistinct(items as Item[]),
  removed: maybe(listOf(listOf(isRemoved))),
};

function parse(text: string) {
  try {
    const { items, removed = [] }: Listing = JSON.parse(text);
    if (LISTING_CHECKS.items(items) && LISTING_CHECKS.removed(removed)) return { items, removed };
  } catch {
    // It is damaged, like a listing that fails a check.
  }
}

/**
 * The `newer` listing, and after it each file that only the `older` knows. A file in both keeps
 * whatever was chosen for it in only one of them. Both must be sound.
 */
export function unite(newer: string, older: string) {
  const [first, second] = [parse(newer), parse(older)];
  if (!first || !second) return undefined;
  const known = new Set([...first.items, ...first.removed.flat()].map(({ id }) => id));
  const isNew = ({ id }: Item) => !known.has(id);
  const items = second.items.filter(isNew);
  const removed = second.removed.map((batch) => batch.filter(isNew)).filter((it) => it.length);
  const before = new Map(second.items.map((item) => [item.id, item]));
  const completed = first.items.map((item) => ({ ...item, ...before.get(item.id), ...item }));
  const isUnchanged = JSON.stringify(completed) === JSON.stringify(first.items);
  if (isUnchanged && !items.length && !removed.length) return newer;
  return JSON.stringify({
    items: [...completed, ...items],
    removed: [...removed, ...first.removed],
  });
}
