<!-- @component The picture of a maker's tool, or of three of them side by side. -->
<script lang="ts">
  import type { Card } from "./words";

  const { path }: { path: Card } = $props();

  const tiles = ["#ff7083", "#6bb6ff", "#ffdd55", "#ffdd55", "#5fd68a", "#ff7083"];
  const fish = [10, 19, 14, 14.5, 20, 14.5, 23.5, 18, 27, 15, 27, 23, 23.5, 20, 20, 23.5, 14, 23.5];
  const walls = "M4 4h28v28H4zM4 13h12M23 4v16M12 22h11M14 32v-4";
</script>

{#snippet studio()}
  {#each tiles as fill, index (index)}
    <rect
      x={2 + 11 * (index % 3)}
      y={2 + 11 * Math.floor(index / 3)}
      width="10"
      height="10"
      rx="2.5"
      {fill}
    />
  {/each}
  <path stroke="var(--card)" stroke-width="5" d="M4.5 30h27" />
  <path stroke="var(--accent)" stroke-width="5" d="M4.5 30h15" />
{/snippet}

{#snippet maze(ink: string)}
  <path fill="none" stroke={ink} stroke-width="2.4" d={walls} />
  <circle cx="9" cy="9" r="2.6" fill="#ff5d73" />
  <circle cx="27.5" cy="27.5" r="2" fill="none" stroke="#14a695" stroke-width="1.3" />
{/snippet}

{#snippet editor()}
  {@render maze("var(--ink)")}
  <path
    fill="#ffc233"
    stroke="#23254a"
    stroke-width="0.8"
    d="M23 20l1-4.5 7.5-7.5 3.5 3.5-7.5 7.5z"
  />
{/snippet}

{#snippet paper()}
  <rect
    x="5"
    y="1"
    width="26"
    height="34"
    rx="1.5"
    fill="#fff"
    stroke="#b0b1d0"
    stroke-width="0.6"
  />
  <path stroke="#5c5d7a" stroke-width="1.4" d="M12 6h12" />
{/snippet}

{#snippet dots()}
  {@render paper()}
  <polyline points={fish.slice(0, 10).join(" ")} fill="none" stroke="#e0527a" stroke-width="0.9" />
  {#each { length: fish.length / 2 }, index (index)}
    <circle cx={fish[2 * index]} cy={fish[2 * index + 1]} r="0.85" fill="#23254a" />
  {/each}
  <circle cx="14.5" cy="18" r="1" fill="none" stroke="#23254a" stroke-width="0.6" />
{/snippet}

<svg
  viewBox="0 0 {path === 'make' ? 108 : 36} {path === 'make' ? 40.5 : 36}"
  aria-hidden="true"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  {#if path === "studio"}
    {@render studio()}
  {:else if path === "editor"}
    {@render editor()}
  {:else if path === "sheets/dots"}
    {@render dots()}
  {:else if path === "sheets/mazes"}
    {@render paper()}
    <g transform="translate(7.2 9.5) scale(0.6)">{@render maze("#23254a")}</g>
  {:else}
    {#each [studio, editor, dots] as tool, index (index)}
      <g transform="translate({37 * index} 2.25)">{@render tool()}</g>
    {/each}
  {/if}
</svg>
