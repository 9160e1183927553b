// What can be chosen, and where it is kept. The library fills in whatever is left undefined.

import type { Item } from "../../keep/file-lists";
import { randomSeed } from "../../keep/link";
import { UNTOUCHED } from "../../keep/store.svelte";
import type { DotOptions, NewMazes, PageOptions } from "../../wasm/sheets";
import { isCount, isFlag, isText, Kept, maybe, oneOf } from "../../keep/kept.svelte";

export const PAPERS = ["a4", "letter"] as const;
export const ORIENTATIONS = ["auto", "portrait", "landscape"] as const;
export const LANGUAGES = ["en", "zh"] as const;
export const LABELS = ["numbers", "letters", "lowercase"] as const;
export const SOURCES = ["new", "own"] as const;

export interface MazeChoices extends NewMazes {
  source: (typeof SOURCES)[number];
  seed: string;
  per_page?: number;
}

/** All choices are kept when the labels change. `applicable` leaves out those that do not apply. */
export type KeptDots = DotOptions & {
  /** Whether the number of dots was chosen while the labels were letters. */
  for_letters?: boolean;
};

/** Those of the choices that apply to their labels. `letters` is how many letters there are. */
export function applicable({ for_letters, ...choices }: KeptDots, letters = Infinity): DotOptions {
  const { labels, count_down, lifts, dots } = choices;
  if (labels === "numbers") return choices;
  return { labels, count_down, lifts, dots: dots && !for_letters ? Math.min(dots, letters) : dots };
}

/** The choices for the page of `item`, whose own number of dots goes before that of all pages. */
export function chosenFor({ dots }: Item, chosen: KeptDots): KeptDots {
  return dots === undefined ? chosen : { ...chosen, dots, for_letters: false };
}

export const optional = (digits: string) => (digits ? Number(digits) : undefined);

export function isSeed(value: unknown) {
  return typeof value === "string" && /^\d{1,20}$/.test(value) && BigInt(value) < 2n ** 64n;
}

export function keptPage(kind: "dots" | "mazes") {
  return new Kept<PageOptions>(
    `sheets/${kind}/page`,
    { answers: false, answer_key: false, name_line: true, paper: "a4", orientation: "auto" },
    {
      answers: isFlag,
      answer_key: isFlag,
      name_line: isFlag,
      page_numbers: maybe(isFlag),
      paper: oneOf(PAPERS),
      orientation: oneOf(ORIENTATIONS),
      lang: maybe(oneOf(LANGUAGES)),
      title: maybe(isText),
      instruction: maybe(isText),
    },
  );
}

export function keptDots() {
  const count = maybe(isCount);
  return new Kept<KeptDots>(
    "sheets/dots/choices",
    { labels: "numbers", count_down: false },
    {
      labels: oneOf(LABELS),
      count_down: isFlag,
      dots: count,
      start: count,
      step: count,
      lifts: maybe(isFlag),
      for_letters: maybe(isFlag),
    },
  );
}

export function keptMazes() {
  const kept = new Kept<MazeChoices>(
    "sheets/mazes/choices",
    { source: "new", count: 4, rows: 11, cols: 11, balls: 1, seed: String(randomSeed()) },
    {
      source: oneOf(SOURCES),
      count: isCount,
      rows: isCount,
      cols: isCount,
      balls: isCount,
      seed: isSeed,
      per_page: maybe(isCount),
    },
  );
  // A fresh seed is kept too, so that a reload shows the same mazes.
  kept.set({}, UNTOUCHED);
  return kept;
}
