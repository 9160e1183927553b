<!-- @component Links to parts of the site, each with its picture. -->
<script lang="ts">
  import { href } from "../../shell/route.svelte";
  import Art from "./Art.svelte";
  import { t, type Card } from "./words";

  const { small, wide = [] }: { small: Card[]; wide?: Card[] } = $props();
</script>

<ul>
  {#each [...small, ...wide] as path (path)}
    <li data-section={wide.length ? path : undefined} class={{ wide: wide.includes(path) }}>
      <a class="card" href={href(path)}>
        <div class="art"><Art {path} /></div>
        <div class="text">
          <h2>{t.cards[path][0]}</h2>
          <p class="soft">{t.cards[path][1]}</p>
        </div>
      </a>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(2, 1fr);
    gap: clamp(0.6rem, 1.6vw, 1.1rem);
    padding: 0;
  }
  li {
    display: grid;
  }
  .card {
    grid-template-rows: auto 1fr;
    padding: 0;
    overflow: hidden;
  }
  .art {
    display: grid;
    place-items: center;
    padding: clamp(0.6rem, 2vw, 1.4rem);
    background: var(--tint);
  }
  .art :global(> svg) {
    width: min(78%, 10.5rem);
  }
  .text {
    display: grid;
    align-content: start;
    gap: 0.3rem;
    padding: clamp(0.7rem, 2vw, 1.1rem);
    font-size: clamp(0.85rem, 1.5vw, 1rem);
  }
  h2 {
    color: var(--accent);
    font-size: 1.2em;
  }
  .wide {
    grid-column: span 2;

    & .art :global(> svg) {
      width: min(100%, 16rem);
    }
  }
  @media (width >= 46rem) {
    ul {
      grid-template-columns: repeat(4, 1fr);
    }
  }
</style>
