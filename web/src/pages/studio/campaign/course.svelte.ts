// The campaign on its page: the plan, its drafts, their win rates, and tuning them in turn.

import { SvelteMap } from "svelte/reactivity";
import { Slot } from "../../../keep/slot";
import { studio, type Figures } from "../../../wasm/studio";
import { draftIds, draftSlot, storedDraft, type Stored } from "../drafts";
import { estimate } from "../sim/estimate";
import { PLAYERS, type Player } from "../sim/players";
import { Studying, type Tuned } from "../sim/studying.svelte";
import { jot, leaveTrail, recall, trailTo } from "../trail";
import { readPlan, type Plan } from "./plan";

/** The games behind a point of the curve, and behind one of the player who is tuned for. */
const [ROUGH, FINE] = [500, 5000];

/** By player and rules. They outlast a visit to a level. */
const known = new SvelteMap<string, Figures>();

type Tuning = { before: string; answer: Tuned };
export type Stage = Course["stages"][number];

export class Course {
  #slot = new Slot("studio/campaign");
  plan: Plan = $state.raw(readPlan(this.#slot));
  drafts = $state.raw<Stored[]>([]);
  failure = $state.raw<unknown>();
  studying = new Studying();
  /** The draft that is being tuned. */
  current = $state.raw<Stored>();
  /** What the last tuning did to each draft. */
  tunings =
    recall("tunings", (it: [string, Tuning][]) => new SvelteMap(it)) ??
    new SvelteMap<string, Tuning>();
  #line = $state.raw<ArrayLike<number>>([]);

  #chosen = $derived(
    this.plan.levels.flatMap(({ id, target }) =>
      this.drafts.filter((it) => it.id === id).map((draft) => ({ ...draft, own: target })),
    ),
  );
  stages = $derived(
    this.#chosen.map((it, index) => ({ ...it, target: it.own ? it.own / 100 : this.#line[index] })),
  );

  figures({ view }: Stored, player = this.plan.player) {
    return known.get(`${player} ${view?.rules}`);
  }

  async load() {
    this.plan = readPlan(this.#slot);
    this.drafts = await Promise.all(draftIds().map(storedDraft));
    await this.#drawLine();
  }

  change(change: Partial<Plan>) {
    this.studying.cancel();
    this.#slot.write(JSON.stringify((this.plan = { ...this.plan, ...change })));
    return this.#drawLine();
  }

  /** Takes these as its levels, each with the target that it had. */
  arrange(ids: string[]) {
    const levels = ids.filter((id, index) => ids.indexOf(id) === index);
    return this.change({
      levels: levels.map((id) => this.plan.levels.find((it) => it.id === id) ?? { id }),
    });
  }

  /** Plays the games that are missing, until the result is called. */
  measure(levels: string[], chosen: Player) {
    const stop = new AbortController();
    const passes = [chosen, ...PLAYERS].map((player) => ({ player, games: ROUGH }));
    const run = async () => {
      for (const { player, games } of [...passes, { player: chosen, games: FINE }]) {
        for (const rules of levels) {
          const key = `${player} ${rules}`;
          if ((known.get(key)?.games ?? 0) >= games) continue;
          for await (const it of estimate(rules, player, [games], stop.signal)) known.set(key, it);
        }
      }
    };
    run().catch((error) => stop.signal.aborted || (this.failure = error));
    return () => stop.abort();
  }

  /** Says whether it came to the end. */
  async tuneAll() {
    await this.#drawLine();
    this.tunings.clear();
    for (const stage of this.stages.filter(({ view }) => view?.rules)) {
      const [slot, { id, target }] = [draftSlot(stage.id), (this.current = stage)];
      const level = slot.read() ?? stage.text;
      const answer = await this.studying.ask({ kind: "tune", level, target }, this.plan.player);
      if (answer?.kind !== "tuned") return false;
      leaveTrail(id, trailTo(id, level));
      slot.write(answer.text);
      jot("tunings", [...this.tunings.set(id, { before: level, answer })]);
      storedDraft(id).then(
        (tuned) => (this.drafts = this.drafts.map((it) => (it.id === id ? tuned : it))),
      );
    }
    return true;
  }

  /** A draft that has been edited since is left alone. */
  undo() {
    this.studying.cancel();
    for (const [id, { before, answer }] of this.tunings) {
      const slot = draftSlot(id);
      if (slot.read() === answer.text) slot.write(before);
    }
    this.tunings.clear();
    jot("tunings", []);
    return this.load();
  }

  async #drawLine() {
    const { first, last } = this.plan;
    this.#line = await (await studio()).winRates(`${first}%..${last}%`, this.#chosen.length);
  }
}
