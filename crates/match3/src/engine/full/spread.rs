//! Pieces that multiply.

use super::board::Board;
use super::kinds::KindSet;
use super::plan::Plan;
use crate::engine::bits::Bits;
use crate::engine::kernel::Kernel;
use crate::engine::runs::Runs;
use crate::engine::watch::{Watch, Watcher};
use crate::{Event, Placement};

impl<const W: usize> Board<W> {
    /// Lays a `kind` under every group of `runs` that has a tile above one.
    #[inline(always)]
    pub(super) fn spread_under_runs(
        &mut self,
        plan: Plan<'_, W>,
        kind: u8,
        runs: Runs<W>,
        watch: &mut Watch<'_>,
    ) {
        let touched = runs.cells() & self.all_of(plan, KindSet::only(kind));
        if touched.any() {
            self.spread(plan, kind, runs.group(touched) & self.room_on_floor(plan, kind), watch);
        }
        if plan.is_extended && plan.blasts_spread && !self.extra.shots.is_empty() {
            self.spread_under_blasts(plan, kind, watch);
        }
    }

    /// Lays a `kind` wherever a blast hit that started above one, or that such a blast set off.
    #[inline(never)]
    fn spread_under_blasts(&mut self, plan: Plan<'_, W>, kind: u8, watch: &mut Watch<'_>) {
        let (mut reached, mut before) = (self.all_of(plan, KindSet::only(kind)), Bits::NONE);
        while std::mem::replace(&mut before, reached) != reached {
            for &(from, area) in &self.extra.shots {
                reached |= area.when((from & reached).any());
            }
        }
        let room = self.room_on_floor(plan, kind) & !self.all_of(plan, plan.kinds.instead);
        self.spread(plan, kind, reached & room, watch);
    }

    /// Adds one piece of a `kind` beside another: on a free floor, or else at a bare, plain tile.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn grow(
        &mut self,
        kernel: impl Kernel,
        plan: Plan<'_, W>,
        kind: u8,
        watch: &mut Watch<'_>,
    ) {
        let placement = plan.traits(kind).placement;
        let room = match placement {
            Placement::Under => self.room_on_floor(plan, kind),
            Placement::On | Placement::Instead => self.plain(),
        };
        let cell = self.pick(kernel, room & self.of_kind(kind).with_neighbors());
        self.remove_tiles(cell.when(placement == Placement::Instead));
        self.spread(plan, kind, cell, watch);
    }

    #[inline(always)]
    fn spread(&mut self, plan: Plan<'_, W>, kind: u8, cells: Bits<W>, watch: &mut Watch<'_>) {
        self.lay(plan, kind, cells);
        if watch.is_some() {
            let shown = cells & self.seen(plan, kind);
            watch.each(Event::Spread, shown, |cell| self.piece_of(plan, kind, cell));
        }
    }
}
