// The campaign as it is stored: which drafts, in what order, and their targets in percent.

import type { Slot } from "../../../keep/slot";
import { PLAYERS, type Player } from "../sim/players";

export interface Plan {
  first: number;
  last: number;
  player: Player;
  levels: { id: string; target?: number }[];
}

export const isTarget = (it: unknown): it is number =>
  typeof it === "number" && it >= 1 && it <= 100;

export function readPlan(slot: Slot): Plan {
  const text = slot.read();
  try {
    const plan: Plan = JSON.parse(text ?? "");
    const targets = [plan.first, plan.last, ...plan.levels.map((it) => it.target ?? plan.first)];
    const ids = new Set(plan.levels.map(({ id }) => id).filter((id) => typeof id === "string"));
    const isWhole = targets.every(isTarget) && ids.size === plan.levels.length;
    if (isWhole && PLAYERS.includes(plan.player)) return plan;
  } catch {
    // There is none, or it is damaged.
  }
  slot.setAside("damaged");
  return { first: 90, last: 40, player: "middling", levels: [] };
}
