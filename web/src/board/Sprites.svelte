<!-- @component The art of match-3, in cells of 100 by 100. A page that draws any of it includes this once. -->
<script lang="ts">
  import ActorSprites from "./ActorSprites.svelte";
  import PackSprites from "./PackSprites.svelte";
  import { TILES } from "./tiles";

  const around = (count: number) =>
    Array.from({ length: count }, (_, index) => (index * 360) / count);
</script>

<svg aria-hidden="true">
  <defs>
    {#each TILES as { shape, light, dark }, index (shape)}
      <linearGradient id="shade-{index + 1}" x2="0.3" y2="1">
        <stop stop-color={light} /><stop offset="1" stop-color={dark} />
      </linearGradient>
      <g id="tile-{index + 1}" stroke-width="10">
        <path d={shape} fill={dark} stroke={dark} transform="translate(0 3)" />
        <path d={shape} fill="#0004" stroke="#0004" transform="translate(0 3)" />
        <path d={shape} fill={light} stroke={light} />
        <path d={shape} fill="url(#shade-{index + 1})" transform="translate(5 5) scale(0.9)" />
        <ellipse cx="42" cy="40" rx="8" ry="4.5" fill="#fff9" transform="rotate(-35 42 40)" />
      </g>
    {/each}
    <circle id="tile-0" cx="50" cy="50" r="38" fill="#8b8fb5" />

    <g id="stripe">
      <path
        d="M4 50l17-15v9h58v-9l17 15-17 15v-9H21v9z"
        fill="#fff"
        stroke="#23254a"
        stroke-width="3.5"
      />
    </g>
    <g id="bomb">
      <path d="M60 38q6-12 14-12" fill="none" stroke="#23254a" stroke-width="5" />
      <circle cx="50" cy="54" r="20" fill="#23254a" stroke="#fff" stroke-width="4" />
      <circle cx="43" cy="47" r="4.5" fill="#fffa" />
      <path
        d="M77 13l3 8 9 3-9 3-3 9-3-9-9-3 9-3z"
        fill="#ffe14d"
        stroke="#23254a"
        stroke-width="2.5"
      />
    </g>
    <g id="color_bomb">
      <circle cx="50" cy="50" r="41" fill="#2c2350" stroke="#fff" stroke-width="4" />
      {#each around(6) as angle, index (angle)}
        <circle cx="50" cy="26" r="9" fill={TILES[index].light} transform="rotate({angle} 50 50)" />
      {/each}
      <circle cx="50" cy="50" r="8" fill="#fff" />
    </g>
    <g id="propeller" fill="#fff" stroke="#23254a" stroke-width="3">
      {#each around(3) as angle (angle)}
        <path d="M50 52C28 20 44 8 54 12s8 20-4 40z" transform="rotate({angle} 50 52)" />
      {/each}
      <circle cx="50" cy="52" r="7" fill="#23254a" />
    </g>

    <g id="jelly">
      <rect
        x="3"
        y="3"
        width="94"
        height="94"
        rx="20"
        fill="#ff7fc099"
        stroke="#f0559f"
        stroke-width="4"
      />
      <path d="M11 28q0-17 17-17" fill="none" stroke="#fffc" stroke-width="4" />
    </g>
    <g id="carpet">
      <rect width="100" height="100" fill="#12907f" />
      <rect
        x="6"
        y="6"
        width="88"
        height="88"
        fill="none"
        stroke="#ffe9a8"
        stroke-width="3"
        stroke-dasharray="5 7"
      />
    </g>
    <g id="crate" stroke="#7a4a21" stroke-width="4">
      <rect x="7" y="7" width="86" height="86" rx="9" fill="#e0a35c" />
      <rect x="20" y="20" width="60" height="60" fill="#bd7e3c" />
      <path d="M20 70l50-50h10v10L30 80H20z" fill="#e0a35c" />
    </g>
    <g id="chain" fill="none">
      {#each [45, -45] as angle (angle)}
        <g transform="rotate({angle} 50 50)">
          {#each [["#2b2d45", 8], ["#d5d9e8", 4]] as const as [stroke, width] (stroke)}
            <g {stroke} stroke-width={width}>
              <rect x="-2" y="43" width="26" height="14" rx="7" />
              <rect x="76" y="43" width="26" height="14" rx="7" />
              <path d="M20 50h60" />
            </g>
          {/each}
        </g>
      {/each}
    </g>
    <g id="ice">
      <rect
        x="4"
        y="4"
        width="92"
        height="92"
        rx="12"
        fill="#c4efff55"
        stroke="#58bde8"
        stroke-width="4"
      />
      <path d="M14 38l24-24M14 56l42-42M68 86l18-18" stroke="#fff" stroke-width="5" />
    </g>
    <g id="cover">
      <rect
        x="5"
        y="5"
        width="90"
        height="90"
        rx="14"
        fill="#7c6bd6"
        stroke="#4b3d9c"
        stroke-width="4"
      />
      <path
        d="M36 38a14 14 0 1 1 21 12q-7 4-7 11M50 76v.1"
        fill="none"
        stroke="#fff"
        stroke-width="9"
      />
    </g>
    <g id="stack" fill="none" stroke="#c98a2b" stroke-width="5">
      <rect x="6" y="4" width="88" height="78" rx="14" />
      <path d="M12 89h76M20 96h60" />
    </g>
    <g id="barrel" stroke="#5c3517" stroke-width="4">
      <path d="M26 8h48q24 42 0 84H26Q2 50 26 8z" fill="#b9703a" />
      <path d="M42 8q-8 42 0 84M58 8q8 42 0 84" fill="none" stroke-width="2.5" />
      <path d="M18 28h64M18 72h64" stroke="#c9cfdf" stroke-width="8" />
    </g>
    <g id="moss">
      {#each around(8) as angle (angle)}
        <circle cx="50" cy="22" r="18" fill="#35702f" transform="rotate({angle} 50 50)" />
      {/each}
      <circle cx="50" cy="50" r="33" fill="#4f9440" />
      <path
        d="M36 38v.1M60 32v.1M68 56v.1M48 56v.1M32 62v.1M54 74v.1"
        stroke="#a5d66b"
        stroke-width="9"
      />
    </g>
    <g id="fruit">
      <path d="M30 58q14-20 26-46q2 28 14 50" fill="none" stroke="#5d7f2a" stroke-width="5" />
      <path d="M56 12q22-8 32 10q-22 8-32-10z" fill="#58b947" />
      <g fill="#d81e45" stroke="#fff" stroke-width="3">
        <circle cx="29" cy="68" r="20" /><circle cx="70" cy="72" r="20" />
      </g>
      <path d="M20 64l4-5M61 68l4-5" stroke="#fffb" stroke-width="5" />
    </g>
    <ActorSprites />
    <PackSprites />

    <ellipse
      id="portal"
      cx="50"
      cy="50"
      rx="42"
      ry="9"
      fill="#2c2350"
      stroke="#b78cff"
      stroke-width="6"
    />
    <path id="slide" d="M22 20l50 54M74 42v34H40" fill="none" stroke="#8b8fb5" stroke-width="12" />
    <!-- A gate on the upper edge of its cell, with an arrow that leads out. -->
    <g id="exit" fill="#17a34d" stroke="#fff" stroke-width="4">
      <rect x="4" y="-6" width="92" height="12" rx="6" />
      <path d="M50-22L78 6H61v13H39V6H22z" />
    </g>
    <g id="pairing">
      <g transform="translate(-6 -6) scale(0.72)"><use href="#tile-1" /><use href="#stripe" /></g>
      <g transform="translate(34 34) scale(0.72)"><use href="#tile-4" /><use href="#bomb" /></g>
    </g>
  </defs>
</svg>

<style>
  svg {
    position: absolute;
    width: 0;
    height: 0;
  }
  /* The copy that `use` makes inherits nothing from this element, so the style is set on each child. */
  defs * {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
