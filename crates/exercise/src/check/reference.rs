//! Asking an exercise's reference for the answer to an input.

use gridplay_core::message::Argument;
use gridplay_core::text::{abridged, printable};
use gridplay_core::{InputError, Message};

use super::runner::Runner;
use super::symptoms::has_run_out_of_room;
use crate::words::helpers as words;
use crate::{Case, Run, Verdict};

/// The line with which a reference says that an input is not valid.
const REJECTION: &str = "REJECT";
/// Running out of memory or stack is a fault if the input has no size or number as large as this.
const EXHAUSTING: u128 = 500;

pub(super) enum Answer {
    Given(Case),
    Rejected,
    /// It ran out of time or memory, or its output is too long.
    TooSlow,
    Failed(InputError),
}

pub(super) struct Reference {
    pub(super) runner: Runner,
    pub(super) name: String,
}

impl Reference {
    pub(super) fn of(learner: &Runner) -> Option<Self> {
        let helper = learner.exercise.helpers.reference.as_ref()?;
        let runner = learner.of_helper(helper, learner.exercise.limits.for_reference());
        // A timeout fails nobody, so it need not be repeated.
        Some(Self { runner: Runner { is_slow: true, ..runner }, name: helper.name.clone() })
    }

    /// The answer for `case`, which is the next of those offered.
    pub(super) async fn next_answer(&mut self, case: &Case) -> Answer {
        let run = self.runner.next_run().await;
        let has_rejection = |text: &str| text.lines().any(|line| line.trim() == REJECTION);
        let is_large =
            (case.instance.extent() as u128).max(case.instance.magnitude()) >= EXHAUSTING;
        let is_function = self.runner.exercise.signature().is_some();
        match run.ending.verdict() {
            _ if has_rejection(&run.stdout) || has_rejection(&run.stderr) => Answer::Rejected,
            None if is_function && run.stdout.is_empty() => Answer::Failed(
                InputError::new(words::returns_nothing(&self.name, self.shown(case)))
                    .with_help(words::name_changed_argument()),
            ),
            None => Answer::Given(case.with_answer(&run.stdout)),
            Some(Verdict::RuntimeError) if is_large && has_run_out_of_room(&run.stderr) => {
                Answer::TooSlow
            }
            Some(Verdict::RuntimeError) => {
                let error =
                    words::reference_failed(&self.name, self.shown(case), self.runner.why(&run));
                Answer::Failed(InputError::new(error).with_help(words::mend_reference()))
            }
            Some(_) => Answer::TooSlow,
        }
    }

    pub(super) fn shown(&self, case: &Case) -> Argument {
        shown(&self.runner.call(case).unwrap_or_else(|| case.input().to_owned()))
    }
}

impl Runner {
    /// How `run` ended, with the last that it said.
    pub(super) fn why(&self, run: &Run) -> Message {
        let reason = run.ending.reason(words::it(), self.exercise.limits);
        let lines = || run.stderr.lines().filter(|line| !line.starts_with([' ', '\t']));
        let is_telling =
            |line: &&str| ["rror", "xception", "panic"].iter().any(|it| line.contains(it));
        let last = lines().find(is_telling).or_else(|| lines().next_back());
        last.map(abridged).into_iter().fold(reason, words::with_last_words)
    }
}

/// `text` on one line, for a message.
pub(super) fn shown(text: &str) -> Argument {
    let line = Vec::from_iter(text.trim_end().lines().take(100)).join(" / ");
    let end = line.char_indices().nth(100).map(|(end, _)| format!("{}...", &line[..end]));
    format!("`{}`", printable(&end.unwrap_or(line))).into()
}

/// The samples with their answers, once the reference is seen to agree with those that are given.
pub(super) async fn answer_samples(
    runner: &Runner,
    reference: &Reference,
) -> Result<Vec<Case>, InputError> {
    let mut patient = Reference { runner: reference.runner.clone(), name: reference.name.clone() };
    patient.runner.exercise.limits.time = runner.exercise.limits.time;
    let (name, mut answered) = (&reference.name, Vec::new());
    let samples = runner.exercise.problem.samples(runner.exercise.setting);
    patient.runner.submit(&samples);
    for (number, sample) in (1_usize..).zip(&samples) {
        let case = match patient.next_answer(sample).await {
            Answer::Given(case) => case,
            Answer::Rejected => return Err(InputError::new(words::rejects_sample(name, number))),
            Answer::Failed(error) => return Err(error),
            // A plain reference may be too slow for a statement's last sample.
            Answer::TooSlow if sample.has_answer() => sample.clone(),
            Answer::TooSlow => return Err(InputError::new(words::slow_on_sample(name, number))),
        };
        let run = Run::printing(case.expected());
        if sample.has_answer() && !runner.judge(sample, run).await.is_accepted() {
            let (due, got) = (shown(sample.expected()), shown(case.expected()));
            return Err(InputError::new(words::wrong_on_sample(name, number, due, got)));
        }
        let is_too_large = case.instance.extent() > runner.exercise.setting.most;
        answered.extend((!is_too_large).then_some(case));
    }
    Ok(answered)
}
