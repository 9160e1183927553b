//! One move: swap, then clear, fall and refill until the board is at rest.

use super::bits::Bits;
use super::blast::Blast;
use super::kernel::Kernel;
use super::runs::{Made, Runs};
use super::state::State;
use super::swaps::Swaps;
use super::watch::Watcher;
use crate::match3::{Event, Goal};

/// With two or three colors a cascade can go on for ever. It is cut off here, by a shuffle.
const MAX_STAGES: u32 = 100;
/// The score for one tile in the first stage. The second pays twice as much, and so on.
const POINTS: u32 = 10;

impl<const W: usize> State<W> {
    /// Plays the legal swap `pair`.
    #[inline(always)]
    pub(in crate::match3) fn play(
        &mut self,
        kernel: impl Kernel,
        pair: Bits<W>,
        watcher: &mut impl Watcher,
    ) {
        // Two copies, so that a level without specials does not even test for them.
        match self.rules.specials {
            true => kernel.enter(
                #[inline(always)]
                || self.play_as::<true>(kernel, pair, watcher),
            ),
            false => kernel.enter(
                #[inline(always)]
                || self.play_as::<false>(kernel, pair, watcher),
            ),
        }
    }

    #[inline(always)]
    fn play_as<const SPECIALS: bool>(
        &mut self,
        kernel: impl Kernel,
        pair: Bits<W>,
        watcher: &mut impl Watcher,
    ) {
        self.moves += 1;
        self.tiles.exchange(pair, SPECIALS);
        let (mut runs, mut swapped, mut stage) = (Runs::find(&self.tiles), pair, 1);
        let at_rest = loop {
            let holes = self.clear::<SPECIALS>(runs, swapped, stage, watcher);
            let empty = self.tiles.fall(kernel, holes, SPECIALS);
            watcher.fell(self.tiles.open & !holes, self.tiles.open & !empty);
            self.tiles.refill(kernel, empty, self.palette, &mut self.random);
            watcher.tiles(Event::Spawned, empty, &self.tiles);
            runs = Runs::find(&self.tiles);
            if !runs.any() || stage == MAX_STAGES {
                break !runs.any();
            }
            (swapped, stage) = (Bits::NONE, stage + 1);
        };

        if self.moves >= self.rules.moves || self.goals_are_met() {
            self.swaps = Swaps::NONE;
            return;
        }
        self.swaps = Swaps::find(&self.tiles, SPECIALS);
        if !(at_rest && self.swaps.any()) {
            self.shuffle();
            watcher.tiles(Event::Shuffled, self.tiles.open.when(self.is_playing()), &self.tiles);
        }
    }

    /// One stage up to the fall. Returns the holes, whose old tiles are still in the planes.
    #[inline(always)]
    pub(super) fn clear<const SPECIALS: bool>(
        &mut self,
        runs: Runs<W>,
        swapped: Bits<W>,
        stage: u32,
        watcher: &mut impl Watcher,
    ) -> Bits<W> {
        let (mut matched, mut made) = (runs.cells(), Made::NONE);
        let mut blast = Blast::of(matched);
        if SPECIALS {
            if stage == 1 && Blast::is_pairing(&self.tiles, swapped) {
                (matched, blast) = (Bits::NONE, Blast::pairing(&self.tiles, swapped));
            } else {
                made = runs.made(swapped);
            }
            blast.spread(&self.tiles, self.rules.colors);
        }
        watcher.cells(Event::Matched, matched);
        watcher.cells(Event::Blasted, blast.tiles & !matched);

        let points = blast.tiles.count() * POINTS * stage;
        self.cleared += u64::from(blast.tiles.count());
        self.score += u64::from(points);
        let mut holes = blast.tiles;
        if self.has_extras {
            self.left.reduce(Goal::Score, points);
            self.collect(blast.tiles);
            let harmed = blast.swept | matched.taller() | matched.wider();
            holes |= self.wear_down(blast.tiles, harmed, watcher);
        }
        if SPECIALS {
            self.leave(made);
            watcher.tiles(Event::SpecialsMade, made.cells(), &self.tiles);
        }
        holes & !made.cells()
    }

    #[inline(always)]
    fn collect(&mut self, cleared: Bits<W>) {
        let mut wanted = self.wanted_colors;
        while wanted != 0 {
            let color = wanted.trailing_zeros() as u8;
            self.left.reduce(Goal::Collect(color), (self.tiles.of_color(color) & cleared).count());
            wanted &= wanted - 1;
        }
    }

    /// Peels the jelly under `cleared` and the crates in `harmed`. Returns the crates that broke.
    #[inline(always)]
    fn wear_down(
        &mut self,
        cleared: Bits<W>,
        harmed: Bits<W>,
        watcher: &mut impl Watcher,
    ) -> Bits<W> {
        let (jelly, crates) = (self.jelly.peel(cleared), self.crates.peel(harmed));
        watcher.cells(Event::JellyHit, jelly);
        watcher.cells(Event::CratesHit, crates);
        self.left.reduce(Goal::Jelly, jelly.count());
        self.left.reduce(Goal::Crates, crates.count());
        let broken = crates & !self.crates.cells();
        self.tiles.open |= broken;
        broken
    }

    /// Turns cleared tiles into the special tiles that their runs leave.
    #[inline(always)]
    fn leave(&mut self, made: Made<W>) {
        self.tiles.remove(made.color_bombs);
        self.tiles.sideways = (self.tiles.sideways & !made.cells()) | made.sideways;
        self.tiles.upright = (self.tiles.upright & !made.cells()) | made.upright;
    }
}
