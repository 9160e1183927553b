// The pages on show, and the work of making them. One order is worked on at a time, and a new one
// takes over at the old one's next step, so a slider never builds up a queue.

import { onDestroy } from "svelte";
import { sheets, type DotSheet, type Resolved } from "../../wasm/sheets";
import { isRefusal, openMaker, type Maker } from "./maker";
import { StoredFileList } from "./file-list.svelte";

/** A page, or the place of a picture that has none yet or was refused. */
export interface Entry {
  svg?: string;
  id?: string;
  sheet?: DotSheet;
  /** The options that the sheet was laid out with. */
  basis?: unknown;
  /** The same page with its dots joined. */
  joined?: string;
  hasOwnTitle?: boolean;
  refusal?: unknown;
}

type Work = (maker: Maker) => Promise<unknown>;
const OVERTAKEN = Symbol();

export class Booklet {
  readonly fonts = new StoredFileList("sheets/fonts");
  entries = $state.raw<Entry[]>([]);
  resolved = $state.raw<Resolved>();
  refusedFonts = $state.raw<Maker["refusedFonts"]>();
  /** Why there are no pages. */
  failure = $state.raw<unknown>();
  status = $state<"loading" | "font" | "working" | "ready" | "canceled">("loading");
  progress = $state.raw<{ done: number; all: number }>();

  #wanted = $state(0);
  #worker?: { fonts: string; maker: Promise<Maker>; ended: Promise<never>; end(): void };
  #last?: Work;
  #next?: Work;
  #running?: Promise<void>;

  constructor() {
    onDestroy(() => this.cancel());
  }

  /** The index of the entry on show. */
  get at() {
    return Math.max(0, Math.min(this.#wanted, this.entries.length - 1));
  }

  set at(index) {
    this.#wanted = index;
  }

  get isBusy() {
    return this.status !== "ready" && this.status !== "canceled";
  }

  get pages() {
    return this.entries.flatMap(({ svg }) => svg ?? []);
  }

  /** A page that shows what has been chosen for all pages. */
  get sample(): string | undefined {
    return this.entries.find((it) => it.sheet && !it.hasOwnTitle)?.svg ?? this.pages[0];
  }

  /** Has `work` done next. With `isFreshStart`, the work under way is ended at once. */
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
    [this.status, this.entries] = ["canceled", []];
  }

  retry() {
    if (this.#last) this.order(this.#last);
  }

  /** Waits for all work to end. Then it gives the maker, or nothing if there are no pages. */
  async finished() {
    while (this.#running) await this.#running;
    return this.pages.length ? this.#worker?.maker : undefined;
  }

  async #run() {
    for (let work; (work = this.#next);) {
      [this.#next, this.progress] = [undefined, undefined];
      this.status = this.#worker ? "working" : "loading";
      const { maker, ended } = (this.#worker ??= this.#startWorker());
      try {
        const ready = await Promise.race([maker, ended]);
        [this.status, this.refusedFonts] = ["working", ready.refusedFonts];
        await Promise.race([work(ready), ended]);
        [this.failure, this.status] = [undefined, "ready"];
      } catch (error) {
        if (error === OVERTAKEN) continue;
        [this.failure, this.entries, this.status] = [error, [], "ready"];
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
    const maker = openMaker(worker, this.fonts.items, (isFetching) => {
      if (this.#worker?.maker === maker) this.status = isFetching ? "font" : "working";
    });
    return { fonts: this.#fontsKey(), maker, ended, end };
  }

  #endWorker() {
    this.#worker?.end();
    this.#worker = undefined;
  }
}
