import { releaseProxy } from "comlink";
import { studio, type Figures } from "../../../wasm/studio";
import { play } from "./pool";
import { sample, type Player } from "./players";

/** The figures of one level for one player, each time that the games played reach a number in `rounds`. */
export async function* estimate(
  level: string,
  player: Player,
  rounds: number[],
  signal: AbortSignal,
): AsyncGenerator<Figures, undefined> {
  const sum = await new (await studio()).Estimate(level, sample(player, Math.max(...rounds)));
  try {
    const { job } = await sum.batch();
    for (const [index, to] of rounds.entries()) {
      const [tallies] = await play([{ job, from: rounds[index - 1] ?? 0, to }], signal);
      const figures = await sum.add(tallies);
      signal.throwIfAborted();
      yield figures;
    }
  } finally {
    await sum.free();
    sum[releaseProxy]();
  }
}
