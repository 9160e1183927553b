<script lang="ts">
  import type { Remote } from "comlink";
  import { untrack } from "svelte";
  import Sprites from "../../board/Sprites.svelte";
  import { randomSeed } from "../../keep/link";
  import Keeping from "../../play/Keeping.svelte";
  import type { Play } from "../../play/play.svelte";
  import SoundSwitch from "../../play/SoundSwitch.svelte";
  import Table from "../../play/Table.svelte";
  import { t as common } from "../../play/words";
  import { announce } from "../../shell/notices.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Title from "../../ui/Title.svelte";
  import type { MatchPlay } from "../../wasm/games";
  import MatchBoard, { type Note } from "./MatchBoard.svelte";
  import NewRules from "./NewRules.svelte";
  import { bestOf } from "./records";
  import Result from "./Result.svelte";
  import RuleCard from "./RuleCard.svelte";
  import { ruleOf, rulesIn } from "./rules";
  import Scoreboard from "./Scoreboard.svelte";
  import { sounds } from "./sounds";
  import { noteVisit } from "./visits";
  import { goalsOf, t, titleOf } from "./words";

  interface Props {
    play: Play<Remote<MatchPlay>>;
    /** Its date, if it is a level of the day. */
    date?: string;
    /** The name under which its best result is kept. A level of one's own has none. */
    name?: string;
  }
  const { play, date, name }: Props = $props();
  const { status, level } = $derived(play.view);
  const rules = $derived(rulesIn(play.view));
  const specials = $derived(
    (["stripe", "bomb", "color_bomb"] as const).map((it) => ruleOf(level, it)),
  );
  const legend = $derived(new Map([...rules, ...specials].map((rule) => [rule.id, rule])));
  let note = $state.raw<{ about: Note | "dealt" }>();
  /** The figures follow the steps of a move, and are the game's own again after it. */
  let shown = $derived(play.view.figures);
  let best = $state<number>();
  /** The best score as it was before this game ended. */
  let toBeat = $state<number>();

  $effect(() => noteVisit(status.number));
  // This runs for each new position, by which time a win has been recorded.
  $effect.pre(() => {
    const score = untrack(() => (name ? bestOf(name).score : undefined));
    best = score;
    if (status.outcome === "playing") toBeat = score;
  });

  /** A level of the day has only the one deal. */
  const again = () => (date ? play.obey("restart") : deal());

  async function deal() {
    const isUnderWay = status.outcome === "playing" && status.moves > 0;
    await play.change((engine) => engine.deal(randomSeed()));
    // On a small phone, the button for the earlier deal is out of sight.
    if (isUnderWay) note = { about: "dealt" };
  }

  async function hint() {
    const [a, b] = (await play.askHint())?.map(({ row, col }) => common.at(row, col)) ?? [];
    if (a) announce(a === b ? t.hintTap(a) : t.hint(a, b));
  }
</script>

<Sprites />
<Title
  text={date
    ? `${date} · ${titleOf(level)}`
    : `${status.number ? `${status.number}. ` : ""}${titleOf(level)}`}
>
  <SoundSwitch />
</Title>
<Table
  obey={(command) => play.obey(command)}
  {hint}
  help={[...goalsOf(level, shown.left), t.help, ...(level.hasTaps ? [t.tapHelp] : [])].join(" ")}
  keyHelp={t.keys}
  isBusy={play.isBusy}
>
  {#snippet figures()}<Scoreboard {level} figures={shown} {best} />{/snippet}
  {#snippet field()}
    <MatchBoard
      {play}
      {sounds}
      count={(figures) => (shown = figures)}
      tell={(about) => (note = about && { about })}
    />
    <p role="status" class="note">
      {#key note}{#if note}<span class="notice">{t.notes[note.about]}</span>{/if}{/key}
    </p>
    {#if status.outcome !== "playing"}<Result {play} {date} {toBeat} {again} />{/if}
  {/snippet}
  {#snippet news()}<NewRules {rules} />{/snippet}
  {#snippet more()}
    {#if !date}<button onclick={deal}><Icon name="deal" />{t.deal}</button>{/if}
    <Keeping {play} />
    {#if play.hasEarlierDeal}
      <button onclick={() => play.backToEarlierDeal()}><Icon name="undo" />{t.earlier}</button>
    {/if}
  {/snippet}
  {#snippet reference()}
    <details>
      <summary>{t.legend}</summary>
      <div class="stack">
        {#each legend as [id, rule] (id)}<RuleCard {...rule} />{/each}
      </div>
    </details>
  {/snippet}
</Table>

<style>
  .note {
    position: absolute;
    bottom: 0.75rem;
    display: grid;
    max-width: 90%;
    font-size: 0.9rem;
    pointer-events: none;
  }
  .notice {
    box-shadow: var(--shadow);
    /* This applies under reduced motion too, since the note must go away and a fade does not move. */
    animation: fade 0.4s 2.2s forwards !important;
  }
  summary {
    padding: 0.6rem 0;
    cursor: pointer;
  }
  @keyframes fade {
    to {
      opacity: 0;
    }
  }
</style>
