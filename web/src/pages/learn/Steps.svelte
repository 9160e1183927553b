<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import type { Scene } from "../../wasm/learn";
  import Picture from "./Picture.svelte";
  import { t } from "./words";

  const { scenes }: { scenes: Scene[] } = $props();
  /** New scenes start from the first. */
  let index = $derived(scenes && 0);
  const last = $derived(scenes.length - 1);
  const { caption, count, picture } = $derived(scenes[index]);
  const words = $derived(t.captions[caption](count));
</script>

<Picture {picture} label={words} isNumbered />
<p role="status"><span class="soft">{index + 1}/{scenes.length}</span> {words}</p>
<div>
  <button
    aria-label={t.previous}
    aria-disabled={!index}
    onclick={() => (index = Math.max(0, index - 1))}
  >
    <Icon name="back" />
  </button>
  <input type="range" max={last} aria-label={t.step} bind:value={index} />
  <button
    class="primary"
    aria-label={t.next}
    aria-disabled={index === last}
    onclick={() => (index = Math.min(last, index + 1))}
  >
    <Icon name="next" />
  </button>
</div>

<style>
  p {
    min-height: 3em;
    text-align: center;
  }
  div {
    display: flex;
    gap: 0.75rem;
  }
</style>
