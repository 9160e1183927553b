<!-- @component The options of every sheet. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { settings } from "../../shell/settings.svelte";
  import Check from "../../ui/Check.svelte";
  import type { PageOptions } from "../../wasm/sheets";
  import type { Booklet } from "./booklet.svelte";
  import Choice from "./Choice.svelte";
  import { LANGUAGES, ORIENTATIONS, PAPERS } from "./choices";
  import Files from "./Files.svelte";
  import type { Kept } from "../../keep/kept.svelte";
  import Picker from "../../ui/Picker.svelte";
  import PageLine from "./PageLine.svelte";
  import { t } from "./words";

  interface Props {
    page: Kept<PageOptions>;
    booklet: Booklet;
    children?: Snippet;
  }
  const { page, booklet, children }: Props = $props();
  const { value } = $derived(page);
</script>

<section class="card stack">
  <h2>{t.page}</h2>
  <PageLine
    {booklet}
    edge="top"
    name={t.heading}
    fieldName={t.headingText}
    usual={booklet.resolved?.title ?? ""}
    value={value.title}
    choose={(title) => page.set({ title })}
  />
  <PageLine
    {booklet}
    edge="bottom"
    name={t.instruction}
    fieldName={t.instructionText}
    usual={t.usualInstruction}
    value={value.instruction}
    choose={(instruction) => page.set({ instruction })}
  />
  <div>
    <Check
      name={t.nameLine}
      checked={value.name_line}
      choose={(is) => page.set({ name_line: is })}
    />
    <Check
      name={t.pageNumbers}
      checked={value.page_numbers !== false}
      choose={(is) => page.set({ page_numbers: is })}
    />
    <Check name={t.answers} checked={value.answers} choose={(is) => page.set({ answers: is })} />
    <Check
      name={t.answerKey}
      checked={value.answer_key}
      choose={(is) => page.set({ answer_key: is })}
    />
  </div>
  {@render children?.()}
  <div class="pair">
    <Choice
      name={t.language}
      values={LANGUAGES}
      names={t.languages}
      value={value.lang ?? settings.language}
      choose={(lang) => page.set({ lang: lang === settings.language ? undefined : lang })}
    />
    <Choice
      name={t.paper}
      values={PAPERS}
      names={t.papers}
      value={value.paper}
      choose={(paper) => page.set({ paper })}
    />
  </div>
  <Choice
    name={t.orientation}
    values={ORIENTATIONS}
    names={t.orientations}
    value={value.orientation}
    choose={(orientation) => page.set({ orientation })}
  />
  <details open={booklet.fonts.items.length + booklet.fonts.removed.length > 0}>
    <summary>{t.fonts}</summary>
    <div class="stack">
      <p class="soft">{t.fontsNote}</p>
      <Picker name={t.chooseFonts} accept=".ttf,.otf,.ttc" add={(it) => booklet.fonts.add(it)} />
      <Files
        fileList={booklet.fonts}
        about={({ id }) => ({ refusal: booklet.refusedFonts?.get(id) })}
      />
    </div>
  </details>
</section>

<style>
  .pair {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: 0.5rem;
  }
  summary {
    padding: 0.4rem 0;
    cursor: pointer;
  }
</style>
