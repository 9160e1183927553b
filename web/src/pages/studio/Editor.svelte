<!-- @component One level: the brushes, the board, and beside them its win rates and forms. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import Sprites from "../../board/Sprites.svelte";
  import { download } from "../../keep/files";
  import { pack } from "../../keep/link";
  import { t as common } from "../../play/words";
  import { href } from "../../shell/route.svelte";
  import Icon from "../../ui/Icon.svelte";
  import ProblemNote from "../../ui/ProblemNote.svelte";
  import Share from "../../ui/Share.svelte";
  import Title from "../../ui/Title.svelte";
  import { fileOf } from "./drafts";
  import type { Editing } from "./editing.svelte";
  import FaultNote from "./FaultNote.svelte";
  import Forms from "./forms/Forms.svelte";
  import Ideas from "./ideas/Ideas.svelte";
  import { Suggestions } from "./ideas/suggestions.svelte";
  import PaintBoard from "./paint/PaintBoard.svelte";
  import { Brushes } from "./paint/brushes.svelte";
  import Legend from "./paint/Legend.svelte";
  import Palette from "./paint/Palette.svelte";
  import Toolbar from "./paint/Toolbar.svelte";
  import Difficulty from "./sim/Difficulty.svelte";
  import { LiveRates } from "./sim/live.svelte";
  import Rates from "./sim/Rates.svelte";
  import Tools from "./sim/Tools.svelte";
  import { fileName, nameOfDraft } from "./spec";

  const { editing }: { editing: Editing } = $props();
  const { view, fault, parseError } = $derived(editing);
  const brushes = new Brushes(() => editing.view);
  const live = new LiveRates();
  const suggestions = untrack(() => new Suggestions(editing, live));
  /** The glow gives way to the marks of suggestions, which have figures of their own. */
  const glows = $derived(brushes.glows && !suggestions.edits?.length);
  let forms: Forms | undefined = $state();

  onMount(() => editing.follow());
  $effect(() => {
    const [rules, isPaused] = [editing.rules, live.isPaused];
    return untrack(() => live.follow(rules, isPaused));
  });

  const address = async () => href("studio/open", { level: await pack(editing.text) });
</script>

<Sprites />
<Title text={nameOfDraft(view)} />
<div class="editor" aria-busy={editing.isBusy}>
  <div class="painting">
    <div class="canvas stack">
      {#if view}
        <div class={["pinned", { parseError }]} inert={Boolean(parseError)}>
          <PaintBoard
            {editing}
            {view}
            {brushes}
            {suggestions}
            heat={glows ? live.shown()?.heat : undefined}
          />
        </div>
      {/if}
      <Toolbar {editing} {brushes} />
    </div>
    <div class="palette"><Palette {brushes} /></div>
    <div class="notes stack">
      {#if parseError}<ProblemNote error={parseError} />{/if}
      <div role="status">
        {#if fault}<FaultNote {fault} whole show={forms?.finder(fault.key)} />{/if}
      </div>
      <div><Legend {editing} /></div>
    </div>
  </div>
  <div class="asking">
    <div class="rates"><Rates {live} {editing} /></div>
    <div class="stack">
      <Tools {editing} {live} />
      <Ideas {editing} {live} {suggestions} />
      <Forms bind:this={forms} {editing} {live} />
      <Difficulty {live} />
      <div class="row">
        <button onclick={() => download(fileOf(editing.id) ?? fileName(view), editing.text)}>
          <Icon name="save" />{common.save}
        </button>
        <Share {address} />
      </div>
    </div>
  </div>
</div>

<style>
  .editor,
  .painting {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.5rem;
  }
  .asking {
    display: contents;
  }
  .rates {
    order: -1;
  }
  .canvas {
    gap: 0.4rem;
    --side: max(18rem, 100svh - 24rem);
  }
  .notes {
    gap: 0.4rem;
  }
  .notes > [role="status"]:empty {
    position: absolute;
  }
  .parseError {
    opacity: 0.35;
  }
  /* The rates stay in sight while a field far below is changed. */
  @media (height >= 38rem) {
    .rates {
      position: sticky;
      z-index: 3;
      top: 0;
      margin-block: -0.4rem;
      padding-block: 0.4rem;
      background: var(--paper);
    }
    :global(html:has(.editor .rates)) {
      scroll-padding-top: 10rem;
    }
  }
  @media (width >= 44rem) and (height >= 32rem) {
    .editor {
      grid-template-columns: minmax(0, 1fr) 22rem;
      gap: 1rem;
    }
    .asking {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.75rem;
    }
    .canvas {
      --side: max(17rem, 100svh - 17rem);
    }
  }
  @media (width >= 64rem) and (height >= 32rem) {
    .painting {
      position: sticky;
      top: 0.4rem;
      grid-template: auto 1fr / 11.75rem minmax(0, 1fr);
      gap: 1rem;
    }
    .palette {
      grid-area: 1 / 1 / 3;
    }
    .notes {
      margin-top: -0.6rem;
    }
  }
</style>
