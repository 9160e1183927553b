<!-- @component The studio's first page: the user's drafts, and levels to start from. -->
<script lang="ts">
  import Sprites from "../../board/Sprites.svelte";
  import { go, href } from "../../shell/route.svelte";
  import { t as shell } from "../../shell/words";
  import Await from "../../ui/Await.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Title from "../../ui/Title.svelte";
  import { studio, type DraftView } from "../../wasm/studio";
  import { adopt, createDraft, deleteDraft, draftIds, storedDraft, type Stored } from "./drafts";
  import OpenFiles from "./OpenFiles.svelte";
  import { nameOfDraft, specOf } from "./spec";
  import Thumb from "./Thumb.svelte";
  import { t } from "./words";

  let drafts = $state.raw<Stored[]>([]);
  let doomed = $state.raw<Stored>();
  let heading: HTMLElement | undefined = $state();

  const load = async () => (drafts = await Promise.all(draftIds().reverse().map(storedDraft)));
  const edit = (id: string) => go(href(`studio/${id}`));
  const start = load().then(async () => {
    const { blankDraft, packDrafts, viewDraft } = await studio();
    const pack = await Promise.all((await packDrafts()).map((text) => viewDraft(text)));
    return { blank: await blankDraft(), pack };
  });

  async function remove({ id }: Stored) {
    deleteDraft(id);
    await load();
    heading?.focus();
  }
</script>

{#snippet face(view?: DraftView)}
  <Thumb {view} />
  <strong>{nameOfDraft(view)}</strong>
  {#if view && !view.fault}
    {const { rows, cols, moves } = $derived(specOf(view))}
    <small class="soft">{t.size(rows, cols, moves)}</small>
  {:else}<small class="faulty">{t.unfinished}</small>{/if}
{/snippet}

<svelte:window onstorage={load} />
<Sprites />
<Title text={t.title} />
<Await promise={start}>
  {#snippet children({ blank, pack })}
    <div class="stack">
      <p class="soft">{t.about}</p>
      <div class="row">
        <button class="primary" onclick={async () => edit(await adopt(blank))}>
          <Icon name="plus" />{t.blank}
        </button>
        <OpenFiles opened={(ids, areAll) => (areAll && ids.length === 1 ? edit(ids[0]) : load())} />
        <a class="button" href={href("studio/campaign")}>{t.campaign}</a>
      </div>
      <h2 bind:this={heading} tabindex="-1">{t.drafts}</h2>
      <p class="soft">{t.stored}</p>
      <ul class="tiles" aria-label={t.drafts}>
        {#each drafts as draft (draft.id)}
          {const name = $derived(nameOfDraft(draft.view))}
          <li class="card">
            <a class="face" href={href(`studio/${draft.id}`)}>{@render face(draft.view)}</a>
            <div>
              <button
                class="plain"
                aria-label={t.copy(name)}
                title={t.copy(name)}
                onclick={() => (createDraft(draft.text), load())}
              >
                <svg viewBox="0 0 24 24" aria-hidden="true">
                  <path d="M9 9h11v11H9zM5 15H4V4h11v1" />
                </svg>
              </button>
              <button
                class="plain"
                aria-label={t.delete(name)}
                title={t.delete(name)}
                onclick={() => (doomed = draft)}
              >
                <svg viewBox="0 0 24 24" aria-hidden="true">
                  <path d="M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13" />
                </svg>
              </button>
            </div>
          </li>
        {/each}
      </ul>
      <h2>{t.examples}</h2>
      <ul class="tiles">
        {#each pack as view (view)}
          <li>
            <button class="card face" onclick={async () => edit(await adopt(view.text))}>
              {@render face(view)}
            </button>
          </li>
        {/each}
      </ul>
    </div>
  {/snippet}
</Await>

{#if doomed}
  <Dialog title={t.delete(nameOfDraft(doomed.view))} onclose={() => (doomed = undefined)}>
    <p>{t.sure}</p>
    <div class="row">
      <button>{shell.cancel}</button>
      <button class="primary" onclick={() => remove(doomed!)}>{t.yes}</button>
    </div>
  </Dialog>
{/if}

<style>
  h2 {
    margin-top: 0.5rem;
    outline: none;
  }
  h2 + p {
    margin-top: -0.5rem;
    font-size: 0.9rem;
  }
  ul {
    --least: 9rem;
  }
  li.card {
    grid-template-rows: 1fr auto;
    padding: 0;
  }
  li div {
    display: flex;
    justify-content: space-evenly;
    color: var(--soft);
  }
  .face {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.2rem;
    padding: 0.5rem;
    border-radius: var(--round);
    color: inherit;
    font-weight: 400;
    line-height: 1.2;
    text-align: center;
    text-decoration: none;
  }
  a:hover {
    background: var(--tint);
  }
  strong {
    max-height: 3.6em;
    overflow: hidden;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
  small {
    font-size: 0.75rem;
  }
  .faulty {
    color: var(--bad);
  }
  svg {
    width: 1.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
