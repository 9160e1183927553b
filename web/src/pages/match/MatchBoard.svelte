<!-- @component The board in play: it turns presses into swaps, and shows their effects. -->
<script lang="ts" module>
  export type Note = keyof typeof t.notes;
</script>

<script lang="ts">
  import type { Remote } from "comlink";
  import { onDestroy, tick } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import Board, { isSame } from "../../board/Board.svelte";
  import Cheers from "../../board/Cheers.svelte";
  import { Effects } from "../../board/effects";
  import type { Play } from "../../play/play.svelte";
  import { announce } from "../../shell/notices.svelte";
  import { nextFrame } from "../../ui/motion";
  import type { At, Cells, Figures, MatchPlay, MatchView, Pair, Steps } from "../../wasm/games";
  import type { sounds as Sounds } from "./sounds";
  import { t } from "./words";

  /** A cascade is shown faster after each run of this many steps. */
  const SPEED_UP_AFTER = 12;
  /** The stages of a cascade, from 0, at which each of `t.praise` is given. */
  const PRAISED = [2, 4, 6];
  /** What a press during a game's last move multiplies its time by. */
  const HURRIED = 0.15;

  interface Props {
    play: Play<Remote<MatchPlay>>;
    tell: (note?: Note) => void;
    /** Is given the figures of each step of a move, as that step begins. */
    count: (figures: Figures) => void;
    /** Without these, the board is silent. */
    sounds?: typeof Sounds;
  }
  const { play, tell, count, sounds }: Props = $props();
  let cells = $derived(play.view.cells);
  let selected: At | undefined = $state.raw();
  let board: Board | undefined = $state();
  let cheers: Cheers | undefined = $state();
  let stepsShown = 0;
  /** Whether the move on show ends the game. A press then hurries it, and selects nothing. */
  let isLastMove = false;
  let isHurried = false;
  /** Whether the player has left the page, which stops a move's animation and sounds. */
  let isGone = false;

  const effects = new Effects({
    elementAt: (cell) => board?.elementAt(cell),
    cells: () => cells,
    put: (next) => ((cells = next), tick()),
    pace: () =>
      (isHurried ? HURRIED : play.pace) / Math.ceil(Math.max(1, stepsShown) / SPEED_UP_AFTER),
  });

  function press(cell: At) {
    if (isLastMove) {
      isHurried = true;
      return;
    }
    const apart = selected && Math.abs(selected.row - cell.row) + Math.abs(selected.col - cell.col);
    const isTap = apart === 0 && play.view.taps.some((tap) => isSame(tap, cell));
    if (selected && (apart === 1 || isTap)) swap(selected, cell);
    else selected = isSame(selected, cell) ? undefined : cell;
  }

  /** A swap made during an animation waits for its end, and counts if its tiles are still there. */
  export async function swap(...pair: Pair) {
    const holding = (cells: Cells) =>
      JSON.stringify(pair.map(({ row, col }) => cells[row][col]?.tile));
    const aimedAt = holding(cells);
    selected = undefined;
    await play.change(
      async (engine) => (holding(play.view.cells) === aimedAt ? engine.play(pair) : "moved"),
      async (steps, next) => {
        if (play.view.status.outcome !== "playing") return;
        if (Array.isArray(steps)) return show(steps, next);
        tell(steps ?? "refused");
        sounds?.refusal();
        await effects.refuse(pair);
      },
    );
  }

  async function show(steps: Steps, next: MatchView) {
    tell(steps.some(({ effect }) => effect.kind === "shuffled") ? "shuffled" : undefined);
    isLastMove = next.status.outcome !== "playing";
    if (prefersReducedMotion.current) {
      const first = steps.find(({ gains }) => gains.length);
      if (first) sounds?.step(first, 0);
    } else {
      const move = steps.filter((step) => !step.isFinale);
      const finale = steps.filter((step) => step.isFinale);
      await animate(move, play.view.figures);
      if (next.stars) await celebrate(finale.length ? t.finale : t.goalsMet);
      await animate(finale, move.at(-1)!.figures);
    }
    if (isGone) return;
    if (isLastMove) {
      sounds?.ending(next);
      // Building the result's card takes a frame of its own.
      await nextFrame();
    }
    isLastMove = isHurried = false;
    announce(t.played(next.score - play.view.score, next.movesLeft));
  }

  async function animate(steps: Steps, before: Figures) {
    let stage = 0;
    for (const step of steps) {
      if (isGone) return;
      const { effect, figures, gains, isFinale } = step;
      count(figures);
      for (const gain of gains) cheers?.raise(gain, isFinale);
      sounds?.step(step, stage);
      if (Math.floor(figures.meter / 100) > Math.floor(before.meter / 100)) sounds?.star();
      if (effect.kind === "vanished" && !isFinale && PRAISED.includes(stage))
        cheers?.shout(t.praise[PRAISED.indexOf(stage)]);
      await effects.show(step);
      if (effect.kind === "moved" && effect.falling) stage += 1;
      before = figures;
      stepsShown += 1;
    }
    stepsShown = 0;
  }

  async function celebrate(words: string) {
    cheers?.shout(words);
    await effects.wave();
  }

  onDestroy(() => (isGone = true));
</script>

<Board
  bind:this={board}
  {cells}
  fixtures={play.view.level.fixtures}
  labels={play.view.level.labels}
  {selected}
  marked={play.hint}
  {press}
  push={swap}
  cancel={() => (selected = undefined)}
>
  <Cheers bind:this={cheers} rows={cells.length} cols={cells[0].length} />
</Board>
