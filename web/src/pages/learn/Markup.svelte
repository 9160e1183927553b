<!-- @component Parts of a statement. The library chooses the elements, and all else is text. -->
<script lang="ts">
  import type { Markup } from "../../wasm/learn";
  import Self from "./Markup.svelte";

  const { parts }: { parts: Markup[] } = $props();
</script>

<!-- prettier-ignore -->
{#each parts as part, index (index)}{#if typeof part === "string"}{part}{:else if part.tag === "br"}<br />{:else}<svelte:element this={part.tag}><Self parts={part.children} /></svelte:element>{/if}{/each}
