//! Dealing and shuffling: both must end with no run and a legal swap, or give up.
//!
//! Both start from a random board and mend it, changing one tile of every three in a line until
//! none is left. Starting afresh until a board is clean would never end on large boards.
//!
//! A saved game replays its shuffles, so what a shuffle draws from the stream must never change.

use super::bits::Bits;
use super::kernel::{Kernel, Portable};
use super::runs::Runs;
use super::state::State;
use super::swaps::Swaps;
use crate::match3::Tile;

/// The rounds of mending after which a deal or a shuffle gives up.
const MAX_ROUNDS: usize = 2000;

impl<const W: usize> State<W> {
    /// Starts the game by filling `empty`. If the fixed tiles allow no swap, they are shuffled.
    #[inline(always)]
    pub(in crate::match3) fn deal(&mut self, kernel: impl Kernel, empty: Bits<W>) {
        if !self.recolor(kernel, empty) {
            self.shuffle();
        }
    }

    /// Rearranges the tiles. If no order will do, the plain ones get new colors. If that fails
    /// too, the board stays as it was and the game is stuck.
    #[cold]
    #[inline(never)]
    pub(super) fn shuffle(&mut self) {
        let before = self.tiles;
        if !self.permute() && !self.recolor(Portable, self.tiles.open & !self.tiles.specials()) {
            (self.tiles, self.swaps) = (before, Swaps::NONE);
        }
    }

    #[inline(always)]
    fn recolor(&mut self, kernel: impl Kernel, loose: Bits<W>) -> bool {
        let mut faults = loose;
        for round in 0..MAX_ROUNDS {
            if faults.any() {
                self.tiles.remove(faults);
                self.tiles.refill(kernel, faults, self.palette, &mut self.random);
            }
            match self.faults(round) {
                Some(found) => faults = found & loose,
                None => return true,
            }
        }
        false
    }

    fn permute(&mut self) -> bool {
        let cells: Vec<Bits<W>> = self.tiles.open.singles().collect();
        let mut tiles: Vec<Tile> = cells.iter().map(|&cell| self.tiles.get(cell)).collect();
        self.random.shuffle(&mut tiles);
        cells.iter().zip(tiles).for_each(|(&cell, tile)| self.tiles.put(cell, tile));
        // Each round costs more than one of recoloring, which is the better hope after a while.
        for round in 0..MAX_ROUNDS / 20 {
            let Some(faults) = self.faults(round) else {
                return true;
            };
            for cell in faults.singles() {
                let other = cells[self.random.below(cells.len())];
                if other != cell {
                    self.tiles.exchange(cell | other, true);
                }
            }
        }
        false
    }

    /// The tiles to change next, or `None` when the board is good.
    ///
    /// At first it is the last of three, which leaves as many pairs as dealing tile by tile does.
    /// A board that resists gets its middles changed, which settles even two colors, and now and
    /// then an end: the middle may be fixed, or wrong in any color.
    #[inline(always)]
    fn faults(&mut self, round: usize) -> Option<Bits<W>> {
        let runs = Runs::find(&self.tiles);
        if runs.any() {
            let Runs { upright, sideways } = runs;
            return Some(match (round, round % 8) {
                (..8, _) | (_, 3) => upright.at(1, 0) | sideways.at(0, -1),
                (_, 7) => upright.at(-1, 0) | sideways.at(0, 1),
                _ => upright | sideways,
            });
        }
        self.swaps = Swaps::find(&self.tiles, self.rules.specials);
        (!self.swaps.any()).then_some(self.tiles.open)
    }
}
