//! The win rate of every move limit, from one batch of games.

use crate::{Difficulty, Totals};

/// The cumulative wins of a batch: `wins[m]` counts the games won within m moves.
#[derive(Clone)]
pub(super) struct Curve {
    pub(super) games: u64,
    pub(super) wins: Vec<u64>,
    /// The games won with exactly m moves, also past the last limit if they were played on.
    wins_by_moves: Vec<u64>,
}

impl Curve {
    pub(super) fn of(totals: &Totals) -> Self {
        let wins = totals.wins_by_moves().iter().scan(0, |sum, wins| {
            *sum += wins;
            Some(*sum)
        });
        Self {
            games: totals.games(),
            wins: wins.collect(),
            wins_by_moves: totals.wins_by_moves.clone(),
        }
    }

    /// Adds other games, for the limits that both batches were played to.
    pub(super) fn add(&mut self, other: Self) {
        let sums =
            |ours: &[u64], theirs: &[u64]| ours.iter().zip(theirs).map(|(a, b)| a + b).collect();
        self.wins = sums(&self.wins, &other.wins);
        self.wins_by_moves = sums(&self.wins_by_moves, &other.wins_by_moves);
        self.games += other.games;
    }

    pub(super) fn rate(&self, limit: u32) -> f64 {
        self.wins[(limit as usize).min(self.wins.len() - 1)] as f64 / self.games as f64
    }

    pub(super) fn difficulty(&self, limit: u32) -> Difficulty {
        Difficulty::of(&self.wins_by_moves, limit, self.games)
    }

    /// The standard error of a win rate near `rate`.
    pub(super) fn error(&self, rate: f64) -> f64 {
        (rate * (1.0 - rate) / self.games as f64).sqrt()
    }

    /// The limit up to `most` whose win rate is nearest to `target`.
    pub(super) fn nearest_limit(&self, target: f64, most: u32) -> u32 {
        let miss = |limit: &u32| (self.rate(*limit) - target).abs();
        let last = most.min(self.wins.len() as u32 - 1);
        match self.rate(last) < target {
            true => last,
            false => (1..=last).min_by(|a, b| miss(a).total_cmp(&miss(b))).unwrap_or(last),
        }
    }

    /// The move limit that gives the win rate `target`, interpolated between two whole limits.
    pub(super) fn moves_needed(&self, target: f64) -> Option<f64> {
        let enough = (1..self.wins.len() as u32).find(|&limit| self.rate(limit) >= target)?;
        Some(f64::from(enough) - (self.rate(enough) - target) / self.gain(enough))
    }

    /// What the last move of `limit` adds to the win rate.
    pub(super) fn gain(&self, limit: u32) -> f64 {
        self.rate(limit) - self.rate(limit - 1)
    }
}
