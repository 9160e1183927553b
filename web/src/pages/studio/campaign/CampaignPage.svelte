<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import Sprites from "../../../board/Sprites.svelte";
  import { download } from "../../../keep/files";
  import { t as common } from "../../../play/words";
  import { announce } from "../../../shell/notices.svelte";
  import Await from "../../../ui/Await.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import ProblemNote from "../../../ui/ProblemNote.svelte";
  import Title from "../../../ui/Title.svelte";
  import { fileOf } from "../drafts";
  import OpenFiles from "../OpenFiles.svelte";
  import { keptLimits } from "../sim/limits";
  import { PLAYERS } from "../sim/players";
  import Progress from "../sim/Progress.svelte";
  import TuningLimits from "../sim/TuningLimits.svelte";
  import { t as sim } from "../sim/words";
  import { nameOfDraft } from "../spec";
  import { t as studio } from "../words";
  import { Campaign, type Stage } from "./campaign.svelte";
  import Curve from "./Curve.svelte";
  import { isTarget } from "./plan";
  import Stages from "./Stages.svelte";
  import Summary from "./Summary.svelte";
  import { t } from "./words";

  const campaign = new Campaign();
  const loading = campaign.load();
  const { tuner } = campaign;
  const limits = keptLimits();
  const { plan, stages, isTuning } = $derived(campaign);
  const ids = $derived(stages.map(({ id }) => id));
  const others = $derived(campaign.drafts.filter(({ id }) => !ids.includes(id)));
  /** The number on the button. It is left off during a run, when a change would move Cancel. */
  const undos = $derived(isTuning ? 0 : tuner.undos);
  let picked = $state<string>();
  let list: Stages;
  /** How many drafts the last undo of a tuning left alone. */
  let edited = $state(0);
  const other = $derived(others.find(({ id }) => id === picked) ?? others.at(0));

  $effect(() => {
    const [levels, player] = [stages.flatMap(({ view }) => view?.rules ?? []), plan.player];
    return untrack(() => campaign.measure(levels, player));
  });
  onDestroy(() => tuner.runner.cancel());

  const add = (more: string[]) => campaign.arrange([...ids, ...more]);

  function aim(end: "first" | "last", field: HTMLInputElement) {
    if (isTarget(field.valueAsNumber)) campaign.change({ [end]: field.valueAsNumber });
    else field.valueAsNumber = plan[end];
  }

  const isMeasured = $derived(stages.every((it) => !it.view?.rules || campaign.figures(it)));
  function sort() {
    const rate = (stage: Stage) => campaign.figures(stage)?.rate ?? -1;
    if (isMeasured)
      campaign.arrange(stages.toSorted((a, b) => rate(b) - rate(a)).map(({ id }) => id));
  }

  async function save() {
    try {
      download("campaign.zip", await campaign.archive());
    } catch (error) {
      campaign.failure = error;
    }
  }

  async function undoTuning() {
    if (!tuner.undos) return;
    edited = tuner.undo();
    await campaign.load();
    announce(t.undone);
  }

  async function addAll() {
    await add(others.map(({ id }) => id));
    list.focus();
  }

  async function opened(more: string[], { hasCampaign }: { hasCampaign: boolean }) {
    await campaign.load();
    await add(more);
    if (hasCampaign) announce(t.opened);
  }
</script>

<svelte:window onstorage={() => campaign.load()} />
<Sprites />
<Title text={studio.campaign}>
  <button
    disabled={isTuning}
    aria-disabled={!campaign.canUndo}
    title={t.undoPlan}
    onclick={() => campaign.undo()}
  >
    <Icon name="undo" />{common.undo}
  </button>
</Title>
<Await promise={loading}>
  <div class="stack">
    {#if stages.length}
      <div class="card stack">
        <Curve {campaign} />
        <div class="row aims">
          {#each ["first", "last"] as const as end (end)}
            <label>
              {t[end]}
              <input
                type="number"
                min="1"
                max="100"
                value={plan[end]}
                disabled={isTuning}
                onchange={(it) => aim(end, it.currentTarget)}
              />
            </label>
          {/each}
          <label>
            {t.player}
            <select
              disabled={isTuning}
              bind:value={() => plan.player, (player) => campaign.change({ player })}
            >
              {#each PLAYERS as value (value)}<option {value}>{sim.players[value]}</option>{/each}
            </select>
          </label>
          <button
            class="primary"
            aria-disabled={isTuning}
            onclick={() => ((edited = 0), campaign.tuneAll(limits.value))}
          >
            {t.tuneAll}
          </button>
          <button disabled={isTuning} aria-disabled={!isMeasured} onclick={sort}>{t.sort}</button>
          <button disabled={isTuning} onclick={save}><Icon name="save" />{t.save}</button>
          <!-- It is always there, since its arrival during a run would move Cancel. -->
          <button disabled={isTuning} aria-disabled={!tuner.undos} onclick={undoTuning}>
            <Icon name="undo" />{t.undo}{undos > 1 ? ` (${undos})` : ""}
          </button>
        </div>
        <TuningLimits {limits} isDisabled={isTuning} />
        {const done = $derived(tuner.last?.results.length ?? 0)}
        {const total = $derived(tuner.last?.total ?? 0)}
        <Progress
          runner={tuner.runner}
          name={t.tuning(done + 1, total, nameOfDraft(tuner.current?.view))}
          share={isTuning ? done / total : undefined}
        />
        <div role="status" class="stack">
          {#if isTuning}<p class="soft">{t.locked}</p>{/if}
          {#if edited}<p class="notice">{t.edited(edited)}</p>{/if}
          <Summary {campaign} />
        </div>
        {#if campaign.failure}<ProblemNote error={campaign.failure} />{/if}
      </div>
    {/if}
    <p class="soft">{stages.length ? t.ownHelp : others.length ? t.about : t.none}</p>
    <Stages bind:this={list} {campaign} />
    <div class="row">
      {#if other}
        <select aria-label={t.draft} bind:value={() => other.id, (id) => (picked = id)}>
          {#each others as { id, view } (id)}
            <option value={id}>
              {[nameOfDraft(view), fileOf(id)].filter(Boolean).join(" · ")}
            </option>
          {/each}
        </select>
        <button disabled={isTuning} onclick={() => add([other.id])}>
          <Icon name="plus" />{t.add}
        </button>
        <button disabled={isTuning} onclick={addAll}>{t.addAll}</button>
      {/if}
      <OpenFiles {opened} isDisabled={isTuning} />
    </div>
  </div>
</Await>

<style>
  .aims {
    align-items: end;
  }
  label {
    display: grid;
    flex: 1 1 6.5rem;
    grid-template-columns: minmax(0, 1fr);
    max-width: 8rem;
    font-size: 0.85rem;
  }
  label:has(select) {
    flex-basis: 7.5rem;
  }
  [role="status"]:not(:has(:global(*))) {
    position: absolute;
  }
  select {
    max-width: 100%;
  }
</style>
