<!-- @component The board, to paint on with a pointer or with keys. -->
<script lang="ts">
  import Board, { isSame } from "../../../board/Board.svelte";
  import { t as common } from "../../../play/words";
  import { announce } from "../../../shell/notices.svelte";
  import { ARROWS } from "../../../ui/keys";
  import type { At, Brush, DraftView, Figures } from "../../../wasm/studio";
  import type { Editing } from "../editing.svelte";
  import EditMarks, { editsAt } from "../ideas/EditMarks.svelte";
  import type { Suggestions } from "../ideas/suggestions.svelte";
  import type { Brushes } from "./brushes.svelte";
  import Marks, { notesAt } from "./Marks.svelte";
  import { box, line } from "./strokes";
  import { t } from "./words";

  interface Props {
    editing: Editing;
    view: DraftView;
    brushes: Brushes;
    suggestions: Suggestions;
    heat?: Figures["heat"];
  }
  const { editing, view, brushes, suggestions, heat }: Props = $props();
  const ERASER: Brush = { kind: "eraser" };
  const isPortal = $derived(brushes.choice.id === "portal");
  const exits = $derived(view.usesExits || brushes.choice.id === "exit" ? view.exits : []);

  let board: Board;
  let cursor: At = { row: 0, col: 0 };
  let stroke: { author: symbol; brush: Brush; cells: At[] } | undefined;
  /** Where a portal starts, while its end is still to be chosen. */
  let entrance = $state.raw<At>();
  $effect(() => {
    if (!isPortal) entrance = undefined;
  });

  function begin(cell: At, brush = brushes.choice.brush) {
    stroke = { author: Symbol(), brush, cells: [cell] };
    return paint();
  }

  function extend(to: At) {
    if (!stroke || isSame(stroke.cells.at(-1), to)) return;
    stroke.cells.push(...line(stroke.cells.at(-1)!, to));
    return paint();
  }

  function paint() {
    const { author, brush, cells: path } = stroke!;
    const [first, last] = [path[0], path.at(-1)!];
    if (brush.kind === "portal" && path.length === 1) return;
    const cells = brushes.isBox && brush.kind !== "portal" ? box(first, last) : [...path];
    return editing.edit({ kind: "paint", brush, cells, mirrored: brushes.isMirrored }, author);
  }

  /** A portal is dragged, or made by two presses. */
  function end() {
    const [last, from] = [stroke, entrance];
    if (!last) return;
    stroke = entrance = undefined;
    if (last.brush.kind !== "portal" || last.cells.length > 1) return;
    if (!from) return ((entrance = last.cells[0]), announce(t.chooseEnd));
    const cells = [from, last.cells[0]];
    return editing.edit({ kind: "paint", brush: last.brush, cells, mirrored: brushes.isMirrored });
  }

  function cellUnder({ clientX, clientY }: PointerEvent): At {
    const { x, y, width, height } = board.elementAt({ row: 0, col: 0 })!.getBoundingClientRect();
    const within = (at: number, count: number) => Math.max(0, Math.min(count - 1, Math.floor(at)));
    const [rows, cols] = [view.cells.length, view.cells[0].length];
    return { row: within((clientY - y) / height, rows), col: within((clientX - x) / width, cols) };
  }

  function down(event: PointerEvent) {
    event.stopPropagation();
    if (!event.isPrimary || !(event.target as Element).closest("[role=gridcell]")) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    begin(cellUnder(event), event.button === 2 ? ERASER : undefined);
  }

  async function tell(done: Promise<unknown> | void, cell: At) {
    if (!done) return;
    await done;
    announce(`${common.at(cell.row, cell.col)}: ${board.elementAt(cell)?.ariaLabel}`);
  }

  function paintCell(cell: At, brush?: Brush) {
    const done = begin(cell, brush);
    tell(end() ?? done, cell);
  }

  /** This runs before the board moves the focus. With Shift, an arrow paints as it moves. */
  function key(event: KeyboardEvent) {
    const way = event.shiftKey && ARROWS[event.key];
    const to = way && { row: cursor.row + way.row, col: cursor.col + way.col };
    if (to && board.elementAt(to)) {
      if (!stroke) begin(cursor);
      tell(extend(to), to);
    } else if (event.key === "Delete" || event.key === "Backspace") paintCell(cursor, ERASER);
    else if (event.key === "Escape") entrance = undefined;
  }

  function focus({ target }: FocusEvent) {
    const index = (it: Element) => [...it.parentElement!.children].indexOf(it);
    const cell = (target as Element).closest("[role=gridcell]");
    if (cell) cursor = { row: index(cell.parentElement!), col: index(cell) };
  }
</script>

<svelte:window onkeyup={(event) => event.key === "Shift" && end()} onblur={end} />

<div
  role="presentation"
  onpointerdowncapture={down}
  onpointermove={(event) =>
    event.currentTarget.hasPointerCapture(event.pointerId) && extend(cellUnder(event))}
  onlostpointercapture={(event) => event.target === event.currentTarget && end()}
  oncontextmenu={(event) => event.preventDefault()}
  onkeydowncapture={key}
  onfocusin={focus}
>
  <Board
    bind:this={board}
    cells={view.cells}
    fixtures={{ exits, headings: view.exitHeadings, portals: view.portals }}
    labels={view.labels}
    marked={entrance && [entrance]}
    press={paintCell}
    push={() => {}}
    notes={(cell) => [...notesAt(cell, view, heat), ...editsAt(cell, suggestions.edits)]}
  >
    <Marks {view} {heat} />
    {#if suggestions.edits}<EditMarks {view} {suggestions} />{/if}
  </Board>
</div>

<style>
  div {
    display: grid;
    justify-items: center;
    width: min(100%, var(--pinned-side, var(--side)));
    margin: 0 auto;
  }
  div,
  div :global([role="gridcell"]) {
    cursor: crosshair;
  }
  /* A gap can be painted too. */
  div :global([role="gridcell"]:not(.open)) {
    box-shadow: inset 0 0 0 0.5px #fff2;
  }
</style>
