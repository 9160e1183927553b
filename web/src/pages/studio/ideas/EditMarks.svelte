<!-- @component Each suggested edit on its cell, with its effect. Keys reach them in their list. -->
<script lang="ts" module>
  import { isSame } from "../../../board/Board.svelte";
  import { say } from "../../../shell/say";
  import type { At, DraftView, SuggestedEdit } from "../../../wasm/studio";
  import { signed } from "../sim/words";
  import type { Suggestions } from "./suggestions.svelte";
  import { t } from "./words";

  export function editsAt(cell: At, edits: SuggestedEdit[] = []) {
    const here = edits.filter((edit) => isSame(edit.cell, cell));
    return here.map(({ message, difference }) => t.onCell(say(message), signed(difference)));
  }
</script>

<script lang="ts">
  const { view, suggestions }: { view: DraftView; suggestions: Suggestions } = $props();
  const byCell = $derived.by(() => {
    const groups: Record<string, NonNullable<Suggestions["edits"]>> = {};
    for (const edit of suggestions.edits ?? [])
      (groups[`${edit.cell.row + 1} / ${edit.cell.col + 1}`] ??= []).push(edit);
    return Object.entries(groups);
  });
</script>

<div
  class="marks"
  aria-hidden="true"
  style:--rows={view.cells.length}
  style:--cols={view.cells[0].length}
>
  {#each byCell as [area, edits] (area)}
    <div style:grid-area={area}>
      {#each edits as edit (edit)}
        <button
          tabindex="-1"
          class={{ harder: edit.difference < 0, pointed: edit === suggestions.pointed }}
          title={say(edit.message)}
          onmousedown={(event) => event.preventDefault()}
          onclick={() => suggestions.apply(edit)}
        >
          <span>{signed(edit.difference)}</span>
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .marks {
    position: absolute;
    z-index: 3;
    inset: 0;
    container-type: inline-size;
    display: grid;
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--cols), minmax(0, 1fr));
    pointer-events: none;
  }
  .marks > div {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: minmax(0, 1fr);
  }
  button {
    --mark: #0b7249;
    align-items: end;
    min-width: 0;
    min-height: 0;
    padding: 0;
    border: 3px solid var(--mark);
    border-radius: 0.5rem;
    background: none;
    box-shadow: 0 0 0 1.5px #fff;
    pointer-events: auto;
  }
  .harder {
    --mark: #b81f35;
  }
  button:hover,
  .pointed {
    z-index: 1;
    background: #fff6;
    box-shadow: 0 0 0 4px var(--gold);
  }
  span {
    flex: 1;
    background: var(--mark);
    color: #fff;
    font-size: min(1rem, 27cqw / var(--cols));
    font-weight: 700;
    line-height: 1.15;
    white-space: nowrap;
  }
</style>
