import { pictureOf } from "../../board/pictures";
import {
  capitalized,
  labelOf,
  nameOfKind,
  piecesOf,
  summaryOf,
  t,
  type Look,
} from "../../board/words";
import { digest } from "../../keep/link";
import { sentence } from "../../shell/say";
import type { Contents, LevelView, MatchView, OwnPiece } from "../../wasm/games";
import { t as match } from "./words";

/** Something to introduce to a player. */
export interface Rule {
  /** The browser's storage remembers under this that the rule was read. */
  id: string;
  /** The id of its sprite. */
  picture: string;
  isOnTile?: boolean;
  color?: number;
  name: string;
  text: string;
}

export function ruleOf({ labels, specials, onTiles }: LevelView, look: Look): Rule {
  if (look === "portal" || look === "slide")
    return { id: look, picture: look, name: t.ruleNames[look], text: t.rules[look] };
  const own = specials.find(([special]) => special === look)?.[1];
  const card = {
    picture: look,
    isOnTile: onTiles.includes(look),
    name: capitalized(labelOf(labels, look)),
  };
  if (own)
    return { ...card, id: `${look}/${digest(own.id)}`, text: capitalized(sentence(own.words)) };
  return { ...card, id: look.replace("_", "-"), text: summaryOf(labels, look) };
}

function ruleOfOwn({ labels, onTiles }: LevelView, { piece, traits }: OwnPiece): Rule {
  const { look, color, own } = piece;
  const text = capitalized(sentence(traits.words)).replace(/\{([1-9])\}/g, (_, digit) =>
    t.ofColor(t.colors[digit - 1]),
  );
  return {
    id: `${own}/${digest(traits.id)}`,
    picture: pictureOf(piece),
    isOnTile: onTiles.includes(look),
    color,
    name: nameOfKind(labels, piece),
    text,
  };
}

function ruleOfLevel({ customs }: LevelView): Rule {
  const text = customs.map((custom) => capitalized(sentence(custom.words))).join(" ");
  const id = `custom/${digest(customs.map((custom) => custom.id).join())}`;
  return { id, picture: "custom", name: t.ruleNames.custom, text };
}

const presetsIn = (contents: Contents) =>
  piecesOf(contents).flatMap((piece) => (piece.own ? [] : [piece.look]));

/** The rules of the level, and of all that is on its board or among its goals. */
export function rulesIn({ level, cells }: MatchView): Rule[] {
  const onBoard = cells.flat().flatMap((it) => (it ? [...presetsIn(it), it.tile?.special] : []));
  // A goal's piece may be hidden at the start, or come later.
  const sought = level.goals.flatMap(({ icon }) => presetsIn(icon));
  const hasPairings = level.goals.some((goal) => goal.isPairing);
  const looks = [...new Set([...level.rules, ...onBoard, ...sought])].filter(
    (look) => look !== undefined,
  );
  return [
    ...level.own.map((piece) => ruleOfOwn(level, piece)),
    ...looks.map((look) => ruleOf(level, look)),
    ...(hasPairings ? [{ id: "pairing", picture: "pairing", ...match.pairing }] : []),
    ...(level.customs.length ? [ruleOfLevel(level)] : []),
  ];
}
