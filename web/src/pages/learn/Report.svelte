<script lang="ts">
  import { announce } from "../../shell/notices.svelte";
  import { settings } from "../../shell/settings.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { Report, Shown } from "../../wasm/learn";
  import { MISTAKES } from "./mistakes";
  import Picture from "./Picture.svelte";
  import Prose from "./Prose.svelte";
  import Text from "./Text.svelte";
  import { t } from "./words";

  const {
    report,
    assumption,
    walk,
  }: { report: Report; assumption?: string; walk: (input: string) => void } = $props();
  const { verdict, cases, seed, fault } = $derived(report);
  const [name, meaning] = $derived(t.verdicts[verdict] ?? [verdict, ""]);
  const mistake = $derived(
    fault?.mistake &&
      t.mistake(MISTAKES[settings.language][fault.mistake.id] ?? fault.mistake.words),
  );

  function arrive(section: HTMLElement) {
    announce(`${name}. ${mistake ?? meaning}`);
    section.scrollIntoView({ block: "nearest" });
  }
</script>

{#snippet output(label: string, shown?: Shown)}
  <div class="stack">
    <h3>{label}</h3>
    {#if shown?.picture}
      <Picture picture={shown.picture} label="{label}: {shown.text}" />
    {:else if shown?.text}
      <Text text={shown.text} {label} mark={fault?.difference} />
    {:else}
      <p class="soft">{t.nothing}</p>
    {/if}
  </div>
{/snippet}

<section class={["card stack", { failed: fault }]} aria-labelledby="verdict" {@attach arrive}>
  <header class="stack">
    <h2 id="verdict" class="row"><Icon name={fault ? "close" : "check"} />{name}</h2>
    <p>{meaning}</p>
    {#if mistake}<p class="notice">
        <Prose text={mistake} />
        {#if fault?.line}{t.line(fault.line)}{/if}
      </p>{/if}
  </header>
  {#if fault?.stderr}<Text text={fault.stderr} label={t.stderr} />{/if}
  {#if fault?.input}
    {const { text, picture } = $derived(fault.input)}
    <h3>{t.smallest}</h3>
    <div class={{ pair: picture }}>
      <div class="stack">
        <Text text={fault.call ?? text} label={t.smallest} />
        <button onclick={() => walk(text)}>{t.walk}</button>
      </div>
      {#if picture}<Picture {picture} />{/if}
    </div>
    <div class="pair">
      {@render output(t.expected, fault.expected)}
      {@render output(t.got, fault.got)}
    </div>
  {/if}
  <p class="soft small">
    {t.suite(cases, seed)}
    {#if assumption}<code lang="en">{assumption}</code>{/if}
  </p>
</section>

<style>
  section {
    --picture: 9rem;
    --verdict: var(--good);
    border: 2px solid var(--verdict);
  }
  .failed {
    --verdict: var(--bad);
  }
  header {
    gap: 0.4rem;
    scroll-margin: 6rem;
  }
  h2 {
    color: var(--verdict);
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.75rem;
  }
  .small,
  code {
    font-size: 0.8rem;
  }
</style>
