<script lang="ts">
  import { fetchKept, KEPT } from "../../keep/slot";
  import { store } from "../../keep/store.svelte";
  import { settings } from "../../shell/settings.svelte";
  import Title from "../../ui/Title.svelte";
  import { t } from "./words";

  let kept = $state(store.keys(KEPT));

  function remove(key: string) {
    store.remove(key);
    kept = store.keys(KEPT);
  }
</script>

<Title text={t.title} />
<div class="stack">
  {#each t.text as paragraph (paragraph)}<p>{paragraph}</p>{/each}
  <p><a href="licenses.txt">{t.licenses}</a></p>
  <h2>{t.kept}</h2>
  <p class="soft">{t.keptNote}</p>
  {#each kept as key (key)}
    {const [, time, ...name] = $derived(key.split("/"))}
    <p class="card row">
      <span>
        <code>{name.join("/")}</code><br />{new Date(+time).toLocaleString(settings.language)}
      </span>
      <button onclick={() => fetchKept(key)}>{t.download}</button>
      <button onclick={() => remove(key)}>{t.remove}</button>
    </p>
  {:else}
    <p class="card soft">{t.nothing}</p>
  {/each}
</div>

<style>
  div {
    max-width: 42rem;
  }
  h2 {
    margin-top: 1rem;
  }
  span {
    flex: 1 1 10rem;
    overflow-wrap: anywhere;
  }
</style>
