<!-- @component How near the chosen player's losses and wins are, and what ends the lost games. -->
<script lang="ts">
  import { say } from "../../../shell/say";
  import type { LiveRates } from "./live.svelte";
  import { percent, t } from "./words";

  const { live }: { live: LiveRates } = $props();
  const it = $derived(live.shown());
  const id = $props.id();
</script>

{#if it}
  <section class={["card", { stale: !live.figures() }]} aria-labelledby={id}>
    <h2 {id}>{t.difficulty(t.players[live.player])}</h2>
    <p class="soft">{t.withExtraMoves}</p>
    <dl class="extra">
      {#each it.withExtraMoves as rate, index (index)}
        <div>
          <dt>+{index + 1}</dt>
          <dd>{percent(rate, 1)}</dd>
        </div>
      {/each}
    </dl>
    <dl class="lines">
      <dt>{t.movesLeft}</dt>
      <dd>{it.movesLeft?.toFixed(1) ?? "–"}</dd>
      <dt>{t.attempts}</dt>
      <dd>{it.attempts?.[0].toFixed(1) ?? "–"}</dd>
      <dt>{t.mostAttempts}</dt>
      <dd>{it.attempts?.[1] ?? "–"}</dd>
      {#each it.losses as { cause, rate, moves }, index (index)}
        <dt>{t.lostTo(say(cause), moves.toFixed(1))}</dt>
        <dd>{percent(rate, 1)}</dd>
      {/each}
    </dl>
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: 0.3rem;
    padding: 0.6rem 0.75rem;
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.3;
  }
  h2 {
    font-size: 1rem;
  }
  dl,
  dd {
    margin: 0;
  }
  dt {
    color: var(--soft);
    overflow-wrap: anywhere;
  }
  dd {
    font-weight: 700;
  }
  .stale dd {
    color: var(--soft);
    font-weight: 400;
  }
  .extra {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    padding: 0.3rem 0;
    border-radius: 0.6rem;
    background: var(--tint);
    text-align: center;
  }
  .extra dt {
    color: inherit;
  }
  .lines {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.25rem 0.75rem;
  }
  .lines dd {
    text-align: right;
  }
</style>
