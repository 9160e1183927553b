<!-- @component Points that rise from their cells, and a word of praise. Neither takes any press. -->
<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import type { Gain } from "../wasm/games";

  interface Cheer {
    text: string;
    x: number;
    y: number;
    size: number;
    kind: "points" | "bonus" | "word";
  }

  const { rows, cols }: { rows: number; cols: number } = $props();
  const cheers = new SvelteSet<Cheer>();

  export function raise({ cell, points }: Gain, isBonus: boolean) {
    const [text, size] = [`+${points}`, Math.min(26 + 11 * Math.log10(points), 64)];
    // A long number at the board's edge moves inward.
    const half = 0.33 * size * text.length;
    const x = Math.max(half, Math.min(100 * cell.col + 50, 100 * cols - half));
    cheers.add({ text, x, y: 100 * cell.row + 55, size, kind: isBonus ? "bonus" : "points" });
  }

  export function shout(text: string) {
    for (const cheer of cheers) if (cheer.kind === "word") cheers.delete(cheer);
    cheers.add({ text, x: 50 * cols, y: 42 * rows, size: 11 * cols, kind: "word" });
  }
</script>

<svg class="cheers" viewBox="0 0 {100 * cols} {100 * rows}" aria-hidden="true">
  {#each cheers as cheer (cheer)}
    <text
      class={cheer.kind}
      x={cheer.x}
      y={cheer.y}
      font-size={cheer.size}
      onanimationend={() => cheers.delete(cheer)}
    >
      {cheer.text}
    </text>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    z-index: 4;
    inset: 0;
    overflow: visible;
    pointer-events: none;
  }
  text {
    fill: #fff;
    stroke: #2c2350;
    stroke-width: 0.24em;
    stroke-linejoin: round;
    paint-order: stroke;
    font-weight: 900;
    text-anchor: middle;
    dominant-baseline: central;
    transform-box: fill-box;
    transform-origin: center;
    /* Only the animation shows it, so none is left standing if motion is turned off meanwhile. */
    opacity: 0;
    animation: rise 0.95s ease-out;
  }
  .bonus,
  .word {
    fill: #ffd84a;
  }
  .word {
    animation-duration: 1.3s;
  }
  @keyframes rise {
    0% {
      scale: 0.4;
    }
    15% {
      scale: 1.15;
    }
    25% {
      scale: 1;
    }
    10%,
    70% {
      opacity: 1;
    }
    100% {
      translate: 0 -65px;
    }
  }
</style>
