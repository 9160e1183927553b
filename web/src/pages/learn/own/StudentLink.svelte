<!-- @component Makes the link that carries an exercise's statement and ready cases. -->
<script lang="ts">
  import { pack } from "../../../keep/link";
  import { announce } from "../../../shell/notices.svelte";
  import { sentence } from "../../../shell/say";
  import ProblemNote from "../../../ui/ProblemNote.svelte";
  import Share from "../../../ui/Share.svelte";
  import type { Handout, Source } from "../../../wasm/learn";
  import Progress from "../Progress.svelte";
  import Prose from "../Prose.svelte";
  import type { Bench, Ended } from "../run/bench.svelte";
  import { linkTo } from "./shelf";
  import { t } from "./words";

  const { bench, source }: { bench: Bench; source: Source } = $props();
  let made = $state.raw<Ended<Handout> & { source: Source }>();
  /** A link is offered only while the exercise is as it was when the link was made. */
  const result = $derived(made?.source === source ? made : undefined);
  const progress = $derived(bench.progressOf("handout"));

  async function make() {
    const before = source;
    const ended = await bench.handout();
    if (ended) made = { ...ended, source: before };
    if (ended?.is === "done") announce(t.linkReady(ended.cases));
  }
</script>

<div class="row">
  <button onclick={make}>{t.makeLink}</button>
  <button aria-disabled={!progress} onclick={() => progress && bench.stop()}>{t.stop}</button>
</div>
<Progress {progress}>{t.linkNote}</Progress>
{#if result?.is === "done"}
  {const { text, cases, notes } = $derived(result)}
  <div class="notice row">
    <div>
      <p>{t.linkReady(cases)}</p>
      {#each notes as note, index (index)}<p><Prose text={sentence(note)} /></p>{/each}
    </div>
    <Share address={async () => linkTo(await pack(text))} />
  </div>
{:else if result?.is === "failed"}
  <ProblemNote error={result.error} />
{/if}

<style>
  .notice > div {
    flex: 1 1 14rem;
    overflow-wrap: anywhere;
  }
</style>
