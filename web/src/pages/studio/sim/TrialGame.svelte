<!-- @component The board of a trial. With `swaps`, it plays those by itself. -->
<script lang="ts">
  import type { Remote } from "comlink";
  import { prefersReducedMotion } from "svelte/motion";
  import { randomSeed } from "../../../keep/link";
  import type { Play } from "../../../play/play.svelte";
  import { t as common } from "../../../play/words";
  import Figure from "../../../ui/Figure.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import ProblemNote from "../../../ui/ProblemNote.svelte";
  import type { MatchPlay, Pair } from "../../../wasm/games";
  import Goals from "../../match/Goals.svelte";
  import MatchBoard, { type Note } from "../../match/MatchBoard.svelte";
  import { lossOf, t as match } from "../../match/words";
  import { t } from "./words";

  /** How long a swap is marked before it is played. */
  const LOOK_MS = 550;

  const { play, swaps }: { play: Play<Remote<MatchPlay>>; swaps?: Pair[] } = $props();
  const { status, level } = $derived(play.view);
  let figures = $derived(play.view.figures);
  const next = $derived(play.isBusy ? undefined : swaps?.[status.moves]);
  const endings: Partial<Record<string, string>> = $derived({
    won: match.won,
    lost: lossOf(play.view),
    stuck: match.stuck,
  });
  let board: MatchBoard;
  let note = $state<Note>();
  let isRunning = $state(!prefersReducedMotion.current);

  const step = () => next && board.swap(...next);

  $effect(() => {
    if (!next) return;
    play.hint = next;
    const timer = isRunning ? setTimeout(step, LOOK_MS) : undefined;
    return () => clearTimeout(timer);
  });
</script>

<div class="row figures">
  <Figure name={match.moves} value={figures.movesLeft} />
  <Goals {level} left={figures.left} />
  <Figure name={match.score} value={figures.score} />
</div>
<div class="board pinned" inert={Boolean(swaps)} aria-busy={play.isBusy}>
  <MatchBoard
    bind:this={board}
    {play}
    count={(it) => (figures = it)}
    tell={(about) => (note = about)}
  />
</div>
<p role="status">{endings[status.outcome] ?? (note && match.notes[note])}</p>
{#if play.failure}<ProblemNote error={play.failure} />{/if}
<div class="row actions">
  <button type="button" onclick={() => ((isRunning = false), play.obey("undo"))}>
    <Icon name="undo" />{common.undo}
  </button>
  {#if swaps}
    <button type="button" onclick={() => ((isRunning = false), step())}>{t.step}</button>
    <button type="button" class="primary" onclick={() => (isRunning = !isRunning)}>
      {isRunning ? t.pause : t.run}
    </button>
  {:else}
    <button type="button" onclick={() => play.askHint()}><Icon name="hint" />{common.hint}</button>
    <button type="button" onclick={() => play.change((engine) => engine.deal(randomSeed()))}>
      {match.deal}
    </button>
  {/if}
</div>

<style>
  .board {
    display: grid;
    justify-items: center;
    width: min(100%, max(16rem, 100svh - 17rem));
    margin: 0 auto;
  }
  p {
    min-height: 1.5em;
    margin-block: -0.5rem;
    font-weight: 600;
    text-align: center;
  }
  .actions button {
    flex: 1 0 auto;
    padding: 0 0.5rem;
  }
</style>
