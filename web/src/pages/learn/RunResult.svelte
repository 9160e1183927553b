<!-- @component What came of one run. `isStale` means that the code has changed since. -->
<script lang="ts">
  import { say, sentence } from "../../shell/say";
  import Icon from "../../ui/Icon.svelte";
  import ProblemNote from "../../ui/ProblemNote.svelte";
  import Complaint from "./Complaint.svelte";
  import Outputs from "./Outputs.svelte";
  import Prose from "./Prose.svelte";
  import type { Ran } from "./run/bench.svelte";
  import Text from "./Text.svelte";
  import { headline, t } from "./words";

  interface Props {
    ran: Ran;
    /** The input that is on show beside this, which is not shown again. */
    typed?: string;
    isStale?: boolean;
    goTo?: (line: number) => void;
  }
  const { ran, typed, isStale, goTo }: Props = $props();
</script>

{#if ran.is === "failed"}
  <ProblemNote error={ran.error} />
{:else if ran.is === "too-deep"}
  <p class="notice">{t.tooDeep[1]}</p>
{:else}
  {const { verdict, notes, details } = $derived(ran.tried)}
  {const isRight = $derived(verdict === "accepted")}
  <div class="stack" role="group" aria-label={t.outcome}>
    <h3 class={["row", !isStale && verdict && (isRight ? "passed" : "failed")]}>
      {#if verdict}<Icon name={isRight ? "check" : "close"} />{/if}{headline(ran.tried)}
    </h3>
    {#if isStale}<p class="soft">{t.ranBefore}</p>{/if}
    {#if details.reason && !details.explanation && (verdict !== "wrong-answer" || !details.difference)}<p>
        <Prose text={say(details.reason)} />
      </p>{/if}
    {#if details.call}<Text text={details.call} label={t.call} wraps />
    {:else if details.input && details.input.text.trimEnd() !== typed?.trimEnd()}
      <h3>{t.ranOn}</h3>
      <Text text={details.input.text} label={t.ranOn} />
    {/if}
    <Outputs {details} />
    {#if details.stderr && details.call}<h3>{t.printed}</h3>{/if}
    <Complaint {details} label={t.printed} goTo={isStale ? undefined : goTo} />
    {#each notes as note, index (index)}<p class="soft note">
        <Prose text={sentence(note)} />
      </p>{/each}
  </div>
{/if}

<style>
  .passed {
    color: var(--good);
  }
  .failed {
    color: var(--bad);
  }
  .note {
    font-size: 0.8rem;
    overflow-wrap: anywhere;
  }
</style>
