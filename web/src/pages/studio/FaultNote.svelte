<!-- @component Why a draft is no level. `whole` names the place too, and `show` leads there. -->
<script lang="ts">
  import { t as common } from "../../play/words";
  import { settings } from "../../shell/settings.svelte";
  import type { Fault } from "../../wasm/studio";
  import { inChinese } from "./faults";
  import { t } from "./words";

  const {
    fault,
    whole = false,
    show,
  }: { fault: Fault; whole?: boolean; show?: () => void } = $props();
  const { cell, problem } = $derived(fault);
  const chinese = $derived(settings.language === "zh" ? inChinese(problem.message) : undefined);
</script>

<div class={{ card: whole }}>
  {#if whole}
    <strong>{t.faulty(cell && common.at(cell.row, cell.col))}</strong>
    {#if show}<button onclick={show}>{t.show}</button>{/if}
  {/if}
  {#if chinese}<p>{chinese}</p>{:else}
    <p lang="en">
      {problem.message}{#if problem.help}<span class="soft">; {problem.help}</span>{/if}
    </p>
  {/if}
</div>

<style>
  div {
    grid-column: 1 / -1;
    width: 100%;
    color: var(--bad);
    font-size: 0.9rem;
    line-height: 1.35;
    overflow-wrap: anywhere;
  }
  .card {
    display: flow-root;
    padding: 0.5rem 0.75rem;
    border-color: var(--bad);
  }
  .card p,
  button {
    color: var(--ink);
  }
  button {
    float: right;
    margin-left: 0.5rem;
  }
</style>
