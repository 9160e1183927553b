<!-- @component An input or an output, drawn `--picture` high. `label` says what it shows. -->
<!-- With `isNumbered`, a board or a grid has the numbers of its rows and columns. -->
<script lang="ts">
  import { TILES } from "../../board/tiles";
  import Numeral from "../../ui/Numeral.svelte";
  import type { Picture } from "../../wasm/learn";
  import { frameOf, pointOf, polyline } from "../dots/points";
  import { cellsWith } from "../maze/cells";
  import MazePicture from "../maze/MazePicture.svelte";

  interface Props {
    picture: Picture;
    label?: string;
    isNumbered?: boolean;
  }
  const { picture, label, isNumbered }: Props = $props();

  /** A large grid has only some of its numbers, so that those can be read. */
  function ruler(rows: number, cols: number) {
    const side = Math.max(rows, cols);
    const [every, size] = [
      side > 40 ? 10 : side > 20 ? 5 : side > 12 ? 2 : 1,
      Math.max(0.35, side / 22),
    ];
    const marks = (count: number) => [...Array(count).keys()].filter((it) => it % every === 0);
    const margin = isNumbered ? 1.6 * size : 0.1;
    const viewBox = `${-margin} ${-margin} ${cols + margin + 0.1} ${rows + margin + 0.1}`;
    return { size, viewBox, rows: marks(rows), cols: marks(cols) };
  }

  function squares(rows: string[], tiles: string, side: number) {
    const cells = cellsWith(rows, tiles);
    const inset = (1 - side) / 2;
    return cells
      .map(({ row, col }) => `M${col + inset} ${row + inset}h${side}v${side}h${-side}z`)
      .join("");
  }

  /** These are attributes, since older versions of Safari ignore a shape's size in a style. */
  function tile(row: number, col: number) {
    return { x: col + 0.06, y: row + 0.06, width: 0.88, height: 0.88, rx: 0.16 };
  }
</script>

{#snippet numbers({ size, rows, cols }: ReturnType<typeof ruler>)}
  {#if isNumbered}
    <g class="numbers">
      {#each rows as row (row)}<Numeral value={row} {size} x={-0.8 * size} y={row + 0.5} />{/each}
      {#each cols as col (col)}<Numeral value={col} {size} x={col + 0.5} y={-0.75 * size} />{/each}
    </g>
  {/if}
{/snippet}

<div role={label && "img"} aria-label={label} aria-hidden={!label}>
  {#if picture.kind === "board"}
    {const frame = $derived(ruler(picture.colors.length, picture.colors[0].length))}
    <svg viewBox={frame.viewBox}>
      {@render numbers(frame)}
      {#each picture.colors as line, y (y)}
        {#each line as color, x (x)}
          <rect
            {...tile(y, x)}
            fill={color ? TILES[(color - 1) % TILES.length].light : "var(--line)"}
          />
          <g class={{ empty: !color }}>
            <Numeral value={color} size={color > 99 ? 0.3 : 0.5} x={x + 0.5} y={y + 0.5} />
          </g>
        {/each}
      {/each}
      {#each picture.marked as { row, col }, index (index)}<rect
          {...tile(row, col)}
          class="marked"
        />{/each}
    </svg>
  {:else if picture.kind === "grid"}
    {const frame = $derived(ruler(picture.rows.length, picture.rows[0].length))}
    <svg viewBox={frame.viewBox}>
      {@render numbers(frame)}
      <path d={squares(picture.rows, ".", 0.9)} fill="var(--line)" />
      <path d={squares(picture.rows, "x", 0.9)} fill="#f5be55" />
      <path d={squares(picture.rows, "x", 0.2)} fill="#5c3d00" />
      <path d={squares(picture.rows, "So", 0.9)} fill="#14a695" />
    </svg>
  {:else if picture.kind === "field"}
    {const points = $derived(picture.dots.map(pointOf))}
    {const { radius, viewBox } = $derived(frameOf(points, 14))}
    <svg {viewBox}>
      <polyline points={polyline(points.slice(0, picture.joined))} stroke-width={radius / 2} />
      {#each points as { x, y }, index (index)}
        <circle cx={x} cy={y} r={radius} />
        <Numeral value={index + 1} size={1.2 * radius} {x} {y} />
      {/each}
    </svg>
  {:else}
    <MazePicture rows={picture.rows} />
  {/if}
</div>

<style>
  div > :global(svg) {
    width: 100%;
    height: var(--picture, min(16rem, 100svh - 9rem));
  }
  .marked {
    fill: none;
    stroke: var(--ink);
    stroke-width: 0.11;
  }
  svg {
    fill: #1b1c38;
    font-weight: 700;
  }
  .numbers {
    fill: var(--soft);
    font-weight: 400;
  }
  .empty {
    fill: var(--soft);
  }
  polyline {
    fill: none;
    stroke: var(--accent);
  }
  circle {
    fill: #ffc98a;
  }
</style>
