// Which level the player has just left, so that the campaign can open there.

import { route } from "../../shell/route.svelte";

let last: { number?: number; visit: number } | undefined;

/** Notes that the page on show plays the campaign's level `number`. */
export function noteVisit(number?: number) {
  last = { number, visit: route.visit };
}

/** The level that the page before this one played, if it was one of the campaign. */
export function levelJustLeft() {
  return last?.visit === route.visit - 1 ? last.number : undefined;
}
