<!-- @component A line of text for a page, passed on as it is typed. An empty one is undefined. -->
<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";

  interface Props extends HTMLInputAttributes {
    value?: string;
    choose: (value?: string) => void;
  }
  const { value, choose, ...attributes }: Props = $props();
</script>

<input
  {...attributes}
  value={value ?? ""}
  oninput={(event) => {
    // Text that an input method is still composing may have characters that no font has.
    if (!(event as Event as InputEvent).isComposing) choose(event.currentTarget.value || undefined);
  }}
  oncompositionend={(event) => choose(event.currentTarget.value || undefined)}
/>
