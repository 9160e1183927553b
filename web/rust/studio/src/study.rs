//! Tuning and comparing, a batch at a time.
//!
//! The library's studies block until their games are played, but a worker cannot wait for other
//! workers. So each step runs the study again from its start with the tallies that are known, and
//! stops it at the first job that has none.

use bridge::{Problem, Said, receive, send};
use gridplay::InputError;
use gridplay::match3::study::{self, Lock, SimulationJob, Tally, WinRates};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::jobs::{Batch, Sample, tally};

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Question {
    Tune { level: String, target: f64, limits: Limits },
    Compare { before: String, after: String },
}

/// The command's `--lock` and `--max-moves`.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    #[tsify(type = "(\"goals\" | \"weights\")[]")]
    locks: Vec<Lock>,
    #[tsify(optional)]
    max_moves: Option<u32>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Step {
    Play {
        batch: Batch,
    },
    Tuned {
        text: String,
        rate: f64,
        target: f64,
        reached: bool,
        /// Why the target was not reached, and what to do about it.
        advice: Option<Said>,
        changes: Vec<Changed>,
    },
    Compared {
        before: f64,
        after: f64,
        difference: f64,
        low: f64,
        high: f64,
        verdict: Said,
    },
}

#[derive(Serialize, Tsify)]
pub struct Changed {
    key: String,
    from: Option<String>,
    to: String,
}

/// Why a run of a study ended without an answer.
enum Interruption {
    NeedsGames(Box<SimulationJob>),
    Refused(InputError),
}

impl From<InputError> for Interruption {
    fn from(error: InputError) -> Self {
        Self::Refused(error)
    }
}

#[wasm_bindgen]
pub struct Study {
    question: Question,
    sample: Sample,
    known: Vec<Tally>,
    wanted: Option<Box<SimulationJob>>,
}

#[wasm_bindgen]
impl Study {
    #[wasm_bindgen(constructor)]
    pub fn new(question: Ts<Question>, sample: Ts<Sample>) -> Self {
        Self {
            question: receive(question),
            sample: receive(sample),
            known: Vec::new(),
            wanted: None,
        }
    }

    /// Takes the tallies of the batch that the last step asked for.
    pub fn step(&mut self, tallies: Vec<String>) -> Result<Ts<Step>, Problem> {
        if let Some(job) = self.wanted.take() {
            self.known.push(job.gather(tallies.iter().map(|json| tally(json)))?);
        }
        match self.answer() {
            Ok(answer) => Ok(send(&answer)),
            Err(Interruption::NeedsGames(job)) => {
                Ok(send(&Step::Play { batch: Batch::of(self.wanted.insert(job)) }))
            }
            Err(Interruption::Refused(error)) => Err(error.into()),
        }
    }

    fn answer(&self) -> Result<Step, Interruption> {
        let (mut options, mut known) = (self.sample.options()?, self.known.iter().cloned());
        let play = |job: &SimulationJob| {
            known.next().ok_or_else(|| Interruption::NeedsGames(job.clone().into()))
        };
        Ok(match &self.question {
            Question::Tune { level, target, limits } => {
                options.locks.clone_from(&limits.locks);
                let it = study::tune(&level.parse()?, *target, limits.max_moves, &options, play)?;
                let changed = |it: study::Change| Changed { key: it.key, from: it.from, to: it.to };
                Step::Tuned {
                    text: it.text,
                    rate: it.win_rate,
                    target: *target,
                    reached: it.reached,
                    advice: it.advice.map(Said::from),
                    changes: it.changes.into_iter().map(changed).collect(),
                }
            }
            Question::Compare { before, after } => {
                let it = study::compare([&before.parse()?, &after.parse()?], &options, play)?;
                Step::Compared {
                    before: it.win_rate_a,
                    after: it.win_rate_b,
                    difference: it.difference,
                    low: it.difference_low,
                    high: it.difference_high,
                    verdict: it.verdict.into(),
                }
            }
        })
    }
}

/// A rate for each of `count` levels, from what the command's `--win-rates` takes.
#[wasm_bindgen(js_name = winRates)]
pub fn win_rates(text: &str, count: usize) -> Result<Vec<f64>, Problem> {
    Ok(text.parse::<WinRates>()?.for_levels(count)?)
}
