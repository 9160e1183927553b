<script lang="ts">
  import { unpack } from "../../keep/link";
  import { route } from "../../shell/route.svelte";
  import Await from "../../ui/Await.svelte";
  import { noSuchPage } from "../../wasm/problem";
  import DotsGame from "./DotsGame.svelte";
  import { drawing, NAMES } from "./drawings";
  import { Joining } from "./joining.svelte";
  import { pointsOf } from "./points";

  const { item, query } = route;
  const name = NAMES.find((_, index) => item === String(index + 1));

  async function load() {
    if (!name && item !== "play") throw noSuchPage();
    const field = name ? drawing(name).field : await unpack(query.game);
    return { points: await pointsOf(field), joining: await Joining.begin(field) };
  }
</script>

<Await promise={load()} whole>
  {#snippet children(game)}<DotsGame {...game} {name} />{/snippet}
</Await>
