<!-- @component What came of a check. `isStale` means that the code has changed since. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { announce } from "../../shell/notices.svelte";
  import { say } from "../../shell/say";
  import Icon from "../../ui/Icon.svelte";
  import ProblemNote from "../../ui/ProblemNote.svelte";
  import Complaint from "./Complaint.svelte";
  import Fault from "./Fault.svelte";
  import Prose from "./Prose.svelte";
  import type { Checked } from "./run/bench.svelte";
  import { t } from "./words";

  interface Props {
    result: Checked;
    isStale: boolean;
    /** Whether the next check is under way. */
    isRetried: boolean;
    goTo: (line: number) => void;
    step?: (input: string) => void;
    walk?: (input: string) => void;
  }
  const { result, isStale, isRetried, goTo, step, walk }: Props = $props();

  const judged = $derived(result.is === "done" ? result : undefined);
  const fault = $derived(judged?.report.fault);
  const [name, meaning] = $derived(
    judged ? [say(judged.report.name), t.meanings[judged.report.verdict] ?? ""] : t.tooDeep,
  );
  const tone = $derived(isStale || !judged ? "neutral" : fault ? "failed" : "passed");
  const hint = $derived(fault?.hint ?? judged?.report.warning);
  /** The reason for a wrong answer is needed where no character of the output can be marked. */
  const remark = $derived(
    ["wrong-answer", "not-judged"].includes(judged?.report.verdict ?? "") &&
      !fault?.difference &&
      fault?.reason,
  );

  function arrive(element: HTMLElement) {
    untrack(() => {
      if (result.is !== "failed") announce(`${name}. ${hint ? say(hint) : meaning}`);
      // A learner who has gone on typing is left where they are.
      if (!isStale) element.scrollIntoView({ block: "nearest" });
    });
  }
</script>

<div class={{ outdated: isRetried && result.is === "failed" }} {@attach arrive}>
  {#if result.is === "failed"}
    <ProblemNote error={result.error} />
  {:else}
    <section class={["card stack", tone]} aria-labelledby="verdict">
      <header class="stack">
        <h2 id="verdict" class="row">
          <Icon name={isStale ? "edit" : !judged ? "hint" : fault ? "close" : "check"} />
          {isStale ? t.changed : name}
        </h2>
        <p>{!isStale ? meaning : fault ? t.lastFound(name) : t.checkAgain}</p>
        {#if remark && !isStale}<p><Prose text={say(remark)} /></p>{/if}
        {#if hint}<p class="notice"><Prose text={say(hint)} /></p>{/if}
      </header>
      {#if fault}
        <Complaint details={fault} goTo={isStale ? undefined : goTo} />
        <Fault {fault} {step} {walk} />
      {/if}
      {#if judged}
        <div class="soft small">
          <p>{t.suite(judged.report.cases, judged.report.seed)}</p>
          {#each judged.report.notes as note, index (index)}<p>{say(note)}</p>{/each}
        </div>
      {/if}
    </section>
  {/if}
</div>

<style>
  .outdated {
    visibility: hidden;
  }
  section {
    border: 2px solid var(--verdict);
  }
  .passed {
    --verdict: var(--good);
  }
  .failed {
    --verdict: var(--bad);
  }
  .neutral {
    --verdict: var(--soft);
  }
  header {
    gap: 0.4rem;
  }
  h2 {
    color: var(--verdict);
  }
  .small {
    font-size: 0.8rem;
    overflow-wrap: anywhere;
  }
</style>
