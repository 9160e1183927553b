<script lang="ts">
  import { untrack } from "svelte";
  import { settings } from "../../shell/settings.svelte";
  import { Booklet } from "./booklet.svelte";
  import { applicable, chosenFor, keptDots, keptPage } from "./choices";
  import Counting from "./Counting.svelte";
  import Layout from "./Layout.svelte";
  import Drawings from "./Drawings.svelte";
  import Files from "./Files.svelte";
  import DropTarget from "./DropTarget.svelte";
  import { makeDots } from "./making";
  import NumberField from "./NumberField.svelte";
  import Output from "./Output.svelte";
  import OwnPage from "./OwnPage.svelte";
  import PageForm from "./PageForm.svelte";
  import Picker from "../../ui/Picker.svelte";
  import Preview from "./Preview.svelte";
  import { StoredFileList, type Item } from "./file-list.svelte";
  import { t } from "./words";

  /** The slider's usual range. Any other number can be typed. */
  const [FEWEST, MOST] = [5, 200];
  const ACCEPT = "image/*,.svgz,.txt";

  const [page, dots] = [keptPage("dots"), keptDots()];
  const fileList = new StoredFileList("sheets/dots/files");
  const booklet = new Booklet();
  let slider: HTMLElement;
  const usual = $derived(booklet.resolved?.dots);
  /** The file on show, if it has a number of dots of its own. The slider then sets that number. */
  const own = $derived.by(() => {
    const item = fileList.items[booklet.at];
    return item?.dots === undefined || booklet.failure ? undefined : item;
  });
  const sharedCount = $derived(applicable(dots.value, usual).dots ?? usual);
  const count = $derived(own ? applicable(chosenFor(own, dots.value), usual).dots : sharedCount);
  const most = $derived(dots.value.labels === "numbers" ? MOST : (usual ?? MOST));
  const refused = $derived(fileList.items.filter((item) => about(item).refusal));

  $effect(() => {
    const lang = page.value.lang ?? settings.language;
    const order = { items: fileList.items, page: { ...page.value, lang }, chosen: dots.value };
    void booklet.fonts.items;
    untrack(() => booklet.order((maker) => makeDots(booklet, maker, order)));
  });

  function setCount(count: number) {
    if (own) fileList.choose(own, { dots: count });
    else dots.set({ dots: count, for_letters: dots.value.labels !== "numbers" });
  }

  /** The first page replaces the button that has the focus, so the slider takes the focus. */
  async function accept(files: File[]) {
    await add(files);
    if (fileList.items.length) slider.focus({ preventScroll: true });
  }

  async function add(files: File[]) {
    const added = await fileList.add(files);
    if (added) booklet.at = fileList.items.length - added;
  }

  function entryOf({ id }: Item) {
    return booklet.entries.find((entry) => entry.id === id) ?? {};
  }

  function about(item: Item) {
    const { sheet, refusal } = entryOf(item);
    if (!sheet) return { refusal };
    const text = t.figures(sheet.dots, sheet.strokes) + (sheet.isField ? t.ownDots : "");
    return { text, notes: sheet.notes };
  }
</script>

{#snippet invitation()}
  <h2>{t.dropPictures}</h2>
  <p class="soft">{t.whatWorks}</p>
  <p><Picker name={t.browse} accept={ACCEPT} add={accept} /></p>
{/snippet}

{#snippet choices(item: Item, index: number)}
  <OwnPage
    {item}
    shared={{ title: booklet.resolved?.title, dots: sharedCount }}
    isField={entryOf(item).sheet?.isField ?? false}
    choose={(chosen) => fileList.choose(item, chosen)}
    show={() => (booklet.at = index)}
  />
{/snippet}

<Layout isEmpty={!fileList.items.length}>
  {#snippet preview()}
    <Preview
      {booklet}
      invitation={fileList.items.length ? undefined : invitation}
      useDots={setCount}
    />
  {/snippet}
  {#snippet output()}
    <div class="dots">
      <label for="dots">{own ? t.dotsHere : t.dots}</label>
      <input
        bind:this={slider}
        id="dots"
        type="range"
        min={FEWEST}
        max={most}
        value={count ?? FEWEST}
        oninput={(event) => setCount(event.currentTarget.valueAsNumber)}
      />
      <NumberField
        name={t.exactly}
        value={count}
        choose={(digits) => setCount(Number(digits))}
        isPlain
      />
    </div>
    <Output {booklet} kind="dots" leftOut={[...refused, ...fileList.refused]} />
  {/snippet}
  <section class="card stack">
    <h2>{t.pictures}</h2>
    <div class="row">
      <Picker name={t.choosePictures} accept={ACCEPT} isPrimary={!fileList.items.length} {add} />
      <DropTarget {add} hasButton />
    </div>
    <Drawings {add} />
    <Files
      {fileList}
      {about}
      {choices}
      unusable={t.unusable}
      shown={booklet.at}
      show={(index) => (booklet.at = index)}
    />
    {#if !fileList.items.length}<small class="soft narrow">{t.whatWorks}</small>{/if}
    <small class="soft">{t.private}</small>
  </section>
  <Counting {dots} />
  <PageForm {page} {booklet} />
</Layout>

<style>
  .dots {
    display: grid;
    grid-template-columns: auto 1fr 4rem;
    align-items: center;
    gap: 0.6rem;
  }
  label {
    font-weight: 600;
  }
  @media (width >= 46rem) {
    .narrow {
      display: none;
    }
  }
</style>
