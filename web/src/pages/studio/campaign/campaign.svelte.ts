// The campaign on its page: the plan, its drafts, and their win rates.

import { SvelteMap } from "svelte/reactivity";
import { studio, type Figures, type Limits } from "../../../wasm/studio";
import { deletedIds, draftIds, fileOf, storedDraft, type Stored } from "../drafts";
import { estimate } from "../sim/estimate";
import { PLAYERS, type Player } from "../sim/players";
import { fileName } from "../spec";
import { writeCampaign } from "./archive";
import { PlanFile, type Plan } from "./plan";
import { Tuner } from "./tuner.svelte";

/** How many games measure a win rate: ROUGH for every player, then FINE for the chosen one. */
const [ROUGH, FINE] = [500, 5000];

/** The figures by player and rules. They are kept here, so that they outlast a visit to a level. */
const known = new SvelteMap<string, Figures>();

export type Stage = Campaign["stages"][number];

export class Campaign {
  #file = $state.raw(new PlanFile());
  plan: Plan = $state.raw(this.#file.read());
  drafts = $state.raw<Stored[]>([]);
  failure = $state.raw<unknown>();
  tuner = new Tuner();
  #targets = $state.raw<ArrayLike<number>>([]);

  #chosen = $derived(
    this.plan.levels.flatMap(({ id, target }) =>
      this.drafts.filter((it) => it.id === id).map((draft) => ({ ...draft, own: target })),
    ),
  );
  stages = $derived(
    this.#chosen.map((it, index) => ({
      ...it,
      target: it.own ? it.own / 100 : this.#targets[index],
    })),
  );

  figures({ view }: Stored, player = this.plan.player) {
    return known.get(`${player} ${view?.rules}`);
  }

  /** While this holds, the plan is not to be changed or saved. */
  get isTuning() {
    return Boolean(this.tuner.current);
  }

  get canUndo() {
    return this.#file.canUndo;
  }

  async load() {
    this.#file = new PlanFile();
    this.plan = this.#file.read();
    if (!this.isTuning) this.tuner.load();
    this.drafts = await Promise.all(draftIds().map(storedDraft));
    await this.#spreadTargets();
  }

  change(change: Partial<Plan>) {
    if (this.isTuning) return;
    this.#file.change(change);
    this.plan = this.#file.read();
    return this.#spreadTargets();
  }

  undo() {
    this.#file.undo();
    return this.load();
  }

  /** Takes these as its levels, each with the target that it had. A deleted draft keeps its place. */
  arrange(ids: string[]) {
    const [known, deleted] = [this.plan.levels, deletedIds()];
    const levels = ids.map((id) => known.find((it) => it.id === id) ?? { id });
    for (const [index, level] of known.entries())
      if (deleted.includes(level.id)) levels.splice(index, 0, level);
    return this.change({ levels });
  }

  /** The drafts are read anew, since one may have been tuned a moment ago. */
  async archive() {
    await this.load();
    const levels = this.stages.map(({ id, view, text, own }) => ({
      name: fileOf(id) ?? fileName(view),
      text,
      target: own,
    }));
    return writeCampaign(this.plan, levels);
  }

  /** Plays the games that are missing, until the returned function is called. */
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

  async tuneAll(limits: Limits) {
    await this.#spreadTargets();
    await this.tuner.run(this.stages, this.plan.player, limits, async (id) => {
      const tuned = await storedDraft(id);
      this.drafts = this.drafts.map((it) => (it.id === id ? tuned : it));
    });
  }

  async #spreadTargets() {
    const { first, last } = this.plan;
    this.#targets = await (await studio()).winRates(`${first}%..${last}%`, this.#chosen.length);
  }
}
