// The pages on show, and the work of making them. One order is worked on at a time, and a new one
// takes over at the old one's next step, so a slider never builds up a queue.

import { onDestroy } from "svelte";
import { sheets, type Laid, type Settled } from "../../wasm/sheets";
import { isRefusal, openPress, type Press } from "./press";
import { Shelf } from "./shelf.svelte";

/** A page, or the place of a picture that has none yet or was refused. */
export interface Leaf {
  svg?: string;
  id?: string;
  laid?: Laid;
  refusal?: unknown;
}

type Work = (press: Press) => Promise<unknown>;
const OVERTAKEN = Symbol();

export class Booklet {
  readonly fonts = new Shelf("sheets/fonts");
  leaves = $state.raw<Leaf[]>([]);
  settled = $state.raw<Settled>();
  refusedFonts = $state.raw<Press["refusedFonts"]>();
  /** Why there are no pages. */
  failure = $state.raw<unknown>();
  status = $state<"loading" | "font" | "working" | "ready" | "canceled">("loading");
  progress = $state.raw<{ done: number; all: number }>();

  #wanted = $state(0);
  #worker?: { fonts: string; press: Promise<Press>; ended: Promise<never>; end(): void };
  #last?: Work;
  #next?: Work;
  #running?: Promise<void>;

  constructor() {
    onDestroy(() => this.cancel());
  }

  /** The index of the leaf on show. */
  get at() {
    return Math.max(0, Math.min(this.#wanted, this.leaves.length - 1));
  }

  set at(index) {
    this.#wanted = index;
  }

  get isBusy() {
    return this.status !== "ready" && this.status !== "canceled";
  }

  get pages() {
    return this.leaves.flatMap(({ svg }) => svg ?? []);
  }

  /** With `isFreshStart`, nothing that is being made is of any more use. */
  order(work: Work, isFreshStart = false) {
    this.#last = this.#next = work;
    const isStale = this.#worker?.fonts !== this.#fontsKey();
    if (isStale || (isFreshStart && this.status === "working")) this.#endWorker();
    this.#running ??= this.#run();
  }

  /** The work calls this between its steps. It throws if that work is not wanted any more. */
  step(done: number, all: number) {
    if (this.#next) throw OVERTAKEN;
    [this.progress, this.failure] = [{ done, all }, undefined];
  }

  cancel() {
    this.#next = undefined;
    this.#endWorker();
    [this.status, this.leaves] = ["canceled", []];
  }

  retry() {
    if (this.#last) this.order(this.#last);
  }

  /** The press once the pages are as ordered, or nothing if there are none. */
  async finished() {
    while (this.#running) await this.#running;
    return this.pages.length ? this.#worker?.press : undefined;
  }

  async #run() {
    for (let work; (work = this.#next);) {
      [this.#next, this.progress] = [undefined, undefined];
      this.status = this.#worker ? "working" : "loading";
      const { press, ended } = (this.#worker ??= this.#startWorker());
      try {
        const ready = await Promise.race([press, ended]);
        [this.status, this.refusedFonts] = ["working", ready.refusedFonts];
        await Promise.race([work(ready), ended]);
        [this.failure, this.status] = [undefined, "ready"];
      } catch (error) {
        if (error === OVERTAKEN) continue;
        [this.failure, this.leaves, this.status] = [error, [], "ready"];
        // A module that has crashed or did not load is not asked again.
        if (!isRefusal(error)) this.#endWorker();
      }
    }
    this.#running = undefined;
  }

  #fontsKey() {
    return this.fonts.items.map(({ id }) => id).join();
  }

  #startWorker() {
    const worker = sheets();
    let end = worker.end;
    const ended = new Promise<never>(
      (_, reject) => (end = () => (worker.end(), reject(OVERTAKEN))),
    );
    const press = openPress(worker, this.fonts.items, (isFetching) => {
      if (this.#worker?.press === press) this.status = isFetching ? "font" : "working";
    });
    return { fonts: this.#fontsKey(), press, ended, end };
  }

  #endWorker() {
    this.#worker?.end();
    this.#worker = undefined;
  }
}
