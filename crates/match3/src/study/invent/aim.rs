//! The win rate that is asked for, and how near to it a level must be measured.

use crate::study::Options;
use crate::{Player, Strategy};

/// A run of this many games on another seed is to come within [`TOLERANCE`] of the target.
const USUAL_GAMES: f64 = 10_000.0;
const TOLERANCE: f64 = 0.02;
/// The margin for chance, in standard errors. It is exceeded about once in 300 times.
const MARGIN: f64 = 2.7;
/// No finite number of games shows a rate of 0 or 1, so the aim keeps this far from both.
const EDGE: f64 = 0.005;

pub(super) struct Aim {
    pub(super) rate: f64,
    pub(super) player: Player,
    pub(super) seed: u64,
    /// The games of the run that would check a level.
    pub(super) games: u64,
}

impl Aim {
    pub(super) fn new(rate: f64, options: &Options) -> Self {
        let &Options { player, seed, games, .. } = options;
        Self { rate: rate.clamp(EDGE, 1.0 - EDGE), player, seed, games }
    }

    /// The standard error of a win rate near the target. Towards 0 and 1 it is overstated, since a
    /// wider margin costs few games there.
    pub(super) fn error(&self, games: u64) -> f64 {
        ((self.rate * (1.0 - self.rate)).max(0.2) / games as f64).sqrt()
    }

    /// How far off a rate from so many `games` may be, with room for the chance in them and in the
    /// run that would check it. It is negative if they are too few for any rate.
    pub(super) fn leeway(&self, games: u64) -> f64 {
        let (ours, theirs) = (self.error(games), self.error(self.games));
        TOLERANCE * (USUAL_GAMES / self.games as f64).sqrt()
            - MARGIN * (ours * ours + theirs * theirs).sqrt()
    }

    /// The player, or the greedy bot if that is stronger.
    pub(super) fn strong_player(&self) -> Player {
        let is_weak = self.player == Strategy::Random.into()
            || self.player.skill().is_some_and(|skill| skill < 50);
        if is_weak { Strategy::Greedy.into() } else { self.player }
    }
}
