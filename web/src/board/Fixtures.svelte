<!-- @component Exits and portals, drawn over the edges of their cells. -->
<script lang="ts">
  import type { At, Fixtures } from "../wasm/games";

  /** In quarter turns from up. */
  const DOWN = 2;

  const { fixtures, rows, cols }: { fixtures: Fixtures; rows: number; cols: number } = $props();
  const shift = ({ row, col }: At, down: number) => `translate(${100 * col} ${100 * row + down})`;
</script>

<svg viewBox="0 0 {100 * cols} {100 * rows}" aria-hidden="true">
  {#each fixtures.exits as exit, index (index)}
    <use
      href="#exit"
      transform="{shift(exit, 0)} rotate({90 * (fixtures.headings?.[index] ?? DOWN)} 50 50)"
    />
  {/each}
  {#each fixtures.portals as [from, to], index (index)}
    {#each [shift(from, 48), shift(to, -48)] as transform, end (end)}
      <g {transform}><use href="#portal" /><text x="50" y="50">{index + 1}</text></g>
    {/each}
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    z-index: 2;
    inset: 0;
    overflow: visible;
    pointer-events: none;
  }
  text {
    fill: #fff;
    stroke: #2c2350;
    stroke-width: 7;
    paint-order: stroke;
    font-size: 32px;
    font-weight: 800;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
