<!-- @component The art of the pieces that levels of the pack define, as a part of `Sprites`. -->
<svelte:options namespace="svg" />

<script lang="ts">
  const CORNERS = [0, 90, 180, 270];
</script>

<g id="rock" stroke="#4a4f63" stroke-width="4">
  <path d="M8 66l10-36 30-20 32 12 13 40-14 28H24z" fill="#9298ad" />
  <path d="M18 30l30-20 32 12-22 22-26 4z" fill="#c0c5d6" />
  <path d="M58 44l21 46M32 48l-8 42" fill="none" stroke-width="3" />
</g>
<g id="ivy" stroke="#1f5a2e">
  <path d="M4 92Q18 50 8 10Q50 20 92 8Q82 50 94 92Q50 80 4 92" fill="none" stroke-width="6" />
  {#each CORNERS as angle (angle)}
    <path
      d="M5 5l27-1-5 12 9 20-20-9-12 5z"
      fill="#58b947"
      stroke-width="3"
      transform="rotate({angle} 50 50)"
    />
  {/each}
</g>
<g id="pillar" fill="#e3ded0" stroke="#6d6652" stroke-width="4">
  <path d="M24 18h52v64H24z" />
  <path d="M38 22v56M50 22v56M62 22v56" stroke-width="3" />
  <path d="M10 5h80v14H10zM10 81h80v14H10z" />
</g>
<g id="licorice">
  <circle cx="50" cy="50" r="42" fill="#1c1824" stroke="#a59bb8" stroke-width="3" />
  <path
    d="M50 50a5 5 0 0 1 10 0a11 11 0 0 1-22 0a17 17 0 0 1 34 0a23 23 0 0 1-46 0a28.5 28.5 0 0 1 57 0"
    fill="none"
    stroke="#a59bb8"
    stroke-width="3.5"
  />
</g>
<g id="volcano" stroke-width="2.5">
  <path d="M38 17v.1M51 11v.1M63 16v.1" stroke="#b4b7c9" stroke-width="16" />
  <path d="M3 95Q28 68 36 28h28q8 40 33 67z" fill="#80563f" stroke="#45291b" />
  <path d="M36 28h28l7 26-9-5-4 19-9-16-8 8-3-13-8 5z" fill="#ff5a1f" stroke="#b32a00" />
  <ellipse cx="50" cy="28" rx="14" ry="4.5" fill="#ffd23f" stroke="#b32a00" />
</g>

<style>
  g {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
