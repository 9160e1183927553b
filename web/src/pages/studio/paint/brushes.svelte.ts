// The brushes that a level offers, the chosen one, and its options.

import { nameOf, nameOfKind, summaryOf } from "../../../board/words";
import type { Brush, Contents, DraftView, Kind, Labels, Special } from "../../../wasm/studio";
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

function tile(labels: Labels, id: string, brush: Brush, color?: number, special?: Special): Choice {
  const contents = { tile: { color, special, upright: id === "column-stripe" } };
  const help = special ? summaryOf(labels, special) : t.tile;
  return { id, brush, name: nameOf(labels, contents), help, contents };
}

export class Brushes {
  layers = $state(1);
  isMirrored = $state(false);
  /** Whether a stroke fills the rectangle between its ends. */
  isBox = $state(false);
  /** Whether a piece joins those of another height in a cell, and does not replace them. */
  stacks = $state(false);
  glows = $state(true);
  #id = $state("piece-jelly");
  /** The color of the last plain tile that was chosen. The brushes of special tiles use it. */
  #color = $state(1);
  #view: () => DraftView | undefined;

  constructor(view: () => DraftView | undefined) {
    this.#view = view;
  }

  groups = $derived.by(() => {
    const view = this.#view();
    const labels = view?.labels ?? [];
    const colors = view ? colorsOf(specOf(view)) : [];
    const color = colors.includes(this.#color) ? this.#color : 1;
    return {
      shape: (["eraser", "gap", "open", "vacant"] as const).map(tool),
      pieces: this.#pieces(labels, view?.kinds ?? []),
      tiles: [
        ...colors.map((color) => tile(labels, `tile-${color}`, { kind: "tile", color }, color)),
        ...SPECIALS.map(([kind, look]) => tile(labels, kind, { kind, color }, color, look)),
        tile(labels, "color-bomb", { kind: "color-bomb" }, undefined, "color_bomb"),
      ],
      flow: (["spawner", "portal", "exit"] as const).map(tool),
    };
  });
  #all = $derived(Object.values(this.groups).flat());
  choice = $derived(this.#all.find(({ id }) => id === this.#id) ?? this.#all[0]);

  choose({ id, brush }: Choice) {
    this.#id = id;
    if (brush.kind === "tile") this.#color = brush.color;
  }

  /** Takes the next brush, or the one before. */
  cycle(by: 1 | -1) {
    this.choose(this.#all.at((this.#all.indexOf(this.choice) + by) % this.#all.length)!);
  }

  /** The order is fixed, so that a brush keeps its place when its piece is first painted. */
  #pieces(labels: Labels, kinds: Kind[]): Choice[] {
    return kinds
      .toSorted((a, b) => a.place - b.place)
      .map((kind) => ({
        id: `piece-${kind.name}`,
        brush: { kind: this.stacks ? "stacked" : "piece", name: kind.name, layers: this.layers },
        name: nameOfKind(labels, kind.piece),
        help: kind.piece.own ? t.own : summaryOf(labels, kind.piece.look),
        contents: contentsOf(kind),
      }));
  }
}
