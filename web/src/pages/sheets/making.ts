// The steps from the user's files and choices to pages.

import type { DotOptions, MazeFile, PageOptions, Solved } from "../../wasm/sheets";
import type { Booklet, Entry } from "./booklet.svelte";
import { applicable, chosenFor, type KeptDots, type MazeChoices } from "./choices";
import { isRefusal, type Maker } from "./maker";
import { bytesOf, type Item } from "./file-list.svelte";

/** A file's mazes, or why it has none. */
export type Reading = Partial<MazeFile> & { refusal?: unknown };

export async function makeDots(
  booklet: Booklet,
  maker: Maker,
  { items, page, chosen }: { items: Item[]; page: PageOptions; chosen: KeptDots },
) {
  booklet.resolved = await maker.module.resolveOptions(page, applicable(chosen));
  const letters = booklet.resolved.dots;
  if (!items.length) return void (booklet.entries = []);
  await maker.cover(booklet.resolved.wording);
  await maker.engine.check(page, applicable(chosen, letters));

  // The old pages stay until their new ones come, and the page on show comes first.
  const entries = items.map(({ id }) => booklet.entries.find((old) => old.id === id) ?? { id });
  const oldAnswers = booklet.entries.filter(({ id }) => !id);
  booklet.entries = [...entries, ...oldAnswers];
  const { at } = booklet;
  const order = [...items.keys()].sort((a, b) => Number(b === at) - Number(a === at));
  const usable = () => entries.flatMap(({ id, refusal }) => (!refusal && id) || []);
  for (const [done, index] of order.entries()) {
    const item = items[index];
    const ownPage = { ...page, title: item.title ?? page.title };
    const dots = applicable(chosenFor(item, chosen), letters);
    entries[index] = await layOut(maker, item, ownPage, dots);
    entries[index] = await draw(maker, entries[index], usable());
    booklet.entries = [...entries, ...oldAnswers];
    booklet.step(done + 1, items.length);
  }

  // Only now is it known which files are left out, and so which number each page has.
  const ids = usable();
  const puzzles = await Promise.all(entries.map((entry) => draw(maker, entry, ids)));
  const count = await maker.engine.bindDots(ids, page);
  booklet.entries = [...puzzles, ...(await drawPages(booklet, maker, ids.length, count))];
}

async function layOut(maker: Maker, item: Item, page: PageOptions, dots: DotOptions) {
  const { id } = item;
  try {
    await maker.remember(`read/${id}`, null, async () => {
      const bytes = await bytesOf(item);
      await maker.cover(await maker.module.lettering(bytes));
      await maker.engine.read(id, bytes);
    });
    const basis = [{ ...page, answers: undefined, answer_key: undefined }, dots];
    const sheet = await maker.remember(id, basis, async () => {
      await maker.cover(item.title ?? "");
      return maker.engine.layOut(id, page, dots);
    });
    return { id, sheet, basis, hasOwnTitle: item.title !== undefined };
  } catch (refusal) {
    if (!isRefusal(refusal)) throw refusal;
    return { id, refusal };
  }
}

/** Gives `entry` its pages, numbered by its place among the `ids` of the booklet. */
async function draw(maker: Maker, entry: Entry, ids: string[]): Promise<Entry> {
  const { id, sheet, basis } = entry;
  if (!id || !sheet) return entry;
  const place = [ids.indexOf(id), ids.length] as const;
  const { puzzle, answer } = await maker.remember(`draw/${id}`, [basis, place], () =>
    maker.engine.draw(id, ...place),
  );
  return { ...entry, svg: puzzle, joined: answer };
}

async function drawPages(booklet: Booklet, maker: Maker, from: number, to: number) {
  const entries: Entry[] = [];
  for (let index = from; index < to; index++) {
    booklet.step(index, to);
    entries.push({ svg: await maker.engine.svg(index) });
  }
  return entries;
}

export async function newMazes(booklet: Booklet, maker: Maker, choices: MazeChoices) {
  const { count, rows, cols, balls, seed } = choices;
  const request = { count, rows, cols, balls };
  // The mazes are cached, so that a change of title does not generate them again.
  const batch = await maker.remember("new", [request, seed], async () => ({
    series: await new maker.module.MazeSeries(request, BigInt(seed)),
    made: [] as Promise<Solved | undefined>[],
  }));
  const mazes: Solved[] = [];
  for (let index = 0; index < count; index++) {
    booklet.step(index, count);
    mazes.push((await (batch.made[index] ??= batch.series.make()))!);
  }
  return mazes;
}

export async function readMazes(
  maker: Maker,
  { id, open }: Pick<Item, "id" | "open">,
  bytes: () => Promise<Uint8Array>,
) {
  try {
    return await maker.remember<Reading>(id, Boolean(open), async () =>
      maker.module.readMazes(await bytes(), Boolean(open)),
    );
  } catch (refusal) {
    if (!isRefusal(refusal)) throw refusal;
    return { refusal };
  }
}

export async function makeMazes(
  booklet: Booklet,
  maker: Maker,
  { mazes, page, perPage }: { mazes: Solved[]; page: PageOptions; perPage?: number },
) {
  booklet.resolved = await maker.module.resolveOptions(page);
  if (!mazes.length) return void (booklet.entries = []);
  await maker.cover(booklet.resolved.wording);
  const count = await maker.engine.bindMazes(mazes, page, perPage);
  booklet.entries = await drawPages(booklet, maker, 0, count);
}
