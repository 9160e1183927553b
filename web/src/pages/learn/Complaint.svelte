<!-- @component What a program said beside its output, with what an error means and where it is. -->
<script lang="ts">
  import { say } from "../../shell/say";
  import type { Details } from "../../wasm/learn";
  import Prose from "./Prose.svelte";
  import Text from "./Text.svelte";
  import { t } from "./words";

  interface Props {
    details: Details;
    label?: string;
    /** It is missing once the code has changed. */
    goTo?: (line: number) => void;
  }
  const { details, label, goTo }: Props = $props();
  const { stderr, explanation, line } = $derived(details);
</script>

{#if stderr}<Text text={stderr} label={label ?? t.stderr} wraps />{/if}
{#if explanation}<p class="explanation"><Prose text={say(explanation)} /></p>{/if}
{#if line && goTo}<p><button onclick={() => goTo(line)}>{t.goTo(line)}</button></p>{/if}

<style>
  .explanation {
    padding-left: 0.75rem;
    border-left: 3px solid var(--bad);
    overflow-wrap: anywhere;
  }
</style>
