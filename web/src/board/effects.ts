// Draws the library's effects on a board. A thing that leaves is animated before the board changes.
// A thing that arrives or moves is animated afterwards, starting from where it was.

import { animate, GRAVITY, nextFrame, release } from "../ui/motion";
import type { At, Cells, Pair, Step, Track } from "../wasm/games";
import { TILES } from "./tiles";

export interface Stage {
  elementAt(cell: At): HTMLElement | undefined;
  cells(): Cells;
  /** Puts `cells` on the board, and waits until they are there. */
  put(cells: Cells): Promise<void>;
  /** The factor by which each duration is multiplied. */
  pace(): number;
}

const offset = (from: At, to: At) => `${100 * (from.col - to.col)}% ${100 * (from.row - to.row)}%`;
const POP = { scale: [1, 1.22, 0], offset: [0, 0.35, 1] };
const GROW = { scale: [0, 1.25, 1] };
const AT_ONCE = 12;
const MADE_AT_ONCE = 32;

const each = <T>(things: T[], show: (thing: T) => unknown) => Promise.all(things.map(show));

/** Starts only a few animations in each frame, so that a large blast makes no frame slow. */
async function ripple<T, Shown>(things: T[], show: (thing: T) => Shown, atOnce = AT_ONCE) {
  const shown: Shown[] = [];
  for (const thing of things) {
    if (shown.length && shown.length % atOnce === 0) await nextFrame();
    shown.push(show(thing));
  }
  return Promise.all(shown);
}

export class Effects {
  #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  async show({ effect, changes, gains }: Step): Promise<unknown> {
    await nextFrame();
    const before = this.#stage.cells();
    const after = before.map((row) => [...row]);
    for (const { cell, contents } of changes) after[cell.row][cell.col] = contents;
    const put = async () => {
      await this.#stage.put(after);
      release();
    };
    /** The part of `cell` to animate: its floor if that changes, and else what lies on it. */
    const changing = (cell: At) => {
      const [was, is] = [before, after].map((it) => JSON.stringify(it[cell.row][cell.col]?.under));
      return this.#part(cell, was === is ? ".mover" : ".floor");
    };

    switch (effect.kind) {
      case "vanished":
      case "blasted":
        await ripple(effect.cells, (cell) => this.#pop(cell, effect.kind === "blasted"));
        return put();
      case "changed":
        // A step that only pays points lights up the cells from which they rise.
        await ripple(effect.cells.length ? effect.cells : gains.map((it) => it.cell), (cell) => {
          this.#flash(cell, { background: "#fff", borderRadius: "20%" }, [0.8, 1.2]);
          return this.#run(changing(cell), { rotate: ["0deg", "-9deg", "9deg", "0deg"] }, 130);
        });
        return put();
      case "exited":
        await ripple(effect.cells, (cell) =>
          this.#run(this.#part(cell), { translate: ["0 0", "0 70%"], opacity: [1, 0] }, 300, {
            fill: "forwards",
          }),
        );
        return put();
      case "flew":
        return each(effect.flights, ({ from, to }) => this.#fly(from, to));
      case "appeared":
        await put();
        return each(effect.cells, (cell) => this.#run(changing(cell), GROW, 190));
      case "shuffled":
        await ripple(effect.cells, (cell) =>
          this.#run(this.#part(cell), { scale: [1, 0], rotate: ["0deg", "180deg"] }, 400, {
            fill: "forwards",
          }),
        );
        await put();
        return each(effect.cells, (cell) => this.#run(this.#part(cell), GROW, 350));
      case "moved": {
        // All must start in the frame that changes the board, so they are made in earlier ones.
        const journeys = await ripple(
          effect.tracks,
          (it) => this.#journey(it, effect.falling),
          MADE_AT_ONCE,
        );
        if (journeys.length > MADE_AT_ONCE) await nextFrame();
        await put();
        return each(journeys, (journey) => (journey.play(), journey.finished.catch(() => {})));
      }
      default:
        return effect satisfies never;
    }
  }

  /** Shows a refused swap: the two tiles move part of the way, and return. */
  refuse([a, b]: Pair) {
    const nudge = (from: At, to: At) => {
      const partWay = `${40 * (to.col - from.col)}% ${40 * (to.row - from.row)}%`;
      return this.#run(this.#part(from), { translate: ["0 0", partWay, "0 0"] }, 240);
    };
    return Promise.all([nudge(a, b), nudge(b, a)]);
  }

  /** Lets everything on the board jump for joy, from one corner to the other. */
  wave() {
    const cells = this.#stage.cells().flatMap((line, row) => line.map((_, col) => ({ row, col })));
    return ripple(cells, (cell) =>
      this.#run(this.#part(cell), { translate: ["0 0", "0 -28%", "0 0"] }, 340, {
        delay: 35 * (cell.row + cell.col) * this.#stage.pace(),
      }),
    );
  }

  #part(cell: At, part = ".mover") {
    return this.#stage.elementAt(cell)?.querySelector(part);
  }

  #run(
    element: Element | null | undefined,
    frames: Keyframe[] | PropertyIndexedKeyframes,
    time: number,
    more: KeyframeAnimationOptions = {},
  ) {
    return animate(element, frames, {
      duration: time * this.#stage.pace(),
      easing: "ease-in-out",
      ...more,
    });
  }

  #pop(cell: At, isBlasted: boolean) {
    const tile = this.#stage.cells()[cell.row][cell.col]?.tile;
    const color = tile?.color ? TILES[tile.color - 1].light : "#fff";
    const glow = { background: `radial-gradient(closest-side, #fff, ${color}, transparent)` };
    if (tile?.special === "stripe")
      this.#flash(cell, glow, ["1 1", tile.upright ? "1 30" : "30 1"]);
    else if (tile?.special) this.#flash(cell, glow, [1, tile.special === "color_bomb" ? 14 : 4.5]);
    else
      this.#flash(
        cell,
        isBlasted ? glow : { border: `4px dotted ${color}`, borderRadius: "50%" },
        [0.5, 1.5],
      );
    return this.#run(this.#part(cell), POP, 190, { fill: "forwards" });
  }

  /** The animation of a track, which has not started yet. */
  #journey({ end, way }: Track, isFalling: boolean) {
    const length = way[way.length - 1].along;
    const frames = way.map((point) => ({
      translate: offset(point, end),
      opacity: +point.visible,
      offset: point.along / length,
    }));
    const duration = 150 * Math.sqrt(length) * this.#stage.pace();
    const timing = { duration, easing: isFalling ? GRAVITY : "ease-in-out" };
    return new Animation(new KeyframeEffect(this.#part(end) ?? null, frames, timing));
  }

  async #fly(from: At, to: At) {
    const flier = this.#overlay(to, {});
    flier.innerHTML = '<svg viewBox="0 0 100 100"><use href="#propeller" /></svg>';
    await this.#run(
      flier,
      { translate: [offset(from, to), "0 0"], rotate: ["0deg", "720deg"], scale: [1, 1.7, 1] },
      420,
    );
    flier.remove();
  }

  /** A burst of light, which goes on while the next step begins. */
  async #flash(cell: At, style: Partial<CSSStyleDeclaration>, scale: string[] | number[]) {
    const light = this.#overlay(cell, style);
    await this.#run(light, { scale, opacity: [1, 0] }, 420, { easing: "ease-out" });
    light.remove();
  }

  #overlay(cell: At, style: Partial<CSSStyleDeclaration>) {
    const overlay = document.createElement("i");
    Object.assign(
      overlay.style,
      { position: "absolute", inset: 0, zIndex: 3, pointerEvents: "none" },
      style,
    );
    this.#stage.elementAt(cell)?.append(overlay);
    return overlay;
  }
}
