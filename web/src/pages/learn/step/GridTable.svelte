<!-- @component A value as a table with numbered rows and columns. A list has no row numbers. -->
<script lang="ts">
  import type { Cursor, Grid, Square } from "../../../wasm/learn";
  import { t } from "./words";

  interface Props {
    grid: Grid;
    label: string;
    cursor?: Cursor;
    isList?: boolean;
  }
  const { grid, label, cursor, isList }: Props = $props();
  const width = $derived(Math.max(0, ...grid.squares.map((row) => row.length)));
  let room = $state(0);
  const BRIEF: Partial<Record<string, string>> = { True: "T", False: "F" };

  /** What the colors say, for a screen reader. */
  function meaning({ is_filled, is_changed, is_astray, is_outside }: Square) {
    const words = [is_filled && t.filled, is_changed && t.changed, is_astray && t.wrong];
    return [...words, is_outside && t.outside].filter(Boolean).join(", ");
  }

  /** A wide grid scrolls sideways to what matters at this step. */
  function follow(box: HTMLElement) {
    void [grid, cursor, room];
    const cell = box.querySelector<HTMLElement>(".changed") ?? box.querySelector(".cursor");
    const left = cell ? cell.offsetLeft - box.scrollLeft : 0;
    if (cell && (left < 0 || left + cell.offsetWidth > box.clientWidth))
      box.scrollLeft = cell.offsetLeft - box.clientWidth / 2;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div tabindex="0" role="group" aria-label={label} bind:clientWidth={room} {@attach follow}>
  <table class={{ dense: width > 12 }}>
    <thead>
      <tr>
        {#if !isList}<th scope="col"><span class="unseen">{t.row}</span></th>{/if}
        {#each { length: width }, col (col)}<th scope="col">{grid.first_col + col}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each grid.squares as squares, y (y)}
        {const row = $derived(grid.first_row + y)}
        <tr>
          {#if !isList}<th scope="row">{row}</th>{/if}
          {#each squares as square, x (x)}
            <td
              title={meaning(square) || undefined}
              class={{
                filled: square.is_filled,
                changed: square.is_changed,
                astray: square.is_astray,
                outside: square.is_outside,
                cursor: cursor?.row === row && cursor.col === grid.first_col + x,
              }}
            >
              {square.is_astray
                ? "×"
                : (BRIEF[square.text] ?? (square.text || (square.is_filled ? "•" : "")))}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if grid.is_partial}<p class="soft">{t.partial}</p>{/if}

<style>
  div {
    position: relative;
    max-width: 100%;
    overflow-x: auto;
  }
  table {
    --side: 1.6rem;
    border-spacing: 2px;
    font: 0.8rem/1 var(--mono);
    text-align: center;
    white-space: pre;
  }
  .dense {
    --side: 1.1rem;
    border-spacing: 1px;
    font-size: 0.65rem;
  }
  th {
    padding: 0.1rem;
    color: var(--soft);
    font-size: 0.85em;
    font-weight: 400;
  }
  td {
    position: relative;
    min-width: var(--side);
    height: var(--side);
    padding: 0 0.15rem;
    border-radius: 0.2rem;
    background: var(--line);
  }
  .outside {
    background: none;
  }
  .filled {
    background: var(--filled);
  }
  .astray {
    background: var(--bad);
    color: var(--paper);
    font-weight: 700;
  }
  .changed {
    box-shadow: inset 0 0 0 3px var(--changed);
  }
  .cursor::after {
    content: "";
    position: absolute;
    z-index: 1;
    inset: -2px;
    border: 2px solid var(--ink);
    border-radius: 1rem;
  }
  p {
    font-size: 0.8rem;
  }
  @media (width < 36rem) {
    table:not(.dense) {
      --side: 1.35rem;
    }
  }
</style>
