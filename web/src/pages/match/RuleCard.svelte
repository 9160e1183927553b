<script lang="ts">
  import type { Rule } from "./rules";

  const { picture, isOnTile, color, name, text }: Rule = $props();
</script>

<div>
  <svg viewBox="0 0 100 100" aria-hidden="true">
    {#if isOnTile}<use href="#tile-1" />{/if}
    <use href="#{picture}" />
    {#if color}<use href="#tile-{color}" transform="translate(25 25) scale(0.5)" />{/if}
  </svg>
  <p><strong>{name}</strong><br />{text}</p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 2.75rem 1fr;
    align-items: center;
    gap: 0.75rem;
    font-size: 0.9rem;
    line-height: 1.35;
  }
  /* Without this, WebKit makes it as wide as the whole grid. */
  svg {
    width: 100%;
  }
</style>
