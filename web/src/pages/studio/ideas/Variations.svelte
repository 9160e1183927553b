<!-- @component Invented levels in the manner of the draft. Each can become a draft of its own. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { go, href } from "../../../shell/route.svelte";
  import { sentence } from "../../../shell/say";
  import { t as shell } from "../../../shell/words";
  import Dialog from "../../../ui/Dialog.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import type { Variation } from "../../../wasm/studio";
  import { createDraft } from "../drafts";
  import type { LiveRates } from "../sim/live.svelte";
  import { sample } from "../sim/players";
  import Progress from "../sim/Progress.svelte";
  import { StudyRunner } from "../sim/runner.svelte";
  import { percent, t as sim } from "../sim/words";
  import { nameOfDraft, specOf } from "../spec";
  import Thumb from "../Thumb.svelte";
  import { t } from "./words";

  const COUNT = 6;
  /** A quarter of the command's games, which makes a win rate good to four points. */
  const GAMES = 2500;

  interface Props {
    level: string;
    live: LiveRates;
    onclose: () => void;
  }
  const { level, live, onclose }: Props = $props();
  const runner = new StudyRunner();
  /** At first it is about the draft's own rate, kept away from those at which skill hardly tells. */
  let target = $state(
    untrack(() => Math.min(90, Math.max(20, 5 * Math.round(20 * (live.figures()?.rate ?? 0.6))))),
  );
  let field: HTMLInputElement;
  let seed = 0;
  /** Each has the id of its `draft`, once it has one. */
  let found = $state<(Variation & { draft?: string })[]>([]);
  let status = $state("");

  async function find() {
    if (!field.reportValidity()) return;
    [found, status] = [[], ""];
    const last = await runner.search(
      level,
      { kind: "variations", target: target / 100, count: COUNT },
      { ...sample(live.player, GAMES), seed: ++seed },
      ({ variations }) => found.push(...variations),
    );
    if (last) status = [t.invented(found.length), last.advice && sentence(last.advice)].join(" ");
  }

  function take(it: (typeof found)[number], { detail: clicks }: MouseEvent) {
    if (!it.draft) [it.draft, status] = [createDraft(it.view.text), t.added(nameOfDraft(it.view))];
    else if (clicks < 2) go(href(`studio/${it.draft}`));
  }

  onMount(() => {
    find();
    return () => runner.cancel();
  });
</script>

<Dialog title={t.variations} {onclose}>
  <p class="soft">{t.about}</p>
  <div class="row variations">
    <label>
      {t.target(sim.players[live.player])}
      <input type="number" required min="1" max="100" bind:value={target} bind:this={field} />
    </label>
    <button class="primary" onclick={(event) => (event.preventDefault(), find())}>{t.find}</button>
    <button class="close" formnovalidate>{shell.close}</button>
  </div>
  <div class="state">
    <Progress {runner} name={t.inventing(found.length, COUNT)} />
    <p role="status">{status}</p>
  </div>
  <ul class="tiles" aria-label={t.variations}>
    {#each found as it (it)}
      <li>
        <button type="button" class={{ added: it.draft }} onclick={(event) => take(it, event)}>
          <Thumb view={it.view} />
          <strong>{nameOfDraft(it.view)}</strong>
          <small>{t.figures(percent(it.rate), specOf(it.view).moves)}</small>
          <span><Icon name={it.draft ? "next" : "plus"} />{it.draft ? t.open : t.add}</span>
        </button>
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  :global(dialog.card:has(.variations)) {
    width: 38rem;
    max-width: calc(100% - 0.5rem);
    max-height: calc(100svh - 1rem);
    /* The fields stay in place as the pictures arrive. */
    margin-top: 0.5rem;
    padding: 0.75rem;
  }
  p,
  label {
    font-size: 0.9rem;
    line-height: 1.35;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  input {
    flex: none;
    width: 4.5rem;
  }
  .close {
    margin-left: auto;
  }
  /* The pictures do not move when the search ends. */
  .state {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    min-height: 3rem;
  }
  ul {
    --least: 9rem;
    gap: 0.5rem;
  }
  ul:empty,
  p:empty {
    position: absolute;
  }
  li button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.2rem;
    padding: 0.4rem;
    font-size: 0.9rem;
    line-height: 1.2;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .added {
    border-color: var(--accent);
    background: var(--tint);
  }
  small {
    font-weight: 400;
  }
  span {
    display: flex;
    justify-content: center;
    align-items: center;
    gap: 0.2rem;
    color: var(--accent);
    font-size: 0.85rem;
  }
</style>
