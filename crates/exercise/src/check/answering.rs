//! Making the suite of an exercise that has programs of its own, once those are seen to work.

use std::sync::Arc;

use gridplay_core::InputError;
use gridplay_core::message::Argument;
use gridplay_core::text::abridged;

use super::collection::collect;
use super::prepare;
use super::reference::{Reference, shown};
use super::runner::Runner;
use crate::helper::Helper;
use crate::suite::check_count;
use crate::words::helpers as words;
use crate::{Limits, Run, Suite, Verdict};

/// On how many of the reference's own answers the checker is tried.
const CHECKER_TRIALS: usize = 5;

pub(super) async fn prepare(
    mut runner: Runner,
    count: usize,
    seed: u64,
) -> Result<Suite, InputError> {
    if runner.exercise.helpers.is_empty() {
        return runner.exercise.suite(count, seed);
    }
    check_count(count)?;
    compile_helpers(&mut runner).await?;

    let suite = match (&runner.exercise.given, Reference::of(&runner)) {
        (Some(given), _) => runner.exercise.suite_of_given(given, count, seed),
        (None, Some(reference)) => collect(runner.clone(), reference, count, seed).await?,
        (None, None) => unreachable!("an exercise with helpers has a reference or given cases"),
    };
    if let Some(checker) = &runner.exercise.helpers.checker {
        for case in suite.cases.iter().take(CHECKER_TRIALS) {
            let trial = runner.ask_checker(checker, case, Run::printing(case.expected())).await;
            if let Some(remark) = trial.remark {
                return Err(InputError::new(match trial.verdict {
                    Verdict::NotJudged => remark,
                    _ => words::checker_refuses_answer(&checker.name, shown(case.input()), remark),
                }));
            }
        }
    }
    Ok(suite)
}

/// Gives each of the exercise's own programs the build that compiles.
pub(super) async fn compile_helpers(runner: &mut Runner) -> Result<(), InputError> {
    let mut helpers = (*runner.exercise.helpers).clone();
    for helper in helpers.all_mut().filter(|helper| helper.build.is_none()) {
        compile(runner, helper).await?;
    }
    runner.exercise.helpers = Arc::new(helpers);
    Ok(())
}

async fn compile(runner: &Runner, helper: &mut Helper) -> Result<(), InputError> {
    let Some(solution) = &helper.solution else { return Ok(()) };
    let mut runner = runner.of_helper(helper, Limits::HELPER);
    prepare::compile(&mut runner, solution).await.map_err(|fault| {
        let line = fault.stderr.lines().find(|line| line.to_lowercase().contains("error"));
        let cause = line.map_or(fault.reason.into(), |line| Argument::from(abridged(line)));
        let error = InputError::new(words::does_not_compile(&helper.name, cause));
        match fault.stderr.contains("testlib.h") {
            true => error.with_help(words::add_testlib()),
            false => error,
        }
    })?;
    helper.build = runner.build;
    Ok(())
}
