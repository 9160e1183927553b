<!-- @component The program's grids at one step, beside the right answer. -->
<script lang="ts">
  import type { Grid, Moment } from "../../../wasm/learn";
  import Legend, { type Look } from "../Legend.svelte";
  import GridTable from "./GridTable.svelte";
  import { t } from "./words";

  const { moment, answer, note }: { moment: Moment; answer?: Grid; note?: string } = $props();
  const { grids, cursor } = $derived(moment);
  const entries = $derived.by(() => {
    const all: [Look, string][] = [
      ["filled", t.filled],
      ["changed", t.changed],
    ];
    if (answer) all.push(["astray", t.wrong]);
    if (cursor) all.push(["cursor", `${cursor.names} = ${cursor.row}, ${cursor.col}`]);
    return all;
  });
</script>

<div class="grids">
  {#each grids as grid, index (index)}
    <div>
      <h3><code>{grid.name}</code></h3>
      <GridTable {grid} label={grid.name} {cursor} />
    </div>
  {/each}
  {#if answer}
    <div>
      <h3>{t.answer}</h3>
      <GridTable grid={answer} label={t.answer} {cursor} />
    </div>
  {/if}
</div>
<Legend {entries} {note} />

<style>
  .grids {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1.25rem;

    & > div {
      max-width: 100%;
    }
  }
  h3 {
    font-size: 0.875rem;
    line-height: 1.45;
  }
  code {
    font-weight: 700;
  }
</style>
