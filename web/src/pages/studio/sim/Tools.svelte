<!-- @component Play, watch, tune and compare, each in one click. -->
<script lang="ts">
  import Icon from "../../../ui/Icon.svelte";
  import { isProblem } from "../../../wasm/problem";
  import type { Editing } from "../editing.svelte";
  import { keptLimits } from "./limits";
  import type { LiveRates } from "./live.svelte";
  import Outcome from "./Outcome.svelte";
  import Progress from "./Progress.svelte";
  import { StudyRunner, type Answer } from "./runner.svelte";
  import Trial from "./Trial.svelte";
  import TuningLimits from "./TuningLimits.svelte";
  import { t } from "./words";

  const { editing, live }: { editing: Editing; live: LiveRates } = $props();
  const { text, kept, rules } = $derived(editing);
  const runner = new StudyRunner();
  const limits = keptLimits();
  const canAsk = $derived(rules && !runner.isRunning);
  let target = $state(60);
  let trial = $state<"play" | "watch">();
  let isComparing = $state(false);
  let last = $state.raw<{ answer: Answer; of: string }>();

  /** An answer holds for one text, one kept text and one player. */
  const subject = $derived(JSON.stringify([text, kept, live.player]));
  $effect(() => {
    void subject;
    return () => runner.cancel();
  });

  async function tune(event: SubmitEvent) {
    event.preventDefault();
    if (!canAsk) return;
    [last, isComparing] = [undefined, false];
    const answer = await runner.ask(
      { kind: "tune", level: text, target: target / 100, limits: limits.value },
      live.player,
    );
    if (answer?.kind !== "tuned") return;
    editing.replace(answer.text);
    last = { answer, of: subject };
  }

  async function compare() {
    if (!canAsk || kept === undefined) return;
    [last, isComparing] = [undefined, true];
    const answer = await runner.ask({ kind: "compare", before: kept, after: text }, live.player);
    last = answer && { answer, of: subject };
  }
</script>

<div class="tools">
  <button aria-disabled={!editing.isLevel} onclick={() => editing.isLevel && (trial = "play")}>
    <Icon name="play" />{t.play}
  </button>
  <button aria-disabled={!editing.isLevel} onclick={() => editing.isLevel && (trial = "watch")}>
    {t.watch}
  </button>
  <form onsubmit={tune}>
    <button class="primary" aria-disabled={!canAsk}>{t.tune}</button>
    <span aria-hidden="true">{t.to}</span>
    <input
      type="number"
      required
      min="1"
      max="100"
      aria-label={t.target(t.players[live.player])}
      bind:value={target}
    />
    <span aria-hidden="true">%</span>
  </form>
  <div role="group" aria-label={t.kept}>
    <button aria-disabled={text === kept} onclick={() => editing.keep()}>
      {t.keep}
    </button>
    <button aria-disabled={!canAsk || kept === undefined} onclick={compare}>{t.compare}</button>
  </div>
  <div class="help">
    <p class="soft">{t.keepHelp}</p>
    {#if editing.canUndoKeep}
      <button onclick={() => editing.undoKeep()}><Icon name="undo" />{t.undoKeep}</button>
    {/if}
  </div>
  <TuningLimits {limits} isDisabled={runner.isRunning} />
</div>
{#if isComparing && isProblem(runner.failure)}
  <p class="notice" role="alert">{t.keptFaulty}</p>
{:else}<Progress {runner} name={isComparing ? t.comparing : t.tuning} />{/if}
<div role="status" class="stack">
  {#if last?.of === subject}
    <div class="outcome">
      <Outcome answer={last.answer} labels={editing.view?.labels} />
      {#if last.answer.kind === "compared" && kept && kept !== text}
        <button onclick={() => editing.replace(kept)}>{t.revert}</button>
      {/if}
    </div>
  {/if}
</div>

{#if trial}<Trial
    level={text}
    {live}
    isBot={trial === "watch"}
    onclose={() => (trial = undefined)}
  />{/if}

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  /* Two controls share a row where there is room. */
  .tools > button,
  form,
  [role="group"] {
    flex: 1 1 40%;
  }
  form,
  [role="group"] {
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }
  :is(form, [role="group"]) button {
    flex: 1 0 auto;
  }
  .tools button {
    padding: 0 0.5rem;
  }
  .help {
    display: flex;
    width: 100%;
    align-items: center;
    gap: 0.4rem;
    min-height: 2.75rem;
  }
  .help button {
    flex: none;
  }
  .tools p {
    font-size: 0.8rem;
    line-height: 1.35;
  }
  input {
    width: 3.5rem;
    padding-inline: 0.4rem 0.1rem;
  }
  [role="status"]:empty {
    position: absolute;
  }
  .outcome {
    display: grid;
    justify-items: start;
    gap: 0.4rem;
    padding: 0.6rem 0.75rem;
    border-radius: 0.8rem;
    background: var(--tint);
  }
</style>
