<!-- @component What a tool draws. -->
<script lang="ts">
  import MazePicture from "../maze/MazePicture.svelte";
  import { SIGNS, type Tool } from "./drawing";

  const { tool }: { tool: Tool } = $props();
</script>

<span class={tool}><MazePicture rows={[SIGNS[tool]]} /></span>

<style>
  span {
    width: 1.25rem;
    height: 1.25rem;
  }
  .erase {
    border: 2px dashed var(--soft);
    border-radius: 0.3rem;
  }
  .wall {
    border-radius: 0.3rem;
    background: light-dark(#5a57d6, #7d82ee);
  }
</style>
