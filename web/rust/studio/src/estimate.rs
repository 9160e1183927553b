//! A level's figures, which grow surer as games come in.

use bridge::{Problem, receive, send};
use gridplay::match3::study::{Explanation, GoalFigures, Job, Options, Tally};
use gridplay::match3::{Goal, Level};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::jobs::{Batch, Trial, tally};

#[derive(Serialize, Tsify)]
pub struct Figures {
    games: f64,
    rate: f64,
    /// The ends of the rate's 95% interval.
    low: f64,
    high: f64,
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

fn key(level: &Level, goal: Goal) -> String {
    match goal {
        Goal::Collect(color) => format!("goals.collect.{color}"),
        Goal::Clear(_) | Goal::Remove(_) => format!("goals.pieces.{}", level.goal_name(goal)),
        Goal::Fire(special) => {
            let name = serde_json::json!(special);
            format!("goals.fire.{}", name.as_str().unwrap_or("any"))
        }
        Goal::Floor(_) => "goals.floor".into(),
        _ => format!("goals.{}", level.goal_name(goal)),
    }
}

#[wasm_bindgen]
pub struct Estimate {
    options: Options,
    job: Job,
    sum: Tally,
}

#[wasm_bindgen]
impl Estimate {
    #[wasm_bindgen(constructor)]
    pub fn new(level: &str, trial: Ts<Trial>) -> Result<Self, Problem> {
        let mut options = receive(trial).options()?;
        options.per_game = true;
        let job = options.job(&level.parse()?)?;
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
        Ok(send(&Figures {
            games: it.games as f64,
            rate: it.win_rate,
            low: it.win_rate_low,
            high: it.win_rate_high,
            goals: level.goals().iter().zip(&it.goals).map(goal).collect(),
            stars: it.stars.map(|stars| stars.map(|score| score as f64)),
            heat: it.left_over,
            won: first(true),
            lost: first(false),
        }))
    }
}
