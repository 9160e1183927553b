<script lang="ts">
  import { recorded } from "../../keep/slot";
  import type { KeptGame } from "../../play/addresses";
  import { today } from "../../play/calendar";
  import KeptGames from "../../play/KeptGames.svelte";
  import OpenFile from "../../play/OpenFile.svelte";
  import { peek, viewOnce } from "../../play/saves";
  import { t as common } from "../../play/words";
  import { go, href } from "../../shell/route.svelte";
  import Await from "../../ui/Await.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Title from "../../ui/Title.svelte";
  import { puzzles } from "../../wasm/puzzles";
  import MazePicture from "./MazePicture.svelte";
  import { bestKey, newMazeAddress, PRESETS, titleOf } from "./mazes";
  import { t } from "./words";

  const date = today();
  const bestOfDay = recorded(bestKey(date));
  const pack = puzzles().then(async ({ mazePack }) =>
    (await mazePack()).map((text, index) => ({
      rows: text.trimEnd().split("\n"),
      number: index + 1,
      best: recorded(bestKey(index + 1)),
    })),
  );

  async function open({ text, item, query }: KeptGame) {
    const { status, rows } = await viewOnce(new (await puzzles()).MazePlay(text, true));
    const isWon = status.outcome === "won";
    return () => ({
      title: titleOf(item, query.date, status.number),
      progress: isWon ? common.finished : t.best(status.moves),
      isUnderWay: !isWon && Boolean(peek(text)?.isTouched),
      rows,
    });
  }
</script>

{#snippet solved(best?: number)}
  {#if best !== undefined}<span class="best"><Icon name="check" />{t.best(best)}</span>{/if}
{/snippet}

<Title text={t.title}><OpenFile /></Title>
<div class="stack">
  <div class="tiles" style:--least="min(100%, 24rem)">
    <section class="card stack">
      <h2>{t.day}</h2>
      <p class="soft">{t.dayNote}</p>
      <p class="row">
        <a class="button primary" href={href("maze/day", { date })}><Icon name="play" />{date}</a>
        {@render solved(bestOfDay)}
      </p>
    </section>
    <section class="card stack">
      <h2>{t.make}</h2>
      <p class="soft">{t.makeNote}</p>
      <p class="difficulties">
        {#each PRESETS as name (name)}
          <button onclick={() => go(newMazeAddress(name))}>{t.difficulties[name]}</button>
        {/each}
      </p>
    </section>
  </div>
  <KeptGames {open}>
    {#snippet picture({ rows })}<MazePicture {rows} />{/snippet}
  </KeptGames>
  <h2>{t.pack}</h2>
  <Await promise={pack}>
    {#snippet children(mazes)}
      <ol class="tiles">
        {#each mazes as { rows, number, best } (number)}
          <li>
            <a class="card" href={href(`maze/${number}`)}>
              <MazePicture {rows} />
              <strong>{t.numbered(number)}</strong>
              {@render solved(best)}
            </a>
          </li>
        {/each}
      </ol>
    {/snippet}
  </Await>
</div>

<style>
  ol {
    --least: clamp(6.25rem, 16vw, 10rem);
  }
  .difficulties {
    display: flex;
    gap: 0.4rem;

    & button {
      flex: auto;
      padding: 0;
    }
  }
  li a {
    align-content: start;
    justify-items: center;
    gap: 0.25rem;
    padding: 0.6rem;
  }
  .best {
    display: flex;
    align-items: center;
    gap: 0.2rem;
    color: var(--good);
    font-size: 0.85rem;
  }
</style>
