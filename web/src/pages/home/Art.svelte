<script lang="ts">
  import Sprites from "../../board/Sprites.svelte";
  import { drawing } from "../dots/drawings";
  import Painting from "../dots/Painting.svelte";
  import MazePicture from "../maze/MazePicture.svelte";
  import ToolArt from "./ToolArt.svelte";
  import type { Card } from "./words";

  const { path }: { path: Card } = $props();

  const maze = ["#######", "#o  # #", "### # #", "#     #", "# ## ##", "#  # @#", "#######"];
  const rocket = [
    12, 0, 15, 3, 17, 8, 17, 14, 21, 18, 21, 22, 17, 19, 14, 19, 12, 24, 10, 19, 7, 19, 3, 22, 3,
    18, 7, 14, 7, 8, 9, 3,
  ].flatMap((x, index, all) => (index % 2 ? [] : { x, y: all[index + 1] }));
  const stairs = (steps: number) => `v${steps}${"h1v-1".repeat(steps)}z`;
</script>

{#if path === "match"}
  <Sprites />
  <svg viewBox="0 0 300 300" aria-hidden="true">
    {#each [4, 2, 3, 1, 1, 1, 5, 3, 4] as color, index (index)}
      <use href="#tile-{color}" x={100 * (index % 3)} y={100 * Math.floor(index / 3)} />
    {/each}
    <use href="#stripe" x="100" y="100" />
  </svg>
{:else if path === "maze"}
  <MazePicture rows={maze} />
{:else if path === "dots"}
  <svg viewBox="-1 -1 26 26" aria-hidden="true">
    <Painting points={rocket} paint={drawing("rocket").paint} />
    {#each rocket as point (point)}<circle
        cx={point.x}
        cy={point.y}
        r="0.75"
        fill="var(--accent)"
      />{/each}
  </svg>
{:else if path === "robot"}
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path fill="#14a695" d="M0 0{stairs(9)}M8 0{stairs(8)}M0 8{stairs(8)}" />
    <path
      fill="#f5be55"
      d="M16 0{stairs(6)}M8 8{stairs(6)}M0 16{stairs(6)}M16 8{stairs(4)}M8 16{stairs(4)}"
    />
    <path stroke="var(--ink)" stroke-width="0.6" d="M20 15v3" />
    <circle cx="20" cy="15" r="0.9" fill="#ff5d73" />
    <rect x="16" y="17.5" width="8" height="6.5" rx="2" fill="var(--ink)" />
    <path stroke="var(--card)" stroke-width="1.3" stroke-linecap="round" d="M18.5 20v1M21.5 20v1" />
  </svg>
{:else if path === "learn"}
  <svg viewBox="0 0 96 36" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
    <rect width="54" height="36" rx="4" fill="#26284d" />
    <g stroke-width="2.4">
      <path stroke="#d9a6ff" d="M7 8h6M12 14.5h6M17 21h4M12 27.5h10" />
      <path stroke="#85bfff" d="M17 8h16M25 21h12" />
      <path stroke="#ffb86b" d="M22 14.5h20M41 21h5M26 27.5h8" />
    </g>
    {#each [0, 1, 2, 3, 4, 5, 6, 7, 8] as index (index)}
      <rect
        x={62 + 11.5 * (index % 3)}
        y={1.5 + 11.5 * Math.floor(index / 3)}
        width="10"
        height="10"
        rx="2"
        fill={index % 3 === 1 ? "#ff7083" : index % 2 ? "#ffdd55" : "#6bb6ff"}
      />
    {/each}
    <rect
      x="72.7"
      y="0.7"
      width="11.6"
      height="34.6"
      rx="3"
      fill="none"
      stroke="var(--ink)"
      stroke-width="1.2"
    />
    <circle cx="51" cy="28" r="7" fill="#17a34d" />
    <path d="M47.5 28l2.5 2.5 4.5-5" fill="none" stroke="#fff" stroke-width="1.8" />
  </svg>
{:else}
  <ToolArt {path} />
{/if}
