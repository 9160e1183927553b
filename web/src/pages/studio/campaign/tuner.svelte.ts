// Tune all: it tunes the levels in turn, and keeps a record of each run, so that it can be undone.

import { keepAside } from "../../../keep/aside";
import { isCount, isFlag, isText, listOf, maybe } from "../../../keep/kept.svelte";
import { Slot } from "../../../keep/slot";
import { isProblem, type Said } from "../../../wasm/problem";
import type { Limits } from "../../../wasm/studio";
import { draftSlot, type Stored } from "../drafts";
import type { Player } from "../sim/players";
import { StudyRunner, type Tuned } from "../sim/runner.svelte";
import { loadHistory, readSession, removeSession, saveHistory } from "../history";

const MAX_RUNS = 10;

/** The result for one level. Without an `answer` it could not be tuned, perhaps for a `reason`. */
export interface Result {
  id: string;
  before: string;
  answer?: Tuned;
  /** Earlier releases stored it as English text. */
  reason?: Said | string;
}

/** It has fewer results than its `total` while it runs, and if it was stopped. */
interface Run {
  total: number;
  results: Result[];
}

const isSaid = (said: unknown) => [Object(said).en, Object(said).zh].every(isText);
const isReason = (reason: unknown) => isText(reason) || isSaid(reason);

function isAnswer(answer: unknown) {
  const { kind, text, rate, target, reached, advice, changes } = Object(answer);
  const isChange = (change: unknown) => [Object(change).key, Object(change).to].every(isText);
  const hasRates = [rate, target].every(Number.isFinite) && isFlag(reached);
  return (
    kind === "tuned" &&
    isText(text) &&
    hasRates &&
    maybe(isSaid)(advice) &&
    listOf(isChange)(changes)
  );
}

function isResult(result: unknown) {
  const { id, before, answer, reason } = Object(result);
  return [id, before].every(isText) && maybe(isAnswer)(answer) && maybe(isReason)(reason);
}

const isRun = (run: unknown) => isCount(Object(run).total) && listOf(isResult)(Object(run).results);
const changesOf = ({ results }: Run) =>
  results.filter(({ before, answer }) => answer && answer.text !== before);

export class Tuner {
  runner = new StudyRunner();
  /** The draft that is being tuned. */
  current = $state.raw<Stored>();
  /** The oldest run comes first. */
  #runs = $state.raw<Run[]>([]);
  #slot = new Slot("studio/tunings");

  constructor() {
    this.load();
    // Earlier releases kept the last run in session storage, as a list of ids and results.
    const results = readSession("tunings", (pairs: [string, Result][]) =>
      pairs.map(([id, result]) => ({ ...result, id })),
    );
    if (results?.length && results.every(isResult))
      this.#store([...this.#runs, { total: results.length, results }]);
    removeSession("tunings");
  }

  get last() {
    return this.#runs.at(-1);
  }

  /** How many runs can be undone. */
  get undos() {
    return this.#runs.filter((run) => changesOf(run).length).length;
  }

  load() {
    this.#runs = this.#slot.readJson<Run[]>(listOf(isRun)) ?? [];
  }

  /** `tuned` is told of each draft that has changed. */
  async run(
    stages: (Stored & { target: number })[],
    player: Player,
    limits: Limits,
    tuned: (id: string) => void,
  ) {
    if (this.current) return;
    const earlier = this.#runs.filter((run) => changesOf(run).length).slice(1 - MAX_RUNS);
    const results: Result[] = [];
    const record = () => this.#store([...earlier, { total: stages.length, results: [...results] }]);
    record();
    for (const stage of stages) {
      const [slot, { id, target, view }] = [draftSlot(stage.id), (this.current = stage)];
      const before = slot.read() ?? stage.text;
      const result: Pick<Result, "answer" | "reason"> | undefined = view?.rules
        ? await this.#tune(before, target, player, limits)
        : {};
      if (!result) break;
      results.push({ id, before, ...result });
      record();
      if (!result.answer) continue;
      saveHistory(id, loadHistory(id, before));
      slot.write(result.answer.text);
      tuned(id);
    }
    this.current = undefined;
  }

  /**
   * Takes back the last run that changed anything. A draft that was edited since is left alone,
   * and its text from before the run is kept aside. It gives the number of those.
   */
  undo() {
    this.load();
    const at = this.#runs.findLastIndex((run) => changesOf(run).length);
    if (at < 0) return 0;
    let edited = 0;
    for (const { id, before, answer } of changesOf(this.#runs[at])) {
      const slot = draftSlot(id);
      const text = slot.read();
      if (text === answer?.text) slot.write(before);
      else if (text !== undefined && text !== before) {
        keepAside(slot.key, before);
        edited += 1;
      }
    }
    this.#store(this.#runs.slice(0, at));
    return edited;
  }

  /** Gives nothing if the run is canceled or breaks down. A level that is refused does not stop it. */
  async #tune(level: string, target: number, player: Player, limits: Limits) {
    const answer = await this.runner.ask({ kind: "tune", level, target, limits }, player);
    if (answer?.kind === "tuned") return { answer };
    const { failure } = this.runner;
    if (!isProblem(failure)) return undefined;
    this.runner.cancel();
    return { reason: failure.message };
  }

  #store(runs: Run[]) {
    this.#slot.write(JSON.stringify((this.#runs = runs)));
  }
}
