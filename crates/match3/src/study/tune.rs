//! Bringing a level to a win rate. `tuner` finds the values, and `rewrite` puts them in the file.

use std::str::FromStr;

use gridplay_core::message::coded;
use gridplay_core::text::quoted;
use gridplay_core::{InputError, Message};
use serde::{Deserialize, Serialize};

use super::explain::stars;
use super::rewrite::{rewrite, rewrite_file};
use super::tuner::{TOLERANCE, Tuner};
use super::{Change, Options, SimulationJob, Tally, rates, words};
use crate::level::MAX_MOVES;
use crate::{Difficulty, Level};

/// The most moves that a level is given, unless it has more already or another bound is set.
const DEFAULT_MAX_MOVES: u32 = 100;
/// New stars come from the scores of about this many won games.
const WINS_FOR_STARS: f64 = 1000.0;
/// The most games that are played to get those wins.
const MAX_GAMES_FOR_STARS: u64 = 100_000;

/// The file of a level that has goals, and so a win rate to tune.
#[derive(Clone, Debug)]
pub struct Tunable {
    text: String,
    level: Level,
}

impl FromStr for Tunable {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::of(text, text.parse()?)
    }
}

impl Tunable {
    /// Reads a level whose `rules.file`, if it has one, holds `shared`.
    pub fn parse_with(text: &str, shared: &crate::SharedRules) -> Result<Self, InputError> {
        Self::of(text, Level::parse_with(text, shared)?)
    }

    fn of(text: &str, level: Level) -> Result<Self, InputError> {
        level.check_no_stray_key()?;
        level.check_no_stray_stars()?;
        if !level.has_goals() {
            return Err(InputError::new(words::nothing_to_tune()));
        }
        Ok(Self { text: text.into(), level })
    }

    /// The file.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The level in it.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The most moves that [`tune`] gives it, unless another bound is set.
    pub fn default_max_moves(&self) -> u32 {
        DEFAULT_MAX_MOVES.max(self.level.moves())
    }
}

/// A part of a level that [`tune`] can be told to leave as it is, in [`Options::locks`]. It is
/// written as `goals` or `weights`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Lock {
    /// The amounts that the goals ask for.
    Goals,
    /// The weights of the colors.
    Weights,
}

impl FromStr for Lock {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match text {
            "goals" => Ok(Self::Goals),
            "weights" => Ok(Self::Weights),
            _ => Err(InputError::new(words::unknown_lock(quoted(text)))),
        }
    }
}

/// Why a win rate is out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Miss {
    /// Too few games are won even with the most moves that are allowed.
    TooHard,
    /// Too many games are won even with one move.
    TooEasy,
    /// One move limit wins too few games, and the next too many.
    BetweenMoves,
}

impl Miss {
    /// What is wrong, and what the designer can do about it.
    pub fn advice(self) -> Message {
        match self {
            Self::TooHard => words::too_hard(),
            Self::TooEasy => words::too_easy(),
            Self::BetweenMoves => words::between_moves(),
        }
    }
}

/// A level after tuning.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tuning {
    /// Where it was written, if a front sets it.
    pub path: String,
    /// The level's name.
    pub name: Option<String>,
    /// The win rate that was asked for.
    pub target_win_rate: f64,
    /// The win rate of the tuned level, over the games that measured it.
    pub win_rate: f64,
    /// The other figures of the tuned level, from the same games.
    #[serde(flatten)]
    pub difficulty: Difficulty,
    /// How many games measured it.
    pub games: u64,
    /// Whether the target was met. If not, this is the nearest that was found.
    pub reached: bool,
    /// Why it was not met.
    pub miss: Option<Miss>,
    /// What the designer can do about that.
    #[serde(flatten, serialize_with = "coded::advice")]
    pub advice: Option<Message>,
    /// The new move limit.
    pub moves: u32,
    /// What is different.
    pub changes: Vec<Change>,
    /// The file, with those values changed and all else as it was.
    pub text: String,
}

impl Tuning {
    /// The bytes to write, given those of the `file` that the level was decoded from. Only the
    /// changed values differ, so a wrong guess at the file's encoding does no harm.
    pub fn apply_to(&self, file: &[u8]) -> Result<Vec<u8>, InputError> {
        rewrite_file(file, &self.changes)
    }
}

/// Sets the moves of a level, and if need be its goals' amounts or its weights, so that
/// `options.player` wins `target` of the games. A level that changes and has `stars` gets new ones.
/// It leaves alone what `options.locks` names, and gives at most `max_moves`, or else the
/// [default](Tunable::default_max_moves). For most levels it plays about twice `options.games`.
pub fn tune<E: From<InputError>>(
    tunable: &Tunable,
    target: f64,
    max_moves: Option<u32>,
    options: &Options,
    play: impl FnMut(&SimulationJob) -> Result<Tally, E>,
) -> Result<Tuning, E> {
    let Tunable { text, level } = tunable;
    let max_moves = max_moves.unwrap_or(tunable.default_max_moves()).clamp(1, MAX_MOVES);
    let mut tuner = Tuner::new(level, rates::check(target)?, max_moves, options, play)?;
    let (mut tuned, curve) = tuner.search()?;
    let moves = curve.nearest_limit(target, max_moves);
    let win_rate = curve.rate(moves);
    if moves != level.moves() {
        tuned.spec.moves = moves.into();
        tuned.changes.insert(0, Change::new(vec!["moves".into()], Some(level.moves()), moves));
    }

    if let Some(old) = level.stars().filter(|_| !tuned.changes.is_empty()) {
        let games = ((WINS_FOR_STARS / win_rate) as u64).min(options.games);
        let tally = tuner.play(&tuned.spec, moves, games.min(MAX_GAMES_FOR_STARS), true)?;
        let old = old.map(u64::from);
        let new = stars(tally.records()).filter(|new| *new != old);
        tuned.changes.extend(new.map(|new| Change::new(vec!["stars".into()], Some(old), new)));
    }

    let miss = ((win_rate - target).abs() > TOLERANCE).then_some(match win_rate < target {
        true if moves == max_moves => Miss::TooHard,
        false if moves == 1 => Miss::TooEasy,
        _ => Miss::BetweenMoves,
    });
    let advice = miss.map(|miss| match miss {
        Miss::BetweenMoves if !options.locks.is_empty() => words::between_moves_with_locks(),
        _ => miss.advice(),
    });
    Ok(Tuning {
        path: String::new(),
        name: level.name().map(Into::into),
        target_win_rate: target,
        win_rate,
        difficulty: curve.difficulty(moves),
        games: curve.games,
        reached: miss.is_none(),
        miss,
        advice,
        moves,
        text: rewrite(text, &tuned.changes)?,
        changes: tuned.changes,
    })
}
