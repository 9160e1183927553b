//! How much of each goal is left.

use super::board::Board;
use super::kinds::KindSet;
use super::plan::Plan;
use crate::engine::bits::Bits;
use crate::level::DropItem;
use crate::spec::Leftover;
use crate::{Goal, Special, Tally};

impl<const W: usize> Board<W> {
    /// How much of `goal` is left. It can be more than was `needed`, if pieces have spread.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(crate) fn left(&self, plan: Plan<'_, W>, goal: Goal, needed: u32) -> u32 {
        let fired = &self.common.counts.fired;
        let done = match goal {
            Goal::Clear(kind) => return self.layers_left(plan, kind),
            Goal::Floor(kind) => {
                return (plan.floor & !self.all_of(plan, KindSet::only(kind))).count();
            }
            Goal::Collect(color) => self.collected[usize::from(color)],
            Goal::Score => self.common.score.min(needed.into()) as u32,
            Goal::Remove(kind) if plan.rare(plan.kinds.large).has(kind) => {
                self.removed[usize::from(kind)] / plan.traits(kind).area()
            }
            Goal::Remove(kind) => self.removed[usize::from(kind)],
            Goal::Layers(kind) => self.extra.worn[usize::from(kind)],
            Goal::Pair(Some(sorts)) => self.extra.pairings[Special::pair_index(sorts)],
            Goal::Pair(None) => self.extra.pairings.iter().sum(),
            Goal::Fire(Some(special)) => fired[special as usize],
            Goal::Fire(None) => fired.iter().sum(),
        };
        needed.saturating_sub(done)
    }

    /// The score, the moves left and what is left of each goal.
    #[cold]
    #[inline(never)]
    pub(super) fn figures(&self, plan: Plan<'_, W>) -> Tally {
        let (common, is_won) = (&self.common, self.extra.is_won);
        let lights_tiles = plan.rules.finale != Leftover::None && common.rules.specials;
        let are_spent = is_won && (lights_tiles || common.rules.move_left > 0);
        let left = |&(goal, needed): &_| if is_won { 0 } else { self.left(plan, goal, needed) };
        Tally {
            score: common.score,
            moves_left: if are_spent { 0 } else { common.rules.moves - common.moves },
            left: plan.goals.iter().map(left).collect(),
        }
    }

    /// The layers of a `kind` on the board.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(crate) fn layers_on_board(&self, plan: Plan<'_, W>, kind: u8) -> u32 {
        let mut layers = self.layers(plan, kind).total(self.of_kind(kind));
        if plan.rare(plan.kinds.buried).has(kind) {
            layers += self.buried(kind).total(Bits::ALL);
        }
        if plan.rare(plan.kinds.large).has(kind) {
            let spent =
                (self.extra.spent & self.of_kind(kind)).when(plan.traits(kind).worn_in_parts);
            layers = (layers - spent.count()) / plan.cells_per_layer(kind);
        }
        layers
    }

    /// The layers of a `kind` that are on the board or are still to be dropped.
    #[inline(always)]
    fn layers_left(&self, plan: Plan<'_, W>, kind: u8) -> u32 {
        let mut layers = self.layers_on_board(plan, kind);
        if plan.rare(plan.kinds.hidden).has(kind) {
            layers += u32::from(self.extra.unseen[usize::from(kind)]);
        }
        for ((drop, _), dropped) in plan.drops.iter().zip(self.dropped) {
            if let (true, Some(total)) = (drop.item == DropItem::Piece(kind), drop.total) {
                layers += (total - dropped) * u32::from(plan.traits(kind).layers);
            }
        }
        layers
    }

    #[inline(always)]
    pub(crate) fn goals_are_met(&self, plan: Plan<'_, W>) -> bool {
        if plan.is_extended && (self.extra.is_won || self.extra.is_lost) {
            return self.extra.is_won;
        }
        for &(goal, needed) in &plan.goals {
            if self.left(plan, goal, needed) > 0 {
                return false;
            }
        }
        self.common.has_goals
    }
}
