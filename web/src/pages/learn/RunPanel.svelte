<!-- @component Runs the learner's program on one input, and opens its steps. -->
<script lang="ts">
  import { tick } from "svelte";
  import { announce } from "../../shell/notices.svelte";
  import { say } from "../../shell/say";
  import Icon from "../../ui/Icon.svelte";
  import type { Lesson } from "../../wasm/learn";
  import InputField from "./InputField.svelte";
  import Progress from "./Progress.svelte";
  import type { Bench, Draft, Ran } from "./run/bench.svelte";
  import RunResult from "./RunResult.svelte";
  import Stepper from "./step/Stepper.svelte";
  import { headline, t } from "./words";

  interface Props {
    bench: Bench;
    /** The name under which the work on the exercise is kept. */
    exercise: string;
    lesson: Lesson;
    draft: Draft;
    goTo: (line: number) => void;
    ended: (ran: Ran) => void;
  }
  const { bench, exercise, lesson, draft, goTo, ended }: Props = $props();

  let input = $state("");
  let ran = $state.raw<Ran>();
  /** The steps are open from the press on, and have `ran` once the run has ended. */
  let stepping = $state.raw<{ ran?: Ran }>();
  let outcome: HTMLElement;

  // A result says nothing of an exercise that has changed.
  $effect(() => {
    void bench.source();
    return () => (ran = undefined);
  });

  async function start(text: string, isTraced: boolean) {
    const own = { ...draft };
    const result = await bench.run(own, text, isTraced);
    if (!result) return undefined;
    ended((ran = { ...own, ...result }));
    return ran;
  }

  export async function run() {
    const result = await start(input, false);
    if (result?.is === "done") announce(headline(result.tried));
    await tick();
    if (result?.code === draft.code) outcome?.scrollIntoView({ block: "nearest" });
  }

  export async function step(text = input) {
    if (stepping) return;
    const self = (stepping = {});
    const result = await start(text, true);
    if (stepping === self) stepping = result && { ran: result };
  }

  function close() {
    if (!stepping?.ran) bench.stop();
    stepping = undefined;
  }
</script>

<section class="card stack">
  <InputField
    bind:input
    key="input/{exercise}/run"
    label={t.runOn}
    samples={lesson.samples.map((it) => it.input)}
  >
    {t.runTitle}
  </InputField>
  {#if lesson.legend}<p class="soft legend"><code>{say(lesson.legend)}</code></p>{/if}
  <div class="row actions">
    <button class="primary" onclick={run}><Icon name="play" />{t.run}</button>
    {#if draft.language === "py"}<button onclick={() => step()}>{t.stepRun}</button>{/if}
    <button
      aria-disabled={!bench.progressOf("run")}
      onclick={() => bench.progressOf("run") && bench.stop()}
    >
      {t.stopRun}
    </button>
  </div>
  <Progress progress={stepping ? undefined : bench.progressOf("run")}>
    {t.runNote[draft.language]}
  </Progress>
  <div bind:this={outcome} hidden={!ran}>
    {#if ran}<RunResult {ran} typed={input} isStale={ran.code !== draft.code} {goTo} />{/if}
  </div>
</section>
{#if stepping}
  <Stepper ran={stepping.ran} progress={bench.progressOf("run")} {close} />
{/if}

<style>
  .legend {
    margin-top: -0.5rem;
    overflow-wrap: anywhere;
  }
  .actions {
    font-size: 0.9rem;

    & > button {
      padding: 0 0.6rem;
    }
  }
</style>
