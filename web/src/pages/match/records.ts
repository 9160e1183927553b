// The most stars and the best score of each level. A level of the pack is stored under its name, so
// that they stay with it if a later pack moves it, and a level of the day under its date.

import { record, recorded } from "../../keep/slot";

const starsKey = (name: string) => `best/match/${name}`;
const scoreKey = (name: string) => `best/score/${name}`;

export function recordWin(name: string, stars: number, score: number) {
  record(starsKey(name), stars, Math.max);
  record(scoreKey(name), score, Math.max);
}

export function bestOf(name: string) {
  return { stars: recorded(starsKey(name)) ?? 0, score: recorded(scoreKey(name)) };
}

export type Best = ReturnType<typeof bestOf>;
