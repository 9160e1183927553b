//! Exercises that are described in TOML. The reference and the learner are closures here.
#![cfg(feature = "source")]

mod conditions;
mod handouts;
mod packages;
mod reference;
mod refusals;
mod shrinking;

use std::collections::BTreeMap;

use gridplay_core::InputError;
use gridplay_exercise::{Exercise, Job, JobKind, Preparation, Role, Run, Steps, Suite};

pub(crate) fn read(text: &str) -> Result<Exercise, InputError> {
    Exercise::from_description("test", text, &mut BTreeMap::new(), true)
}

/// `input` has ` / ` between its lines, and `conditions` has ` ;; ` between them. An `input` with
/// brackets round its names is a function.
pub(crate) fn description(input: &str, conditions: &str) -> String {
    let key = if input.contains("f(") { "function" } else { "input" };
    let (input, conditions) = (input.replace(" / ", "\n"), conditions.replace(" ;; ", "\n"));
    format!("{key} = '''{input}'''\nwhere = '''\n{conditions}\n'''\n")
}

fn input(job: &Job) -> &str {
    let JobKind::Run(case) = job.kind() else { panic!("there is no source to compile") };
    case.input()
}

fn finish<T: Clone>(mut steps: Steps<T>, mut run: impl FnMut(Role, &str) -> Run) -> T {
    while let Some(job) = steps.next_job() {
        steps.record(&job, run(job.role(), input(&job)));
    }
    steps.result().unwrap().clone()
}

pub(crate) fn prepare(
    exercise: &Exercise,
    seed: u64,
    reference: impl Fn(&str) -> Run,
) -> Result<Suite, InputError> {
    finish(Preparation::new(exercise, 100, seed), |_, input| reference(input))
}

pub(crate) fn rows(text: &str) -> Vec<Vec<i64>> {
    text.lines()
        .map(|line| line.split_whitespace().map(|it| it.parse().unwrap()).collect())
        .collect()
}
