<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import type { LevelView } from "../../wasm/games";
  import GoalIcon from "./GoalIcon.svelte";
  import { goalsOf, t } from "./words";

  const { level, left, name }: { level: LevelView; left: number[]; name?: string } = $props();
  const words = $derived(goalsOf(level, left));
</script>

<ul aria-label={name ?? t.goals}>
  {#each level.goals as { icon, isPairing, needed }, index (index)}
    {const toGo = $derived(left[index])}
    <li>
      <GoalIcon contents={icon} {isPairing} />
      <span class="unseen">{words[index]}</span>
      {#key toGo}
        <strong aria-hidden="true" class={{ done: !toGo }} style:--digits={String(needed).length}>
          {#if toGo}{toGo}{:else}<Icon name="check" />{/if}
        </strong>
      {/key}
    </li>
  {/each}
</ul>

<style>
  ul {
    --art: 1.9rem;
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2rem 0.6rem;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.2rem;
  }
  strong {
    /* The room stays as the number shrinks, so that no goal moves to another line. */
    min-width: max(1.3em, var(--digits) * 1ch);
    font-size: 1.1rem;
    font-variant-numeric: tabular-nums;
    animation: bump 0.4s;
  }
  .done {
    color: var(--good);
  }
  @keyframes bump {
    from {
      scale: 1.5;
    }
  }
</style>
