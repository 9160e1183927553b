//! A limit on the work that a bot spends on one move.
//!
//! It counts work and not time, so a bot plays the same on any machine. Usual levels never reach
//! it. It stops the search on a large board of two colors or full of special tiles, and among
//! pieces that set each other off.

use crate::engine::kernel::Kernel;
use crate::engine::{Bits, Engine, Workload};

/// The work for one move. A unit is a tile that vanishes, a swap that is rated, an action of a rule,
/// or a cell that is worked on singly. It takes a few hundred nanoseconds at worst.
const PER_MOVE: i64 = 1_000_000;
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

    /// Pays for so many `units`, and for the `workload` of a move.
    #[inline(always)]
    pub(super) fn spend(&mut self, units: i64, workload: Workload) {
        let Workload { actions, single_cells, slowness } = workload;
        self.0 -= (units + i64::from(actions)) * i64::from(slowness) + i64::from(single_cells);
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
        let common = game.common();
        let cells = (common.rules.rows * common.rules.cols) as i64;
        self.spend((common.cleared - cleared) as i64, game.workload());
        self.0 -= i64::from(game.move_count())
            + SHUFFLE * cells * i64::from(common.counts.shuffles - shuffles);
    }
}
