<!-- @component The campaign as a road that winds from row to row, with a stop for each level. -->
<script lang="ts" module>
  export interface Stop {
    level: LevelView;
    number: number;
    best: Best;
  }
</script>

<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { href } from "../../shell/route.svelte";
  import Stars from "../../ui/Stars.svelte";
  import type { LevelView } from "../../wasm/games";
  import { emblemsOf } from "./emblems";
  import GoalIcon from "./GoalIcon.svelte";
  import type { Best } from "./records";
  import { t, titleOf } from "./words";

  /** `here` is the number of the level to play next. */
  const { stops, here }: { stops: Stop[]; here?: number } = $props();
  const [medium, wide] = ["width >= 32rem", "width >= 40rem"].map((it) => new MediaQuery(it));
  const columns = $derived(3 + Number(medium.current) + Number(wide.current));
  const emblems = $derived(emblemsOf(stops.map((stop) => stop.level)));
  let list: HTMLElement;

  /** Brings a level to the middle of the screen, and gives it the focus. */
  export function goTo(number: number) {
    const link = list.children[number - 1]?.querySelector("a");
    link?.focus({ preventScroll: true });
    link?.scrollIntoView({ block: "center" });
  }
</script>

<ol bind:this={list} aria-label={t.path} style:--columns={columns}>
  {#each stops as { level, number, best }, index (number)}
    {const row = $derived(Math.floor(index / columns))}
    {const along = $derived(index % columns)}
    <li
      class={{ leftward: row % 2, turn: along === columns - 1, won: best.stars }}
      style:grid-area="{row + 1} / {row % 2 ? columns - along : along + 1}"
    >
      <a href={href(`match/${number}`)} aria-current={number === here && "step"}>
        <span class="disc">
          <GoalIcon contents={emblems[index]} />
          <span class="number">{number}</span>
        </span>
        <span class="name">{titleOf(level)}</span>
        <Stars count={best.stars} />
        {#if best.score !== undefined}<small class="soft">{t.best(best.score)}</small>{/if}
        {#if number === here}<span class="here">{t.here}</span>{/if}
      </a>
    </li>
  {/each}
</ol>

<style>
  ol {
    --disc: 3.9rem;
    --art: 2.4rem;
    --road: 0.7rem;
    /* How far a turn of the road reaches beyond its column. */
    --verge: 1.1rem;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    grid-auto-rows: 1fr;
    padding: 2.25rem calc(var(--verge) + 0.4rem) 0;
    isolation: isolate;
    background: linear-gradient(
      color-mix(in srgb, #5fdc84 16%, var(--card)),
      color-mix(in srgb, #6bb6ff 16%, var(--card)),
      color-mix(in srgb, #c894ff 16%, var(--card)),
      color-mix(in srgb, #ffab61 16%, var(--card))
    );
    border: 1px solid var(--line);
    border-radius: var(--round);
    list-style: none;
  }
  li {
    --paving: light-dark(#cfcfdb, #686b96);
    position: relative;
    padding-bottom: 1.9rem;
  }
  .won {
    --paving: var(--gold);
  }
  /* Each stop has the piece of road that leads on from it. */
  li:not(:last-child)::before {
    content: "";
    position: absolute;
    z-index: -1;
    inset: calc((var(--disc) - var(--road)) / 2) -50% auto 50%;
    border-top: var(--road) solid var(--paving);
  }
  li.turn:not(:last-child)::before {
    inset-inline-end: calc(-1 * var(--verge));
    height: calc(100% + var(--road));
    border: var(--road) solid var(--paving);
    border-left: none;
    border-radius: 0 3.5rem 3.5rem 0;
  }
  li.leftward::before {
    transform-origin: left;
    scale: -1 1;
  }
  a {
    display: grid;
    justify-items: center;
    gap: 0.15rem;
    border-radius: var(--round);
    color: inherit;
    line-height: 1.2;
    text-align: center;
    text-decoration: none;
  }
  a:focus-visible {
    outline-offset: 0;
  }
  .disc {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--disc);
    aspect-ratio: 1;
    margin-bottom: 0.3rem;
    border: 0.25rem solid var(--paving);
    border-radius: 50%;
    background: var(--card);
    box-shadow: var(--shadow);
    transition: scale 0.15s;
  }
  a:hover .disc {
    scale: 1.08;
  }
  .number,
  .here {
    position: absolute;
    z-index: 2;
    border-radius: 1rem;
    color: var(--paper);
    font-size: 0.8rem;
    font-weight: 800;
    white-space: nowrap;
  }
  .number {
    bottom: -0.6rem;
    min-width: 1.6rem;
    padding: 0.05rem 0.3rem;
    background: var(--ink);
  }
  .name {
    font-size: 0.85rem;
    font-weight: 600;
  }
  small {
    font-size: 0.75rem;
  }
  [aria-current="step"] .disc {
    border-color: var(--accent);
    box-shadow: 0 0 0 0.4rem color-mix(in srgb, var(--accent) 25%, transparent);
  }
  .here {
    top: -1.8rem;
    padding: 0.2rem 0.55rem;
    background: var(--accent);
    animation: hop 0.5s 8 alternate ease-in-out;
  }
  .here::after {
    content: "";
    position: absolute;
    top: 95%;
    left: calc(50% - 0.4rem);
    border: 0.4rem solid transparent;
    border-top-color: var(--accent);
  }
  @keyframes hop {
    to {
      translate: 0 -0.3rem;
    }
  }
</style>
