<!-- @component How far some work has come, or else `children`. Both take the same room. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Progress } from "./run/bench.svelte";
  import { download } from "./run/python/download.svelte";
  import { t } from "./words";

  const { progress, children }: { progress?: Progress; children: Snippet } = $props();
  const { done } = $derived(download.attempt);
  const { total } = download;
  const megabytes = (bytes: number) => Math.round(bytes / 1e6);
</script>

<div>
  <p class={["soft", { covered: progress }]}>{@render children()}</p>
  {#if progress?.is === "running" && progress.task === "run"}
    <label>{t.runningOnce}<progress></progress></label>
  {:else if progress?.is === "running"}
    {const { casesDone, cases } = $derived(progress.job)}
    {const words = $derived(progress.isPreparing ? t.preparing : t.running)}
    <label>{words(casesDone, cases)}<progress value={casesDone} max={cases}></progress></label>
  {:else if progress?.language === "py" && done < total}
    <label>
      {t.fetching(megabytes(done), megabytes(total))}
      <progress value={done} max={total}></progress>
    </label>
  {:else if progress}
    <label>{t.starting[progress.language]}<progress></progress></label>
  {/if}
</div>

<style>
  div {
    display: grid;
    min-height: 3em;
    font-size: 0.85rem;

    & > * {
      grid-area: 1 / 1;
    }
  }
  .covered {
    visibility: hidden;
  }
  progress {
    display: block;
    width: 100%;
  }
</style>
