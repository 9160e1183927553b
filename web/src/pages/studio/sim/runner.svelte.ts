// One study at a time, with its progress and a way to cancel it.

import { releaseProxy } from "comlink";
import {
  studio,
  type Batch,
  type Question,
  type Round,
  type Sample,
  type Step,
  type Wish,
} from "../../../wasm/studio";
import { play } from "./pool";
import { sample, type Player } from "./players";

/** The command plays this many games by default. */
const GAMES = 10_000;

export type Answer = Exclude<Step, { kind: "play" }>;
export type Tuned = Extract<Step, { kind: "tuned" }>;

export class StudyRunner {
  /** The games played so far, while it runs. */
  games = $state<number>();
  /** How much of a search is done, while it runs. */
  share = $state<number>();
  failure = $state.raw<unknown>();
  #stop?: AbortController;

  get isRunning() {
    return this.games !== undefined;
  }

  /** Tunes or compares. It gives nothing if it is canceled, or fails. */
  ask(question: Question, player: Player): Promise<Answer | undefined> {
    return this.#run(async (signal) => {
      const study = await new (await studio()).Study(question, sample(player, GAMES));
      try {
        let step = await study.step([]);
        while (step.kind === "play") {
          const [tallies] = await this.#play([step.batch], signal);
          step = await study.step(tallies);
        }
        return step;
      } finally {
        await study.free();
        study[releaseProxy]();
      }
    });
  }

  /** Tells `seen` of each round of a search, and gives the last, unless it is canceled or fails. */
  search(level: string, wish: Wish, sample: Sample, seen?: (round: Round) => void) {
    return this.#run(async (signal) => {
      const search = await new (await studio()).Search(level, wish, sample);
      try {
        let round = await search.step([]);
        while (round.batches.length) {
          round = await search.step(await this.#play(round.batches, signal));
          signal.throwIfAborted();
          this.share = round.share || undefined;
          seen?.(round);
        }
        return round;
      } finally {
        await search.free();
        search[releaseProxy]();
      }
    });
  }

  cancel() {
    this.#stop?.abort();
    this.games = this.share = this.failure = undefined;
  }

  async #run<T>(work: (signal: AbortSignal) => Promise<T>) {
    this.cancel();
    const { signal } = (this.#stop = new AbortController());
    this.games = 0;
    try {
      const result = await work(signal);
      signal.throwIfAborted();
      return result;
    } catch (error) {
      if (!signal.aborted) this.failure = error;
    } finally {
      if (!signal.aborted) this.games = this.share = undefined;
    }
  }

  #play(batches: Batch[], signal: AbortSignal) {
    return play(batches, signal, (games) => (this.games! += games));
  }
}
