// The edits that are suggested for the draft. They hold for one text and one player, so they go when
// one is applied, and come back when that is undone.

import { announce } from "../../../shell/notices.svelte";
import { say } from "../../../shell/say";
import type { SuggestedEdit } from "../../../wasm/studio";
import type { Editing } from "../editing.svelte";
import { GAMES, type LiveRates } from "../sim/live.svelte";
import { sample } from "../sim/players";
import { StudyRunner } from "../sim/runner.svelte";
import { t } from "./words";

export class Suggestions {
  runner = new StudyRunner();
  /** The edit that has the pointer or the focus in the list. Its mark stands out. */
  pointed = $state.raw<SuggestedEdit>();
  #last = $state.raw<{ edits: SuggestedEdit[]; of: string }>();
  #editing: Editing;
  #live: LiveRates;

  /** Create it while a component is initialized. */
  constructor(editing: Editing, live: LiveRates) {
    [this.#editing, this.#live] = [editing, live];
    $effect(() => {
      void this.#subject;
      return () => this.runner.cancel();
    });
  }

  get #subject() {
    return `${this.#live.player} ${this.#editing.text}`;
  }

  /** There is no list until a search has ended. */
  get edits() {
    return this.#last?.of === this.#subject ? this.#last.edits : undefined;
  }

  async find() {
    const [{ text }, { player }, of] = [this.#editing, this.#live, this.#subject];
    const round = await this.runner.search(text, { kind: "edits" }, sample(player, GAMES));
    if (round) [this.#last, this.pointed] = [{ edits: round.edits, of }, undefined];
  }

  hide() {
    this.#last = undefined;
  }

  apply({ text, message }: SuggestedEdit) {
    this.pointed = undefined;
    this.#editing.replace(text);
    announce(t.applied(say(message)));
  }
}
