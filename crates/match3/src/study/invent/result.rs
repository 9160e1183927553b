//! What inventing gives: levels, and the reasons why an example gave no more.

use gridplay_core::Message;
use gridplay_core::message::coded;
use serde::Serialize;

use super::trial::Trial;
use super::{Aim, Model, words};
use crate::Player;

/// So much of an example's name leaves room for a number within the limit of a name.
const NAME_CHARS: usize = 90;

/// A new level.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Invention {
    /// Where it was written, if a front sets it.
    pub path: String,
    /// The example's name and the level's number, if the example has a name.
    pub name: Option<String>,
    /// The index of the example that it follows, from 0.
    pub example: usize,
    /// Who played.
    pub bot: Player,
    /// The win rate that was asked for.
    pub target_win_rate: f64,
    /// The win rate of the finished level, over games that had no part in setting its moves.
    pub win_rate: f64,
    /// How many games those were.
    pub games: u64,
    /// The move limit.
    pub moves: u32,
    /// The win rate of the random bot, in the games that showed that the level rewards skill.
    pub random_win_rate: f64,
    /// The level's file.
    pub text: String,
}

impl Invention {
    /// The level that passed `trial`, and is the one with this `number` from 1.
    pub(super) fn of(trial: Trial, number: usize, model: &Model, target: f64, aim: &Aim) -> Self {
        let (example, mut spec, moves) = (model.example.level(), trial.spec, trial.level.moves());
        let stem = example.name().map(|name| String::from_iter(name.chars().take(NAME_CHARS)));
        spec.name = stem.map(|stem| format!("{stem} {number}"));
        let stars = example.stars().and(trial.stars);
        spec.stars = stars.map(|stars| stars.map(|score| score as i64).into());
        let (win_rate, games) = trial.curve.map_or((0.0, 0), |it| (it.rate(moves), it.games));
        Self {
            path: String::new(),
            text: spec.to_string(),
            name: spec.name,
            example: model.index,
            bot: aim.player,
            target_win_rate: target,
            win_rate,
            games,
            moves,
            random_win_rate: trial.random_win_rate,
        }
    }

    /// The name for the file of the level with this `number`, from 1, among `count`.
    pub fn file_name(number: usize, count: usize) -> String {
        let digits = count.to_string().len().max(2);
        format!("invented-{number:0digits$}.toml")
    }
}

/// What keeps layouts from becoming levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Obstacle {
    /// Too few games are won in about the example's moves.
    TooHard,
    /// Too many are.
    TooEasy,
    /// One move limit wins too few games, and the next too many.
    BetweenMoves,
    /// The levels do not reward skill.
    Luck,
    /// The boards run out of swaps much more often than the example's.
    Jams,
    /// No further layout is valid, suits the win rate, and is unlike the others.
    NoNewLayout,
}

impl Obstacle {
    pub(super) const ALL: [Self; 6] = [
        Self::TooHard,
        Self::TooEasy,
        Self::BetweenMoves,
        Self::Luck,
        Self::Jams,
        Self::NoNewLayout,
    ];

    /// What is wrong, and what the designer can do about it.
    pub fn advice(self) -> Message {
        match self {
            Self::TooHard => words::too_hard(),
            Self::TooEasy => words::too_easy(),
            Self::BetweenMoves => words::between_moves(),
            Self::Luck => words::luck(),
            Self::Jams => words::jams(),
            Self::NoNewLayout => words::no_new_layout(),
        }
    }
}

/// An example that was given up.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Shortfall {
    /// Its index, from 0.
    pub example: usize,
    /// Why.
    pub obstacle: Obstacle,
    /// The [`Obstacle::advice`] for that.
    #[serde(flatten, serialize_with = "coded::advice")]
    pub advice: Message,
}

impl Shortfall {
    pub(super) fn new(example: usize, obstacle: Obstacle) -> Self {
        Self { example, obstacle, advice: obstacle.advice() }
    }
}
