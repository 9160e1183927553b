import { packed } from "./index.ts";

/**
 * The address of a level whose swaps are known: the third and fourth tile make a row of three red
 * ones, and those of the last row make a blue one. `settings` has its format, colors and moves.
 */
export const knownLevel = (settings: string) =>
  `match/play?seed=1&game=${packed(`${settings}
rows = 5
cols = 5
layout = """
1 1 2 1 3
3 4 5 6 4
5 6 3 4 5
4 3 6 5 6
2 2 5 2 3
"""`)}`;
