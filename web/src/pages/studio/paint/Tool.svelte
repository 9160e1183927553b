<!-- @component The picture of a brush that leaves no tile or piece. -->
<script lang="ts">
  const { name }: { name: string } = $props();
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  {#if name === "eraser"}
    <path d="M42 82H32L14 64l44-44 30 30-32 32h30M36 42l30 30" />
  {:else if name === "gap"}
    <rect x="14" y="14" width="72" height="72" rx="12" class="gap" />
  {:else if name === "open"}
    <rect x="14" y="14" width="72" height="72" rx="12" />
  {:else if name === "vacant"}
    <circle cx="50" cy="50" r="30" stroke-dasharray="9 14.5" />
  {:else if name === "spawner"}
    <path d="M16 22h68M32 44l18 16 18-16M32 66l18 16 18-16" stroke="#2f8fe6" stroke-width="10" />
  {:else if name === "portal"}
    <use href="#portal" y="-22" /><use href="#portal" y="22" />
  {:else}
    <use href="#exit" y="52" />
  {/if}
</svg>

<style>
  svg {
    width: var(--art);
    fill: none;
    stroke: var(--soft);
    stroke-width: 7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .gap {
    fill: light-dark(#433f78, #0c0d1d);
  }
</style>
