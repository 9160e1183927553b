<!-- @component A line of the page: the usual one (undefined), the user's own, or none (""). -->
<script lang="ts">
  import Check from "../../ui/Check.svelte";
  import type { Booklet } from "./booklet.svelte";
  import { showing } from "./picture";
  import { explain } from "./refusals";
  import TextField from "./TextField.svelte";

  interface Props {
    booklet: Booklet;
    /** Where on the page it stands. */
    edge: "top" | "bottom";
    name: string;
    fieldName: string;
    usual: string;
    value?: string;
    choose: (value?: string) => void;
  }
  const { booklet, edge, name, fieldName, usual, value, choose }: Props = $props();
  /** The user's words, while the line is left out. */
  let before: string | undefined;
  const { sample } = $derived(booklet);

  function show(isShown: boolean) {
    if (!isShown) before = value;
    choose(isShown ? before : "");
  }
</script>

<div>
  <Check {name} checked={value !== ""} choose={show} />
  {#if value !== ""}
    <TextField aria-label={fieldName} placeholder={usual} {value} {choose} />
  {/if}
  <!-- On a phone the preview is out of sight from here, so this repeats what it shows. -->
  {#if value}
    <div class="thumbnail" aria-hidden="true">
      {#if booklet.failure}
        <small>{explain(booklet.failure)?.text}</small>
      {:else if sample}
        <img alt="" style:object-position={edge} {@attach showing(sample)} />
      {/if}
    </div>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .thumbnail {
    margin-top: 0.35rem;
  }
  img {
    width: 100%;
    aspect-ratio: 6.5;
    border: 1px solid var(--line);
    border-radius: 0.4rem;
    background: white;
    object-fit: cover;
  }
  small {
    color: var(--bad);
  }
  @media (width >= 46rem) {
    .thumbnail {
      display: none;
    }
  }
</style>
