//! One move: swap or tap, clear and settle until the board is at rest, let conveyors carry and
//! pieces act, with more stages after each, and let pieces grow.

use super::board::Board;
use super::cues::FUEL;
use super::kinds::KindSet;
use super::plan::{Plan, specialized};
use crate::engine::bits::Bits;
use crate::engine::common::MAX_STAGES;
use crate::engine::kernel::{Kernel, enter};
use crate::engine::runs::Runs;
use crate::engine::swaps::Swaps;
use crate::engine::watch::{Watch, Watcher};
use crate::spec::Leftover;

/// What comes next when the board is at rest.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Carry,
    Act,
    /// Only a finale can still come.
    Judge,
    Done,
}

impl<const W: usize> Board<W> {
    /// Plays a legal swap or tap, and returns whether the board then needs a shuffle. Without any
    /// cell in `pair`, it settles the board after the deal, which is no move.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn play(
        &mut self,
        kernel: impl Kernel,
        plan: Plan<'_, W>,
        pair: Bits<W>,
        watch: &mut Watch<'_>,
    ) -> bool {
        self.begin(plan, pair);
        let (mut swapped, mut stage, mut unhit) = (pair, 0, plan.kinds.growing);
        let mut phase = if pair.any() { Phase::Carry } else { Phase::Done };
        let has_runs = loop {
            let runs = self.runs(plan);
            let is_due = stage == 0 || runs.any() || self.has_work(plan);
            if is_due && stage < MAX_STAGES {
                stage += 1;
                unhit = unhit & self.stage(kernel, plan, &runs, swapped, stage, watch);
            } else if !plan.is_extended || !self.go_on(kernel, plan, &mut phase, &mut stage, watch)
            {
                break runs.any();
            }
            watch.tally(|| self.figures(plan));
            self.settle(kernel, plan, watch);
            swapped = Bits::NONE;
        };

        self.common.swaps = Swaps::NONE;
        if plan.is_extended {
            let extra = &mut *self.extra;
            (extra.taps, extra.lit, extra.pending) = (Bits::NONE, Bits::NONE, Bits::NONE);
            extra.shots.clear();
            extra.is_lost &= pair.any();
            unhit = KindSet(if pair.any() { unhit.0 & !extra.hit } else { 0 });
            if extra.is_lost {
                return false;
            }
        }
        if self.goals_are_met(plan) && pair.any() {
            // An extended level has been paid in its finale.
            if !plan.is_extended {
                self.common.pay_unused_moves();
            }
            return false;
        }
        // Pieces grow even after the last move, so that a game goes the same way under any limit.
        for kind in unhit {
            self.grow(kernel, plan, kind, watch);
        }
        if self.common.moves >= self.common.rules.moves {
            return false;
        }
        !self.find_moves(plan) || has_runs
    }

    /// Counts the move, and swaps its two cells.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    fn begin(&mut self, plan: Plan<'_, W>, mut pair: Bits<W>) {
        self.common.moves += u32::from(pair.any());
        if plan.is_extended {
            let extra = &mut *self.extra;
            (extra.fuel, extra.single_cells) = (FUEL, 0);
            (extra.hit, extra.first_new_id) = (0, extra.next_id);
            for (index, (drop, _)) in plan.drops.iter().enumerate() {
                let is_due = |&(every, _): &(u32, u8)| pair.any() && self.is_turn_of(every);
                if let Some((_, count)) = drop.schedule.filter(is_due) {
                    self.extra.due[index] = count;
                }
            }
            pair = pair.when(pair != pair.first());
        }
        self.exchange(plan, pair);
    }

    /// Whether another stage is due even without a run.
    #[inline(always)]
    fn has_work(&self, plan: Plan<'_, W>) -> bool {
        self.on_exits(plan).any()
            || (plan.is_extended && (self.extra.lit | self.extra.pending).any())
    }

    /// Goes through the phases of a move until one stirs the board. Returns whether one did.
    #[inline(always)]
    fn go_on(
        &mut self,
        kernel: impl Kernel,
        plan: Plan<'_, W>,
        phase: &mut Phase,
        stage: &mut u32,
        watch: &mut Watch<'_>,
    ) -> bool {
        enter!(kernel, {
            let mut is_stirred = false;
            while !is_stirred && *phase != Phase::Done && !self.extra.is_lost {
                (*phase, is_stirred) = match *phase {
                    _ if self.goals_are_met(plan) => {
                        let has_finale = self.finale(plan, watch);
                        *stage = if has_finale { 1 } else { *stage };
                        (Phase::Done, has_finale)
                    }
                    Phase::Carry => (Phase::Act, !plan.belts.is_empty() && self.carry(plan, watch)),
                    Phase::Act => {
                        self.raise_move(plan);
                        let has_news = watch.is_some() || !self.extra.cues.is_empty();
                        (Phase::Judge, has_news && self.react(plan, watch))
                    }
                    Phase::Judge | Phase::Done => (Phase::Done, false),
                };
            }
            is_stirred
        })
    }

    /// Pays for the unused moves of a game that is won, and lights a special tile for each.
    /// Returns whether it lit any. No rule of a piece holds from here on.
    #[inline(never)]
    fn finale(&mut self, plan: Plan<'_, W>, watch: &mut Watch<'_>) -> bool {
        watch.tally(|| self.figures(plan));
        self.extra.is_won = true;
        let unused = self.common.pay_unused_moves();
        let sort = plan.rules.finale;
        if sort == Leftover::None || !self.common.rules.specials {
            return false;
        }
        let cells = self.pick_some(self.plain(), Some(unused));
        for cell in cells.singles() {
            self.put(cell, plan.tile(sort, cell, self.tiles.color_at(cell)));
        }
        self.extra.lit |= cells;
        self.report(plan, watch);
        cells.any()
    }

    /// Plays the first stage of a swap, up to the fall, on a copy that a bot looks at. Its propellers
    /// do not fly where the real ones would.
    #[inline(always)]
    pub(super) fn try_first_stage(
        &mut self,
        kernel: impl Kernel,
        plan: Plan<'_, W>,
        pair: Bits<W>,
    ) {
        self.common.random = plan.trial_stream.clone();
        if !plan.rare(plan.kinds.hidden).is_empty() {
            self.forget_hidden(plan);
        }
        self.begin(plan, pair);
        self.stage(kernel, plan, &self.runs(plan), pair, 1, &mut None);
    }

    /// [`Board::clear`], compiled once for both its callers.
    #[inline(always)]
    fn stage(
        &mut self,
        kernel: impl Kernel,
        plan: Plan<'_, W>,
        runs: &Runs<W>,
        swapped: Bits<W>,
        stage: u32,
        watch: &mut Watch<'_>,
    ) -> KindSet {
        specialized!(W, kernel, |plan| self.clear(kernel, plan, *runs, swapped, stage, watch))
    }

    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn on_exits(&self, plan: Plan<'_, W>) -> Bits<W> {
        let mut cells = self.of_kinds(plan.kinds.exiting) & plan.exits;
        for kind in plan.rare(plan.kinds.climbing) {
            cells |= self.of_kind(kind) & plan.own_exits[usize::from(kind)];
        }
        cells
    }
}
