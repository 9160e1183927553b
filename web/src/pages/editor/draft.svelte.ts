// The drawing and its undo history. Both survive a reload, so a file or a link that takes the
// drawing's place loses nothing.

import { isCount, Kept } from "../../keep/kept.svelte";
import { fromText, toText } from "./drawing";

const MAX_STEPS = 100;

/** It has a solution and a dead end, so that a newcomer sees both at once. */
const FIRST = [
  "#########",
  "#o  #   #",
  "### # # #",
  "#     # #",
  "# ##### #",
  "#  ##   #",
  "## ## ###",
  "#   #  @#",
  "#########",
];

export class Draft {
  /** The drawing as it would be if the stroke in hand ended now. */
  stroke = $state.raw<string[]>();
  #kept = new Kept(
    "editor/draft",
    { steps: [toText(FIRST)], at: 0 },
    { steps: (it) => Array.isArray(it) && it.length > 0 && it.every(fromText), at: isCount },
  );
  #at = $derived(Math.min(this.#kept.value.at, this.#kept.value.steps.length - 1));
  readonly done = $derived(fromText(this.#kept.value.steps[this.#at])!);

  get rows() {
    return this.stroke ?? this.done;
  }

  /** Makes `rows` the next step, and tells whether that is a change. */
  commit(rows: string[]) {
    this.stroke = undefined;
    if (toText(rows) === toText(this.done)) return false;
    const steps = [...this.#kept.value.steps.slice(0, this.#at + 1), toText(rows)].slice(
      -MAX_STEPS,
    );
    this.#kept.set({ steps, at: steps.length - 1 });
    return true;
  }

  /** -1 is undo, and 1 is redo. */
  canGo(by: number) {
    return this.#at + by in this.#kept.value.steps;
  }

  go(by: number) {
    if (!this.canGo(by)) return false;
    this.stroke = undefined;
    this.#kept.set({ at: this.#at + by });
    return true;
  }
}
