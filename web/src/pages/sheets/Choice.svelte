<!-- @component One of a few values, as radio buttons that look like a switch. -->
<script lang="ts" generics="Value extends string">
  import type { Snippet } from "svelte";

  interface Props {
    name: string;
    values: readonly Value[];
    names: Record<Value, string>;
    value: Value;
    choose: (value: Value) => void;
    /** Whether the name is for screen readers only. */
    isPlain?: boolean;
    icon?: Snippet<[Value]>;
  }
  const { name, values, names, value, choose, isPlain = false, icon }: Props = $props();
  const id = $props.id();
</script>

<fieldset>
  <legend class={isPlain ? "unseen" : "soft"}>{name}</legend>
  <div>
    {#each values as own (own)}
      <label>
        <input type="radio" name={id} checked={own === value} onchange={() => choose(own)} />
        {@render icon?.(own)}{names[own]}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 0.15rem;
    font-size: 0.875rem;
  }
  div {
    display: flex;
    border: 1px solid var(--line);
    border-radius: 0.8rem;
    background: var(--card);
  }
  label {
    position: relative;
    display: grid;
    flex: auto;
    place-content: center;
    justify-items: center;
    min-height: 2.75rem;
    padding: 0.25rem 0.4rem;
    border-radius: 0.75rem;
    white-space: nowrap;

    &:has(:checked) {
      background: var(--tint);
      box-shadow: inset 0 0 0 2px var(--accent);
      font-weight: 600;
    }
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border: 0;
    border-radius: inherit;
    background: none;
    appearance: none;
    cursor: pointer;
  }
</style>
