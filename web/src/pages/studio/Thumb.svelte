<!-- @component A small picture of a draft's board. -->
<script lang="ts">
  import type { DraftView } from "../../wasm/studio";

  const { view }: { view?: DraftView } = $props();
  const lines = $derived(view?.cells ?? [[undefined]]);
  const cells = $derived(
    lines.flatMap((line, row) =>
      line.flatMap((it, col) => (it ? { it, x: 100 * col, y: 100 * row } : [])),
    ),
  );
  const sprites = $derived(
    cells.flatMap(({ it: { under, tile, top }, x, y }) =>
      [under?.look, tile?.color && `tile-${tile.color}`, tile?.special, top?.look].flatMap((id) =>
        id ? { href: `#${id}`, x, y } : [],
      ),
    ),
  );
</script>

<svg viewBox="-20 -20 {100 * lines[0].length + 40} {100 * lines.length + 40}" aria-hidden="true">
  <path d={cells.map(({ x, y }) => `M${x + 4} ${y + 4}h92v92h-92z`).join("")} />
  {#each sprites as sprite, index (index)}<use {...sprite} />{/each}
</svg>

<style>
  svg {
    width: 100%;
    aspect-ratio: 1;
    border-radius: 8%;
    background: light-dark(#433f78, #0c0d1d);
  }
  path {
    fill: light-dark(#efeafd, #34376a);
  }
</style>
