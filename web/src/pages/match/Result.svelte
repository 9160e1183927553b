<!-- @component The card over a game that has ended. -->
<script lang="ts">
  import type { Remote } from "comlink";
  import Ending from "../../play/Ending.svelte";
  import type { Play } from "../../play/play.svelte";
  import { t as common } from "../../play/words";
  import { href } from "../../shell/route.svelte";
  import { say } from "../../shell/say";
  import { nextFrame } from "../../ui/motion";
  import Share from "../../ui/Share.svelte";
  import Stars from "../../ui/Stars.svelte";
  import type { MatchPlay } from "../../wasm/games";
  import Confetti from "./Confetti.svelte";
  import Goals from "./Goals.svelte";
  import { lossOf, t } from "./words";

  interface Props {
    play: Play<Remote<MatchPlay>>;
    /** Its date, if it is a level of the day. */
    date?: string;
    /** The best score before this game. */
    toBeat?: number;
    again: () => void;
  }
  const { play, date, toBeat, again }: Props = $props();
  const { status, level, figures, score, stars } = $derived(play.view);
</script>

{#snippet share(date: string)}
  <Share
    name={t.shareResult}
    isPrimary={stars > 0}
    address={() => play.address()}
    message={async () => say(await play.ask((engine) => engine.result(date)))}
  />
{/snippet}

{#if status.outcome === "won"}
  <!-- The card and its focus have the first two frames to themselves. -->
  {#await nextFrame().then(nextFrame) then}<Confetti />{/await}
  <Ending title={t.won}>
    <span class="stars"><Stars count={stars} /></span>
    <p>
      <strong>{t.points(score)}</strong>
      {#if toBeat !== undefined && score > toBeat}<span class="record">{t.newBest}</span>{/if}
      {#if level.stars && stars < 3}
        <span class="soft">{t.nextStar(level.stars[stars])}</span>
      {/if}
    </p>
    <div class="row">
      <button onclick={again}>{t.again}</button>
      {#if date}{@render share(date)}{:else}
        <a class="button primary" href={href(status.next ? `match/${status.next}` : "match")}>
          {status.next ? t.next : t.all}
        </a>
      {/if}
    </div>
  </Ending>
{:else}
  <Ending title={status.outcome === "lost" ? lossOf(play.view) : t.stuck}>
    {#if level.goals.length}
      <div>
        <span class="soft" aria-hidden="true">{t.stillToGo}</span>
        <Goals {level} left={figures.left} name={t.stillToGo} />
      </div>
    {/if}
    <div class="row">
      <button onclick={() => play.obey("undo")}>{common.undo}</button>
      <button class="primary" onclick={again}>{t.again}</button>
      {#if date}{@render share(date)}{/if}
    </div>
  </Ending>
{/if}

<style>
  .stars {
    margin-block: -0.3rem;
    font-size: 3rem;
  }
  .stars :global(svg) {
    overflow: visible;
  }
  /* The stars land one by one, in time with their bells. */
  .stars :global(.earned) {
    transform-box: fill-box;
    transform-origin: center;
    animation: land 0.3s 0.3s backwards cubic-bezier(0.3, 1.5, 0.6, 1);

    &:global(:nth-child(2)) {
      animation-delay: 0.6s;
    }
    &:global(:nth-child(3)) {
      animation-delay: 0.9s;
    }
  }
  strong {
    font-size: 1.25rem;
  }
  .record {
    display: inline-block;
    padding: 0 0.6rem;
    border-radius: 1rem;
    background: var(--gold);
    color: #23254a;
    font-weight: 700;
  }
  .soft {
    display: block;
    font-size: 0.9rem;
  }
  @keyframes land {
    from {
      scale: 2.4;
      opacity: 0;
    }
  }
</style>
