//! Setting off the rules of pieces, and giving each its turn.
//!
//! A rule that is set off joins a queue. What it does may set off others, which join at the end.
//! A move has fuel for only so many actions, so that no rules can feed each other for ever.

use super::board::Board;
use super::extra::{Actor, Cue, Extra};
use super::plan::{Colors, Plan};
use crate::engine::bits::Bits;
use crate::engine::common::Workload;
use crate::engine::watch::Watch;
use crate::level::Act;
use crate::spec::{Action, Trigger};

/// The most actions in one move. One that counts for several pieces, or moves them, is one for each.
pub(super) const FUEL: u32 = 10_000;

impl<const W: usize> Board<W> {
    /// What the last move of an extended level cost.
    #[inline(always)]
    pub(crate) fn workload(&self, plan: Plan<'_, W>) -> Workload {
        let counts_colors = !plan.least.is_empty() || matches!(plan.colors, Colors::Limited(_));
        let slowness = 1 + self.extra.actors.len() as u32 / 16 + 8 * u32::from(counts_colors);
        Workload {
            actions: FUEL - self.extra.fuel,
            single_cells: self.extra.single_cells,
            slowness,
        }
    }

    /// Sets off the rules that the actor at `index` has for one `trigger`.
    #[inline(never)]
    pub(super) fn raise(&mut self, plan: Plan<'_, W>, trigger: Trigger, index: usize) {
        self.cue(plan, index, |_, act| u32::from(act.when == trigger));
    }

    /// Queues each rule of the actor at `index` so many `times`.
    #[inline(always)]
    fn cue(&mut self, plan: Plan<'_, W>, index: usize, times: impl Fn(&Self, &Act) -> u32) {
        for number in plan.acts_of[usize::from(self.extra.actors[index].kind)].clone() {
            let (act, times) = (&plan.acts[number], times(self, &plan.acts[number]));
            if times == 0 || !self.is_awake(plan, &self.extra.actors[index]) {
                continue;
            }
            let Extra { actors, cues, fuel, .. } = &mut *self.extra;
            let left = actors[index].state.counter.map_or(0, u32::from).saturating_sub(times);
            if cues.len() >= *fuel as usize {
                // The fuel would be gone before its turn came.
            } else if cues.is_empty() && (act.then, act.whom) == (Action::Count, None) && left > 0 {
                // It is next in turn and sets nothing off, so it need not wait.
                (actors[index].state.counter, *fuel) = (Some(left as u16), *fuel - 1);
            } else {
                let actor = actors[index];
                let tile_color = self.tile_color(plan, &actor);
                self.extra.cues.push_back(Cue { act: number as u8, actor, tile_color, times });
            }
        }
    }

    /// Whether the rules of `actor` hold. None does in a finale.
    #[inline(always)]
    fn is_awake(&self, plan: Plan<'_, W>, actor: &Actor<W>) -> bool {
        !self.extra.is_won && (plan.traits(actor.kind).acts_covered || self.is_outer(actor))
    }

    /// The color of the tile in the one cell of `actor`, or 0.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn tile_color(&self, plan: Plan<'_, W>, actor: &Actor<W>) -> u8 {
        if plan.kinds.large.has(actor.kind) { 0 } else { self.tiles.color_at(actor.cells) }
    }

    /// Sets off the rules that wait for tiles to vanish, once for each of those on `gone`.
    #[inline(always)]
    pub(super) fn raise_vanished(&mut self, plan: Plan<'_, W>, gone: Bits<W>) {
        let (mut index, watches) = (0, |actor: &Actor<W>| plan.kinds.watching.has(actor.kind));
        while let Some(skipped) = self.extra.actors[index..].iter().position(watches) {
            index += skipped;
            let own = self.extra.actors[index].state.color;
            self.cue(plan, index, |board, act| match act.color.or(own) {
                _ if act.when != Trigger::Vanish => 0,
                Some(color) => (gone & board.tiles.of_color(color)).count(),
                None => gone.count(),
            });
            index += 1;
        }
    }

    /// Sets off the rules that wait for the end of this move. A piece that came during the move is
    /// passed over, so that the player can answer it.
    #[inline(always)]
    pub(super) fn raise_move(&mut self, plan: Plan<'_, W>) {
        for index in 0..self.extra.actors.len() {
            let Actor { kind, id, .. } = self.extra.actors[index];
            if plan.kinds.periodic.has(kind) && id < self.extra.first_new_id {
                let is_quiet = self.extra.hit >> kind & 1 == 0;
                self.cue(plan, index, |board, &Act { when, every, .. }| {
                    let is_set_off = when == Trigger::Move || (when == Trigger::Quiet && is_quiet);
                    u32::from(is_set_off && board.is_turn_of(every))
                });
            }
        }
    }

    /// Whether the number of this move is a multiple of `every`.
    #[inline(always)]
    pub(super) fn is_turn_of(&self, every: u32) -> bool {
        every == 1 || self.common.moves.is_multiple_of(every)
    }

    /// Carries out all rules in the queue. Returns whether one of them did more than count.
    #[inline(never)]
    pub(super) fn react(&mut self, plan: Plan<'_, W>, watch: &mut Watch<'_>) -> bool {
        let mut is_stirred = false;
        while let Some(cue) = self.extra.cues.pop_front() {
            let then = plan.acts[usize::from(cue.act)].then;
            // A counter takes all its ticks at once.
            let (turns, ticks) =
                if then == Action::Count { (1, cue.times) } else { (cue.times, 1) };
            for _ in 0..turns {
                if self.extra.fuel == 0 {
                    break;
                }
                self.extra.fuel -= 1;
                self.act(plan, &cue, ticks, watch);
                is_stirred |= !matches!(then, Action::Count | Action::Reset | Action::Lose);
            }
        }
        self.report(plan, watch);
        is_stirred
    }
}
