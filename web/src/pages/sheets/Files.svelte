<!-- @component The files of a list, to be put in order or removed. -->
<script lang="ts">
  import { tick, type Snippet } from "svelte";
  import { announce } from "../../shell/notices.svelte";
  import { say } from "../../shell/say";
  import { t as shell } from "../../shell/words";
  import Confirm from "../../ui/Confirm.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { asProblem, isOpenMaze, type Said } from "../../wasm/problem";
  import { t as maze } from "../maze/words";
  import { explain } from "./refusals";
  import type { Item, StoredFileList } from "./file-list.svelte";
  import { t } from "./words";

  interface Props {
    fileList: StoredFileList;
    about: (item: Item) => { text?: string; notes?: Said[]; refusal?: unknown };
    /** What is said of a file whose refusal cannot be explained in a line. */
    unusable?: string;
    /** Which file's page is on show, if each has one. */
    shown?: number;
    show?: (index: number) => void;
    /** What can be chosen for one file. It stands below the file's name. */
    choices?: Snippet<[Item, number]>;
  }
  const { fileList, about, unusable, shown, show, choices }: Props = $props();
  let putBack = $state<HTMLElement>();
  let list = $state<HTMLElement>();

  async function move(button: HTMLElement, from: number, to: number) {
    if (!fileList.items[to]) return;
    fileList.move(from, to);
    show?.(to);
    announce(t.moved(fileList.items[to].name, to + 1));
    await tick();
    button.focus();
  }

  async function remove(items: Item[]) {
    fileList.remove(items);
    await tick();
    putBack?.focus({ preventScroll: true });
  }

  async function undo() {
    fileList.putBack();
    await tick();
    list?.querySelector("button")?.focus({ preventScroll: true });
  }

  function detail(refusal: unknown) {
    const { place, message } = asProblem(refusal);
    return place ? `${say(message)} (${shell.place(place.line, place.column)})` : say(message);
  }
</script>

{#if fileList.refused.length || fileList.isFailing}
  <div class="notice" role="alert">
    {#each fileList.refused as { name, why }, index (index)}<p>{t.refused[why](name)}</p>{/each}
    {#if fileList.isFailing}<p>{t.unsaved}</p>{/if}
  </div>
{/if}
{#if fileList.items.length}
  <ol bind:this={list}>
    {#each fileList.items as item, index (item.id)}
      {const { text, notes, refusal } = $derived(about(item))}
      <li class={{ shown: index === shown }}>
        <div class="about">
          {#if show}
            <button class="name" aria-current={index === shown} onclick={() => show(index)}>
              {item.name}
            </button>
          {:else}
            <span class="name">{item.name}</span>
          {/if}
          {#if refusal}
            {const explained = $derived(explain(refusal))}
            <small class="refusal">{explained?.text ?? unusable ?? t.unusable}</small>
            {#if !explained && !show}<small class="soft">{detail(refusal)}</small>{/if}
            {#if isOpenMaze(refusal)}<button
                class="allow"
                onclick={() => fileList.choose(item, { open: true })}
              >
                {maze.meantOpen}
              </button>{/if}
          {:else if text}
            <small class="soft">{text}</small>
          {/if}
          {#each notes ?? [] as note, at (at)}<small class="soft">{say(note)}</small>{/each}
        </div>
        {#if fileList.items.length > 1}
          {#each [-1, 1] as by (by)}
            <button
              class="plain move"
              aria-label={(by < 0 ? t.earlier : t.later)(item.name)}
              aria-disabled={!fileList.items[index + by]}
              onclick={(event) => move(event.currentTarget, index, index + by)}
            >
              <Icon name={by < 0 ? "back" : "next"} />
            </button>
          {/each}
        {/if}
        <button class="plain" aria-label={t.remove(item.name)} onclick={() => remove([item])}>
          <Icon name="close" />
        </button>
        {@render choices?.(item, index)}
      </li>
    {/each}
  </ol>
{/if}
{#if fileList.removed.length}
  {const removed = $derived(t.removed(fileList.removed.flat().length))}
  <div class="row">
    <span role="status">{removed}</span>
    <button bind:this={putBack} onclick={undo}><Icon name="undo" />{t.putBack}</button>
    <Confirm what={removed} act={() => fileList.deleteRemoved()} />
  </div>
{/if}
{#if fileList.items.length > 2}
  <p><button onclick={() => remove(fileList.items)}>{t.removeAll}</button></p>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    border: 1px solid var(--line);
    border-radius: 0.8rem;

    &.shown {
      border-color: var(--accent);
      background: var(--tint);
    }
  }
  .about {
    position: relative;
    display: grid;
    flex: 1;
    min-width: 0;
    padding: 0.4rem 0 0.4rem 0.7rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .name {
    justify-content: start;
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 600;
    text-align: start;
    scale: none;
  }
  button.name::after {
    content: "";
    position: absolute;
    inset: 0;
  }
  .plain {
    min-width: 2.25rem;
    padding: 0;
  }
  .move :global(svg) {
    rotate: 90deg;
  }
  .allow {
    justify-self: start;
    margin-top: 0.3rem;
  }
  .refusal {
    color: var(--bad);
  }
  .notice {
    overflow-wrap: anywhere;
  }
</style>
