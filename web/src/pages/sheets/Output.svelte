<!-- @component Downloads and prints the booklet, as it is once the work in hand is done. -->
<script lang="ts">
  import { download } from "../../keep/files";
  import Icon from "../../ui/Icon.svelte";
  import ProblemNote from "../../ui/ProblemNote.svelte";
  import type { Booklet } from "./booklet.svelte";
  import type { Press } from "./press";
  import { setOut } from "./print";
  import { t } from "./words";

  const { booklet, kind, leftOut }: { booklet: Booklet; kind: string; leftOut: number } = $props();
  const { leaves, at } = $derived(booklet);
  /** The browser mends what a file's name may not have. */
  const name = $derived(booklet.settled?.title.trim() || kind);
  const isEmpty = $derived(!booklet.pages.length);
  let isWaiting = $state(false);
  let failure = $state.raw<unknown>();
  let clear: (() => void) | undefined;

  async function whenDone(act: (press: Press) => unknown) {
    if (isWaiting) return;
    [isWaiting, failure] = [true, undefined];
    try {
      const press = await booklet.finished();
      if (press) await act(press);
    } catch (error) {
      failure = error;
    }
    isWaiting = false;
  }

  async function savePdf({ engine }: Press) {
    download(`${name}.pdf`, (await engine.pdf()) as Uint8Array<ArrayBuffer>);
  }

  async function savePage({ engine }: Press, format: string) {
    const { svg } = leaves[at];
    if (!svg) return;
    const index = leaves.slice(0, at).filter((leaf) => leaf.svg).length;
    const content = format === "svg" ? svg : ((await engine.png(index)) as Uint8Array<ArrayBuffer>);
    download(`${name}-${index + 1}.${format}`, content);
  }

  function beforePrint() {
    clear?.();
    clear = isEmpty ? undefined : setOut(booklet.pages);
  }

  $effect(() => () => clear?.());
</script>

<svelte:window onbeforeprint={beforePrint} />

<div class="main" aria-busy={isWaiting}>
  <button class="primary" aria-disabled={isEmpty || isWaiting} onclick={() => whenDone(savePdf)}>
    <Icon name="save" />{t.download}
  </button>
  <button
    aria-disabled={isEmpty || isWaiting}
    onclick={() => whenDone(() => (beforePrint(), print()))}
  >
    <Icon name="print" />{t.print}
  </button>
</div>
<div class="more">
  {#each ["png", "svg"] as format (format)}
    <button
      class="plain soft"
      aria-disabled={!leaves[at]?.svg}
      onclick={() => whenDone((press) => savePage(press, format))}
    >
      {t.thisPage(format.toUpperCase())}
    </button>
  {/each}
</div>
<p role="status" class={leftOut && !isEmpty ? "notice" : "unseen"}>
  {#if leftOut && !isEmpty}{t.leftOut(leftOut)}{:else if !isEmpty}{t.ready(leaves.length)}{/if}
</p>
{#if failure}<ProblemNote error={failure} />{/if}

<style>
  .main {
    display: flex;
    gap: 0.5rem;

    & button {
      flex: auto;
      padding: 0 0.5rem;
    }
  }
  .more {
    display: flex;
    justify-content: space-around;
    margin: -0.4rem 0 -0.5rem;
  }
  .more button {
    min-height: 2.25rem;
    padding: 0 0.3rem;
    color: var(--soft);
    font-size: 0.8rem;
  }
</style>
