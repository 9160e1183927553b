<!-- @component The editor of one stored text. The ending of `name` tells its language. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Slot } from "../../../keep/slot";
  import Icon from "../../../ui/Icon.svelte";
  import { createEditor, type Edited, type Editor } from "../editor";
  import { t } from "../words";

  interface Props {
    key: string;
    name: string;
    note?: string;
    changed: () => void;
  }
  const { key, name, note, changed }: Props = $props();
  const id = $props.id();
  let edited = $state.raw<Edited>();
  let editor: Editor;

  function edit(parent: HTMLElement) {
    const slot = new Slot(key);
    untrack(() => {
      editor = createEditor(parent, {
        language: /\.py$/i.test(name) ? "py" : /\.[cm]?js$/i.test(name) ? "js" : undefined,
        text: slot.read() ?? "",
        label: id,
        changed: (now) => (slot.write((edited = now).text), changed()),
      });
    });
    const unwatch = slot.watch(() => editor.replace(slot.read() ?? editor.text()));
    return () => (unwatch(), editor.destroy());
  }
</script>

<div class="stack file">
  <div class="row">
    <h2 {id}>{name}</h2>
    <button
      class="plain"
      aria-label="{t.undo}: {name}"
      title={t.undo}
      aria-disabled={!edited?.canUndo}
      onclick={() => editor.undo()}
    >
      <Icon name="undo" />
    </button>
  </div>
  <div class="editor" {@attach edit}></div>
  {#if note}<p class="soft">{note}</p>{/if}
</div>

<style>
  .file {
    gap: 0.25rem;
  }
  h2 {
    flex: 1;
    font-size: 1rem;
  }
  p {
    font-size: 0.85rem;
  }
  @media (hover: hover) {
    .editor {
      font-size: 0.875rem;
    }
  }
</style>
