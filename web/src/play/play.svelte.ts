// A game of the library on a page. It is stored before a move is shown.

import { download } from "../keep/files";
import { digest, pack } from "../keep/link";
import { Slot } from "../keep/slot";
import { announce } from "../shell/notices.svelte";
import { href } from "../shell/route.svelte";
import type { Command, Sitting } from "../wasm/games";
import { isProblem } from "../wasm/problem";
import { Line } from "./line.svelte";
import { t } from "./words";

/** What `MazePlay` and `MatchPlay` have in common. */
interface Engine {
  view(): Promise<{ sitting: Sitting }>;
  obey(command: Command): Promise<boolean>;
  hint(): Promise<unknown>;
  puzzle(): Promise<string>;
}
type Given<E extends Engine, Method extends "view" | "hint"> = Awaited<ReturnType<E[Method]>>;

export interface Source<E extends Engine> {
  section: "match" | "maze";
  /** Opens a save. */
  open(save: string): Promise<E>;
  /** Starts the puzzle that the address names. */
  start(): Promise<E>;
  /** Is told of each position before it is shown. */
  note(view: Given<E, "view">): void;
}

export class Play<E extends Engine> {
  view: Given<E, "view">;
  hint = $state.raw<Given<E, "hint">>();
  #line = new Line();
  #source: Source<E>;
  #slot: Slot;
  #engine: E;

  private constructor(source: Source<E>, slot: Slot, engine: E, view: Given<E, "view">) {
    this.#source = source;
    this.#slot = slot;
    this.#engine = engine;
    this.view = $state.raw(view);
  }

  /** Resumes the game that is kept for the present address, or else starts it. */
  static async begin<E extends Engine>(source: Source<E>) {
    const slot = slotOfAddress();
    const engine = (await resume(source, slot)) ?? (await source.start());
    const play = new Play(source, slot, engine, (await engine.view()) as Given<E, "view">);
    play.#keep(play.view);
    return play;
  }

  get failure() {
    return this.#line.failure;
  }

  get isBusy() {
    return this.#line.waiting > 0;
  }

  /** What to multiply an animation's time by: it hurries while input waits behind it. */
  get pace() {
    return this.#line.waiting > 1 ? 0.25 : 1;
  }

  /** Changes the game, then shows what came of it, and then puts up the new position. */
  change<Result>(
    act: (engine: E) => Promise<Result>,
    show?: (result: Result, next: Given<E, "view">) => unknown,
  ) {
    return this.#line.add(async () => {
      const result = await act(this.#engine);
      const view = (await this.#engine.view()) as Given<E, "view">;
      if (view.sitting.save !== this.view.sitting.save) this.hint = undefined;
      this.#keep(view);
      await show?.(result, view);
      this.view = view;
      return result;
    });
  }

  async obey(command: Command) {
    const isDone = await this.change((engine) => engine.obey(command));
    announce((isDone ? t.done : t.idle)[command]);
  }

  askHint() {
    return this.#line.add(
      async () => (this.hint = (await this.#engine.hint()) as Given<E, "hint">),
    );
  }

  /** Keeps up with another tab that plays the same game, until the result is called. */
  follow() {
    return this.#slot.watch(() =>
      this.change(async () => {
        this.#engine = (await resume(this.#source, this.#slot)) ?? this.#engine;
      }),
    );
  }

  async address() {
    return href(`${this.#source.section}/play`, { game: await pack(await this.#engine.puzzle()) });
  }

  download() {
    this.#line.add(async () => download(`${this.#source.section}.json`, this.view.sitting.save));
  }

  #keep(view: Given<E, "view">) {
    this.#slot.write(view.sitting.save);
    this.#source.note(view);
  }
}

export function slotOfAddress() {
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  return new Slot(`game/${path}${query ? `/${digest(query)}` : ""}`);
}

async function resume<E extends Engine>(source: Source<E>, slot: Slot) {
  const save = slot.read();
  try {
    return save === undefined ? undefined : await source.open(save);
  } catch (error) {
    if (!isProblem(error)) throw error;
    slot.setAside("damaged");
  }
}
