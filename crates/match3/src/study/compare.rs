//! Two levels on the same seeds.
//!
//! Only the games that one wins and the other loses tell them apart, so the more alike two levels
//! play, the narrower the interval. It is Agresti and Min's for paired proportions: Wald's, with
//! half a game added to each of the four outcomes.

use gridplay_core::message::coded;
use gridplay_core::{InputError, Message};
use serde::Serialize;

use super::rates::check_tolerance;
use super::{Options, Shift, SimulationJob, Tally, words};
use crate::simulation::Z;
use crate::{Level, Player};

/// How the win rate of a level B differs from that of a level A.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LevelComparison {
    /// Who played.
    pub bot: Player,
    /// The seed.
    #[serde(serialize_with = "gridplay_core::text::as_text")]
    pub seed: u64,
    /// How many games of each level were played.
    pub games: u64,
    /// The share of A's games that were won.
    pub win_rate_a: f64,
    /// The share of B's games that were won.
    pub win_rate_b: f64,
    /// B's win rate less A's.
    pub difference: f64,
    /// The lower end of its 95% interval.
    pub difference_low: f64,
    /// The upper end.
    pub difference_high: f64,
    /// Whether the interval leaves out 0.
    pub differs: bool,
    /// The result in a sentence.
    #[serde(flatten, serialize_with = "coded::verdict")]
    pub verdict: Message,
}

impl LevelComparison {
    /// Whether the interval lies beyond a `tolerance`, within it, or on both sides of it.
    pub fn shift(&self, tolerance: f64) -> Result<Shift, InputError> {
        let (low, high) = (self.difference_low, self.difference_high);
        Ok(match check_tolerance(tolerance)? {
            most if low > most || high < -most => Shift::Beyond,
            most if low >= -most && high <= most => Shift::Within,
            _ => Shift::InDoubt,
        })
    }
}

/// Plays both levels with the same numbered games. Both must have goals.
pub fn compare<E: From<InputError>>(
    [a, b]: [&Level; 2],
    options: &Options,
    mut play: impl FnMut(&SimulationJob) -> Result<Tally, E>,
) -> Result<LevelComparison, E> {
    if let Some((_, name)) = [(a, "A"), (b, "B")].iter().find(|(level, _)| !level.has_goals()) {
        return Err(InputError::new(words::nothing_to_compare(*name)).into());
    }
    let (a, b) = (play(&options.job_with_records(a)?)?, play(&options.job_with_records(b)?)?);
    let pairs = || a.records.iter().zip(&b.records);
    let gained = pairs().filter(|(a, b)| !a.won && b.won).count() as f64;
    let lost = pairs().filter(|(a, b)| a.won && !b.won).count() as f64;

    let games = options.games as f64;
    let (difference, padded) = ((gained - lost) / games, games + 2.0);
    let spread = Z * (gained + lost + 1.0 - (gained - lost).powi(2) / padded).sqrt();
    let low = ((gained - lost - spread) / padded).clamp(-1.0, difference);
    let high = ((gained - lost + spread) / padded).clamp(difference, 1.0);
    let points = |share: f64| format!("{:.1}", 100.0 * share.abs());
    let verdict = match (low > 0.0, high < 0.0) {
        (true, _) => words::easier(points(difference)),
        (_, true) => words::harder(points(difference)),
        _ => words::no_difference(points(high.max(-low))),
    };
    Ok(LevelComparison {
        bot: options.player,
        seed: options.seed,
        games: options.games,
        win_rate_a: a.totals.win_rate(),
        win_rate_b: b.totals.win_rate(),
        difference,
        difference_low: low,
        difference_high: high,
        differs: low > 0.0 || high < 0.0,
        verdict,
    })
}
