<script lang="ts">
  import Sprites from "../../board/Sprites.svelte";
  import type { KeptGame } from "../../play/addresses";
  import KeptGames from "../../play/KeptGames.svelte";
  import OpenFile from "../../play/OpenFile.svelte";
  import { peek, viewOnce } from "../../play/saves";
  import { t as common } from "../../play/words";
  import { href } from "../../shell/route.svelte";
  import Await from "../../ui/Await.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Title from "../../ui/Title.svelte";
  import { games } from "../../wasm/games";
  import DayCard from "./DayCard.svelte";
  import Path from "./Path.svelte";
  import { bestOf } from "./records";
  import { levelJustLeft } from "./visits";
  import { t, titleOf } from "./words";

  const campaign = games().then(async ({ matchPack }) =>
    (await matchPack()).map((level, index) => ({
      level,
      number: index + 1,
      best: bestOf(level.name!),
    })),
  );
  let path: Path | undefined = $state();
  let returnTo = levelJustLeft();

  /** On a phone the kept games stand above the path, so this waits until they are listed. */
  function comeBack() {
    if (returnTo) path?.goTo(returnTo);
    returnTo = undefined;
  }

  async function open({ text, item, query }: KeptGame) {
    const { status, level, movesLeft } = await viewOnce(new (await games()).MatchPlay(text, 0n));
    return () => ({
      title: item === "day" ? `${t.day} ${query.date ?? ""}` : titleOf(level),
      progress: status.outcome === "won" ? common.finished : t.movesLeft(movesLeft),
      isUnderWay: status.outcome === "playing" && Boolean(peek(text)?.isTouched),
    });
  }
</script>

<Sprites />
<Title text={t.title}><OpenFile /></Title>
<Await promise={campaign}>
  {#snippet children(stops)}
    {const here = $derived(stops.find((it) => !it.best.stars)?.number)}
    {const stars = $derived(stops.reduce((sum, it) => sum + it.best.stars, 0))}
    <div class="campaign">
      <div class="stack side">
        <p class="card row summary">
          <strong>{t.total(stars, 3 * stops.length)}</strong>
          {#if here}
            <a class="button primary" href={href(`match/${here}`)}>
              <Icon name="play" />{t.resume(here)}
            </a>
            <button title={t.showHere} aria-label={t.showHere} onclick={() => path?.goTo(here)}>
              <Icon name="place" />
            </button>
          {/if}
        </p>
        <DayCard />
        <KeptGames {open} listed={comeBack} />
      </div>
      <Path bind:this={path} {stops} {here} />
    </div>
  {/snippet}
</Await>

<style>
  .campaign {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
  }
  .summary {
    flex-wrap: nowrap;
    gap: 0.4rem;
    padding: 0.6rem 0.75rem;
    line-height: 1.2;

    & strong {
      flex: 1;
    }
    & a {
      padding-inline: 0.6rem;
    }
    & button {
      padding: 0;
    }
  }
  @media (width >= 60rem) {
    .campaign {
      grid-template-columns: 22rem minmax(0, 1fr);
      align-items: start;
      gap: 1.25rem;
    }
    .side {
      position: sticky;
      top: 0.75rem;
      max-height: calc(100svh - 1.5rem);
      overflow-y: auto;
    }
  }
</style>
