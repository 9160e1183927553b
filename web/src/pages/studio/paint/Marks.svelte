<!-- @component What only a designer sees on the board: the glow, spawners, empty cells and a fault. -->
<script lang="ts" module>
  import { isSame } from "../../../board/Board.svelte";
  import type { At, DraftView, Figures } from "../../../wasm/studio";
  import { t } from "./words";

  /** Below this share of the lost games, a cell does not glow. */
  const FAINT = 0.05;
  const percent = (share: number) => Math.round(100 * share);

  export function notesAt(cell: At, view: DraftView, heat?: Figures["heat"]) {
    const [has, share] = [(it: At) => isSame(it, cell), heat?.[cell.row]?.[cell.col] ?? 0];
    return [
      view.vacant.some(has) && t.tools.vacant[0],
      view.spawners.some(has) && t.tools.spawner[0],
      share >= FAINT && t.leftOver(percent(share)),
      isSame(view.fault?.cell, cell) && t.faulty,
    ].filter((note) => note !== false);
  }
</script>

<script lang="ts">
  const { view, heat }: { view: DraftView; heat?: Figures["heat"] } = $props();
  const at = ({ row, col }: At) => `translate(${100 * col} ${100 * row})`;
  const glowing = $derived(
    view.cells
      .flatMap((line, row) =>
        line.map((it, col) => ({ row, col, share: (it && heat?.[row]?.[col]) || 0 })),
      )
      .filter(({ share }) => share >= FAINT),
  );
  const hottest = $derived(Math.max(...glowing.map(({ share }) => share)));
</script>

<svg viewBox="0 0 {100 * view.cells[0].length} {100 * view.cells.length}" aria-hidden="true">
  <!-- A blur would cost each frame many times as much. -->
  <radialGradient id="glow" r="0.65">
    <stop offset="0.35" stop-color="#ff5a14" stop-opacity="0" />
    <stop offset="1" stop-color="#ff5a14" />
  </radialGradient>
  {#each glowing as cell (at(cell))}
    <g transform={at(cell)} opacity={(cell.share / hottest) ** 1.5}>
      <rect
        x="1"
        y="1"
        width="98"
        height="98"
        rx="16"
        fill="url(#glow)"
        stroke="#ff5a1466"
        stroke-width="12"
      />
      <rect x="4" y="4" width="92" height="92" rx="14" stroke="#ffd25e" stroke-width="4" />
    </g>
  {/each}
  {#each glowing.filter(({ share }) => share > 0.6 * hottest) as cell (at(cell))}
    <text transform={at(cell)} x="94" y="28">{percent(cell.share)}%</text>
  {/each}
  {#each view.vacant as cell, index (index)}
    <circle class="vacant" transform={at(cell)} cx="50" cy="50" r="28" />
  {/each}
  {#each view.spawners as cell, index (index)}
    <path class="spawner" transform={at(cell)} d="M35 -2h30L50 16z" />
  {/each}
  {#if view.fault?.cell}
    <g class="fault" transform={at(view.fault.cell)}>
      <rect x="3" y="3" width="94" height="94" rx="14" />
      <circle cx="84" cy="16" r="20" /><path d="M84 5v12M84 27v.1" />
    </g>
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    z-index: 2;
    inset: 0;
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }
  text {
    fill: #fff;
    stroke: #6e1a00;
    stroke-width: 7;
    paint-order: stroke;
    font-size: 26px;
    font-weight: 800;
    text-anchor: end;
  }
  .vacant {
    stroke: var(--soft);
    stroke-width: 6;
    stroke-dasharray: 8 14;
  }
  .spawner {
    fill: #2f8fe6;
    stroke: #fff;
    stroke-width: 4;
  }
  .fault {
    stroke: #e0203f;
    stroke-width: 8;
  }
  .fault circle {
    fill: #e0203f;
    stroke: #fff;
    stroke-width: 3;
  }
  .fault path {
    stroke: #fff;
  }
</style>
