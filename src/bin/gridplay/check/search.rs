//! From a suite of cases to the smallest one that fails.

use gridplay::exercise::{Case, Verdict};

use super::judge::{Judge, Trial};
use crate::cases::Suite;
use crate::console::{Outcome, Progress};

/// The most runs that shrinking may take.
const SHRINK_RUNS: u64 = 400;
/// Shrinking ends after as many timeouts as fit in this many seconds, within `TIMEOUTS`.
const TIMEOUT_SECONDS: f64 = 10.0;
const TIMEOUTS: (usize, usize) = (3, 20);

pub(super) struct Finding {
    /// How many cases passed before one failed.
    pub(super) passed: usize,
    pub(super) case: Case,
    pub(super) trial: Trial,
    pub(super) is_shrunk: bool,
    /// Whether shrinking ended at its budget.
    pub(super) gave_up: bool,
    pub(super) hint: Option<&'static str>,
}

pub(super) fn search(judge: &Judge<'_>, suite: &Suite) -> Outcome<Option<Finding>> {
    let progress = Progress::new("checking", Some(suite.cases.len() as u64));
    let failed = judge.find(&suite.cases, &progress, |verdict| verdict != Verdict::Accepted)?;
    let Some((passed, trial)) = failed else {
        return Ok(None);
    };
    drop(progress);

    let progress = Progress::new("found a failure; shrinking it", None);
    let fitting = (TIMEOUT_SECONDS / judge.limits.time.as_secs_f64()) as usize;
    let timeouts_left = fitting.clamp(TIMEOUTS.0, TIMEOUTS.1);
    let mut shrinking = Shrinking { judge, progress: &progress, trial, timeouts_left };
    let (original, mut error) = (&suite.cases[passed], None);
    let shrunk = original.clone().shrink(SHRINK_RUNS, |batch| match error {
        None => shrinking.first_failing(batch).map_err(|failure| error = Some(failure)).ok()?,
        Some(_) => None,
    });
    error.map_or(Ok(()), Err)?;

    let Shrinking { trial, timeouts_left, .. } = shrinking;
    let hint = |got| suite.exercise.hint(&shrunk.case, got, |case| judge.output(case));
    let hint = match trial.verdict {
        Verdict::WrongAnswer => hint(Some(&trial.run.stdout)),
        Verdict::RuntimeError => hint(None),
        _ => None,
    };
    Ok(Some(Finding {
        passed,
        is_shrunk: shrunk.case.input() != original.input(),
        gave_up: !shrunk.finished || timeouts_left == 0,
        case: shrunk.case,
        trial,
        hint,
    }))
}

struct Shrinking<'a> {
    judge: &'a Judge<'a>,
    progress: &'a Progress,
    /// The run of the smallest failing case so far.
    trial: Trial,
    timeouts_left: usize,
}

impl Shrinking<'_> {
    /// The first case of `batch` that fails in the same way.
    fn first_failing(&mut self, batch: &[Case]) -> Outcome<Option<usize>> {
        let verdict = self.trial.verdict;
        let is_sought = |other| other == verdict || other == Verdict::TimeLimit;
        let mut start = 0;
        while self.timeouts_left > 0
            && let Some((index, trial)) =
                self.judge.find(&batch[start..], self.progress, is_sought)?
        {
            self.timeouts_left -= usize::from(trial.verdict == Verdict::TimeLimit);
            if trial.verdict == verdict {
                self.trial = trial;
                return Ok(Some(start + index));
            }
            start += index + 1;
        }
        Ok(None)
    }
}
