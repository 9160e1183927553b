<!-- @component A statement, with any `samples` below it. -->
<script lang="ts">
  import type { Markup as Part, Sample } from "../../wasm/learn";
  import Markup from "./Markup.svelte";
  import Text from "./Text.svelte";
  import { t } from "./words";

  const { markup, samples = [] }: { markup: Part[]; samples?: Sample[] } = $props();
</script>

<div class="card stack statement">
  <Markup parts={markup} />
  {#each samples as { input, output }, index (index)}
    {const name = $derived(t.sample(index + 1))}
    <h2>{name}</h2>
    <div class="sample">
      <div><span class="soft">{t.input}</span><Text text={input} label="{name}: {t.input}" /></div>
      {#if output}
        <div>
          <span class="soft">{t.output}</span><Text text={output} label="{name}: {t.output}" />
        </div>
      {/if}
    </div>
  {/each}
</div>

<style>
  .statement {
    gap: 0.5rem;
    font-size: 0.95rem;
    overflow-wrap: anywhere;

    & :global(h2) {
      margin-top: 0.3rem;
      font-size: 1rem;
    }
    & :global(code) {
      padding: 0.1em 0.3em;
      border-radius: 0.3em;
      background: var(--tint);
    }
    & :global(:is(ul, ol, blockquote)) {
      padding-left: 1.5rem;
    }
    & :global(pre:not([role])) {
      white-space: pre-wrap;
    }
  }
  .sample {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.75rem;
  }
</style>
