<!-- @component Makes drafts of level files, in the order of their names. -->
<script lang="ts">
  import { bytesOf } from "../../keep/files";
  import { t } from "../../shell/words";
  import Dialog from "../../ui/Dialog.svelte";
  import Picker from "../../ui/Picker.svelte";
  import ProblemNote from "../../ui/ProblemNote.svelte";
  import { decode } from "../../wasm/files";
  import { adopt } from "./drafts";

  const { opened }: { opened: (ids: string[], areAll: boolean) => void } = $props();
  let refused = $state.raw<{ name: string; error: unknown }[]>([]);

  async function open(files: File[]) {
    files.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    const ids = [];
    for (const file of files) {
      try {
        ids.push(await adopt(await decode(await bytesOf(file))));
      } catch (error) {
        refused = [...refused, { name: file.name, error }];
      }
    }
    opened(ids, ids.length === files.length);
  }
</script>

<Picker name={t.open} add={open} />

{#if refused.length}
  <Dialog title={t.sorry} onclose={() => (refused = [])}>
    {#each refused as { name, error }, index (index)}<p>{name}</p>
      <ProblemNote {error} />{/each}
    <button>{t.close}</button>
  </Dialog>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
