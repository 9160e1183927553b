import type { PieceView, Preset } from "../wasm/games";

/** The pack's own pieces that `PackSprites` draws, each with the preset that it is like. */
const DRAWN = new Map<string | undefined, Preset>([
  ["rock", "barrel"],
  ["ivy", "chain"],
  ["pillar", "crate"],
  ["licorice", "barrel"],
  ["volcano", "generator"],
]);

/** The id of a piece's sprite. */
export function pictureOf({ look, own }: PieceView): string {
  return own && DRAWN.get(own) === look ? own : look;
}
