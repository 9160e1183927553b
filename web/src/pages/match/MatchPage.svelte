<script lang="ts">
  import { parseSeed, randomSeed, unpack } from "../../keep/link";
  import { today } from "../../play/calendar";
  import { Play } from "../../play/play.svelte";
  import { amend, href, route } from "../../shell/route.svelte";
  import Await from "../../ui/Await.svelte";
  import { games, type MatchView } from "../../wasm/games";
  import { noSuchPage } from "../../wasm/problem";
  import MatchGame from "./MatchGame.svelte";
  import { recordWin } from "./records";

  const { item, query } = route;
  const date = item === "day" && !query.kept ? (query.date ?? today()) : undefined;
  const dayAddress = date === undefined ? undefined : href("match/day", { date });
  // A game is stored under its address. With the date and nothing else in that, the game outlasts
  // midnight, and every link to the day finds it.
  if (dayAddress) amend(dayAddress);

  async function puzzle() {
    if (item === "play") return unpack(query.game);
    if (date !== undefined) return (await games()).matchOfDay(date);
    const level = /^\d{1,4}$/.test(item) && (await (await games()).matchLevel(Number(item)));
    if (!level) throw noSuchPage();
    return level;
  }

  const nameOf = ({ status, level }: MatchView) => (status.number ? level.name : date);

  const open = async (text: string, seed = 0n) => new (await games()).MatchPlay(text, seed);
  const play = Play.begin({
    section: "match",
    address: dayAddress,
    open,
    start: async () =>
      open(await puzzle(), query.seed === undefined ? randomSeed() : parseSeed(query.seed)),
    note(view) {
      const name = nameOf(view);
      if (name && view.stars) recordWin(name, view.stars, view.score);
    },
  });
</script>

<Await promise={play} whole>
  {#snippet children(play)}<MatchGame {play} {date} name={nameOf(play.view)} />{/snippet}
</Await>
