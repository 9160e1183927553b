// Where mazes come from: the pack, the generator, or a link.

import { parseSeed, randomSeed, unpack } from "../../keep/link";
import { href } from "../../shell/route.svelte";
import { puzzles, type MazePreset, type MazeRequest } from "../../wasm/puzzles";
import { noSuchPage, problem } from "../../wasm/problem";
import { t } from "./words";

export const PRESETS: MazePreset[] = ["easy", "medium", "hard", "expert"];

export function isPreset(name: string): name is MazePreset {
  return PRESETS.some((preset) => preset === name);
}

/** `item` is from the maze's address, and `number` is its place in the pack, if it has one. */
export function titleOf(item: string, date?: string, number?: number) {
  if (item === "day") return `${t.day} ${date ?? ""}`.trim();
  if (isPreset(item)) return t.made(t.difficulties[item]);
  return number ? t.numbered(number) : t.shared;
}

export function newMazeAddress(preset: MazePreset) {
  return href(`maze/${preset}`, { seed: String(randomSeed()) });
}

export const bestKey = (name: number | string) => `best/maze/${name}`;

/** `progress` is told how far the generator is, and stops it by throwing. */
export async function mazeAt(
  item: string,
  query: Partial<Record<string, string>>,
  progress: (done: number) => void,
) {
  if (item === "play") return unpack(query.game);
  if (isPreset(item)) return make({ new: [item, parseSeed(query.seed)] }, progress);
  if (item === "day") {
    if (!query.date?.match(/^\d{4}-\d\d-\d\d$/)) throw problem("link");
    const [year, month, day] = query.date.split("-").map(Number);
    return make({ day: [year, month, day] }, progress);
  }
  const maze = (await (await puzzles()).mazePack())[Number(item) - 1];
  if (!maze) throw noSuchPage();
  return maze;
}

export async function make(request: MazeRequest, progress?: (done: number) => void) {
  const maker = await new (await puzzles()).MazeMaker(request);
  for (;;) {
    const { done, maze } = await maker.advance();
    if (maze) return maze;
    progress?.(done);
  }
}
