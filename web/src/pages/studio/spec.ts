import type { LevelView } from "../../wasm/games";
import type { DraftView } from "../../wasm/studio";
import { titleOf } from "../match/words";

/** The keys of a level's file that the forms read. `docs/levels.md` describes them. */
export interface Spec {
  format: number;
  name?: string;
  rows: number;
  cols: number;
  colors: number;
  moves: number;
  specials?: boolean;
  propellers?: boolean;
  weights?: number[];
  fall?: string;
  stars?: number[];
  spawners?: unknown;
  exits?: unknown;
  drops?: { what: string; chance: number; most?: number; total?: number; from?: number[][] }[];
  pieces?: Record<string, unknown>;
  goals?: {
    collect?: Record<string, number>;
    jelly?: boolean;
    crates?: boolean;
    score?: number;
    pieces?: Record<string, number | "all">;
    fire?: Record<string, number>;
    floor?: string;
  };
  meta?: { name_zh?: unknown };
}

export const specOf = (view: DraftView): Spec => JSON.parse(view.json);

/** The numbers from 1. */
export const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

/** The level's colors, as far as there are tiles for them. */
export const colorsOf = ({ colors }: Spec) => upTo(Math.max(0, Math.min(9, colors)));

export function nameOfDraft(view: DraftView | undefined) {
  const { name, meta } = view ? specOf(view) : ({} as Partial<Spec>);
  const chinese = typeof meta?.name_zh === "string" ? meta.name_zh : undefined;
  return titleOf({ name: name?.trim(), chinese } as LevelView);
}

export function fileName(view: DraftView | undefined) {
  const words = (view && specOf(view).name)?.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return `${words?.join("-") ?? "level"}.toml`;
}
