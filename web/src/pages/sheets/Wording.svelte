<!-- @component A line of the page: the usual one (undefined), the user's own, or none (""). -->
<script lang="ts">
  import Check from "./Check.svelte";

  interface Props {
    name: string;
    fieldName: string;
    usual: string;
    value?: string;
    choose: (value?: string) => void;
  }
  const { name, fieldName, usual, value, choose }: Props = $props();
  /** The user's words, while the line is left out. */
  let before: string | undefined;

  function show(isShown: boolean) {
    if (!isShown) before = value;
    choose(isShown ? before : "");
  }
</script>

<div>
  <Check {name} checked={value !== ""} choose={show} />
  {#if value !== ""}
    <input
      aria-label={fieldName}
      placeholder={usual}
      value={value ?? ""}
      oninput={(event) => {
        // What an input method is still spelling may have signs that no font has.
        if (!(event as Event as InputEvent).isComposing)
          choose(event.currentTarget.value || undefined);
      }}
      oncompositionend={(event) => choose(event.currentTarget.value || undefined)}
    />
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
