//! One move: swap, then clear, fall and refill until the board is at rest.

use super::Classic;
use crate::engine::bits::Bits;
use crate::engine::blast::Blast;
use crate::engine::common::{Engine, MAX_STAGES};
use crate::engine::deal::Deal;
use crate::engine::kernel::Kernel;
use crate::engine::runs::{Made, Runs};
use crate::engine::swaps::Swaps;
use crate::engine::watch::{Unwatched, Watcher};
use crate::{Event, Goal, Piece};

impl<const W: usize> Classic<W> {
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn play_as(
        &mut self,
        specials: bool,
        kernel: impl Kernel,
        pair: Bits<W>,
        watcher: &mut impl Watcher,
    ) {
        self.common.moves += 1;
        self.tiles.exchange(pair, specials);
        let (mut runs, mut swapped, mut stage) = (Runs::find(&self.tiles), pair, 1);
        let at_rest = loop {
            let holes = self.clear(specials, runs, swapped, stage, watcher);
            let empty = self.tiles.fall(kernel, holes, specials);
            watcher.moved(Event::Fell, self.tiles.open & !holes, self.tiles.open & !empty);
            self.tiles.refill(kernel, empty, self.palette, &mut self.common.random);
            watcher.each(Event::Spawned, empty, |cell| self.tiles.get(cell));
            runs = Runs::find(&self.tiles);
            if !runs.any() || stage == MAX_STAGES {
                break !runs.any();
            }
            (swapped, stage) = (Bits::NONE, stage + 1);
        };

        if self.common.moves >= self.common.rules.moves || self.goals_are_met() {
            self.common.swaps = Swaps::NONE;
            if self.goals_are_met() {
                self.common.pay_unused_moves();
            }
            return;
        }
        self.common.swaps = Swaps::find(&self.tiles, specials);
        if !(at_rest && self.is_playing()) {
            self.shuffle();
            self.common.counts.shuffles += 1;
            let shuffled = self.tiles.open.when(self.is_playing());
            watcher.each(Event::Shuffled, shuffled, |cell| self.tiles.get(cell));
        }
    }

    /// The game after the first stage of a swap, before anything falls, and its holes.
    #[inline(always)]
    pub(crate) fn first_stage(&self, pair: Bits<W>) -> (Self, Bits<W>) {
        let mut after = self.clone();
        after.tiles.exchange(pair, true);
        let runs = Runs::find(&after.tiles);
        let holes = after.clear(self.common.rules.specials, runs, pair, 1, &mut Unwatched);
        (after, holes)
    }

    /// One stage up to the fall. Returns the holes, whose old tiles are still in the planes.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    fn clear(
        &mut self,
        specials: bool,
        runs: Runs<W>,
        swapped: Bits<W>,
        stage: u32,
        watcher: &mut impl Watcher,
    ) -> Bits<W> {
        let (mut matched, mut made) = (runs.cells(), Made::NONE);
        let mut blast = Blast::of(matched);
        if specials {
            if stage == 1 && Blast::is_pairing(&self.tiles, swapped) {
                let pairing = Blast::pairing(&self.tiles, self.tiles.specials(), swapped);
                (matched, blast) = (Bits::NONE, pairing);
            } else {
                made = runs.made(swapped, !Bits::NONE);
            }
            blast.spread(&self.tiles, self.common.rules.colors);
            if blast.spent.any() {
                self.common.counts.fire(blast.spent, &self.tiles);
            }
        }
        watcher.cells(Event::Matched, matched);
        watcher.cells(Event::Blasted, blast.tiles & !matched);

        let points = self.common.award(blast.tiles, stage);
        let mut holes = blast.tiles;
        if self.has_extras {
            self.left.reduce(Goal::Score, points);
            if self.wanted_colors != 0 {
                self.collect(blast.tiles);
            }
            watcher.tally(|| self.tally());
            holes |= self.wear_down(blast.tiles, blast.swept | matched.with_neighbors(), watcher);
        }
        watcher.tally(|| self.tally());
        if made.cells().any() {
            self.tiles.leave(&made);
            self.common.counts.make(&made);
            watcher.each(Event::SpecialsMade, made.cells(), |cell| self.tiles.get(cell));
        }
        holes & !made.cells()
    }

    #[inline(always)]
    fn collect(&mut self, cleared: Bits<W>) {
        // Indexing a copy lets the compiler keep the rest of a tried game in registers.
        let (mut wanted, mut left) = (self.wanted_colors, self.left);
        while wanted != 0 {
            let color = wanted.trailing_zeros() as u8;
            left.reduce(Goal::Collect(color), (self.tiles.of_color(color) & cleared).count());
            wanted &= wanted - 1;
        }
        self.left = left;
    }

    /// Peels the jelly under `cleared` and the crates in `damaged`. Returns the crates that broke.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    fn wear_down(
        &mut self,
        cleared: Bits<W>,
        damaged: Bits<W>,
        watcher: &mut impl Watcher,
    ) -> Bits<W> {
        watcher.each(Event::PiecesHit, cleared & self.jelly.cells(), |cell| self.jelly_on(cell));
        watcher.each(Event::PiecesHit, damaged & self.crates.cells(), |cell| self.crate_on(cell));
        let (jelly, crates) = (self.jelly.peel(cleared), self.crates.peel(damaged));
        self.left.reduce(Goal::Clear(Piece::JELLY), jelly.count());
        self.left.reduce(Goal::Clear(Piece::CRATE), crates.count());
        let broken = crates & !self.crates.cells();
        self.tiles.open |= broken;
        broken
    }
}
