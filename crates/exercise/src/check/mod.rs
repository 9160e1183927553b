//! A whole check, one step at a time: compile, run, shrink and hint.
//!
//! The check is written as plain sequential code, in `judging.rs`, that awaits each run. Nothing
//! wakes it but [`Steps::record`], so it needs no runtime. It takes the runs in the order in which
//! it asked for them, so its report is the same however many of them a front does at once.

mod answering;
mod batches;
mod checker;
mod collection;
mod diagnosis;
mod generator;
mod job;
mod judging;
mod likeness;
mod prepare;
mod queue;
mod reference;
mod runner;
mod sanitizing;
mod shrinking;
mod steps;
mod symptoms;
mod tally;
mod tryout;

use gridplay_core::InputError;
pub use job::{Job, JobKind};
use judging::judge;
use runner::Runner;
pub use steps::Steps;
pub use symptoms::has_filled_stack;
use tally::Scope;
pub use tryout::{Tried, Tryout};

use super::{Exercise, Report, Solution, Suite};

/// A check under way. It hands out [`Job`]s, is told what came of each, and ends in a [`Report`].
///
/// Jobs may be done one at a time or many at once, and recorded in any order. To cancel, drop it.
///
/// ```
/// # mod gridplay { pub use {gridplay_core::*, gridplay_exercise as exercise}; }
/// use gridplay::exercise::{Check, Exercise, Mistake, Puzzle, Run, JobKind};
///
/// let suite = Exercise::new(Puzzle::Dots).suite(100, 1)?;
/// let mut check = Check::new(&suite, None);
/// while let Some(job) = check.next_job() {
///     let JobKind::Run(case) = job.kind() else { unreachable!("there is no source to compile") };
///     let output = case.expected().replace('/', "?").replace('\\', "/").replace('?', "\\");
///     check.record(&job, Run::printing(output));
/// }
/// let fault = check.report().unwrap().fault.as_ref().unwrap();
/// assert_eq!(fault.mistake, Some(Mistake::SwapsSlashes));
/// # Ok::<(), gridplay::InputError>(())
/// ```
pub type Check = Steps<Report>;

impl Check {
    /// A check that stops at the first case that fails. `solution` is the program's source, where
    /// that is known.
    pub fn new(suite: &Suite, solution: Option<&Solution>) -> Self {
        Self::begin(suite, solution, Scope::FirstFailure)
    }

    /// A check that goes on after a failure, so that [`Report::passed`] is a score.
    pub fn grading(suite: &Suite, solution: Option<&Solution>) -> Self {
        Self::begin(suite, solution, Scope::AllCases)
    }

    fn begin(suite: &Suite, solution: Option<&Solution>, scope: Scope) -> Self {
        Self::of(|queue| {
            let runner = Runner::new(queue.clone(), suite.exercise.clone(), solution.cloned());
            let judging = judge(runner, suite.clone(), scope);
            async move {
                let report = judging.await;
                // A program that does not compile is done with all its cases too.
                queue.lock().cases_done = report.cases;
                report
            }
        })
    }

    /// The result, once there is one.
    pub fn report(&self) -> Option<&Report> {
        self.result()
    }
}

/// The making of a suite, for which the exercise's own programs are compiled and asked. It hands
/// out [`Job`]s as a [`Check`] does, and none for an exercise that has no programs.
///
/// The checks of that suite run the same programs, so keep what was compiled. An error is the
/// exercise's fault.
pub type Preparation = Steps<Result<Suite, InputError>>;

impl Preparation {
    /// Makes `count` cases, or fewer if the limits allow no more.
    pub fn new(exercise: &Exercise, count: usize, seed: u64) -> Self {
        Self::of(|queue| {
            answering::prepare(Runner::new(queue, exercise.clone(), None), count, seed)
        })
    }
}
