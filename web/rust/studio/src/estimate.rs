//! A level's figures, which become more exact as games are added.

use bridge::{Problem, Said, receive, send};
use gridplay::match3::study::{
    Explanation, GoalFigures, LossFigures, Options, SimulationJob, Tally,
};
use gridplay::match3::{Goal, Level, Loss, Piece, Special};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::jobs::{Batch, Sample, tally};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    games: f64,
    rate: f64,
    /// The ends of the rate's 95% interval.
    low: f64,
    high: f64,
    /// The win rates with one to five more moves.
    with_extra_moves: Vec<f64>,
    /// The moves that are left at a win, on average.
    moves_left: Option<f64>,
    /// The attempts that a win takes on average, and those within which nine of ten players win.
    attempts: Option<(f64, f64)>,
    /// The ways in which games were lost. There are none if all ran out of moves.
    losses: Vec<LossRate>,
    /// For each cell, the share of the lost games at whose end it still held what a goal asks for.
    heat: Vec<Vec<Option<f64>>>,
    goals: Vec<GoalRate>,
    /// The scores that nine, five and one of ten wins reach.
    stars: Option<[f64; 3]>,
    /// The number of the first game that was won, and of the first that was lost.
    won: Option<f64>,
    lost: Option<f64>,
}

#[derive(Serialize, Tsify)]
pub struct GoalRate {
    /// The goal's key in the file.
    key: String,
    met: f64,
    /// How much was left, on average, where it was missed.
    left: Option<f64>,
}

#[derive(Serialize, Tsify)]
pub struct LossRate {
    cause: Said,
    /// The share of all games.
    rate: f64,
    /// How many moves those games lasted, on average.
    moves: f64,
}

impl From<&LossFigures> for LossRate {
    fn from(it: &LossFigures) -> Self {
        Self { cause: Said::from(&it.cause), rate: it.rate, moves: it.mean_moves }
    }
}

/// The key of `goal` in a level's file.
fn key(level: &Level, goal: Goal) -> String {
    match goal {
        Goal::Collect(color) => format!("goals.collect.{color}"),
        Goal::Clear(Piece::JELLY) => "goals.jelly".into(),
        Goal::Clear(Piece::CRATE) => "goals.crates".into(),
        Goal::Clear(kind) | Goal::Remove(kind) => {
            format!("goals.pieces.{}", level.pieces()[usize::from(kind)].name)
        }
        Goal::Fire(special) => format!("goals.fire.{}", special.map_or("any", Special::name)),
        Goal::Layers(kind) => format!("goals.layers.{}", level.pieces()[usize::from(kind)].name),
        Goal::Pair(sorts) => {
            format!(
                "goals.pairings.{}",
                sorts.map_or("any".into(), |it| it.map(Special::name).join("+"))
            )
        }
        Goal::Floor(_) => "goals.floor".into(),
        Goal::Score => "goals.score".into(),
    }
}

#[wasm_bindgen]
pub struct Estimate {
    options: Options,
    job: SimulationJob,
    sum: Tally,
}

#[wasm_bindgen]
impl Estimate {
    #[wasm_bindgen(constructor)]
    pub fn new(level: &str, sample: Ts<Sample>) -> Result<Self, Problem> {
        let mut options = receive(sample).options()?;
        options.per_game = true;
        let job = options.job(&level.parse()?)?.with_extra_moves();
        Ok(Self { options, sum: job.part(0..0).run(), job })
    }

    /// All its games.
    pub fn batch(&self) -> Ts<Batch> {
        send(&Batch::of(&self.job))
    }

    /// Takes the tallies of more of its games.
    pub fn add(&mut self, tallies: Vec<String>) -> Result<Ts<Figures>, Problem> {
        tallies.iter().try_for_each(|json| self.sum.add(tally(json)))?;
        let level = self.job.level();
        let it = Explanation::of(level, &self.options, &self.sum);
        let goal = |(&(goal, _), figures): (&(Goal, u32), &GoalFigures)| GoalRate {
            key: key(level, goal),
            met: figures.met_rate,
            left: figures.mean_left,
        };
        let first = |won: bool| {
            let games = self.sum.records().iter().filter(|record| record.won == won);
            games.map(|record| record.game).min().map(|number| number as f64)
        };
        let (difficulty, mut losses) = (it.difficulty, it.losses);
        if losses.iter().all(|it| it.loss == Loss::OutOfMoves) {
            losses.clear();
        }
        Ok(send(&Figures {
            games: it.games as f64,
            rate: it.win_rate,
            low: it.win_rate_low,
            high: it.win_rate_high,
            with_extra_moves: difficulty.win_rate_with_extra_moves.map_or(Vec::new(), Vec::from),
            moves_left: difficulty.mean_moves_left,
            attempts: difficulty.expected_attempts.zip(difficulty.attempts_p90.map(|it| it as f64)),
            losses: losses.iter().map(LossRate::from).collect(),
            goals: level.goals().iter().zip(&it.goals).map(goal).collect(),
            stars: it.stars.map(|stars| stars.map(|score| score as f64)),
            heat: it.left_over,
            won: first(true),
            lost: first(false),
        }))
    }
}
