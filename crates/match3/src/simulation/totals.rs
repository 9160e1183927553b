//! What many games add up to.

use gridplay_core::InputError;
use serde::{Deserialize, Serialize};

use super::Difficulty;
use crate::Status;
use crate::engine::Engine;
use crate::level::MAX_MOVES;

/// The normal quantile of a 95% interval.
pub(crate) const Z: f64 = 1.959_963_984_540_054;

/// The results of a [`Simulation`](super::Simulation). They are whole numbers, so they add up
/// exactly and in any order, and their size does not grow with the games.
///
/// ```
/// # mod gridplay { pub use gridplay_match3 as match3; }
/// use gridplay::match3::{Level, Simulation, Strategy};
///
/// let totals = Simulation::new(&Level::pack()[1], 1).run(Strategy::Greedy, 0..200);
/// let (low, high) = totals.win_rate_interval();
/// assert!(low < totals.win_rate() && totals.win_rate() < high);
/// assert_eq!(totals.wins_by_moves().iter().sum::<u64>(), totals.wins());
/// assert_eq!(totals.win_rates_by_move_limit().last(), Some(&totals.win_rate()));
/// assert_eq!(totals.stuck(), 0);
/// assert_eq!(totals.losses_by_progress().iter().sum::<u64>(), 200 - totals.wins());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub(crate) limit: u32,
    pub(crate) games: u64,
    pub(crate) stuck: u64,
    pub(crate) moves: u64,
    pub(crate) cleared: u64,
    pub(crate) score: u64,
    pub(crate) wins_by_moves: Vec<u64>,
    pub(crate) losses_by_progress: [u64; 10],
}

impl Totals {
    pub(super) fn new(limit: u32, horizon: u32) -> Self {
        let wins_by_moves = vec![0; horizon as usize + 1];
        Self {
            limit,
            games: 0,
            stuck: 0,
            moves: 0,
            cleared: 0,
            score: 0,
            wins_by_moves,
            losses_by_progress: [0; 10],
        }
    }

    /// Counts a game. Past the level's move limit only a win is counted, since the rest of the
    /// game was counted when it reached the limit.
    pub(super) fn record<const W: usize>(&mut self, game: &impl Engine<W>) {
        let (status, state) = (game.status(), game.common());
        if status == Status::Won {
            self.wins_by_moves[state.moves as usize] += 1;
        }
        if state.moves > self.limit {
            return;
        }
        self.games += 1;
        self.stuck += u64::from(status == Status::Stuck);
        self.moves += u64::from(state.moves);
        self.cleared += state.cleared;
        self.score += state.score;
        if status != Status::Won {
            let tenths =
                game.goals().map(|goal| 10 * u64::from(goal.done) / u64::from(goal.needed));
            // A rule can lose a game in the stage that meets its goals.
            self.losses_by_progress[tenths.min().unwrap_or(0).min(9) as usize] += 1;
        }
    }

    /// Adds other games of the same simulation. It fails if their move limit or horizon differs.
    pub fn add(&mut self, other: &Self) -> Result<(), InputError> {
        if (self.limit, self.wins_by_moves.len()) != (other.limit, other.wins_by_moves.len()) {
            return Err(InputError::new(crate::study::words::totals_misfit()));
        }
        self.games += other.games;
        self.stuck += other.stuck;
        self.moves += other.moves;
        self.cleared += other.cleared;
        self.score += other.score;
        let ours = self.losses_by_progress.iter_mut().chain(&mut self.wins_by_moves);
        let theirs = other.losses_by_progress.iter().chain(&other.wins_by_moves);
        ours.zip(theirs).for_each(|(ours, theirs)| *ours += theirs);
        Ok(())
    }

    /// The games played.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The games won within the level's move limit.
    pub fn wins(&self) -> u64 {
        self.wins_by_moves().iter().sum()
    }

    /// The games lost because shuffling found no swap.
    pub fn stuck(&self) -> u64 {
        self.stuck
    }

    /// The moves played in all games.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The tiles cleared in all games.
    pub fn cleared(&self) -> u64 {
        self.cleared
    }

    /// The points scored in all games.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// At index m, the games won with exactly m moves, up to the level's limit.
    pub fn wins_by_moves(&self) -> &[u64] {
        &self.wins_by_moves[..=self.limit as usize]
    }

    /// At index t, the lost games whose least advanced goal was t whole tenths done.
    pub fn losses_by_progress(&self) -> [u64; 10] {
        self.losses_by_progress
    }

    /// The share of games won, from 0 to 1.
    pub fn win_rate(&self) -> f64 {
        self.wins() as f64 / self.games.max(1) as f64
    }

    /// The ends of the win rate's 95% Wilson interval.
    pub fn win_rate_interval(&self) -> (f64, f64) {
        let (games, wins, rate) = (self.games as f64, self.wins() as f64, self.win_rate());
        let spread = Z * (wins * (1.0 - rate) + Z * Z / 4.0).sqrt();
        let end = |spread: f64| (wins + Z * Z / 2.0 + spread) / (games + Z * Z);
        // Rounding must not leave a rate of 0 or 1 outside its own interval.
        (end(-spread).clamp(0.0, rate), end(spread).clamp(rate, 1.0))
    }

    /// The moves left at a win, the attempts to expect, and, with a horizon of five moves past the
    /// limit, the win rates with extra moves.
    pub fn difficulty(&self) -> Difficulty {
        Difficulty::of(&self.wins_by_moves, self.limit, self.games)
    }

    /// At index m, the win rate that a move limit of m would give, up to the horizon.
    pub fn win_rates_by_move_limit(&self) -> Vec<f64> {
        let mut wins = 0;
        let rate = |more: &u64| {
            wins += more;
            wins as f64 / self.games.max(1) as f64
        };
        self.wins_by_moves.iter().map(rate).collect()
    }

    /// The least move limit that gives `win_rate` or more, if one within the horizon does.
    pub fn move_limit_for(&self, win_rate: f64) -> Option<u32> {
        let rates = (0..=MAX_MOVES).zip(self.win_rates_by_move_limit());
        rates.skip(1).find(|&(_, rate)| rate >= win_rate).map(|(limit, _)| limit)
    }
}
