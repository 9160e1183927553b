<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import Sprites from "../../../board/Sprites.svelte";
  import { download } from "../../../keep/files";
  import { announce } from "../../../shell/notices.svelte";
  import Await from "../../../ui/Await.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import ProblemNote from "../../../ui/ProblemNote.svelte";
  import Title from "../../../ui/Title.svelte";
  import OpenFiles from "../OpenFiles.svelte";
  import { PLAYERS } from "../sim/players";
  import Progress from "../sim/Progress.svelte";
  import { t as sim } from "../sim/words";
  import { fileName, nameOfDraft } from "../spec";
  import { t as studio } from "../words";
  import { Course, type Stage } from "./course.svelte";
  import Curve from "./Curve.svelte";
  import { isTarget } from "./plan";
  import Stages from "./Stages.svelte";
  import { t } from "./words";

  /** A browser drops downloads that follow each other more closely. */
  const DOWNLOAD_MS = 150;

  const course = new Course();
  const loading = course.load();
  const { plan, stages } = $derived(course);
  const ids = $derived(stages.map(({ id }) => id));
  const others = $derived(course.drafts.filter(({ id }) => !ids.includes(id)));
  let picked = $state<string>();
  const other = $derived(others.find(({ id }) => id === picked) ?? others.at(0));

  $effect(() => {
    const [levels, player] = [stages.flatMap(({ view }) => view?.rules ?? []), plan.player];
    return untrack(() => course.measure(levels, player));
  });
  onDestroy(() => course.studying.cancel());

  const add = (more: string[]) => course.arrange([...ids, ...more]);

  function aim(end: "first" | "last", field: HTMLInputElement) {
    if (isTarget(field.valueAsNumber)) course.change({ [end]: field.valueAsNumber });
    else field.valueAsNumber = plan[end];
  }

  const isMeasured = $derived(stages.every((it) => !it.view?.rules || course.figures(it)));
  function sort() {
    const rate = (stage: Stage) => course.figures(stage)?.rate ?? -1;
    if (isMeasured)
      course.arrange(stages.toSorted((a, b) => rate(b) - rate(a)).map(({ id }) => id));
  }

  async function save() {
    for (const [index, { view, text }] of stages.entries()) {
      download(
        `${`${index + 1}`.padStart(`${stages.length}`.length, "0")}-${fileName(view)}`,
        text,
      );
      await new Promise((waited) => setTimeout(waited, DOWNLOAD_MS));
    }
  }
</script>

<svelte:window onstorage={() => course.load()} />
<Sprites />
<Title text={studio.campaign} />
<Await promise={loading}>
  <div class="stack">
    {#if stages.length}
      <div class="card stack">
        <Curve {course} />
        <div class="row aims">
          {#each ["first", "last"] as const as end (end)}
            <label>
              {t[end]}
              <input
                type="number"
                min="1"
                max="100"
                value={plan[end]}
                onchange={(it) => aim(end, it.currentTarget)}
              />
            </label>
          {/each}
          <label>
            {t.player}
            <select bind:value={() => plan.player, (player) => course.change({ player })}>
              {#each PLAYERS as value (value)}<option {value}>{sim.players[value]}</option>{/each}
            </select>
          </label>
          <button
            class="primary"
            onclick={async () => (await course.tuneAll()) && announce(t.done)}
          >
            {t.tuneAll}
          </button>
          {#if course.tunings.size}<button onclick={() => course.undo()}>
              <Icon name="undo" />{t.undo}
            </button>{/if}
          <button aria-disabled={!isMeasured} onclick={sort}>{t.sort}</button>
          <button onclick={save}><Icon name="save" />{t.save}</button>
        </div>
        <Progress studying={course.studying} name={nameOfDraft(course.current?.view)} />
        {#if course.failure}<ProblemNote error={course.failure} />{/if}
      </div>
    {/if}
    <p class="soft">{stages.length ? t.ownHelp : others.length ? t.about : t.none}</p>
    <Stages {course} />
    <div class="row">
      {#if other}
        <select aria-label={t.draft} bind:value={() => other.id, (id) => (picked = id)}>
          {#each others as { id, view } (id)}<option value={id}>{nameOfDraft(view)}</option>{/each}
        </select>
        <button onclick={() => add([other.id])}><Icon name="plus" />{t.add}</button>
        <button onclick={() => add(others.map(({ id }) => id))}>{t.addAll}</button>
      {/if}
      <OpenFiles opened={async (more) => (await course.load(), add(more))} />
    </div>
  </div>
</Await>

<style>
  .aims {
    align-items: end;
  }
  label {
    display: grid;
    flex: 1 1 6.5rem;
    grid-template-columns: minmax(0, 1fr);
    max-width: 8rem;
    font-size: 0.85rem;
  }
  label:has(select) {
    flex-basis: 7.5rem;
  }
  select {
    max-width: 100%;
  }
</style>
