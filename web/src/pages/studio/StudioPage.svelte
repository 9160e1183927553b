<script lang="ts">
  import { unpack } from "../../keep/link";
  import { amend, href, route } from "../../shell/route.svelte";
  import Await from "../../ui/Await.svelte";
  import Campaign from "./campaign/Campaign.svelte";
  import { adopt } from "./drafts";
  import { Editing } from "./editing.svelte";
  import Editor from "./Editor.svelte";
  import { muster } from "./sim/crew";

  const { item, query } = route;
  muster();

  /** A level from a link becomes a draft, so it replaces nothing. */
  async function open() {
    if (item !== "open") return Editing.open(item);
    const id = await adopt(await unpack(query.level));
    amend(href(`studio/${id}`));
    return Editing.open(id);
  }
  const opening = item === "campaign" ? undefined : open();
</script>

{#if opening}
  <Await promise={opening} whole>
    {#snippet children(editing)}<Editor {editing} />{/snippet}
  </Await>
{:else}
  <Campaign />
{/if}
