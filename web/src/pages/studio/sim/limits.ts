// What tuning must leave alone, and the most moves that it may give. They hold for all drafts.

import { isCount, Kept, listOf, maybe, oneOf } from "../../../keep/kept.svelte";
import type { Limits } from "../../../wasm/studio";

export const LOCKS: Limits["locks"] = ["goals", "weights"];

/** Call it while a component is initialized. */
export function keptLimits() {
  const checks = { locks: listOf(oneOf(LOCKS)), maxMoves: maybe(isCount) };
  return new Kept<Limits>("studio/limits", { locks: [] }, checks);
}
