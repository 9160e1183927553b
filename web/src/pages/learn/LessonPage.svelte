<!-- @component A built-in exercise, one from a teacher's link, or one of the user's own. -->
<script lang="ts">
  import { parseSeed, unpack } from "../../keep/link";
  import { route } from "../../shell/route.svelte";
  import { settings } from "../../shell/settings.svelte";
  import Await from "../../ui/Await.svelte";
  import Title from "../../ui/Title.svelte";
  import { learn, type Source } from "../../wasm/learn";
  import { noSuchPage } from "../../wasm/problem";
  import OwnPage from "./own/OwnPage.svelte";
  import { hasOwn, keepHandout } from "./own/shelf";
  import { t } from "./own/words";
  import { Bench } from "./run/bench.svelte";
  import type { Language } from "./run/runner";
  import { PUZZLES } from "./starters";
  import Workspace from "./Workspace.svelte";

  const { item, query } = route;

  async function open(source: Source) {
    return { lesson: await (await learn()).lesson(source), bench: new Bench(() => source) };
  }

  async function openHandout(link = "") {
    const opened = await open({ kind: "handout", text: await unpack(link) });
    return { ...opened, exercise: keepHandout(link, opened.lesson.en.title) };
  }

  async function openPuzzle() {
    const puzzle = PUZZLES.find((it) => it === item);
    if (!puzzle) throw noSuchPage();
    const language: Language = query.language === "js" ? "js" : "py";
    const linked =
      query.code === undefined ? undefined : { language, code: await unpack(query.code) };
    const seed = query.seed === undefined ? undefined : parseSeed(query.seed);
    return { ...(await open({ kind: "puzzle", puzzle })), exercise: puzzle, puzzle, linked, seed };
  }
</script>

{#if item === "own" && query.id && hasOwn(query.id)}
  <OwnPage exercise={query.id} />
{:else}
  <Await promise={item === "given" ? openHandout(query.exercise) : openPuzzle()} whole>
    {#snippet children(opened)}
      <Title text={opened.lesson[settings.language].title || t.untitled} />
      {#if item === "given"}<p class="soft">{t.fromLink}</p>{/if}
      <Workspace {...opened} />
    {/snippet}
  </Await>
{/if}

<style>
  p {
    margin-bottom: 0.75rem;
  }
</style>
