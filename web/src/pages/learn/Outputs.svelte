<!-- @component A program's output, beside the expected one if that is known. -->
<script lang="ts">
  import type { Details, Shown } from "../../wasm/learn";
  import Legend from "./Legend.svelte";
  import Picture from "./Picture.svelte";
  import Text from "./Text.svelte";
  import { t } from "./words";

  const { details }: { details: Details } = $props();
  const { expected, got, difference } = $derived(details);
</script>

{#snippet output(label: string, shown: Shown)}
  <div class="stack">
    <h3>{label}</h3>
    {#if shown.picture}
      <Picture picture={shown.picture} label="{label}: {shown.text}" isNumbered />
    {:else if shown.text}
      <Text text={shown.text} {label} mark={difference} />
    {:else}
      <p class="soft">{t.nothing}</p>
    {/if}
  </div>
{/snippet}

{#if got}
  <div class="outputs">
    {#if expected}{@render output(t.expected, expected)}{/if}
    {@render output(t.got, got)}
  </div>
  {#if got.picture}
    <Legend
      entries={[
        ["differs", t.legend.differs],
        ["empty", t.legend.empty],
      ]}
      note={t.legend.numbers}
    />
  {/if}
{/if}

<style>
  .outputs {
    --picture: 9rem;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.75rem;
  }
</style>
