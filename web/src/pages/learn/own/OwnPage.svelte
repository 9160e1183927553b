<!-- @component One of the user's own exercises: its description and programs, above the exercise. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { zip } from "../../../keep/archive";
  import { download } from "../../../keep/files";
  import { store, UNTOUCHED } from "../../../keep/store.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import Picker from "../../../ui/Picker.svelte";
  import ProblemNote from "../../../ui/ProblemNote.svelte";
  import Title from "../../../ui/Title.svelte";
  import { learn, type Lesson, type Source } from "../../../wasm/learn";
  import Prose from "../Prose.svelte";
  import { Bench } from "../run/bench.svelte";
  import Workspace from "../Workspace.svelte";
  import FileEditor from "./FileEditor.svelte";
  import { keysOf, openFiles } from "./shelf";
  import StudentLink from "./StudentLink.svelte";
  import { t } from "./words";

  /** Half-typed text is seldom valid, so it is read after a pause. */
  const PAUSE_MS = 400;
  const ARCHIVE = { files: 100, mebibytes: 64 };
  const { exercise }: { exercise: string } = $props();
  const keys = keysOf(untrack(() => exercise));
  const name = store.get(keys.title) || t.untitled;

  function stored() {
    const files = store.keys(keys.files).map((key): [string, string] => {
      return [key.slice(keys.files.length), store.get(key) ?? ""];
    });
    const description = store.get(keys.description) ?? "";
    return {
      kind: "own",
      name,
      description,
      files: files.filter(([, text]) => text),
    } satisfies Source;
  }

  let source = $state.raw(stored());
  /** These two stay as they last were while the description has an error. */
  let lesson = $state.raw<Lesson>();
  let named = $state.raw<string[]>([]);
  let read = $state.raw<{ source?: Source; error?: unknown }>({});
  let refusal = $state.raw<unknown>();
  /** Counts the openings of files, after each of which the editors are made anew. */
  let openings = $state(0);
  const bench = new Bench(() => source);
  const written = $derived(source.files.map(([path]) => path));
  /** A file that is emptied keeps its editor until the next visit, so that this can be undone. */
  let emptied = $state.raw<string[]>([]);
  const paths = $derived([...new Set([...named, ...[...written, ...emptied].sort()])]);

  async function reread(now: typeof source) {
    try {
      const library = await learn();
      named = (await library.filesNamed(now.description)) ?? named;
      lesson = await library.lesson(now);
      // The list of exercises shows the title without reading the description.
      store.set(keys.title, lesson.en.title, UNTOUCHED);
      read = { source: now };
    } catch (error) {
      read = { source: now, error };
    }
  }

  let isFirst = true;
  $effect(() => {
    const timer = setTimeout(reread, isFirst ? 0 : PAUSE_MS, source);
    isFirst = false;
    return () => clearTimeout(timer);
  });
  $effect(() => () => bench.close());

  /** Work on the exercise as it was would give a result for the wrong one. */
  function changed() {
    if (bench.progress) bench.stop();
    const before = written;
    source = stored();
    emptied = [...emptied, ...before.filter((path) => !written.includes(path))];
  }

  async function open(files: File[]) {
    try {
      await openFiles(files, exercise);
      refusal = undefined;
    } catch (error) {
      refusal = error;
    }
    openings += 1;
    changed();
  }

  /** Unpacked, the archive is an exercise for the command too. */
  async function save() {
    const files = new Map([["exercise.toml", source.description], ...source.files]);
    try {
      download("exercise.zip", await zip(files, ARCHIVE));
    } catch (error) {
      refusal = error;
    }
  }
</script>

<Title text={lesson?.en.title || name} />
<div class="stack" aria-busy={read.source !== source}>
  <details class="card" open>
    <summary>{t.authoring}</summary>
    <div class="stack">
      {#key openings}
        <div class="files">
          <div class="stack">
            <FileEditor key={keys.description} name={t.description} {changed} />
            {#if read.error}<ProblemNote error={read.error} />{/if}
          </div>
          {#each paths as path (path)}
            {const note = $derived(
              !named.includes(path) ? t.unnamed : written.includes(path) ? "" : t.missing,
            )}
            <FileEditor key={keys.files + path} name={path} {note} {changed} />
          {/each}
        </div>
      {/key}
      <details>
        <summary>{t.help}</summary>
        <dl>
          {#each t.keys as [example, meaning] (example)}
            <dt><code>{example}</code></dt>
            <dd><Prose text={meaning} /></dd>
          {/each}
        </dl>
      </details>
      <div class="row">
        <Picker name={t.openFiles} add={open} />
        <button onclick={save}><Icon name="save" />{t.save}</button>
        <span class="soft">{t.replaced}</span>
      </div>
      {#if refusal}<ProblemNote error={refusal} />{/if}
      <StudentLink {bench} {source} />
    </div>
  </details>
  {#if lesson}<Workspace {bench} {exercise} {lesson} />{/if}
</div>

<style>
  .card {
    padding-block: 0;

    &[open] {
      padding-bottom: 1rem;
    }
  }
  summary {
    padding: 0.65rem 0;
    font-weight: 600;
    cursor: pointer;
  }
  .files {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    gap: 0.75rem;
  }
  span,
  dl {
    font-size: 0.875rem;
  }
  dd {
    margin: 0 0 0.4rem 1rem;
  }
  @media (width >= 36rem) {
    dl {
      display: grid;
      grid-template-columns: auto 1fr;
    }
  }
</style>
