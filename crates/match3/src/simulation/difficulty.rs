//! What studios tune for besides the win rate.

use serde::Serialize;

/// Lost games are played on for this many moves, as if the player had bought them.
pub(crate) const EXTRA_MOVES: u32 = 5;

/// How near the losses and the wins of a level are, and how long it holds a player up. A level
/// without goals has none of these figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Difficulty {
    /// The win rates with 1 to 5 more moves, if lost games were played on that far.
    pub win_rate_with_extra_moves: Option<[f64; EXTRA_MOVES as usize]>,
    /// The moves that are left at a win, on average, if any game was won.
    pub mean_moves_left: Option<f64>,
    /// The attempts up to and with the first win, on average: one over the win rate.
    pub expected_attempts: Option<f64>,
    /// The attempts within which nine of ten players win.
    pub attempts_p90: Option<u64>,
}

impl Difficulty {
    /// The figures of a move `limit`, from the number of `games` that were won with each move.
    pub(crate) fn of(wins_by_moves: &[u64], limit: u32, games: u64) -> Self {
        let (in_time, late) = wins_by_moves.split_at(limit as usize + 1);
        let wins: u64 = in_time.iter().sum();
        let rate = |wins: u64| wins as f64 / games.max(1) as f64;
        let with_extra = |index: usize| rate(wins + late[..=index].iter().sum::<u64>());
        let by_moves_left = in_time.iter().rev().enumerate();
        let moves_left: f64 = by_moves_left.map(|(left, &wins)| left as f64 * wins as f64).sum();
        // The small allowance keeps rounding from adding an attempt at a rate of exactly 90%.
        let nine_of_ten = (0.1_f64.ln() / (-rate(wins)).ln_1p() - 1e-9).ceil().max(1.0);
        Self {
            win_rate_with_extra_moves: (late.len() >= EXTRA_MOVES as usize)
                .then(|| std::array::from_fn(with_extra)),
            mean_moves_left: (wins > 0).then(|| moves_left / wins as f64),
            expected_attempts: (wins > 0).then(|| games as f64 / wins as f64),
            attempts_p90: (wins > 0).then_some(nine_of_ten as u64),
        }
    }
}
