// Which cells a pointer has been over.

import type { At } from "../../../wasm/studio";

/** The cells after `from` on the way to `to`, so that a quick pointer skips none. */
export function line(from: At, to: At) {
  const [down, right] = [to.row - from.row, to.col - from.col];
  const length = Math.max(Math.abs(down), Math.abs(right));
  return Array.from({ length }, (_, step) => ({
    row: from.row + Math.round((down * (step + 1)) / length),
    col: from.col + Math.round((right * (step + 1)) / length),
  }));
}

/** The rectangle between two corners, with `from` first. */
export function box(from: At, to: At) {
  const edge = [from, ...line(from, { row: to.row, col: from.col })];
  return edge.flatMap((start) => [start, ...line(start, { row: start.row, col: to.col })]);
}
