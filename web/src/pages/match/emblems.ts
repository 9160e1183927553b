import { pictureOf } from "../../board/pictures";
import { piecesOf } from "../../board/words";
import type { Contents, LevelView } from "../../wasm/games";

/** A picture for each level of a campaign: the piece that it brings in, or else its last goal. */
export function emblemsOf(levels: LevelView[]): Contents[] {
  const known = new Set<string>();
  const pictureIn = (contents: Contents) => pictureOf(piecesOf(contents)[0]);
  return levels.map(({ pieces, goals, onTiles }) => {
    const novel = pieces.find((it) => !known.has(pictureIn(it)));
    for (const it of pieces) known.add(pictureIn(it));
    const emblem = novel ?? goals[goals.length - 1].icon;
    const isOnTile = emblem.top && onTiles.includes(emblem.top.look);
    return isOnTile
      ? { ...emblem, tile: { color: 2, special: undefined, upright: false } }
      : emblem;
  });
}
