<!-- @component The accepted versions of a program. -->
<script lang="ts">
  import { settings } from "../../shell/settings.svelte";
  import Text from "./Text.svelte";
  import { t } from "./words";

  interface Props {
    versions: { code: string; time: number }[];
    open: (code: string) => void;
  }
  const { versions, open }: Props = $props();
</script>

<details class="card">
  <summary>{t.accepted(versions.length)}</summary>
  <div class="stack">
    <p class="soft">{t.versionNote}</p>
    {#each versions as { code, time }, index (index)}
      {const when = $derived(new Date(time).toLocaleString(settings.language))}
      <div class="row">
        <p>{when} <span class="soft">{t.lines(code.trimEnd().split("\n").length)}</span></p>
        <button onclick={() => open(code)}>{t.openVersion}</button>
      </div>
      <Text text={code} label={when} />
    {/each}
  </div>
</details>

<style>
  details {
    padding-block: 0;
  }
  summary {
    padding: 0.75rem 0;
    font-weight: 600;
    cursor: pointer;
  }
  .stack {
    padding-bottom: 1rem;
    font-size: 0.9rem;
  }
  .row {
    justify-content: space-between;
  }
</style>
