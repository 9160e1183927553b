<!-- @component The locks and the most moves. Folded up, it still names those that are set. -->
<script lang="ts">
  import type { Kept } from "../../../keep/kept.svelte";
  import Check from "../../../ui/Check.svelte";
  import type { Limits } from "../../../wasm/studio";
  import { LOCKS } from "./limits";
  import { t } from "./words";

  const { limits, isDisabled }: { limits: Kept<Limits>; isDisabled: boolean } = $props();
  const { locks, maxMoves } = $derived(limits.value);
  const inForce = $derived([
    ...locks.map((lock) => t.locked[lock]),
    ...(maxMoves ? [t.atMost(maxMoves)] : []),
  ]);

  function setLock(lock: Limits["locks"][number], isOn: boolean) {
    limits.set({ locks: LOCKS.filter((it) => (it === lock ? isOn : locks.includes(it))) });
  }

  function setMoves(field: HTMLInputElement) {
    if (field.validity.valid) limits.set({ maxMoves: field.valueAsNumber || undefined });
    else field.value = `${maxMoves ?? ""}`;
  }
</script>

<details>
  <summary>{t.limits(inForce)}</summary>
  <fieldset disabled={isDisabled} aria-label={t.limits([])}>
    {#each LOCKS as lock (lock)}
      <Check
        name={t.lock[lock]}
        checked={locks.includes(lock)}
        choose={(isOn) => setLock(lock, isOn)}
      />
    {/each}
    <label>
      {t.maxMoves}
      <input
        type="number"
        min="1"
        max="10000"
        placeholder={t.usualMoves}
        value={maxMoves}
        onchange={({ currentTarget }) => setMoves(currentTarget)}
      />
    </label>
  </fieldset>
</details>

<style>
  details {
    width: 100%;
    font-size: 0.9rem;
  }
  summary {
    padding-block: 0.3rem;
    cursor: pointer;
  }
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 1.25rem;
    min-width: 0;
    padding: 0 0 0.3rem;
    border: none;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }
  input {
    width: 6rem;
  }
</style>
