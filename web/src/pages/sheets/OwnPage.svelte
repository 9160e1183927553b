<!-- @component The title and the number of dots of one page. An empty field follows all pages. -->
<script lang="ts">
  import { optional } from "./choices";
  import type { Item } from "./file-list.svelte";
  import NumberField from "./NumberField.svelte";
  import TextField from "./TextField.svelte";
  import { t } from "./words";

  interface Props {
    item: Item;
    /** What the page has while its fields are empty. */
    shared: { title?: string; dots?: number };
    /** Whether the file is a field of dots, which keeps its own. */
    isField: boolean;
    choose: (choices: Pick<Item, "dots" | "title">) => void;
    /** Brings the page on show. */
    show: () => void;
  }
  const { item, shared, isField, choose, show }: Props = $props();
  const id = $props.id();
</script>

<div class="own" role="group" aria-label={t.pageFor(item.name)} onfocusin={show}>
  <div class="title">
    <label for={id} class="soft">{t.ownTitle}</label>
    <TextField
      {id}
      placeholder={shared.title}
      value={item.title}
      choose={(title) => choose({ title })}
    />
  </div>
  {#if !isField}
    <NumberField
      name={t.dots}
      value={item.dots}
      placeholder={String(shared.dots ?? t.auto)}
      choose={(digits) => choose({ dots: optional(digits) })}
    />
  {/if}
</div>

<style>
  .own {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4.5rem;
    gap: 0.5rem;
    width: 100%;
    padding: 0 0.7rem 0.6rem;
  }
  .title {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.15rem;
  }
  label {
    font-size: 0.875rem;
  }
</style>
