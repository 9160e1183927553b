<!-- @component An input, under the heading `children`. What is typed is kept beside the samples. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { Slot } from "../../keep/slot";
  import { t } from "./words";

  interface Props {
    input: string;
    /** Where it is kept. */
    key: string;
    label: string;
    samples: string[];
    children: Snippet;
  }
  let { input = $bindable(), key, label, samples, children }: Props = $props();

  const slot = new Slot(untrack(() => key));
  let typed = $state(slot.read());
  let field: HTMLTextAreaElement;
  input = untrack(() => typed ?? samples[0] ?? "");
  $effect(() => slot.watch(() => (typed = slot.read())));

  export function show(text: string) {
    input = text;
    field.focus({ preventScroll: true });
    field.scrollIntoView({ block: "start" });
  }
</script>

<div class="row">
  <h2>{@render children()}</h2>
  <div class="row choices">
    {#each samples as sample, index (index)}
      <button aria-pressed={input === sample} onclick={() => (input = sample)}>
        {t.sample(index + 1)}
      </button>
    {/each}
    <!-- It is always there, so that the first key that is typed moves nothing. -->
    <button
      aria-pressed={input === typed}
      aria-disabled={typed === undefined}
      onclick={() => (input = typed ?? input)}
    >
      {t.yours}
    </button>
  </div>
</div>
<textarea
  bind:this={field}
  bind:value={() => input, (text) => slot.write((input = typed = text))}
  aria-label={label}
  rows={Math.min(10, input.split("\n").length)}
  spellcheck="false"
  autocapitalize="off"></textarea>

<style>
  .choices {
    gap: 0.25rem;
  }
  h2 {
    flex: 1 0 auto;
  }
  button {
    padding: 0 0.3rem;
    font-size: 0.75rem;
  }
  [aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--tint);
  }
  textarea {
    line-height: 1.25;
    white-space: pre;
    resize: vertical;
    max-height: 45svh;
    scroll-margin-top: 6rem;
  }
</style>
