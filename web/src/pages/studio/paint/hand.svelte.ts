// The brushes that a level offers, and how the designer holds one.

import { nameOf, nameOfKind, t as board } from "../../../board/words";
import type { Brush, Contents, DraftView, Kind, Look } from "../../../wasm/studio";
import { colorsOf, specOf } from "../spec";
import { t } from "./words";

export interface Choice {
  id: string;
  brush: Brush;
  name: string;
  help: string;
  /** Its picture, unless it is a tool. */
  contents?: Partial<Contents>;
}

const SPECIALS = [
  ["row-stripe", "stripe"],
  ["column-stripe", "stripe"],
  ["bomb", "bomb"],
  ["propeller", "propeller"],
] as const;

export function contentsOf({ piece, traits }: Kind): Partial<Contents> {
  return traits.placement === "under" ? { under: piece } : { top: piece };
}

function tool(kind: keyof typeof t.tools): Choice {
  return { id: kind, brush: { kind }, name: t.tools[kind][0], help: t.tools[kind][1] };
}

function tile(id: string, brush: Brush, color?: number, special?: Look): Choice {
  const contents = { tile: { color, special, upright: id === "column-stripe" } };
  const help = special ? board.looks[special][1] : t.tile;
  return { id, brush, name: nameOf(contents as Contents), help, contents };
}

export class Hand {
  layers = $state(1);
  isMirrored = $state(false);
  /** Whether a stroke fills the rectangle between its ends. */
  isBox = $state(false);
  glows = $state(true);
  #id = $state("piece-jelly");
  /** That of the last plain tile, which the special ones take. */
  #color = $state(1);
  #view: () => DraftView | undefined;

  constructor(view: () => DraftView | undefined) {
    this.#view = view;
  }

  groups = $derived.by(() => {
    const view = this.#view();
    const colors = view ? colorsOf(specOf(view)) : [];
    const color = colors.includes(this.#color) ? this.#color : 1;
    return {
      shape: (["eraser", "gap", "open", "vacant"] as const).map(tool),
      pieces: this.#pieces(view?.kinds ?? []),
      tiles: [
        ...colors.map((color) => tile(`tile-${color}`, { kind: "tile", color }, color)),
        ...SPECIALS.map(([kind, look]) => tile(kind, { kind, color }, color, look)),
        tile("color-bomb", { kind: "color-bomb" }, undefined, "color-bomb"),
      ],
      flow: (["spawner", "portal", "exit"] as const).map(tool),
    };
  });
  #all = $derived(Object.values(this.groups).flat());
  choice = $derived(this.#all.find(({ id }) => id === this.#id) ?? this.#all[0]);

  take({ id, brush }: Choice) {
    this.#id = id;
    if (brush.kind === "tile") this.#color = brush.color;
  }

  /** Takes the next brush, or the one before. */
  turn(by: 1 | -1) {
    this.take(this.#all.at((this.#all.indexOf(this.choice) + by) % this.#all.length)!);
  }

  /** A brush keeps its place when its piece is first painted. */
  #pieces(kinds: Kind[]): Choice[] {
    const looks = Object.keys(board.looks);
    const place = ({ name }: Kind) => (looks.includes(name) ? looks.indexOf(name) : looks.length);
    return kinds
      .toSorted((a, b) => place(a) - place(b))
      .map((kind) => ({
        id: `piece-${kind.name}`,
        brush: { kind: "piece", name: kind.name, layers: this.layers },
        name: nameOfKind(kind.piece),
        help: kind.piece.own ? t.own : board.looks[kind.piece.look][1],
        contents: contentsOf(kind),
      }));
  }
}
