<!-- @component One page of the booklet, or what stands in its place, and how far the work is. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t as shell } from "../../shell/words";
  import Check from "../../ui/Check.svelte";
  import Icon from "../../ui/Icon.svelte";
  import ProblemNote from "../../ui/ProblemNote.svelte";
  import { isOpenMaze } from "../../wasm/problem";
  import { t as maze } from "../maze/words";
  import type { Booklet } from "./booklet.svelte";
  import { showing } from "./picture";
  import { isRefusal } from "./maker";
  import { explain } from "./refusals";
  import { t } from "./words";

  interface Props {
    booklet: Booklet;
    /** What is shown while nothing has been given. */
    invitation?: Snippet;
    useDots?: (dots: number) => void;
    allowOpen?: () => void;
  }
  const { booklet, invitation, useDots, allowOpen }: Props = $props();
  const { at, entries, status, progress } = $derived(booklet);
  /** Whether the dots are shown joined, to judge the likeness. It changes nothing that is printed. */
  let isJoined = $state(false);
  const svg = $derived((isJoined && entries[at]?.joined) || entries[at]?.svg);
  const refusal = $derived(status !== "canceled" && (booklet.failure ?? entries[at]?.refusal));
  const place = $derived(t.pageOf(at + 1, entries.length));
</script>

<section aria-label={t.preview} aria-busy={booklet.isBusy}>
  <div class={["stage", { inviting: invitation && !refusal }]}>
    {#if refusal}
      {const explained = $derived(explain(refusal))}
      <div class="card stack">
        {#if explained}
          <p role="alert">{explained.text}</p>
          {#if explained.dots && useDots}
            {const dots = $derived(explained.dots)}
            <button class="primary" onclick={() => useDots(dots)}>{t.useDots(dots)}</button>
          {/if}
        {:else}
          {#if !booklet.failure}<p>{t.notPicture}</p>{/if}
          <ProblemNote error={refusal} />
        {/if}
        {#if allowOpen && isOpenMaze(refusal)}<button onclick={allowOpen}>
            {maze.meantOpen}
          </button>{/if}
        {#if !isRefusal(refusal)}<button onclick={() => booklet.retry()}>{t.retry}</button>{/if}
      </div>
    {:else if invitation}
      <div class="stack">{@render invitation()}</div>
    {:else if svg}
      <img alt={place} draggable="false" {@attach showing(svg)} />
    {:else if status === "canceled"}
      <div class="stack">
        <p role="status">{t.status.canceled}</p>
        <button onclick={() => booklet.retry()}>{t.retry}</button>
      </div>
    {/if}
    {#if status !== "ready" && status !== "canceled" && !invitation}
      <div class="work card">
        <label>
          {t.status[status]}
          {#if progress && progress.all > 1}
            <progress value={progress.done} max={progress.all}></progress>
          {:else}
            <progress></progress>
          {/if}
        </label>
        <button onclick={() => booklet.cancel()}>{shell.cancel}</button>
      </div>
    {/if}
  </div>
  <div class="below">
    {#if entries.length > 1}
      <div class="pager">
        {#each [-1, 1] as by (by)}
          {#if by > 0}<span aria-live="polite">{at + 1} / {entries.length}</span>{/if}
          <button
            class="plain"
            aria-label={by < 0 ? t.previous : t.next}
            aria-disabled={!entries[at + by]}
            onclick={() => entries[at + by] && (booklet.at = at + by)}
          >
            <Icon name={by < 0 ? "back" : "next"} />
          </button>
        {/each}
      </div>
    {/if}
    {#if entries.some(({ id }) => id)}
      <Check name={t.joined} checked={isJoined} choose={(is) => (isJoined = is)} />
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .stage {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    min-height: 0;
    padding: clamp(0.5rem, 2vw, 1rem);
    border-radius: var(--round);
    background: color-mix(in srgb, var(--line) 55%, var(--paper));
  }
  .inviting {
    border: 2px dashed var(--accent);
    background: var(--tint);
    text-align: center;
  }
  .stack {
    max-width: min(100%, 26rem);
    max-height: 100%;
  }
  .stack.card {
    overflow-y: auto;
  }
  img {
    max-width: 100%;
    max-height: 100%;
    background: white;
    box-shadow: var(--shadow);
  }
  .work {
    position: absolute;
    bottom: 1rem;
    display: flex;
    align-items: center;
    gap: 0.75rem;
    padding: 0.5rem 0.75rem;
    box-shadow: var(--shadow);
    /* A short wait shows nothing. This is no motion, so it is not left out with motion. */
    animation: appear 0s 0.5s backwards !important;
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
  label {
    display: grid;
  }
  progress {
    width: 100%;
  }
  .below {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
  }
  .below:has(:global(*)) {
    min-height: 2.75rem;
  }
  .pager {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    font-variant-numeric: tabular-nums;
  }
</style>
