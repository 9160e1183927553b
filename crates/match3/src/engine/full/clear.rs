//! One stage up to the fall: what runs and blasts do to tiles and pieces.
//!
//! A piece on or in place of a tile takes the damage for its cell. Only if there is none, or if it
//! lets its tile vanish, does the damage reach the tile and the piece below.

use super::blast::{Damage, Fuses};
use super::board::Board;
use super::kinds::KindSet;
use super::plan::Plan;
use crate::engine::bits::Bits;
use crate::engine::kernel::{Kernel, enter};
use crate::engine::runs::{Made, Runs};
use crate::engine::watch::{Watch, Watcher};
use crate::{Event, Special};

impl<const W: usize> Board<W> {
    /// Clears the `runs` and all that they set off. Returns the growing kinds that were not hit.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn clear(
        &mut self,
        kernel: impl Kernel,
        plan: Plan<'_, W>,
        mut runs: Runs<W>,
        swapped: Bits<W>,
        stage: u32,
        watch: &mut Watch<'_>,
    ) -> KindSet {
        let (kinds, covered, bare) = (&plan.kinds, self.top.cells(), self.bare());
        let pair = swapped.when(self.is_pairing(plan, swapped));
        if pair.any() {
            runs = Runs::NONE;
        }
        let matched = runs.cells();
        let [mut under, mut top] = self.worn_by_runs(plan, matched);
        let vanishing = self.of_kinds(kinds.vanishing) & self.tiles.open;
        let (mut gone, mut rubbed) = ((matched & bare) | (top & vanishing), matched);
        watch.cells(Event::Matched, gone);

        let mut single = Bits::NONE;
        if ((gone & self.specials()) | pair).any() || self.may_ignite(plan, swapped) {
            let breakable = self.having(plan, &kinds.worn_by_blast, kinds.top);
            let damage = Damage::new(gone, top, bare | (breakable & vanishing), breakable);
            let fuses = Fuses { pair, swapped, runs };
            let damage = enter!(kernel, self.blast(kernel, plan, damage, &fuses, watch));
            watch.cells(Event::Blasted, damage.gone & !gone);
            (gone, single) = (damage.gone, damage.single);
            top = damage.worn | (damage.struck & breakable);
            under |= damage.struck & self.having(plan, &kinds.worn_by_blast, kinds.under);
            (under, rubbed) = (under | damage.worn_under, rubbed | damage.rubbed);
        }
        under &= gone | !covered;

        let points = &plan.rules.points;
        self.common.award_each(gone, points.tile + points.cascade * (stage - 1));
        for &color in &plan.wanted_colors {
            self.collected[usize::from(color)] += (self.tiles.of_color(color) & gone).count();
        }
        watch.tally(|| self.figures(plan));
        let mut unhit = kinds.growing;
        for kind in kinds.growing {
            let worn = if kinds.under.has(kind) { under } else { top };
            unhit = unhit.without(kind, (self.of_kind(kind) & worn).any());
        }
        let mut reserved = self.of_kinds(plan.rare(kinds.bequeathing));
        self.wear(plan, [under, top], self.on_exits(plan), rubbed, watch);
        for kind in kinds.spreading_under_runs {
            self.spread_under_runs(plan, kind, runs, watch);
        }
        watch.tally(|| self.figures(plan));
        if plan.is_extended {
            self.extra.shots.clear();
            // So far, only a pairing that goes off again has asked for a blast in the next stage.
            self.note_shot(plan, pair, self.extra.pending);
            let kept = self.keep_tiles(plan, gone, single);
            (gone, reserved) = (gone & !kept, reserved | kept);
        }

        let mut made = match self.common.rules.specials {
            true => runs.made(swapped, gone & !(self.top.cells() | reserved)),
            false => Made::NONE,
        };
        if made.cells().any() {
            if plan.is_extended {
                made = if plan.makes_as_usual { made } else { self.remake(plan, &made) };
            }
            self.tiles.leave(&made);
            self.propellers = (self.propellers & !made.cells()) | made.propellers;
            self.common.counts.make(&made);
            watch.each(Event::SpecialsMade, made.cells(), |cell| self.tile(cell));
            gone &= !made.cells();
        }
        self.remove_tiles(gone);
        if plan.is_extended && (watch.is_some() || !self.extra.cues.is_empty()) {
            self.report(plan, watch);
            self.react(plan, watch);
        }
        unhit
    }

    /// Lets pieces see the tiles on `gone` vanish, and returns those of them that are back at once:
    /// in a piece whose tile returns, or to go off again. Those on `single` do not go off again.
    #[inline(always)]
    fn keep_tiles(&mut self, plan: Plan<'_, W>, gone: Bits<W>, single: Bits<W>) -> Bits<W> {
        if !plan.kinds.watching.is_empty() {
            self.raise_vanished(plan, gone);
        }
        let mut again = gone & self.specials() & !single & !self.top.cells();
        if again.any() {
            again &= self.such_specials(plan, |special| special.again);
            self.tiles.strip_color(again);
            self.extra.lit = again;
        }
        again | (gone & self.of_kinds(plan.kinds.returning))
    }

    /// What the level's rules make of the special tiles that the usual ones would leave.
    #[inline(never)]
    fn remake(&mut self, plan: Plan<'_, W>, usual: &Made<W>) -> Made<W> {
        let made = plan.regrouped(usual, false);
        self.pay(&made.counts(), &plan.rules.points.made);
        for sort in Special::ALL.into_iter().filter(|&sort| !plan.rules.special(sort).is_colored) {
            self.tiles.strip_color(made.of_sort(sort));
        }
        made
    }

    /// Scores so many special tiles of each sort.
    pub(super) fn pay(&mut self, counts: &[u32; 4], points: &[u32; 4]) {
        let each = counts.iter().zip(points).map(|(&count, &points)| u64::from(count * points));
        self.common.score += each.sum::<u64>();
    }
}
