<script lang="ts">
  import { recorded } from "../../keep/slot";
  import { href } from "../../shell/route.svelte";
  import { settings } from "../../shell/settings.svelte";
  import Await from "../../ui/Await.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Title from "../../ui/Title.svelte";
  import { learn } from "../../wasm/learn";
  import Shelf from "./own/Shelf.svelte";
  import Picture from "./Picture.svelte";
  import { PUZZLES, solvedKey } from "./starters";
  import { t } from "./words";

  const lessons = Promise.all(
    PUZZLES.map(async (puzzle) => {
      const lesson = await (await learn()).lesson({ kind: "puzzle", puzzle });
      const { scenes } = await (await learn()).explain(puzzle, lesson.samples.at(-1)?.input ?? "");
      const { picture } = scenes[puzzle === "match" || puzzle === "maze" ? 1 : scenes.length - 1];
      return { puzzle, lesson, picture, isSolved: recorded(solvedKey(puzzle)) };
    }),
  );
</script>

<Title text={t.title} />
<div class="stack">
  <p class="soft">{t.lead}</p>
  <Await promise={lessons}>
    {#snippet children(lessons)}
      <ul class="tiles">
        {#each lessons as { puzzle, lesson, picture, isSolved } (puzzle)}
          <li>
            <a class="card" href={href(`learn/${puzzle}`)}>
              <Picture {picture} />
              <h2>{lesson[settings.language].title}</h2>
              <span class="soft">{t.topics[puzzle]}</span>
              {#if isSolved}<span class="row solved"><Icon name="check" />{t.solved}</span>{/if}
            </a>
          </li>
        {/each}
      </ul>
    {/snippet}
  </Await>
  <Shelf />
</div>

<style>
  ul {
    --least: clamp(9.5rem, 27vw, 18rem);
    --picture: clamp(7rem, 15vw, 10rem);
  }
  a {
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.2rem;
  }
  h2 {
    margin-top: 0.6rem;
    font-size: 1.05rem;
  }
  .solved {
    color: var(--good);
  }
</style>
