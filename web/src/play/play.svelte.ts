// A game of the library on a page. It is stored before a move is shown.

import { download } from "../keep/files";
import { pack } from "../keep/link";
import type { Slot } from "../keep/slot";
import { UNTOUCHED } from "../keep/store.svelte";
import { announce } from "../shell/notices.svelte";
import { href } from "../shell/route.svelte";
import type { Command, Status } from "../wasm/games";
import { isProblem } from "../wasm/problem";
import { noteAddress, slotOfAddress } from "./addresses";
import { Deals } from "./deals";
import { Queue } from "./queue.svelte";
import { peek } from "./saves";
import { t } from "./words";

/** What `MazePlay` and `MatchPlay` have in common. */
interface Engine {
  view(): Promise<{ status: Status }>;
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
  /** The address to share, if a short one names this very puzzle and deal. */
  address?: string;
  /** What a link to the puzzle says besides its text. */
  linkQuery?: Record<string, string>;
  /** Is called with each position before it is shown. */
  note(view: Given<E, "view">): void;
}

export class Play<E extends Engine> {
  view: Given<E, "view">;
  hint = $state.raw<Given<E, "hint">>();
  #queue = new Queue();
  #source: Source<E>;
  /** A trial has no slot, since it is not kept. */
  #slot?: Slot;
  #deals?: Deals;
  #isGoingBack = false;
  #engine: E;

  private constructor(source: Source<E>, engine: E, view: Given<E, "view">, slot?: Slot) {
    this.#source = source;
    this.#slot = slot;
    this.#deals = slot && new Deals(slot.key);
    this.#engine = engine;
    this.view = $state.raw(view);
  }

  /** Resumes the game that is kept for the present address, or else starts it. */
  static async begin<E extends Engine>(source: Source<E>) {
    const [slot, address] = [slotOfAddress(), location.hash];
    const engine = (await resume(source, slot)) ?? (await source.start());
    const play = new Play(source, engine, (await engine.view()) as Given<E, "view">, slot);
    play.#keep(play.view);
    noteAddress(slot.key, address);
    return play;
  }

  /** Starts a game that is not kept. */
  static async trial<E extends Engine>(source: Source<E>) {
    const engine = await source.start();
    return new Play(source, engine, (await engine.view()) as Given<E, "view">);
  }

  get failure() {
    return this.#queue.failure;
  }

  get hasEarlierDeal() {
    return this.#deals?.last !== undefined;
  }

  get isBusy() {
    return this.#queue.waiting > 0;
  }

  /** What to multiply an animation's time by: it hurries while input waits behind it. */
  get pace() {
    return this.#queue.waiting > 1 ? 0.25 : 1;
  }

  /** Changes the game, then shows what came of it, and then puts up the new position. */
  change<Result>(
    act: (engine: E) => Promise<Result>,
    show?: (result: Result, next: Given<E, "view">) => unknown,
  ) {
    return this.#queue.add(async () => {
      const result = await act(this.#engine);
      const view = (await this.#engine.view()) as Given<E, "view">;
      if (view.status.save !== this.view.status.save) this.hint = undefined;
      this.#keep(view);
      await show?.(result, view);
      this.view = view;
      return result;
    });
  }

  /** Asks something that changes nothing. */
  ask<Answer>(question: (engine: E) => Promise<Answer>) {
    return question(this.#engine);
  }

  /** Goes back to the game that a new deal replaced. The present one is kept in its turn. */
  async backToEarlierDeal() {
    if (await this.change(() => this.#openEarlierDeal())) announce(t.backAtDeal);
  }

  async obey(command: Command) {
    // After a reload, the engine knows nothing of what came before the present deal.
    const leadsBack = () => command === "undo" && !peek(this.view.status.save)?.isTouched;
    const isDone = await this.change(
      async (engine) => (await engine.obey(command)) || (leadsBack() && this.#openEarlierDeal()),
    );
    announce((isDone ? t.done : t.idle)[command]);
  }

  askHint() {
    return this.#queue.add(
      async () => (this.hint = (await this.#engine.hint()) as Given<E, "hint">),
    );
  }

  /** Keeps up with another tab that plays the same game, until the returned function is called. */
  follow() {
    const slot = this.#slot;
    return slot?.watch(() =>
      this.change(async () => {
        this.#engine = (await resume(this.#source, slot)) ?? this.#engine;
      }),
    );
  }

  async address() {
    const { section, address, linkQuery } = this.#source;
    if (address) return address;
    return href(`${section}/play`, { game: await pack(await this.#engine.puzzle()), ...linkQuery });
  }

  download() {
    this.#queue.add(async () => download(`${this.#source.section}.json`, this.view.status.save));
  }

  async #openEarlierDeal() {
    const save = this.#deals?.last;
    if (save === undefined) return false;
    try {
      this.#engine = await this.#source.open(save);
    } catch (error) {
      // A damaged one must not bar the way to those before it.
      if (isProblem(error)) this.#deals?.dropLast();
      throw error;
    }
    return (this.#isGoingBack = true);
  }

  #keep(view: Given<E, "view">) {
    const { status } = view;
    this.#deals?.note(this.view.status, status, this.#isGoingBack);
    this.#isGoingBack = false;
    // A game that was only looked at gives way to any other when a backup is merged.
    this.#slot?.write(status.save, peek(status.save)?.isTouched ? undefined : UNTOUCHED);
    this.#source.note(view);
  }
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
