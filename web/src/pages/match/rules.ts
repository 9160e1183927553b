import {
  capitalized,
  labelOf,
  nameOfKind,
  piecesOf,
  summaryOf,
  t,
  type Look,
} from "../../board/words";
import { sentence } from "../../shell/say";
import type { Contents, Labels, LevelView, MatchView, OwnPiece } from "../../wasm/games";

/** Something to introduce to a player. */
export interface Rule {
  /** The browser's storage remembers under this that the rule was read. */
  id: string;
  look: Look | "custom";
  color?: number;
  name: string;
  text: string;
}

export function ruleOf({ labels, specials }: LevelView, look: Look): Rule {
  if (look === "portal" || look === "slide")
    return { id: look, look, name: t.ruleNames[look], text: t.rules[look] };
  const own = specials.find(([special]) => special === look)?.[1];
  const name = capitalized(labelOf(labels, look));
  if (own) return { id: `${look}/${own.en}`, look, name, text: capitalized(sentence(own)) };
  return { id: look.replace("_", "-"), look, name, text: summaryOf(labels, look) };
}

function ruleOfOwn(labels: Labels, { piece, traits }: OwnPiece): Rule {
  const { look, color, own } = piece;
  const text = capitalized(sentence(traits)).replace(/\{([1-9])\}/g, (_, digit) =>
    t.ofColor(t.colors[digit - 1]),
  );
  return { id: `${own}/${traits.en}`, look, color, name: nameOfKind(labels, piece), text };
}

function ruleOfLevel({ customs }: LevelView): Rule {
  const text = customs.map((custom) => capitalized(sentence(custom))).join(" ");
  return { id: customs.map(({ en }) => en).join(), look: "custom", name: t.ruleNames.custom, text };
}

const presetsIn = (contents: Contents) =>
  piecesOf(contents).flatMap((piece) => (piece.own ? [] : [piece.look]));

/** The rules of the level, and of all that is on its board or among its goals. */
export function rulesIn({ level, cells }: MatchView) {
  const onBoard = cells.flat().flatMap((it) => (it ? [...presetsIn(it), it.tile?.special] : []));
  // A goal's piece may be hidden at the start, or come later.
  const sought = level.goalIcons.flatMap(presetsIn);
  const looks = [...new Set([...level.rules, ...onBoard, ...sought])].filter(
    (look) => look !== undefined,
  );
  return [
    ...level.own.map((piece) => ruleOfOwn(level.labels, piece)),
    ...looks.map((look) => ruleOf(level, look)),
    ...(level.customs.length ? [ruleOfLevel(level)] : []),
  ];
}
