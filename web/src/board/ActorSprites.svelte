<!-- @component The art of the presets that count or act, as a part of `Sprites`. -->
<svelte:options namespace="svg" />

<script lang="ts">
  /** The color and width of a dark stroke, and of the light one on it. */
  const OUTLINED = [
    ["#23254a", 14],
    ["#ffd23f", 7],
  ] as const;
</script>

<g id="conveyor">
  <rect width="100" height="100" fill="#8d96ad" />
  <path d="M3 0v100M97 0v100" stroke="#4b5270" stroke-width="6" />
  <path d="M26 22L50 5l24 17M26 97l24-17 24 17" fill="none" stroke="#fff" stroke-width="7" />
</g>
<path id="heading" d="M50 1l24 23H59v13H41V24H26z" fill="#23254a" stroke="#fff" stroke-width="5" />
<g id="countdown" fill="none" stroke="#c4122f">
  <circle cx="50" cy="52" r="43" stroke-width="6" />
  <path d="M38 5h24M82 14l8 8" stroke-width="8" />
</g>
<g id="generator">
  <rect
    x="7"
    y="7"
    width="86"
    height="86"
    rx="16"
    fill="#8e5bb5"
    stroke="#4f2d70"
    stroke-width="4"
  />
  <path d="M50 17v12M50 71v12M17 50h12M71 50h12" stroke="#f0e2ff" stroke-width="8" />
  <circle cx="50" cy="50" r="13" fill="#f0e2ff" />
</g>
<path
  id="paint"
  d="M76 54q18 22 18 28a18 15 0 0 1-36 0q0-6 18-28z"
  fill="#fff"
  stroke="#d6479b"
  stroke-width="6"
/>
<g id="shell" stroke="#1d6c68" stroke-width="4">
  <path d="M38 90L6 48Q12 10 50 10t44 38L62 90z" fill="#7fdcd4" />
  <path d="M44 88L24 22M50 88V12M56 88l20-66" fill="none" />
</g>
<g id="mystery">
  <circle cx="74" cy="74" r="22" fill="#7e57c2" stroke="#fff" stroke-width="4" />
  <path d="M66 68a8 8 0 1 1 12 7q-4 2-4 5M74 88v.1" fill="none" stroke="#fff" stroke-width="5" />
</g>
<g id="climber">
  <ellipse cx="50" cy="62" rx="36" ry="30" fill="#3dbb6c" stroke="#1d6b3b" stroke-width="4" />
  <path d="M33 36v.1M67 36v.1" stroke="#fff" stroke-width="27" />
  <path d="M33 35v.1M67 35v.1" stroke="#23254a" stroke-width="12" />
  <path d="M32 66q18 16 36 0" fill="none" stroke="#1d6b3b" stroke-width="5" />
</g>
<g id="mark">
  <circle cx="74" cy="74" r="22" fill="#1d8a48" stroke="#fff" stroke-width="4" />
  <path d="M74 86V62M63 72l11-11 11 11" fill="none" stroke="#fff" stroke-width="6" />
</g>
<g id="key" fill="none">
  {#each OUTLINED as [stroke, width] (stroke)}
    <path d="M40 76a11 11 0 1 1 0-.1H88v12M74 76v10" {stroke} stroke-width={width} />
  {/each}
</g>
<g id="lock">
  <path d="M30 44V30a20 20 0 0 1 40 0v14" fill="none" stroke="#8d96ad" stroke-width="10" />
  <rect
    x="13"
    y="40"
    width="74"
    height="54"
    rx="10"
    fill="#e8b33a"
    stroke="#8a6210"
    stroke-width="4"
  />
  <path d="M50 60v16" stroke="#5a3f08" stroke-width="10" />
</g>
<g id="cannon">
  <path d="M50 14v72M14 50h72" stroke="#2b2d45" stroke-width="24" />
  <circle cx="50" cy="50" r="32" fill="#5b6485" stroke="#d5d9e8" stroke-width="4" />
</g>
<g id="cake">
  <circle cx="50" cy="50" r="47" fill="#f7a8c8" stroke="#a8547a" stroke-width="3" />
  <circle
    cx="50"
    cy="50"
    r="37"
    fill="none"
    stroke="#fff"
    stroke-width="6"
    stroke-dasharray="0.1 9.6"
  />
  <path d="M50 4v92M4 50h92" stroke="#a8547a" stroke-width="2" />
  <path d="M34 34v.1M66 34v.1M34 66v.1M66 66v.1" stroke="#d81e45" stroke-width="11" />
</g>
<g id="dispenser" fill="none" stroke="#2b8ca8">
  <rect x="5" y="5" width="90" height="90" rx="12" stroke-width="6" />
  <path d="M28 8h44M28 92h44" stroke-width="14" />
</g>
<g id="armor">
  <rect
    x="7"
    y="7"
    width="86"
    height="86"
    rx="9"
    fill="#9aa5b8"
    stroke="#434b5e"
    stroke-width="5"
  />
  <path d="M22 22v.1M78 22v.1M22 78v.1M78 78v.1" stroke="#434b5e" stroke-width="10" />
  <path d="M50 28l18 8q0 26-18 36q-18-10-18-36z" fill="#dfe5f0" />
</g>
<g id="wheel">
  <circle cx="50" cy="50" r="47" fill="#39415a" stroke="#d5d9e8" stroke-width="3" />
  <circle cx="50" cy="50" r="6" fill="#d5d9e8" />
</g>
<g id="vine">
  <path d="M50 2q-14 24 0 48t0 48" fill="none" stroke="#2b5f38" stroke-width="7" />
  <path
    d="M44 28Q20 34 8 12q26-6 36 16zM50 50q12-28 42-22q-10 28-42 22zM55 76Q26 90 10 64q28-12 45 12z"
    fill="#4fae6a"
    stroke="#2b5f38"
    stroke-width="3"
  />
</g>
<circle
  id="chameleon"
  cx="50"
  cy="50"
  r="44"
  fill="none"
  stroke="#58a83a"
  stroke-width="6"
  stroke-dasharray="10 13"
/>
<g id="treasure">
  <rect
    x="4"
    y="4"
    width="92"
    height="92"
    rx="10"
    fill="#f5c542"
    stroke="#8a6210"
    stroke-width="4"
  />
  <path d="M5 40h90M24 5v90M76 5v90" stroke="#b8860b" stroke-width="5" />
</g>
<path
  id="custom"
  d="M50 8l11 28 31 2-24 20 8 30-26-16-26 16 8-30L8 38l31-2z"
  fill="#ffd23f"
  stroke="#c98400"
  stroke-width="5"
/>

<style>
  g,
  path,
  circle {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
