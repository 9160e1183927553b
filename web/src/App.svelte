<script lang="ts">
  import { pageFor } from "./pages";
  import Header from "./shell/Header.svelte";
  import Notices from "./shell/Notices.svelte";
  import { route } from "./shell/route.svelte";
  import { settings } from "./shell/settings.svelte";
  import { department } from "./shell/sitemap";
  import Await from "./ui/Await.svelte";

  $effect(() => {
    document.documentElement.lang = settings.language === "zh" ? "zh-Hans" : "en";
    document.documentElement.dataset.theme = settings.theme;
  });
</script>

<Header />
<main data-section={department()}>
  <Notices />
  {#key route.visit}
    <Await promise={pageFor(route.section, route.item)} whole>
      {#snippet children({ default: Page })}<Page />{/snippet}
    </Await>
  {/key}
</main>

<style>
  main {
    max-width: var(--page);
    margin: 0 auto;
    padding: 0 var(--edge) 2rem;
  }
</style>
