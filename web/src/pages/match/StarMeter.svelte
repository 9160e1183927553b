<!-- @component A bar in three parts, each of which leads to a star. `value` has 100 for each. -->
<script lang="ts">
  import { t } from "./words";

  const { value }: { value: number } = $props();
</script>

<div
  role="meter"
  aria-label={t.meter}
  aria-valuemin="0"
  aria-valuemax="300"
  aria-valuenow={value}
  aria-valuetext={t.meterAt(Math.floor(value / 100), value % 100)}
>
  <span class="track"><span style:translate="{value / 3 - 100}%"></span></span>
  {#each [1, 2, 3] as star (star)}
    <svg viewBox="0 0 24 24" class={{ full: value >= 100 * star }} style:--star={star}>
      <path d="M12 2.5l3 6.1 6.7 1-4.85 4.7 1.15 6.7-6-3.15-6 3.15 1.15-6.7-4.85-4.7 6.7-1z" />
    </svg>
  {/each}
</div>

<style>
  div {
    position: relative;
    display: grid;
    flex: 1;
    align-items: center;
    height: 1.4rem;
    margin-right: 0.7rem;
  }
  .track {
    height: 0.6rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--line);
  }
  .track span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: linear-gradient(90deg, #ff9d2e, var(--gold));
    transition: translate 0.35s ease-out;
  }
  svg {
    position: absolute;
    left: calc(var(--star) * 100% / 3 - 0.7rem);
    width: 1.4rem;
    fill: var(--card);
    stroke: var(--soft);
    stroke-width: 1.6;
    stroke-linejoin: round;
  }
  .full {
    fill: var(--gold);
    stroke: #c98400;
    animation: shine 0.6s;
  }
  @keyframes shine {
    40% {
      scale: 1.9;
      rotate: 25deg;
    }
  }
</style>
