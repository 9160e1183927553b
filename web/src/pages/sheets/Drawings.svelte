<!-- @component The built-in pictures. Choosing one adds it like any other file. -->
<script lang="ts">
  import { t } from "./words";

  const { add }: { add: (files: File[]) => unknown } = $props();
  const id = $props.id();
  const texts = import.meta.glob<string>("../../../../examples/drawings/*.svg", {
    query: "?raw",
    import: "default",
    eager: true,
  });
</script>

<div role="group" aria-labelledby={id}>
  <p {id} class="soft">{t.ours}</p>
  {#each Object.entries(texts) as [path, text] (path)}
    {const stem = $derived(path.replace(/.*\/|\.svg$/g, ""))}
    {const name = $derived(t.drawings[stem] ?? stem)}
    <button title={name} onclick={() => add([new File([text], name)])}>
      <img src="data:image/svg+xml,{encodeURIComponent(text)}" alt={name} draggable="false" />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.3rem;
  }
  p {
    grid-column: 1 / -1;
    font-size: 0.875rem;
  }
  button {
    min-width: 0;
    padding: 0.2rem;
    background: white;
  }
  img {
    width: 100%;
    aspect-ratio: 1;
    object-fit: contain;
    border-radius: 0.4rem;
  }
</style>
