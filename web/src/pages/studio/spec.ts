import type { DraftView, LevelSpec } from "../../wasm/studio";
import { titleOf } from "../match/words";

export const specOf = (view: DraftView): LevelSpec => JSON.parse(view.json);

/** The numbers from 1 to `last`. */
export const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

/** The level's colors, as far as there are tiles for them. */
export const colorsOf = ({ colors }: LevelSpec) => upTo(Math.max(0, Math.min(9, colors)));

export function nameOfDraft(view: DraftView | undefined) {
  return titleOf({ name: view && specOf(view).name?.trim(), chinese: view?.chinese?.trim() });
}

export function fileName(view: DraftView | undefined) {
  const words = (view && specOf(view).name)?.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return `${words?.join("-") ?? "level"}.${view?.isJson ? "json" : "toml"}`;
}
