<!-- @component The games that were opened from a file or a link, and the others that are half played. -->
<script lang="ts" module>
  export interface Summary {
    title: string;
    progress: string;
    isUnderWay: boolean;
  }
</script>

<script lang="ts" generics="About extends Summary">
  import { tick, type Snippet } from "svelte";
  import { moveAside, putBack } from "../keep/aside";
  import { route } from "../shell/route.svelte";
  import { settings } from "../shell/settings.svelte";
  import Icon from "../ui/Icon.svelte";
  import { keptGames, type KeptGame } from "./addresses";
  import { Deals } from "./deals";
  import { t } from "./words";

  interface Props {
    /** Opens a game, and gives what sums it up in the present language. */
    open: (game: KeptGame) => Promise<() => About>;
    picture?: Snippet<[About]>;
    /** Is called when the list first stands on the page. */
    listed?: () => void;
  }
  const { open, picture, listed }: Props = $props();

  /** Only this many games are shown at first, so that the pack below them stays in sight. */
  const FEW = 4;
  const { section } = route;
  let games = $state.raw<(KeptGame & { about: () => About })[]>([]);
  let isWhole = $state(false);
  let isLoading = $state(true);
  let removed = $state.raw<string[]>([]);

  /** A maze that was played from the editor does not count, since the editor still has it. */
  const wasOpened = ({ item, query }: KeptGame) => item === "play" && query.from !== "editor";

  async function load() {
    const found = [];
    for (const game of keptGames(section)) {
      if (!isWhole && found.length > FEW) break;
      // One that is damaged cannot be listed, and stays as it is.
      const about = await open(game).catch(() => {});
      const hasEarlierDeal = new Deals(game.key).last !== undefined;
      if (about && (wasOpened(game) || hasEarlierDeal || about().isUnderWay))
        found.push({ ...game, about });
    }
    [games, isLoading] = [found, false];
  }

  function remove({ key }: KeptGame) {
    const kept = moveAside(key);
    if (kept) removed = [...removed, kept];
    load();
  }

  function undo() {
    putBack(removed.at(-1)!);
    removed = removed.slice(0, -1);
    load();
  }

  const dateOf = (time?: number) =>
    time && time > 1 ? new Date(time).toLocaleDateString(settings.language) : "";

  load()
    .then(tick)
    .then(() => listed?.());
</script>

{#if games.length || removed.length}
  <section class="stack" aria-labelledby="kept-games">
    <h2 id="kept-games">{t.keptGames}</h2>
    <ul class="tiles">
      {#each isWhole ? games : games.slice(0, FEW) as game (game.key)}
        {const about = $derived(game.about())}
        <li class="card">
          <a href={game.address}>
            {#if picture}<span class="picture">{@render picture(about)}</span>{/if}
            <span>
              <strong>{about.title}</strong>
              <small class="soft">
                {[about.progress, dateOf(game.changed)].filter(Boolean).join(" · ")}
              </small>
            </span>
          </a>
          <button class="plain" aria-label={t.remove(about.title)} onclick={() => remove(game)}>
            <Icon name="close" />
          </button>
        </li>
      {/each}
    </ul>
    {#if removed.length}
      <p class="row">
        <span role="status">{t.removed}</span>
        <button onclick={undo}><Icon name="undo" />{t.undo}</button>
      </p>
    {/if}
    {#if !isWhole && games.length > FEW}
      <p><button onclick={() => ((isWhole = true), load())}>{t.showAll}</button></p>
    {/if}
  </section>
{:else if isLoading}<span class="unseen" aria-busy="true"></span>{/if}

<style>
  ul {
    --least: min(100%, 15rem);
    gap: 0.5rem;
  }
  li {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding: 0;
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.5rem 0 0.5rem 0.7rem;
    border-radius: var(--round);
    color: inherit;
    line-height: 1.25;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  a:hover strong {
    text-decoration: underline;
  }
  .picture {
    flex: 0 0 3rem;
  }
  small {
    display: block;
  }
</style>
