<!-- @component What was moved out of the way, to be put back, downloaded or deleted. -->
<script lang="ts">
  import { downloadKept, KEPT, originOf, putBack } from "../../keep/aside";
  import { store } from "../../keep/store.svelte";
  import { announce } from "../../shell/notices.svelte";
  import { settings } from "../../shell/settings.svelte";
  import Confirm from "../../ui/Confirm.svelte";
  import { t } from "./words";

  let all = $state.raw(store.keys(KEPT));

  export function load() {
    all = store.keys(KEPT);
  }

  function restore(kept: string) {
    putBack(kept);
    load();
    announce(t.restored);
  }

  function kindOf(key: string) {
    const start = key.replace(/^(earlier|discarded|accepted\/\w+)\//, "");
    return Object.entries(t.kinds).find(([prefix]) => start.startsWith(prefix))?.[1] ?? t.other;
  }
</script>

<svelte:window onstorage={load} />
<h2>{t.kept}</h2>
<p class="soft">{t.keptNote}</p>
{#each all as kept (kept)}
  {const { time, key } = $derived(originOf(kept))}
  <div class="card row" role="group" aria-label={key}>
    <p>
      <strong>{kindOf(key)}</strong> <code>{key}</code><br />
      <span class="soft">{new Date(time).toLocaleString(settings.language)}</span>
    </p>
    <button onclick={() => restore(kept)}>{t.putBack}</button>
    <button onclick={() => downloadKept(kept)}>{t.download}</button>
    <Confirm what={kindOf(key)} act={() => (store.remove(kept), load())} />
  </div>
{:else}
  <p class="card soft">{t.nothing}</p>
{/each}

<style>
  h2 {
    margin-top: 1rem;
  }
  div p {
    flex: 1 1 100%;
    overflow-wrap: anywhere;
  }
</style>
