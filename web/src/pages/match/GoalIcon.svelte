<!-- @component The picture of a goal. A goal that counts no one kind of thing gets a lightning bolt. -->
<script lang="ts">
  import CellArt from "../../board/CellArt.svelte";
  import type { Contents } from "../../wasm/games";

  const { contents, isPairing }: { contents: Contents; isPairing?: boolean } = $props();
</script>

{#if contents.tile || contents.top || contents.under}
  <CellArt {contents} />
{:else if isPairing}
  <svg viewBox="0 0 100 100" aria-hidden="true"><use href="#pairing" /></svg>
{:else}
  <svg viewBox="0 0 100 100" aria-hidden="true"><path d="M58 6L18 56h26l-6 38 44-54H54z" /></svg>
{/if}

<style>
  svg {
    width: var(--art);
  }
  path {
    fill: var(--gold);
    stroke: #c98400;
    stroke-width: 5;
    stroke-linejoin: round;
  }
</style>
