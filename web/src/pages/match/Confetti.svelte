<!-- @component One burst of tiles from the middle of the element round it. -->
<script lang="ts">
  const COUNT = 24;
  /** Steps of this angle spread any number of things evenly round a circle. */
  const GOLDEN_ANGLE = 2.4;

  const flights = Array.from({ length: COUNT }, (_, index) => {
    const [angle, reach] = [index * GOLDEN_ANGLE, 38 + (index % 5) * 5];
    return `--x: ${reach * Math.cos(angle)}px; --y: ${reach * Math.sin(angle)}px`;
  });
</script>

<svg viewBox="-50 -50 100 100" aria-hidden="true">
  {#each flights as style, index (index)}
    <g {style}><use href="#tile-{1 + (index % 8)}" transform="scale(0.07)" /></g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    z-index: 6;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  g {
    opacity: 0;
    animation: burst 1.7s cubic-bezier(0.15, 0.8, 0.4, 1);
  }
  @keyframes burst {
    0%,
    60% {
      opacity: 1;
    }
    60% {
      translate: var(--x) var(--y);
    }
    100% {
      translate: var(--x) calc(var(--y) + 14px);
      rotate: 400deg;
    }
  }
</style>
