<!-- @component An exercise beside the learner's program. Only a built-in one has a `puzzle`. -->
<script lang="ts">
  import { settings } from "../../shell/settings.svelte";
  import type { Lesson, Puzzle } from "../../wasm/learn";
  import CodePanel from "./CodePanel.svelte";
  import Explainer from "./Explainer.svelte";
  import Hints from "./Hints.svelte";
  import type { Bench, Draft } from "./run/bench.svelte";
  import Statement from "./Statement.svelte";

  interface Props {
    bench: Bench;
    /** The name under which the work on the exercise is kept. */
    exercise: string;
    lesson: Lesson;
    puzzle?: Puzzle;
    linked?: Draft;
    seed?: bigint;
  }
  const props: Props = $props();
  const { bench, lesson, puzzle } = $derived(props);
  let explainer: Explainer | undefined = $state();

  $effect(() => {
    const own = bench;
    return () => own.close();
  });
</script>

<div class="lesson">
  <div class="stack">
    <Statement markup={lesson[settings.language].markup} samples={puzzle ? [] : lesson.samples} />
    {#if puzzle}
      <Explainer bind:this={explainer} {puzzle} samples={lesson.samples.map((it) => it.input)} />
    {/if}
    {#if lesson.hints.length}<Hints hints={lesson.hints} />{/if}
  </div>
  <div class="stack">
    <CodePanel {...props} walk={explainer?.show} />
  </div>
</div>

<style>
  .lesson {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
  }
  @media (width >= 56rem) {
    .lesson {
      grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    }
  }
</style>
