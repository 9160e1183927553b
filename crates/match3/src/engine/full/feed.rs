//! New tiles, and what spawners drop in their place.
//!
//! With weights, each cell takes one draw, in the order of the cells' bits. Then each drop in turn
//! takes one draw for each new cell that it could have. Saved games depend on exactly this.

use super::board::Board;
use super::kinds::KindSet;
use super::plan::{Colors, Plan};
use crate::engine::bits::Bits;
use crate::engine::kernel::{Kernel, Portable};
use crate::engine::refill::spread;
use crate::engine::watch::{Watch, Watcher};
use crate::level::{CERTAIN, DropItem};
use crate::spec::Leftover;
use crate::{Event, Special, Tile};

impl<const W: usize> Board<W> {
    /// Puts plain tiles on `cells`, which hold no tile.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn draw_tiles(&mut self, kernel: impl Kernel, plan: Plan<'_, W>, cells: Bits<W>) {
        self.tiles.open |= cells;
        let random = &mut self.common.random;
        match &plan.colors {
            Colors::Even(palette) => self.tiles.refill(kernel, cells, *palette, random),
            Colors::Weighted(weighted) => self.tiles.paint_all(
                kernel,
                cells,
                #[inline(always)]
                || spread(weighted[random.below(weighted.len())]),
            ),
            Colors::Limited(limits) => self.draw_within(limits, cells),
        }
    }

    /// Gives each of `cells` a color of which there is not yet the most, if there is such a color.
    #[inline(never)]
    fn draw_within(&mut self, limits: &[(u8, u32, u32)], cells: Bits<W>) {
        for cell in cells.singles() {
            let mut weights = [0; 9];
            for is_strict in [true, false] {
                for (slot, &(color, weight, most)) in weights.iter_mut().zip(limits) {
                    let is_full = is_strict && self.tiles.of_color(color).count() >= most;
                    *slot = if is_full { 0 } else { weight as usize };
                }
                if weights != [0; 9] {
                    break;
                }
            }
            let (mut lot, mut index) = (self.common.random.below(weights.iter().sum()), 0);
            while lot >= weights[index] {
                (lot, index) = (lot - weights[index], index + 1);
            }
            self.tiles.paint(cell, || spread(index as u8 + 1));
        }
    }

    /// Gives random new tiles on `cells` each color of which there are too few. No change makes a run,
    /// which would vanish and bring the next. With `keeps_a_move`, none takes the last move away.
    #[inline(never)]
    pub(super) fn top_up(&mut self, plan: Plan<'_, W>, cells: Bits<W>, keeps_a_move: bool) {
        for &(color, least) in &plan.least {
            let mut untried =
                cells & self.tiles.open & !self.specials() & !self.tiles.of_color(color);
            while self.tiles.of_color(color).count() < least {
                for &(other, least) in &plan.least {
                    let tiles = self.tiles.of_color(other);
                    untried &= !tiles.when(tiles.count() <= least);
                }
                let cell = self.pick(Portable, untried);
                if !cell.any() {
                    break;
                }
                let old = self.tile(cell);
                self.put(cell, Tile::Plain(color));
                if (self.runs(plan).cells() & cell).any()
                    || (keeps_a_move && !self.find_moves(plan))
                {
                    self.put(cell, old);
                }
                untried ^= cell;
            }
        }
    }

    /// Fills the empty `cells` from the spawners.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn feed(
        &mut self,
        kernel: impl Kernel,
        plan: Plan<'_, W>,
        cells: Bits<W>,
        watch: &mut Watch<'_>,
    ) {
        self.draw_tiles(kernel, plan, cells);
        if plan.is_extended && !plan.least.is_empty() {
            self.top_up(plan, cells, false);
        }
        let mut plain = cells;
        for (index, (drop, fed)) in plan.drops.iter().enumerate() {
            if !(plain & *fed).any() {
                continue;
            }
            let to_come = drop.total.map_or(u32::MAX, |total| total - self.dropped[index]);
            let present = match drop.item {
                DropItem::Piece(kind) => self.all_of(plan, KindSet::only(kind)).count(),
                DropItem::Special(sort) => self.of_sort(Some(sort)).count(),
            };
            let mut room =
                to_come.min(drop.most.map_or(u32::MAX, |most| most.saturating_sub(present)));
            if plan.is_extended {
                let lacking = drop.least.map_or(0, |least| least.saturating_sub(present));
                let certain = lacking.max(self.extra.due[index].into()).min(room);
                if certain > 0 {
                    let taken = self.deliver_for_certain(plan, index, plain & *fed, certain);
                    (plain, room) = (plain ^ taken, room - taken.count());
                }
            }
            let mut cells = (plain & *fed).when(drop.chance > 0).singles();
            while room > 0
                && let Some(cell) = cells.next()
            {
                if self.common.random.below(CERTAIN as usize) < drop.chance as usize {
                    self.deliver(plan, drop.item, cell);
                    self.dropped[index] += 1;
                    (plain, room) = (plain ^ cell, room - 1);
                }
            }
        }
        if watch.is_some() {
            watch.each(Event::Spawned, cells & self.tiles.open, |cell| self.tile(cell));
            for kind in plan.kinds.moving {
                let piece = |cell| self.piece_of(plan, kind, cell);
                watch.each(Event::Dropped, cells & self.of_kind(kind), piece);
            }
        }
    }

    /// Puts the drop with this `index` on so many of `cells` at random, and returns those.
    #[inline(never)]
    fn deliver_for_certain(
        &mut self,
        plan: Plan<'_, W>,
        index: usize,
        cells: Bits<W>,
        count: u32,
    ) -> Bits<W> {
        let taken = self.pick_some(cells, Some(count));
        taken.singles().for_each(|cell| self.deliver(plan, plan.drops[index].0.item, cell));
        self.dropped[index] += taken.count();
        self.extra.due[index] -= taken.count().min(self.extra.due[index].into()) as u8;
        taken
    }

    /// Turns the new tile on `cell` into `item`.
    #[inline(never)]
    fn deliver(&mut self, plan: Plan<'_, W>, item: DropItem, cell: Bits<W>) {
        let sort = match item {
            DropItem::Piece(kind) => {
                self.remove_tiles(cell.when(plan.kinds.instead.has(kind)));
                return self.lay(plan, kind, cell);
            }
            DropItem::Special(Special::Stripe) => Leftover::Stripe,
            DropItem::Special(Special::Bomb) => Leftover::Bomb,
            DropItem::Special(Special::ColorBomb) => Leftover::ColorBomb,
            DropItem::Special(Special::Propeller) => Leftover::Propeller,
        };
        self.put(cell, plan.tile(sort, cell, self.tiles.color_at(cell)));
    }
}
