<!-- @component What the marks of a picture mean. Each entry is a look and its meaning. -->
<script lang="ts" module>
  export type Look =
    | "reached"
    | "cutOff"
    | "heavy"
    | "differs"
    | "empty"
    | "filled"
    | "changed"
    | "astray"
    | "cursor";
</script>

<script lang="ts">
  const { entries, note }: { entries: [Look, string][]; note?: string } = $props();
</script>

<ul class="row soft">
  {#each entries as [look, meaning] (look)}
    <li><span class={look} aria-hidden="true"></span>{meaning}</li>
  {/each}
  {#if note}<li>{note}</li>{/if}
</ul>

<style>
  ul {
    gap: 0.1rem 0.9rem;
    padding: 0;
    font-size: 0.8rem;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }
  span {
    flex: none;
    width: 0.95rem;
    height: 0.95rem;
    border-radius: 0.15rem;
    background: var(--line);
    color: var(--paper);
    line-height: 0.95rem;
    text-align: center;
  }
  .reached {
    background: #14a695;
  }
  .cutOff {
    background: radial-gradient(#5c3d00 18%, #f5be55 22%);
  }
  .differs {
    border: 2px solid var(--ink);
    background: none;
  }
  .filled {
    background: var(--filled);
  }
  .changed {
    box-shadow: inset 0 0 0 3px var(--changed);
    background: none;
  }
  .astray {
    background: var(--bad);

    &::before {
      content: "×";
    }
  }
  .cursor {
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: none;
  }
</style>
