// The drafts in the browser's storage. Each is the text of its file.

import { Slot } from "../../keep/slot";
import { store } from "../../keep/store.svelte";
import { isProblem } from "../../wasm/problem";
import { studio, type DraftView } from "../../wasm/studio";

const DRAFT = "studio/draft/";
let lastTime = 0;

export const draftSlot = (id: string) => new Slot(DRAFT + id);
/** The version that a draft is compared with. */
export const keptSlot = (id: string) => new Slot(`studio/kept/${id}`);
/** From the oldest on. */
export const draftIds = () => store.keys(DRAFT).map((key) => key.slice(DRAFT.length));

export function createDraft(text: string) {
  lastTime = Math.max(lastTime + 1, Date.now());
  // Two tabs may make one in the same millisecond.
  const id = lastTime.toString(36) + Math.random().toString(36).slice(2, 5);
  draftSlot(id).write(text);
  keptSlot(id).write(text);
  return id;
}

export function deleteDraft(id: string) {
  for (const { key } of [draftSlot(id), keptSlot(id)]) store.remove(key);
}

/** The draft with just this text, which is made if there is none. A typo can be mended in it. */
export async function adopt(text: string) {
  try {
    await (await studio()).viewDraft(text);
  } catch (error) {
    if (!isProblem(error) || error.kind !== "invalid") throw error;
  }
  return draftIds().find((id) => draftSlot(id).read() === text) ?? createDraft(text);
}

export interface Stored {
  id: string;
  text: string;
  /** None if the text cannot be drawn. */
  view?: DraftView;
}

export async function storedDraft(id: string): Promise<Stored> {
  const text = draftSlot(id).read() ?? "";
  try {
    return { id, text, view: await (await studio()).viewDraft(text) };
  } catch (error) {
    if (!isProblem(error)) throw error;
    return { id, text };
  }
}
