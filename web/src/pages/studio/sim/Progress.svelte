<!-- @component A study that runs, or why it failed. -->
<script lang="ts">
  import { t as shell } from "../../../shell/words";
  import ProblemNote from "../../../ui/ProblemNote.svelte";
  import type { StudyRunner } from "./runner.svelte";
  import { t } from "./words";

  interface Props {
    runner: StudyRunner;
    name?: string;
    /** How much of a series of studies is done, from 0 to 1. It is shown between the studies too. */
    share?: number;
  }
  const { runner, name = "", share: ofSeries }: Props = $props();
  const share = $derived(ofSeries ?? runner.share);
</script>

{#if runner.isRunning || share !== undefined}
  <div aria-busy="true">
    <progress aria-label={t.rates} {...share === undefined ? {} : { value: share }}></progress>
    <span class="soft">{name} {t.games(runner.games ?? 0)}</span>
    <button type="button" onclick={() => runner.cancel()}>{shell.cancel}</button>
  </div>
{:else if runner.failure}<ProblemNote error={runner.failure} />{/if}

<style>
  /* Cancel stays in its place, however long the text beside it becomes. */
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 0.75rem;
  }
  progress {
    width: 100%;
  }
  button {
    grid-area: 1 / 2 / 3;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
  }
</style>
