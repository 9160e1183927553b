<!-- @component Why a draft is no level. `whole` names the place too, and `show` leads there. -->
<script lang="ts">
  import { t as common } from "../../play/words";
  import type { Fault } from "../../wasm/studio";
  import { reworded } from "./faults";
  import { t } from "./words";

  const {
    fault,
    whole = false,
    show,
  }: { fault: Fault; whole?: boolean; show?: () => void } = $props();
  const { cell, problem } = $derived(fault);
  /** Without the key, which the field shows. */
  const message = $derived(problem.message.replace(/^`[^`]*`: /, ""));
  const ours = $derived(reworded(message));
  const text = $derived(ours ?? [message, problem.help].filter(Boolean).join("; "));
</script>

<div class={{ card: whole }}>
  {#if whole}
    <strong>{t.faulty(cell && common.at(cell.row, cell.col))}</strong>
    {#if show}<button onclick={show}>{t.show}</button>{/if}
  {/if}
  <p lang={ours ? undefined : "en"}>
    {#each text.split("`") as part, index (index)}{#if index % 2}<code>
          {part}
        </code>{:else}{part}{/if}{/each}
  </p>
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
  code {
    padding: 0 0.2em;
    border-radius: 0.25em;
    background: var(--tint);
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
