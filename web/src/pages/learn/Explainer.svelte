<!-- @component The right answer to any input, with the steps that lead to it. -->
<script lang="ts">
  import { say } from "../../shell/say";
  import ProblemNote from "../../ui/ProblemNote.svelte";
  import { learn, type Explanation, type Puzzle } from "../../wasm/learn";
  import InputField from "./InputField.svelte";
  import Steps from "./Steps.svelte";
  import Text from "./Text.svelte";
  import { t } from "./words";

  const { puzzle, samples }: { puzzle: Puzzle; samples: string[] } = $props();
  let input = $state("");
  let field: InputField;
  let result = $state.raw<{ input?: string; explanation?: Explanation; error?: unknown }>({});

  export const show = (text: string) => field.show(text);

  async function explain(text: string) {
    try {
      result = { input: text, explanation: await (await learn()).explain(puzzle, text) };
    } catch (error) {
      result = { input: text, error };
    }
  }

  $effect(() => {
    // Half-typed input is seldom valid, so it waits for a pause.
    const timer = setTimeout(explain, samples.includes(input) ? 0 : 300, input);
    return () => clearTimeout(timer);
  });
</script>

<section class="card stack" aria-busy={result.input !== input}>
  <InputField bind:this={field} bind:input key="input/{puzzle}/answer" label={t.input} {samples}>
    {t.explain}
  </InputField>
  {#if result.explanation}
    {const { answer, notes, scenes, abridged } = $derived(result.explanation)}
    {#if scenes.length}<Steps {scenes} />{/if}
    {#each notes as note, index (index)}<p class="notice">{say(note)}</p>{/each}
    {#if abridged}<p class="soft">{t.abridged}</p>{/if}
    <h3>{t.answer}</h3>
    <Text text={answer} label={t.answer} />
  {:else if result.error}
    <ProblemNote error={result.error} />
  {/if}
</section>
