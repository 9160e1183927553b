<!-- @component The steps of a run, over the whole page. Until there is `ran`, it shows `progress`. -->
<script lang="ts">
  import Icon from "../../../ui/Icon.svelte";
  import Progress from "../Progress.svelte";
  import type { Progress as HowFar, Ran } from "../run/bench.svelte";
  import RunResult from "../RunResult.svelte";
  import Player from "./Player.svelte";
  import { t } from "./words";

  const { ran, progress, close }: { ran?: Ran; progress?: HowFar; close: () => void } = $props();
</script>

<dialog class="card" aria-labelledby="stepper" onclose={close} {@attach (it) => it.showModal()}>
  <form method="dialog">
    <h2 id="stepper">{t.title}</h2>
    <button class="plain" aria-label={t.close} title={t.close}><Icon name="close" /></button>
  </form>
  <div>
    {#if !ran}
      <Progress {progress}>{t.waiting}</Progress>
    {:else if ran.is === "done" && ran.trace?.steps}
      <Player {ran} tried={ran.tried} trace={ran.trace} />
    {:else}
      <RunResult {ran} />
    {/if}
  </div>
</dialog>

<style>
  dialog {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    margin: auto;
    padding: 0 0.6rem 0.4rem;
    border: none;
    border-radius: 0;
    color: inherit;

    &::backdrop {
      background: #0c0c2099;
    }
  }
  form {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    font-size: 1.05rem;
  }
  div {
    padding: 0.25rem;
    overflow-y: auto;
  }
  @media (width >= 56rem) and (height >= 32rem) {
    dialog {
      width: min(100% - 2rem, 80rem);
      height: min(100% - 2rem, 52rem);
      padding: 0.5rem 1rem 1rem;
      border-radius: var(--round);
    }
  }
</style>
