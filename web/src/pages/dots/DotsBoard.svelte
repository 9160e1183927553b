<script lang="ts">
  import { announce } from "../../shell/notices.svelte";
  import { ARROWS } from "../../ui/keys";
  import { animate } from "../../ui/motion";
  import Numeral from "../../ui/Numeral.svelte";
  import type { Drawing } from "./drawings";
  import Painting from "./Painting.svelte";
  import { distance, frameOf, polyline, toward, type Point } from "./points";
  import { t } from "./words";

  interface Props {
    points: Point[];
    joined: number;
    next?: number;
    paint?: Drawing["paint"];
    /** `aim` gives the dot to join. It is called once all earlier inputs have been played. */
    join: (aim: () => number | undefined) => void;
  }
  const { points, joined, next, paint, join }: Props = $props();
  const { radius, side, viewBox } = $derived(frameOf(points));
  const isDone = $derived(next === undefined);

  let svg: SVGSVGElement;
  const dots: SVGGElement[] = $state([]);
  let cursor = $state(0);
  let hinted = $state<number>();
  let pen = $state<Point>();

  export function pointOut() {
    hinted = next;
    if (next !== undefined) dots[next].focus();
  }

  /** Takes the focus back to the dot that last had it. */
  export function focus() {
    dots[cursor].focus({ preventScroll: true });
  }

  export function refuse(index: number) {
    announce(t.wrong(joined + 1));
    animate(dots[index].firstElementChild, { scale: [1, 0.6, 1.15, 1] }, { duration: 300 });
  }

  function choose(index: number) {
    join(() => index);
  }

  /** The next dot counts as hit within a fingertip of it. Any other must be pressed exactly. */
  function draw({ clientX, clientY }: PointerEvent, isPress = false) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    pen = { x, y };
    join(() => {
      if (next !== undefined && distance({ x, y }, points[next]) < side / 17) return next;
      const index = points.findIndex((point) => distance({ x, y }, point) < radius);
      return isPress && index >= 0 ? index : undefined;
    });
  }

  function press(event: PointerEvent) {
    svg.setPointerCapture(event.pointerId);
    draw(event, true);
  }

  function onkeydown(event: KeyboardEvent) {
    const way = ARROWS[event.key];
    if (way) dots[toward(points, cursor, way)].focus();
    else if (event.key === "Enter" || event.key === " ") choose(cursor);
    else return;
    event.preventDefault();
  }
</script>

<svg
  bind:this={svg}
  class="card playfield"
  role="group"
  aria-label={t.title}
  {viewBox}
  style:--radius="{radius}px"
  onpointerdown={press}
  onpointermove={(event) => pen && draw(event)}
  onlostpointercapture={() => (pen = undefined)}
>
  {#if isDone && paint}
    <Painting {points} {paint} />
  {:else}
    <polyline points={polyline([...points.slice(0, joined), ...(pen && !isDone ? [pen] : [])])} />
  {/if}
  {#each points as { x, y }, index (index)}
    <g
      bind:this={dots[index]}
      class={{
        joined: index < joined,
        wanted: index === next && (index === 0 || hinted === index),
        gone: isDone && paint,
      }}
      role="button"
      aria-label={t.dot(index + 1, index < joined)}
      tabindex={index === cursor && !isDone ? 0 : -1}
      transform="translate({x} {y})"
      onfocus={() => (cursor = index)}
      onclick={(event) => event.detail === 0 && choose(index)}
      {onkeydown}
    >
      <circle r={radius} />
      <Numeral value={index + 1} size={radius * (index < 99 ? 1.1 : 0.85)} />
    </g>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    padding: 0;
    cursor: crosshair;
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: calc(0.4 * var(--radius));
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  g {
    fill: var(--ink);
    font-weight: 700;
    outline: none;
    transition: opacity 0.5s;
  }
  circle {
    fill: var(--tint);
    stroke: var(--accent);
    stroke-width: calc(0.1 * var(--radius));
  }
  .joined circle {
    fill: var(--accent);
  }
  .joined {
    fill: var(--paper);
  }
  .wanted circle {
    fill: var(--gold);
    animation: beat 0.6s infinite alternate;
  }
  .wanted {
    fill: #23254a;
  }
  g:focus-visible circle {
    stroke: var(--ink);
    stroke-width: calc(0.35 * var(--radius));
  }
  .gone {
    opacity: 0;
  }
  @keyframes beat {
    to {
      scale: 1.25;
    }
  }
</style>
