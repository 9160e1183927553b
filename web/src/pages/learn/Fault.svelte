<!-- @component The smallest input on which a program fails, and the ways to look into it. -->
<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import type { Details } from "../../wasm/learn";
  import Legend from "./Legend.svelte";
  import Outputs from "./Outputs.svelte";
  import Picture from "./Picture.svelte";
  import Text from "./Text.svelte";
  import { t } from "./words";

  interface Props {
    fault: Details;
    /** Shows the steps of the learner's program, and those of the right answer. */
    step?: (input: string) => void;
    walk?: (input: string) => void;
  }
  const { fault, step, walk }: Props = $props();
  /** A page is slow to lay out more of an input than this. */
  const SHOWN = 6000;
</script>

{#if fault.input}
  {const { text, picture } = $derived(fault.input)}
  <h3>{t.smallest}</h3>
  {#if fault.call}
    <Text text={fault.call} label={t.smallest} wraps />
  {:else}
    <Text text={text.length > SHOWN ? `${text.slice(0, SHOWN)}…` : text} label={t.smallest} />
  {/if}
  {#if picture}
    {const isFlat = $derived(picture.kind === "grid" && picture.rows.length < 3)}
    <div style:--picture={isFlat ? "5rem" : "11rem"}><Picture {picture} isNumbered /></div>
  {/if}
  {#if picture?.kind === "grid"}
    <Legend
      entries={[
        ["reached", t.legend.reached],
        ["cutOff", t.legend.cutOff],
        ["heavy", t.legend.heavy],
      ]}
      note={t.legend.numbers}
    />
  {/if}
  <Outputs details={fault} />
  <div class="row">
    {#if step}
      <button class="primary" onclick={() => step(text)}>
        <Icon name="next" />{t.stepThrough}
      </button>
    {/if}
    {#if walk}<button onclick={() => walk(text)}>{t.walk}</button>{/if}
  </div>
{/if}
