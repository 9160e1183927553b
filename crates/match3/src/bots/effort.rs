//! A limit on the work that a bot spends on one move.
//!
//! It counts work and not time, so a bot plays the same on any machine. Usual levels never reach
//! it. It stops the search on a large board of two colors, or among pieces that set each other off.

use crate::engine::kernel::Kernel;
use crate::engine::{Bits, Engine};

/// The work for one move. A unit is a tile that vanishes or a swap that is rated, and takes a few
/// hundred nanoseconds at worst.
const PER_MOVE: i64 = 1_500_000;
/// A shuffle costs this much for each cell, since it may need thousands of attempts.
const SHUFFLE: i64 = 30;

/// The work that is left.
pub(crate) struct Effort(i64);

impl Effort {
    pub(super) const fn new() -> Self {
        Self(PER_MOVE)
    }

    #[inline(always)]
    pub(super) fn is_spent(&self) -> bool {
        self.0 <= 0
    }

    /// Pays for so many `units` among so many `actors`, each of which makes all work slower.
    #[inline(always)]
    pub(super) fn spend(&mut self, units: i64, actors: usize) {
        self.0 -= units * (1 + actors as i64 / 16);
    }

    /// Plays a swap, and pays for it and for rating the swaps after it.
    #[inline(always)]
    pub(super) fn play<const W: usize>(
        &mut self,
        game: &mut impl Engine<W>,
        kernel: impl Kernel,
        pair: Bits<W>,
    ) {
        let (cleared, shuffles) = (game.common().cleared, game.common().counts.shuffles);
        game.play(kernel, pair);
        let (common, (actions, actors)) = (game.common(), game.activity());
        let cells = (common.rules.rows * common.rules.cols) as i64;
        self.spend((common.cleared - cleared) as i64 + i64::from(actions), actors);
        self.0 -= i64::from(game.move_count())
            + SHUFFLE * cells * i64::from(common.counts.shuffles - shuffles);
    }
}
