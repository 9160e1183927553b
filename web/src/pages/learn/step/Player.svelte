<!-- @component Goes forward and back through the steps of a run. -->
<script lang="ts">
  import { say } from "../../../shell/say";
  import Icon, { type IconName } from "../../../ui/Icon.svelte";
  import type { Moment, Tried } from "../../../wasm/learn";
  import Prose from "../Prose.svelte";
  import type { Ran, Trace } from "../run/bench.svelte";
  import RunResult from "../RunResult.svelte";
  import Text from "../Text.svelte";
  import Grids from "./Grids.svelte";
  import Listing from "./Listing.svelte";
  import Stack from "./Stack.svelte";
  import { t } from "./words";

  const { ran, tried, trace }: { ran: Ran; tried: Tried; trace: Trace } = $props();
  const { details } = $derived(tried);
  const last = $derived(trace.steps - 1);
  /** A program whose output is right may mark what it likes. */
  const astray = $derived(tried.verdict === "accepted" ? undefined : trace.firstAstray);

  let wanted = $state(0);
  let shown = $state.raw<{ at: number; moment: Moment }>();
  let isFetching = false;

  /** One step is fetched at a time, so that dragging the slider skips those that it has passed. */
  async function catchUp() {
    if (isFetching) return;
    isFetching = true;
    while (shown?.at !== wanted) {
      const at = wanted;
      const moment = await trace.moment(at);
      if (!moment) break;
      shown = { at, moment };
    }
    isFetching = false;
  }

  function go(to?: number) {
    if (to === undefined) return;
    wanted = Math.min(Math.max(to, 0), last);
    catchUp();
  }
  catchUp();

  function onkeydown(event: KeyboardEvent) {
    const target = event.target as HTMLElement;
    const to = { ArrowLeft: wanted - 1, ArrowRight: wanted + 1, Home: 0, End: last }[event.key];
    // The slider has these keys already, and so has whatever scrolls sideways.
    const isTaken =
      target.matches("input") ||
      (target.matches("[role=group]") && target.scrollWidth > target.clientWidth);
    if (to === undefined || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(to);
  }
</script>

<svelte:window {onkeydown} />

{#snippet mover(icon: IconName, label: string, to: number, isPrimary = false)}
  <button
    class={{ primary: isPrimary }}
    aria-label={label}
    title={label}
    aria-disabled={Math.min(Math.max(to, 0), last) === wanted}
    onclick={() => go(to)}
    {@attach (button) => void (isPrimary && button.focus())}
  >
    <Icon name={icon} />
  </button>
{/snippet}

{#snippet jump(label: string, to?: number)}
  <button aria-disabled={to === undefined} onclick={() => go(to)}>{label}</button>
{/snippet}

{#if shown}
  {const { at, moment } = $derived(shown)}
  <div class="player" aria-busy={at !== wanted}>
    <div class="listing">
      <Listing code={ran.code} line={moment.line} lastLine={moment.lastLine} />
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <div class="state stack" tabindex="0" role="region" aria-label={t.stack}>
      {#if trace.cut && (at === 0 || at === last)}<p class="notice">{say(trace.cut)}</p>{/if}
      {#if moment.grids.length || trace.answer}
        {const isRobot = $derived(details.input?.picture?.kind === "grid")}
        <Grids {moment} answer={trace.answer} note={isRobot ? t.weights : undefined} />
      {/if}
      <Stack {moment} />
      {#if moment.printed}
        <h3>{t.printed}</h3>
        <Text text={moment.printed} label={t.printed} />
      {/if}
      {#if at === last}
        <RunResult {ran} />
      {:else}
        <div class="given">
          {#each [[t.input, details.call ?? details.input?.text], [t.expected, details.expected?.text]] as [label, text], index (index)}
            {#if label && text}<div>
                <h3>{label}</h3>
                <Text {text} {label} />
              </div>{/if}
          {/each}
        </div>
      {/if}
    </div>
    <div class="controls">
      <p role="status">
        <span class="soft">{t.position(at + 1, trace.steps)} ·</span>
        {#if moment.objection && astray !== undefined}
          <strong><Prose text={say(moment.objection)} /></strong>
        {:else}
          <Prose text={say(moment.caption)} />
        {/if}
      </p>
      <div class="moves">
        {@render mover("restart", t.first, 0)}
        {@render mover("back", t.back, wanted - 1)}
        <input type="range" max={last} aria-label={t.step} bind:value={() => wanted, go} />
        {@render mover("next", t.forward, wanted + 1, true)}
        {@render mover("end", t.last, last)}
      </div>
      <div class="jumps">
        {@render jump(t.over, moment.nextOver)}
        {@render jump(t.nextChange, moment.nextChange)}
        {#if astray !== undefined}{@render jump(t.astray, astray)}{/if}
      </div>
    </div>
  </div>
{/if}

<style>
  .player {
    display: grid;
    grid-template: "listing" minmax(4.5rem, 24%) "state" minmax(0, 1fr) "controls" auto / minmax(
        0,
        1fr
      );
    gap: 0.4rem 1rem;
    height: 100%;
  }
  .listing {
    display: grid;
    grid-area: listing;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .state {
    grid-area: state;
    gap: 0.5rem;
    padding: 0.2rem;
    overflow-y: auto;
    outline-offset: -2px;
  }
  h3 {
    font-size: 0.875rem;
  }
  .given {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.75rem;
  }
  .controls {
    display: grid;
    grid-area: controls;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    padding-top: 0.3rem;
    border-top: 1px solid var(--line);
  }
  [role="status"] {
    display: -webkit-box;
    min-height: 2.8em;
    overflow: hidden;
    font-size: 0.875rem;
    line-height: 1.4;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }
  strong {
    color: var(--bad);
    font-weight: 600;
  }
  .moves,
  .jumps {
    display: flex;
    gap: 0.35rem;
  }
  .moves button {
    padding: 0;
  }
  .moves .primary {
    min-width: 3.75rem;
  }
  .jumps button {
    flex: 1;
    padding: 0 0.3rem;
    font-size: 0.8rem;
  }
  @media (width >= 56rem), (width >= 32rem) and (height < 32rem) {
    .player {
      grid-template: "listing state" minmax(0, 1fr) "controls state" auto / minmax(0, 1fr) minmax(
          0,
          1fr
        );
    }
    .controls {
      border: none;
    }
  }
</style>
