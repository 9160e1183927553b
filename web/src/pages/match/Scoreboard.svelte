<!-- @component The moves, the goals, the score and the way to the stars. -->
<script lang="ts">
  import { prefersReducedMotion, Tween } from "svelte/motion";
  import Figure from "../../ui/Figure.svelte";
  import type { Figures, LevelView } from "../../wasm/games";
  import Goals from "./Goals.svelte";
  import StarMeter from "./StarMeter.svelte";
  import { t } from "./words";

  const { level, figures, best }: { level: LevelView; figures: Figures; best?: number } = $props();
  const isUrgent = $derived(figures.movesLeft <= 3 && figures.left.some(Boolean));
  const score = Tween.of(() => figures.score, {
    duration: (from, to) => (to > from && !prefersReducedMotion.current ? 300 : 0),
  });
</script>

<div class="moves"><Figure name={t.moves} value={figures.movesLeft} urgent={isUrgent} /></div>
<Goals {level} left={figures.left} />
<div class="score"><Figure name={t.score} value={Math.round(score.current)} /></div>
<div class="stars">
  <StarMeter value={figures.meter} />
  {#if best !== undefined}<small class="soft">{t.best(best)}</small>{/if}
</div>

<style>
  /* Each number has its room from the start, so that the board never moves as they change. */
  .moves,
  .score {
    font-size: 1.5rem;
    min-width: 2.4ch;
  }
  .score {
    min-width: 5.5ch;
  }
  .stars {
    display: flex;
    flex: 1 0 100%;
    align-items: center;
    gap: 0.5rem;
    margin-top: -0.35rem;
  }
  small {
    font-weight: 600;
    white-space: nowrap;
  }
</style>
