<!-- @component A study that runs, or why it failed. -->
<script lang="ts">
  import { t as shell } from "../../../shell/words";
  import ProblemNote from "../../../ui/ProblemNote.svelte";
  import type { Studying } from "./studying.svelte";
  import { t } from "./words";

  const { studying, name = "" }: { studying: Studying; name?: string } = $props();
</script>

{#if studying.games !== undefined}
  <div class="row" aria-busy="true">
    <progress aria-label={t.rates}></progress>
    <span class="soft">{name} {t.games(studying.games)}</span>
    <button onclick={() => studying.cancel()}>{shell.cancel}</button>
  </div>
{:else if studying.failure}<ProblemNote error={studying.failure} />{/if}

<style>
  progress {
    flex: 1;
    width: 3rem;
  }
  span {
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
  }
</style>
