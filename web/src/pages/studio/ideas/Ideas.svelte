<!-- @component Asks for variations of the draft or for edits to it, and lists the edits. -->
<script lang="ts">
  import { sentence } from "../../../shell/say";
  import Icon from "../../../ui/Icon.svelte";
  import type { SuggestedEdit } from "../../../wasm/studio";
  import type { Editing } from "../editing.svelte";
  import type { LiveRates } from "../sim/live.svelte";
  import Progress from "../sim/Progress.svelte";
  import { percent, signed } from "../sim/words";
  import type { Suggestions } from "./suggestions.svelte";
  import Variations from "./Variations.svelte";
  import { t } from "./words";

  interface Props {
    editing: Editing;
    live: LiveRates;
    suggestions: Suggestions;
  }
  const { editing, live, suggestions }: Props = $props();
  const { edits, runner } = $derived(suggestions);
  const canSuggest = $derived(editing.rules && !runner.isRunning);
  let isVarying = $state(false);
  /** The list disappears when an edit is applied, so the focus moves to this button. */
  let suggest: HTMLElement;

  function toggle() {
    if (edits) suggestions.hide();
    else if (canSuggest) suggestions.find();
  }

  const point = (edit?: SuggestedEdit) => () => (suggestions.pointed = edit);
</script>

<div class="asks">
  <button bind:this={suggest} aria-disabled={!canSuggest} onclick={toggle}>
    <Icon name="hint" />{edits ? t.hide : t.suggest}
  </button>
  <button aria-disabled={!editing.rules} onclick={() => editing.rules && (isVarying = true)}>
    <Icon name="deal" />{t.variations}
  </button>
</div>
<Progress {runner} name={t.trying} />
<p role="status" class="soft">
  {#if edits}{edits.length ? t.found(edits.length) : t.none}{/if}
</p>
{#if edits?.length}
  <ul aria-label={t.suggestions}>
    {#each edits as edit (edit)}
      <li>
        <button
          onclick={() => (suggest.focus(), suggestions.apply(edit))}
          onpointerenter={point(edit)}
          onpointerleave={point()}
          onfocus={point(edit)}
          onblur={point()}
        >
          <strong class={{ harder: edit.difference < 0 }}>{signed(edit.difference)}</strong>
          <span>{sentence(edit.message)}</span>
          <small class="soft">
            {t.effect(percent(edit.rate, 1), signed(edit.low), signed(edit.high))}
          </small>
        </button>
      </li>
    {/each}
  </ul>
{/if}

{#if isVarying}
  <Variations level={editing.text} {live} onclose={() => (isVarying = false)} />
{/if}

<style>
  .asks {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  .asks button {
    flex: 1 1 40%;
    padding: 0 0.5rem;
  }
  p {
    font-size: 0.9rem;
    line-height: 1.35;
  }
  p:empty {
    position: absolute;
  }
  ul {
    display: grid;
    gap: 0.3rem;
    padding: 0;
    list-style: none;
  }
  li button {
    display: grid;
    grid-template-columns: 3.4rem minmax(0, 1fr);
    gap: 0 0.4rem;
    width: 100%;
    padding: 0.3rem 0.5rem;
    font-size: 0.9rem;
    font-weight: 400;
    line-height: 1.25;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  strong {
    grid-row: span 2;
    color: var(--good);
    white-space: nowrap;
    font-variant-numeric: tabular-nums;
  }
  .harder {
    color: var(--bad);
  }
  small {
    font-size: 0.75rem;
  }
</style>
