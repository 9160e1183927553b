<!-- @component The editor, with the check and the runs of what is in it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { digest, pack } from "../../keep/link";
  import { record, Slot } from "../../keep/slot";
  import { store } from "../../keep/store.svelte";
  import { href } from "../../shell/route.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Share from "../../ui/Share.svelte";
  import type { Lesson, Puzzle } from "../../wasm/learn";
  import { acceptedVersions, keepAccepted } from "./accepted";
  import Accepted from "./Accepted.svelte";
  import { Discarded } from "./discarded.svelte";
  import { createEditor, type Edited, type Editor } from "./editor";
  import Progress from "./Progress.svelte";
  import Result from "./Result.svelte";
  import type { Bench, Checked, Draft } from "./run/bench.svelte";
  import type { Language } from "./run/runner";
  import RunPanel from "./RunPanel.svelte";
  import { solvedKey, STARTERS, startersFor } from "./starters";
  import { t } from "./words";

  interface Props {
    bench: Bench;
    /** The name under which the work on the exercise is kept. */
    exercise: string;
    lesson: Lesson;
    puzzle?: Puzzle;
    /** Code from a link. It is kept apart from the user's own, and runs only when they ask. */
    linked?: Draft;
    seed?: bigint;
    walk?: (input: string) => void;
  }
  const { bench, exercise, lesson, puzzle, linked, seed, walk }: Props = $props();

  let chosen: Language = $state(store.get("code-language") === "js" ? "js" : "py");
  const language = $derived(linked?.language ?? chosen);
  const starters = $derived(puzzle ? STARTERS[puzzle] : startersFor(lesson.signature));
  const starter = $derived(linked?.code ?? starters[language]);
  const key = $derived(`code/${exercise}/${language}${linked ? `/${digest(linked.code)}` : ""}`);
  let edited: Edited = $state.raw({ text: "", canUndo: false, canRedo: false });
  const code = $derived(edited.text);
  let versions = $derived(acceptedVersions(key));
  let checked = $state.raw<Checked>();
  /** The line at which the last check or run of this code failed. */
  let failing = $state.raw<{ code: string; line?: number }>();
  let discarded = $state.raw<Discarded>();
  let editor: Editor;
  let runs: RunPanel | undefined = $state();

  function edit(parent: HTMLElement) {
    const [slot, fresh] = [new Slot(key), starter];
    untrack(() => {
      discarded = new Discarded(slot.key, fresh);
      editor = createEditor(parent, {
        language,
        text: slot.read() ?? fresh,
        label: "program",
        changed: (now) => slot.write((edited = now).text),
        keys: { "Mod-Enter": check, "Shift-Enter": () => runs?.run() },
      });
      edited = { text: editor.text(), canUndo: false, canRedo: false };
    });
    const unwatch = slot.watch(() => editor.replace(slot.read() ?? code));
    return () => (unwatch(), editor.destroy(), bench.stop());
  }

  // A result says nothing of another language, or of an exercise that has changed.
  $effect(() => {
    void [key, bench.source()];
    return () => (checked = failing = undefined);
  });
  $effect(() => editor.mark(failing?.code === code ? failing.line : undefined));

  async function check() {
    const draft = { code, language };
    const result = await bench.check(draft, seed);
    if (!result) return;
    checked = { ...draft, ...result };
    failing = { ...draft, line: result.is === "done" ? result.report.fault?.line : undefined };
    if (result.is !== "done" || result.report.fault) return;
    keepAccepted(key, draft.code);
    versions = acceptedVersions(key);
    if (!linked) record(solvedKey(exercise), 1, Math.max);
  }

  /** Puts the code aside, and `text` in its place. */
  function exchangeFor(text: string) {
    if (text !== code) discarded?.add(code);
    editor.replace(text);
  }

  const choose = (next: Language) => store.set("code-language", (chosen = next));
  const goTo = (line: number) => editor.goTo(line);
  const address = async () => href(`learn/${puzzle}`, { language, code: await pack(code) });
</script>

<section class="card stack">
  <div class="row head">
    <h2 id="program">{t.program}</h2>
    {#each [["undo", edited.canUndo], ["redo", edited.canRedo]] as const as [verb, isPossible] (verb)}
      <button
        aria-label={t[verb]}
        title={t[verb]}
        aria-disabled={!isPossible}
        onclick={() => editor[verb]()}
      >
        <Icon name={verb} />
      </button>
    {/each}
    <select aria-label={t.language} disabled={Boolean(linked)} bind:value={() => language, choose}>
      <option value="py">Python</option>
      <option value="js">JavaScript</option>
    </select>
  </div>
  {#if linked}<p class="notice">{t.linked} <a href={href(`learn/${puzzle}`)}>{t.own}</a></p>{/if}
  <div class="editor" {@attach edit}></div>
  <!-- The buttons never move or change, so that a double click cannot hit another one. -->
  <div class="row buttons">
    <div class="row">
      <button class="primary" onclick={check}><Icon name="play" />{t.check}</button>
      <button aria-disabled={!bench.progress} onclick={() => bench.stop()}>{t.stop}</button>
      {#if puzzle}<Share {address} />{/if}
    </div>
    <div class="row">
      <button aria-disabled={code === starter} onclick={() => exchangeFor(starter)}>
        {t.reset}
      </button>
      <button
        aria-disabled={!discarded?.texts.some((text) => text !== code)}
        onclick={() => discarded && editor.replace(discarded.exchange(code))}
      >
        <Icon name="undo" />{t.restore}
      </button>
    </div>
  </div>
  <Progress progress={bench.progressOf("check")}>
    {#if puzzle === "reach" || puzzle === "cascade"}{t.styles}{/if}
    {t.editorKeys}
  </Progress>
</section>
<!-- The last result stays during the next check, or the page would jump as it became shorter. -->
{#each checked ? [checked] : [] as result (result)}
  <Result
    {result}
    isStale={result.code !== code}
    isRetried={Boolean(bench.progressOf("check"))}
    step={language === "py" ? (input) => runs?.step(input) : undefined}
    {goTo}
    {walk}
  />
{/each}
{#key language}
  <RunPanel
    bind:this={runs}
    {bench}
    {exercise}
    {lesson}
    draft={{ code, language }}
    {goTo}
    ended={(ran) =>
      (failing = { ...ran, line: ran.is === "done" ? ran.tried.details.line : undefined })}
  />
{/key}
{#if versions.length}<Accepted {versions} open={exchangeFor} />{/if}

<style>
  .head {
    gap: 0.3rem;

    & > button {
      padding: 0;
    }
  }
  h2 {
    flex: 1;
  }
  .buttons {
    justify-content: space-between;
    font-size: 0.9rem;

    & > .row > :global(button) {
      padding: 0 0.6rem;
    }
  }
  @media (width < 26rem) {
    h2 {
      font-size: 1rem;
      overflow-wrap: normal;
    }
    select {
      width: 6.5rem;
      padding-inline: 0.1rem;
    }
  }
  @media (hover: hover) {
    .editor {
      font-size: 0.875rem;
    }
  }
</style>
