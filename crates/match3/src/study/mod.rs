//! What a level designer asks: how hard is it, why, what if, and how do I get the rate I want?
//!
//! A study plays no game itself. It hands each [`SimulationJob`] to the caller's `play`, which may
//! split it over threads, workers or machines, show progress, or stop with an error of its own. Any
//! split gives the same result.
//!
//! ```
//! # mod gridplay { pub use {gridplay_core::*, gridplay_match3 as match3}; }
//! use gridplay::InputError;
//! use gridplay::match3::study::{Options, SimulationJob, Tally, simulate};
//! use gridplay::match3::Level;
//!
//! let in_halves = |job: &SimulationJob| -> Result<Tally, InputError> {
//!     job.gather(job.split(50).map(|part| part.run()))
//! };
//! let mut options = Options::new(1);
//! options.games = 100;
//! let report = simulate(&Level::pack()[0], &options, in_halves)?;
//! assert_eq!(report, simulate(&Level::pack()[0], &options, |job| Ok::<_, InputError>(job.run()))?);
//! # Ok::<(), InputError>(())
//! ```

mod calibrate;
mod canvas;
mod compare;
mod curve;
mod explain;
mod invent;
mod job;
mod lookup;
mod merge;
mod packs;
mod parameter;
mod play_test;
mod rates;
mod regression;
mod report;
mod rewrite;
mod rounds;
mod suggest;
mod table;
mod tune;
mod tuner;
pub(crate) mod words;

pub use calibrate::{Calibration, LevelFit, calibrate};
pub use compare::{LevelComparison, compare};
pub use explain::{Explanation, GoalFigures, LossFigures, SkillFigures, SpecialFigures, explain};
pub use invent::{Invention, Inventor, Obstacle, Shortfall};
pub use job::{Options, SimulationJob, Tally};
pub use lookup::find_level;
pub use merge::{merge, merge_from};
pub use packs::{LevelShift, PackComparer, Shift, ShiftFigures};
#[doc(hidden)]
pub use packs::{PairedGames, SequentialTest};
pub use play_test::PlayTest;
pub use rates::{WinRates, parse_rate, parse_tolerance};
pub use report::{SimulationReport, check_level, notes, simulate, titles};
pub use rewrite::Change;
pub use rounds::Rounds;
pub use suggest::{EditKind, Suggester, Suggestion};
pub use table::{games_to_csv, to_csv};
pub use tune::{Lock, Miss, Tunable, Tuning, tune};
