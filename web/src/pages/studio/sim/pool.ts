// The pool of workers that play games. Each takes one slice of a batch at a time, short enough for the
// next stroke's games to get their turn soon. A worker that is still busy shortly after a cancel is
// terminated and replaced.

import { startWorker, type Batch, type Module } from "../../../wasm/studio";

/** One core is left to the page. */
const SIZE = Math.max(1, Math.min(8, navigator.hardwareConcurrency - 1));
const SLICE_MS = 40;
const GRACE_MS = 200;
const FIRST_SLICE = 32;
const GROWTH = 16;

type Member = ReturnType<typeof startWorker>;
let idle: Member[] | undefined;
const waiting: ((member: Member) => void)[] = [];

/** Starts the workers, if they are not there yet. */
export function startPool() {
  return (idle ??= Array.from({ length: SIZE }, startWorker));
}

/** Lends a worker to `work`, in the order of asking. */
export async function withWorker<T>(signal: AbortSignal, work: (module: Module) => Promise<T>) {
  let member = startPool().pop() ?? (await new Promise<Member>((take) => waiting.push(take)));
  let timer: ReturnType<typeof setTimeout> | undefined;
  let cancel = () => {};
  try {
    const module = await member.module;
    signal.throwIfAborted();
    const overdue = new Promise<never>((_, reject) => {
      cancel = () => {
        timer = setTimeout(() => {
          member.worker.terminate();
          member = startWorker();
          reject(signal.reason);
        }, GRACE_MS);
      };
    });
    signal.addEventListener("abort", cancel);
    const result = await Promise.race([work(module), overdue]);
    signal.throwIfAborted();
    return result;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", cancel);
    const next = waiting.shift();
    if (next) next(member);
    else startPool().push(member);
  }
}

/** Gives the tallies of all games of each batch. `played` is told of each slice's number of games. */
export async function play(
  batches: Batch[],
  signal: AbortSignal,
  played?: (games: number) => void,
) {
  const rests = batches.map((batch) => ({ ...batch, size: FIRST_SLICE, tallies: [] as string[] }));
  const share = Math.ceil(batches.reduce((sum, { from, to }) => sum + to - from, 0) / SIZE);
  const unfinished = () => rests.find(({ from, to }) => from < to);

  async function slice(module: Module) {
    const rest = unfinished();
    if (!rest) return;
    const [{ job, from }, start] = [rest, performance.now()];
    const games = Math.min(rest.size, share, rest.to - from);
    rest.from += games;
    rest.tallies.push(await module.playBatch({ job, from, to: from + games }));
    rest.size = Math.ceil(games * Math.min(GROWTH, SLICE_MS / (performance.now() - start)));
    if (!signal.aborted) played?.(games);
  }

  async function playSlices() {
    while (unfinished()) await withWorker(signal, slice);
  }

  await Promise.all(Array.from({ length: SIZE }, playSlices));
  return rests.map(({ tallies }) => tallies);
}
