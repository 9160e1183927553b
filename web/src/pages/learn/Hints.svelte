<!-- @component Hints for one who is stuck, of which each press shows one more. -->
<script lang="ts">
  import { announce } from "../../shell/notices.svelte";
  import { say } from "../../shell/say";
  import Icon from "../../ui/Icon.svelte";
  import type { Said } from "../../wasm/problem";
  import Prose from "./Prose.svelte";
  import { t } from "./words";

  const { hints }: { hints: Said[] } = $props();
  let shown = $state(0);
</script>

<section class="card stack" aria-labelledby="hints">
  <h2 id="hints">{t.hints}</h2>
  {#if shown}
    <ol class="stack">
      {#each hints.slice(0, shown) as hint, index (index)}<li><Prose text={say(hint)} /></li>{/each}
    </ol>
  {/if}
  {#if shown < hints.length}
    <p>
      <button onclick={() => announce(say(hints[shown++]))}>
        <Icon name="hint" />{t.hint(shown + 1, hints.length)}
      </button>
    </p>
  {/if}
</section>

<style>
  ol {
    padding-left: 1.5rem;
    font-size: 0.95rem;
    overflow-wrap: anywhere;
  }
</style>
