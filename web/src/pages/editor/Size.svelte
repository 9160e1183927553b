<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import NumberField from "../sheets/NumberField.svelte";
  import { MAX_SIDE, MIN_SIDE } from "./drawing";
  import { t } from "./words";

  interface Props {
    side: "rows" | "cols";
    value: number;
    resize: (value: number) => void;
  }
  const { side, value, resize }: Props = $props();
  const isSide = (size: number) => Number.isInteger(size) && size >= MIN_SIDE && size <= MAX_SIDE;
</script>

{#snippet step(size: number, name: string)}
  <button
    aria-label={name}
    aria-disabled={!isSide(size)}
    onclick={() => isSide(size) && resize(size)}
  >
    <Icon name={size < value ? "minus" : "plus"} />
  </button>
{/snippet}

<div>
  {@render step(value - 1, t.fewer[side])}
  <NumberField
    name={t.sides[side]}
    {value}
    accepts={(digits) => isSide(Number(digits))}
    wrong={`${MIN_SIDE}–${MAX_SIDE}`}
    choose={(digits) => resize(Number(digits))}
    waits
  />
  {@render step(Math.max(value + 1, MIN_SIDE), t.more[side])}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: start;
    gap: 0.25rem;
    text-align: center;
  }
  div :global(label) {
    justify-self: center;
  }
  div :global(input) {
    padding-inline: 0;
    text-align: center;
  }
  button {
    margin-top: 1.46rem;
    padding: 0;
  }
</style>
