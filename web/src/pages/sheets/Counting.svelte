<!-- @component The options for the labels of the dots, and for the line that joins them. -->
<script lang="ts">
  import Check from "../../ui/Check.svelte";
  import Choice from "./Choice.svelte";
  import { LABELS, optional, type KeptDots } from "./choices";
  import type { Kept } from "../../keep/kept.svelte";
  import NumberField from "./NumberField.svelte";
  import { t } from "./words";

  const SAMPLES = { numbers: "1 2 3", letters: "A B C", lowercase: "a b c" };

  const { dots }: { dots: Kept<KeptDots> } = $props();
  const { labels, start, step, count_down, lifts } = $derived(dots.value);
</script>

<section class="card stack">
  <h2>{t.counting}</h2>
  <Choice
    name={t.labels}
    values={LABELS}
    names={t.labelNames}
    value={labels}
    choose={(chosen) => dots.set({ labels: chosen })}
    isPlain
  >
    {#snippet icon(own)}<b aria-hidden="true">{SAMPLES[own]}</b>{/snippet}
  </Choice>
  {#if labels === "numbers"}
    <div>
      <NumberField
        name={t.step}
        value={step}
        placeholder="1"
        choose={(digits) => dots.set({ step: optional(digits) })}
      />
      <NumberField
        name={t.start}
        value={start}
        placeholder={t.auto}
        choose={(digits) => dots.set({ start: optional(digits) })}
      />
    </div>
  {/if}
  <Check name={t.countDown} checked={count_down} choose={(is) => dots.set({ count_down: is })} />
  <Check name={t.noLifts} checked={lifts === false} choose={(is) => dots.set({ lifts: !is })} />
  <small class="soft">{t.noLiftsNote}</small>
</section>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
</style>
