//! The games that a study hands out, and their results. Both pickle, to travel to other processes.

use gridplay::match3::study;
use pyo3::prelude::*;

use crate::error::{Failure, Result};
use crate::game::MatchGame;
use crate::level::Level;
use crate::reading::{from_json, from_pair};
use crate::values::{Pair, to_json};

const RELEASE: &str = env!("CARGO_PKG_VERSION");

#[pyclass(frozen, module = "_gridplay.native")]
pub(crate) struct Job(pub(crate) study::SimulationJob);

#[pymethods]
impl Job {
    #[new]
    fn new(json: &str, release: &str) -> Result<Self> {
        // The bots of another release may play differently, and nothing in a tally would show it.
        if release != RELEASE {
            let message =
                format!("this worker has gridplay {RELEASE}, but the study has {release}");
            return Err(Failure::refused(message));
        }
        from_json(json).map(Self)
    }

    fn __getnewargs__(&self) -> (String, &'static str) {
        (to_json(&self.0), RELEASE)
    }

    fn games(&self) -> (u64, u64) {
        (self.0.games().start, self.0.games().end)
    }

    fn part(&self, first: u64, end: u64) -> Self {
        Self(self.0.part(first..end))
    }

    fn level(&self) -> Level {
        Level(self.0.level().clone())
    }

    fn run(&self, py: Python<'_>) -> Tally {
        Tally(py.detach(|| self.0.run()))
    }

    fn run_with(&self, choose: &Bound<'_, PyAny>) -> Result<Tally> {
        let tally = self.0.try_run(|game, random| {
            let game = MatchGame::imagined(game.clone());
            let swap: Option<Pair> = choose.call1((game, random.bits() >> 32))?.extract()?;
            swap.map(from_pair).transpose()
        });
        tally.map(Tally)
    }
}

#[pyclass(frozen, module = "_gridplay.native")]
pub(crate) struct Tally(pub(crate) study::Tally);

#[pymethods]
impl Tally {
    #[new]
    fn new(json: &str) -> Result<Self> {
        serde_json::from_str(json).map(Self).map_err(Failure::refused)
    }

    fn __getnewargs__(&self) -> (String,) {
        (to_json(&self.0),)
    }

    fn games(&self) -> u64 {
        self.0.games()
    }
}
