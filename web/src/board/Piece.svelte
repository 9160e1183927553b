<svelte:options namespace="svg" />

<script lang="ts">
  import type { PieceView } from "../wasm/games";
  import { pictureOf } from "./pictures";

  const { piece, corner = 80 }: { piece: PieceView; corner?: number } = $props();
  const { look, layers, color, counter, heading, needs = [], part } = $derived(piece);
  /** A larger piece is drawn whole, and its cell shows one part of that. */
  const whole = $derived(
    part && `translate(${-100 * part.col} ${-100 * part.row}) scale(${part.cols} ${part.rows})`,
  );
  const turn = $derived(heading === undefined ? undefined : `rotate(${90 * heading} 50 50)`);
  const showsLayers = $derived(layers > 1 && (!part || part.apart || part.row + part.col === 0));
</script>

<g transform={whole} opacity={layers ? undefined : 0.25}>
  <use href="#{pictureOf(piece)}" transform={look === "conveyor" ? turn : undefined} />
  {#if color}<use href="#tile-{color}" transform="translate(25 25) scale(0.5)" />{/if}
  {#each needs as needed, index (needed)}
    {const angle = $derived((360 * index) / needs.length - 45)}
    <use
      href="#tile-{needed}"
      transform="rotate({angle} 50 50) translate(50 26) rotate({-angle}) scale(0.3) translate(-50 -50)"
    />
  {/each}
  {#if turn && look !== "conveyor"}<use href="#heading" transform={turn} />{/if}
  {#if counter !== undefined}
    <circle class={{ urgent: look === "countdown" && counter <= 3 }} cx="24" cy="76" r="21" />
    <text x="24" y="76">{counter}</text>
  {/if}
</g>
{#if showsLayers}
  {#if look === "jelly"}<use href="#jelly" />{/if}
  <circle cx={corner} cy={corner} r="18" />
  <text x={corner} y={corner}>{layers}</text>
{/if}

<style>
  circle {
    fill: #23254a;
    stroke: #fff;
    stroke-width: 3;
  }
  .urgent {
    fill: #c4122f;
  }
  text {
    fill: #fff;
    font-size: 27px;
    font-weight: 800;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
