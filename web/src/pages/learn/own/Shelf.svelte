<!-- @component The user's own exercises and those from links, with the ways to add one. -->
<script lang="ts">
  import { recorded } from "../../../keep/slot";
  import { go } from "../../../shell/route.svelte";
  import Confirm from "../../../ui/Confirm.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import Picker from "../../../ui/Picker.svelte";
  import ProblemNote from "../../../ui/ProblemNote.svelte";
  import { solvedKey } from "../starters";
  import { t as common } from "../words";
  import { addressOf, createExercise, entries, openFiles, remove } from "./shelf";
  import { t } from "./words";

  let all = $state.raw(entries());
  let error = $state.raw<unknown>();

  async function open(files: File[]) {
    try {
      if (files.length) go(addressOf(await openFiles(files)));
    } catch (refusal) {
      error = refusal;
    }
  }
</script>

<svelte:window onstorage={() => (all = entries())} />
<h2>{t.shelf}</h2>
<p class="soft">{t.lead}</p>
<div class="row">
  <button class="primary" onclick={() => go(addressOf(createExercise()))}>
    <Icon name="plus" />{t.create}
  </button>
  <Picker name={t.open} add={open} />
  <span class="soft">{t.openNote}</span>
</div>
{#if error}<ProblemNote {error} />{/if}
{#each all as { exercise, title, address, isHandout } (exercise)}
  {const name = $derived(title || t.untitled)}
  <div class="card row" role="group" aria-label={name}>
    <p>
      <a href={address}>{name}</a>
      {#if isHandout}<span class="soft">{t.handedOut}</span>{/if}
      {#if recorded(solvedKey(exercise))}<span class="solved">{common.solved}</span>{/if}
    </p>
    <Confirm what={t.withCode(name)} act={() => (remove(exercise), (all = entries()))} />
  </div>
{/each}

<style>
  h2 {
    margin-top: 1rem;
  }
  .card {
    padding-block: 0.5rem;
  }
  .card p {
    flex: 1 1 8rem;
    overflow-wrap: anywhere;
  }
  a {
    margin-right: 0.4rem;
    font-weight: 600;
  }
  span {
    font-size: 0.875rem;
  }
  .card span {
    white-space: nowrap;
  }
  .solved {
    color: var(--good);
  }
</style>
