//! Deciding whether a win rate moved by more than a tolerance, with as few games as that takes.
//!
//! A game that is played on both versions of a level scores 1 if only the new one is won, -1 if only
//! the old one is, and else 0. The mean score is the difference of the win rates. To show that it is
//! above some `m`, a gambler starts with 1 and stakes a fixed share of the wealth on each game, at
//! odds that are fair if the mean is `m`. If the mean is `m` or less, the chance that the wealth
//! *ever* reaches `1 / risk` is at most `risk` (Ville's inequality). That is exact for any number of
//! games and of looks. The best share is not known, so the wealth is the mean of several gamblers'.
//!
//! A false alarm on any level fails the whole pack, so all levels share that risk (Bonferroni). A
//! pack passes only if every level does, so the risk of clearing a level needs no such sharing.

use super::Shift;

/// The chance of a false claim that a rate moved, over all levels, directions and looks.
const ALARM_RISK: f64 = 0.05;
/// The chance that a level which moved by more than the tolerance is said to be within it.
const CLEARING_RISK: f64 = 0.025;
/// The shares that the gamblers stake. A large one soon shows a large gap, and a small one a
/// small gap in the end.
const STAKES: [f64; 8] = [0.8, 0.4, 0.2, 0.1, 0.05, 0.025, 0.0125, 0.00625];
/// The games before the first look, and the fewest between two looks.
const LEAST_STEP: u64 = 200;
/// The most games between two looks, which bounds the size of a round.
const MOST_STEP: u64 = 20_000;
/// Each end of an interval is found by halving this often.
const HALVINGS: u32 = 30;

/// Games that were played on both versions of a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PairedGames {
    /// How many there are.
    pub games: u64,
    /// Those that only the new version won.
    pub gained: u64,
    /// Those that only the old version won.
    pub lost: u64,
}

impl PairedGames {
    /// The new win rate less the old one.
    pub fn difference(self) -> f64 {
        (self.gained as f64 - self.lost as f64) / self.games.max(1) as f64
    }

    fn mirrored(self) -> Self {
        Self { gained: self.lost, lost: self.gained, ..self }
    }

    /// The wealth from betting that the difference is above `mean`. It falls as `mean` rises.
    fn wealth(self, mean: f64) -> f64 {
        let counts = [self.lost, self.games - self.gained - self.lost, self.gained];
        let of_gambler = |stake: f64| {
            let growth = |(score, count): (f64, u64)| {
                count as f64 * (stake * (score - mean) / (1.0 + mean)).ln_1p()
            };
            [-1.0, 0.0, 1.0].into_iter().zip(counts).map(growth).sum::<f64>().exp()
        };
        STAKES.into_iter().map(of_gambler).sum::<f64>() / STAKES.len() as f64
    }
}

/// The test that each changed level of a pack gets.
#[derive(Clone, Copy, Debug)]
pub struct SequentialTest {
    tolerance: f64,
    /// The risk of a false alarm for one level and direction.
    alarm_risk: f64,
    most_games: u64,
}

impl SequentialTest {
    /// The test for each of so many `levels`, which gives up after `most_games`.
    pub fn new(tolerance: f64, levels: usize, most_games: u64) -> Self {
        Self { tolerance, alarm_risk: ALARM_RISK / (2 * levels.max(1)) as f64, most_games }
    }

    /// How many more games to play before the next look: a fifth more, or none if the test is over.
    pub fn next_games(&self, played: PairedGames) -> u64 {
        let step = (played.games / 5).clamp(LEAST_STEP, MOST_STEP);
        match self.shift(played) {
            Shift::InDoubt => step.min(self.most_games - played.games),
            _ => 0,
        }
    }

    /// Whether the [interval](Self::interval) lies beyond the tolerance, within it, or neither.
    pub fn shift(&self, played: PairedGames) -> Shift {
        let directions = [played, played.mirrored()];
        if directions.iter().any(|&played| self.is_above(played, self.tolerance)) {
            Shift::Beyond
        } else if directions.iter().all(|&played| self.is_above(played, -self.tolerance)) {
            Shift::Within
        } else {
            Shift::InDoubt
        }
    }

    /// The differences that the games do not rule out. It holds the true one with a chance of at
    /// least 95%, wherever the test stops.
    pub fn interval(&self, played: PairedGames) -> (f64, f64) {
        (self.lower_end(played), 0.0 - self.lower_end(played.mirrored()))
    }

    /// Whether the difference is surely above `mean`. From 0 up, that claims that the rate moved.
    fn is_above(&self, played: PairedGames, mean: f64) -> bool {
        let risk = if mean >= 0.0 { self.alarm_risk } else { CLEARING_RISK };
        played.wealth(mean) * risk >= 1.0
    }

    fn lower_end(&self, played: PairedGames) -> f64 {
        let (mut ruled_out, mut possible) = (-1.0, 1.0);
        for _ in 0..HALVINGS {
            let middle = f64::midpoint(ruled_out, possible);
            *(if self.is_above(played, middle) { &mut ruled_out } else { &mut possible }) = middle;
        }
        if ruled_out == -1.0 { ruled_out } else { possible }
    }
}
