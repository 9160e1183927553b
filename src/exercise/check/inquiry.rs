//! From a suite of cases to a report on the smallest one that fails.

use super::bench::Bench;
use super::diagnosis::diagnose;
use crate::exercise::run::Trial;
use crate::exercise::shrink::Tester;
use crate::exercise::{Case, Fault, Report, Shrinking, Solution, Suite, Verdict};

/// The most runs that shrinking may take.
const SHRINK_RUNS: u64 = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    FirstFailure,
    AllCases,
}

/// What the suite's own cases showed.
#[derive(Default)]
struct Tally {
    passed: usize,
    untried: usize,
    /// The failure that comes first in the suite, with its index.
    first: Option<(usize, Trial)>,
}

pub(super) async fn inquire(mut bench: Bench, suite: Suite, scope: Scope) -> Report {
    let mut report = Report::accepting(&suite);
    if let Some(run) = bench.compile().await {
        let hint = bench.solution.as_ref().and_then(Solution::compile_hint);
        (report.verdict, report.passed) = (Verdict::CompileError, 0);
        report.fault = Some(Fault::of_compiler(run).with_hint(hint));
        return report;
    }
    let order = bench.exercise.setting.order;
    let cases: Vec<Case> = suite.cases.iter().map(|case| case.in_order(order)).collect();
    let Tally { passed, untried, first } = tally(&mut bench, &cases, scope).await;
    bench.desk.lock().cases_done = cases.len();
    let Some((index, trial)) = first else {
        return report;
    };

    let timeouts_left = bench.exercise.limits.affordable_timeouts();
    let mut shrinker = Shrinker { bench: &mut bench, trial, timeouts_left };
    let shrunk = cases[index].clone().shrink_with(SHRINK_RUNS, &mut shrinker).await;
    let Shrinker { trial, timeouts_left, .. } = shrinker;
    let shrinking = match shrunk.finished && timeouts_left > 0 {
        false => Shrinking::Unfinished,
        true if shrunk.case.input() == cases[index].input() => Shrinking::Needless,
        true => Shrinking::Finished,
    };

    let hint = diagnose(&mut bench, &shrunk.case, &trial, shrinking).await;
    (report.verdict, report.passed) = (trial.verdict, passed);
    let case = shrunk.case.in_order(suite.exercise.setting.order);
    report.fault = Some(Fault {
        call: bench.solution.as_ref().and_then(|solution| solution.call(&shrunk.case)),
        untried,
        origin: Some((index, shrinking)),
        ..Fault::of_trial(&case, trial, suite.exercise.limits).with_hint(hint)
    });
    report
}

async fn tally(bench: &mut Bench, cases: &[Case], scope: Scope) -> Tally {
    let mut order: Vec<usize> = (0..cases.len()).collect();
    if scope == Scope::AllCases {
        // A slow program gets all that it can do before it is given up on.
        order.sort_by_cached_key(|&index| cases[index].size());
    }
    bench.offer(order.iter().map(|&index| &cases[index]));
    let (mut tally, mut timeouts) = (Tally::default(), 0);
    for (done, index) in (1..).zip(order) {
        let trial = bench.trial(&cases[index]).await;
        bench.desk.lock().cases_done = done;
        timeouts = if trial.verdict == Verdict::TimeLimit { timeouts + 1 } else { 0 };
        if trial.verdict == Verdict::Accepted {
            tally.passed += 1;
        } else if tally.first.as_ref().is_none_or(|(first, _)| index < *first) {
            tally.first = Some((index, trial));
        }
        if scope == Scope::FirstFailure && tally.first.is_some() {
            break;
        }
        if timeouts == bench.exercise.limits.affordable_timeouts() {
            tally.untried = cases.len() - done;
            break;
        }
    }
    tally
}

struct Shrinker<'a> {
    bench: &'a mut Bench,
    /// The run of the smallest failing case so far.
    trial: Trial,
    timeouts_left: usize,
}

impl Tester for Shrinker<'_> {
    /// The first case of `batch` that fails in the same way.
    async fn first_failing(&mut self, batch: &[Case]) -> Option<usize> {
        self.bench.offer(batch);
        for (index, case) in batch.iter().enumerate() {
            if self.timeouts_left == 0 {
                break;
            }
            let trial = self.bench.trial(case).await;
            self.timeouts_left -= usize::from(trial.verdict == Verdict::TimeLimit);
            if trial.verdict == self.trial.verdict {
                self.trial = trial;
                return Some(index);
            }
        }
        None
    }
}
