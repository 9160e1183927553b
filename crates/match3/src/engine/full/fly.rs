//! Where a propeller flies: to a random cell of the first of its aims that has one not yet hit.

use super::blast::Damage;
use super::board::Board;
use super::kinds::KindSet;
use super::plan::Plan;
use crate::engine::bits::Bits;
use crate::engine::kernel::Kernel;
use crate::engine::watch::{Watch, Watcher};
use crate::level::Aim;
use crate::{Event, Goal};

impl<const W: usize> Board<W> {
    /// The cell that a propeller on `from` strikes; none if nothing is left.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn fly(
        &mut self,
        kernel: impl Kernel,
        plan: Plan<'_, W>,
        damage: &Damage<W>,
        from: Bits<W>,
        watch: &mut Watch<'_>,
    ) -> Bits<W> {
        let (mut pieces, mut tiles) = (Bits::NONE, Bits::NONE);
        for &(goal, needed) in &plan.goals {
            match (goal, goal.piece()) {
                _ if self.left(plan, goal, needed) == 0 => {}
                (Goal::Collect(color), _) => tiles |= self.tiles.of_color(color),
                (Goal::Floor(kind), _) if plan.blasts_spread => {
                    pieces |= self.room_on_floor(plan, kind) & damage.exposed;
                }
                (_, Some(kind)) if plan.kinds.exiting.has(kind) => {
                    for cell in self.of_kind(kind).singles() {
                        pieces |= plan.way_out(cell).beneath & (damage.exposed | damage.breakable);
                    }
                }
                (_, Some(kind)) => {
                    let kinds = KindSet::only(kind) | plan.means[usize::from(kind)];
                    pieces |= self.within_reach(plan, damage, kinds);
                }
                (_, None) => {}
            }
        }
        let fresh = !(damage.gone | damage.struck | damage.worn | self.extra.spent);
        let mut choice = Bits::NONE;
        for &aim in &plan.rules.aims {
            choice = fresh
                & match aim {
                    Aim::Goals => pieces,
                    Aim::Colors => tiles & damage.exposed,
                    Aim::Pieces => damage.breakable,
                    Aim::Tiles => damage.exposed,
                    Aim::Kinds(kinds) => self.within_reach(plan, damage, KindSet(kinds)),
                };
            if choice.any() {
                break;
            }
        }
        let target = self.pick(kernel, choice);
        watch.moved(Event::Flew, from, target);
        target
    }

    /// The cells in which a blast wears a piece of one of `kinds`, or what lies over it.
    #[inline(always)]
    fn within_reach(&self, plan: Plan<'_, W>, damage: &Damage<W>, kinds: KindSet) -> Bits<W> {
        let buried = self.beneath(plan, kinds & plan.kinds.buried & !plan.kinds.hidden);
        let outer = self.having(plan, &plan.kinds.worn_by_blast, kinds) & !self.veiled(plan, kinds);
        (outer | buried) & (damage.breakable | !self.top.cells())
    }

    /// One of `cells` at random, if there is one.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn pick(&mut self, kernel: impl Kernel, cells: Bits<W>) -> Bits<W> {
        match cells.count() {
            0 => Bits::NONE,
            count => cells.nth(kernel, self.common.random.below(count as usize) as u32),
        }
    }
}
