//! Finding the hint for a failure, from the surest evidence to the weakest.
//!
//! First come the sanitizers, and then outputs that were predicted: the same one every time, or
//! those of a known mistake. Then come the words of a runtime or a compiler, and last the size
//! that the input needs in order to fail.

use super::likeness::known_wrong_program;
use super::runner::Runner;
use super::sanitizing::{Finding, Sanitizer};
use super::symptoms::{has_read_past_end, symptom};
use crate::hypothesis::{Hypothesis, is_printed};
use crate::mistake::Hint;
use crate::run::Trial;
use crate::{Case, Ending, Leeway, Mistake, Shrinking, Verdict};

/// A program that times out on an input of this extent is taken to be in an endless loop.
const TINY: usize = 3;
/// That holds only if its numbers and its text are as small as this.
const TINY_MAGNITUDE: u128 = 10;
const TINY_BYTES: usize = 100;
/// On how many more inputs a program must print the same, to be told that it always does.
const FIXED_PROBES: usize = 8;

/// The trial to report for `case`, and the hint. That is `trial`, unless the sanitizers find a
/// misuse of memory behind it.
pub(super) async fn diagnose(
    runner: &mut Runner,
    sanitizer: Option<&mut Sanitizer>,
    probes: &[Case],
    case: &Case,
    trial: Trial,
    shrinking: Shrinking,
) -> (Trial, Option<Hint>) {
    // A failure that could not be shrunk to a small input points to an array that is too small.
    let is_large = case.instance.extent() >= runner.exercise.problem.sizes().large;
    let needs_large = is_large && shrinking != Shrinking::Unfinished;
    let with_size = |hint: Hint| match hint.mistake {
        Mistake::BadIndex if needs_large => Hint { mistake: Mistake::SmallArray, ..hint },
        _ => hint,
    };
    let source_hint = runner.solution.as_ref().and_then(|solution| solution.hints.run.clone());
    if source_hint.is_some() && !is_large {
        return (trial, source_hint);
    }

    if let Some(mistake) = known_wrong_program(runner, probes, case, &trial).await {
        return (trial, Some(mistake.into()));
    }

    let (mut stderr, mut missing_return) = (trial.run.stderr.clone(), None);
    if let Some(sanitizer) = sanitizer {
        missing_return = sanitizer.missing_return();
        match sanitizer.inspect(case).await {
            Finding::BadAccess(hint, report) => {
                let predicted = known_mistake(runner, probes, case, &trial).await;
                return (report, predicted.or(Some(with_size(hint))));
            }
            Finding::Uninitialized(hint) => return (trial, Some(hint)),
            // An optimizer may make anything of a function that lacks its `return`.
            Finding::Nothing(other)
                if missing_return.is_some() && other.output() != trial.output() =>
            {
                return (trial, missing_return);
            }
            Finding::Nothing(other) => stderr += &other.run.stderr,
        }
    }

    let mut hint = obvious_mistake(runner, case, &trial).map(Hint::from);
    if hint.is_none() && matches!(trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        hint = output_hint(runner, probes, case, &trial).await;
        if hint.is_none() && trial.verdict == Verdict::RuntimeError {
            hint = symptom(&stderr, runner.exercise.puzzle).map(|it| with_size(it.into()));
        }
        if hint.is_none() && needs_large && fails_by_size(runner, &trial).await {
            hint = Some(Mistake::SmallArray.into());
        }
    }
    (trial, hint.or(missing_return))
}

/// The mistake that one run shows by itself.
fn obvious_mistake(runner: &Runner, case: &Case, trial: &Trial) -> Option<Mistake> {
    let Trial { verdict, run, .. } = trial;
    let is_tiny = case.instance.extent() <= TINY.max(runner.exercise.problem.sizes().least)
        && runner.exercise.given.is_none()
        && case.instance.magnitude() <= TINY_MAGNITUDE
        && case.input().len() <= TINY_BYTES;
    match verdict {
        Verdict::WrongAnswer if is_printed(case.expected(), trial.output()) => {
            Some(Mistake::LineEnds)
        }
        Verdict::WrongAnswer
            if runner.exercise.puzzle.is_none() && runner.exercise.helpers.checker.is_none() =>
        {
            slip(case.expected(), &run.stdout)
        }
        Verdict::TimeLimit | Verdict::OutputLimit if starts_with_answer(case, trial) => {
            Some(Mistake::ReadsPastEnd).filter(|_| is_tiny && runner.function().is_none())
        }
        Verdict::TimeLimit if is_tiny => Some(Mistake::EndlessLoop),
        Verdict::RuntimeError if run.ending.is_stack_overflow() => Some(Mistake::DeepRecursion),
        Verdict::RuntimeError if starts_with_answer(case, trial) => {
            let is_own_exit = matches!(run.ending, Ending::Exited(_) | Ending::Raised)
                && !run.ending.is_memory_fault();
            let mistake = match has_read_past_end(&run.stderr) {
                true => Mistake::ReadsPastEnd,
                false => Mistake::FailsAfterAnswer,
            };
            is_own_exit.then_some(mistake)
        }
        _ => None,
    }
}

/// The mistake that shows in the first word of `got` that is not the expected one.
fn slip(expected: &str, got: &str) -> Option<Mistake> {
    let [expected, got] =
        [expected, got].map(|text| text.replace('[', "[ ").replace(',', " , ").replace(']', " ]"));
    let Some((_, due, given)) = Leeway::default().mismatch(&expected, &got) else {
        return Some(Mistake::OtherSpacing);
    };
    let (due, given) = (due?.parse::<i128>().ok()?, given?.parse::<i128>().ok()?);
    let is_wrapped = due != given && due.wrapping_sub(given) % (1 << 32) == 0;
    is_wrapped.then_some(Mistake::Overflow)
}

/// Whether the right output came first, whatever came after it.
fn starts_with_answer(case: &Case, trial: &Trial) -> bool {
    let lines = trial.run.stdout.split_inclusive('\n').take(case.expected().lines().count());
    is_printed(case.expected(), Some(&lines.collect::<String>()))
}

/// What the program's outputs for this and other inputs tell.
async fn output_hint(
    runner: &mut Runner,
    probes: &[Case],
    case: &Case,
    trial: &Trial,
) -> Option<Hint> {
    if let Some(hypothesis) = fixed_answer(runner, probes, trial)
        && is_confirmed(runner, &hypothesis).await
    {
        return Some(hypothesis.mistake.into());
    }
    if let Some(hint) = known_mistake(runner, probes, case, trial).await {
        return Some(hint);
    }
    if runner.function().is_none()
        && trial.output().is_some_and(|got| has_extra_words(case.expected(), got))
    {
        return Some(Mistake::ExtraText.into());
    }
    None
}

/// The mistake in the rules that predicts the program's outputs.
async fn known_mistake(
    runner: &mut Runner,
    probes: &[Case],
    case: &Case,
    trial: &Trial,
) -> Option<Hint> {
    for hypothesis in Hypothesis::all(case, trial.output(), probes) {
        if is_confirmed(runner, &hypothesis).await {
            return Some(hypothesis.mistake.into());
        }
    }
    let fails_only_empty = case.size() == 0 && passes_trivial(runner, 1).await == Some(true);
    fails_only_empty.then(|| Mistake::EmptyGrid.into())
}

/// Whether the program fails because of the size of an input, and not because of its content.
async fn fails_by_size(runner: &mut Runner, trial: &Trial) -> bool {
    let (least, most) = (runner.exercise.problem.sizes().least, runner.exercise.setting.most);
    trial.run.ending.is_memory_fault()
        || passes_trivial(runner, most).await == Some(false)
            && passes_trivial(runner, least).await == Some(true)
}

/// The hypothesis that the program prints the same whatever it is given.
fn fixed_answer(runner: &Runner, probes: &[Case], trial: &Trial) -> Option<Hypothesis> {
    // Answers that differ would look alike if their bytes are not UTF-8.
    let got = trial.output().filter(|it| !it.contains(char::REPLACEMENT_CHARACTER))?;
    let mistake = match &runner.solution {
        Some(solution) if !solution.is_answer() => Mistake::NeverReads,
        _ if got.is_empty() && runner.function().is_some() => Mistake::ReturnsNothing,
        _ if got.trim().is_empty() => Mistake::NoAnswer,
        _ => Mistake::FixedAnswer,
    };
    let others = Vec::from_iter(probes.iter().filter(|it| !is_printed(it.expected(), Some(got))));
    // The last case is left out: it is the largest, and a second fault may show on it.
    let last = others.len().checked_sub(1).filter(|&last| last > 0)?;
    let count = FIXED_PROBES.min(last);
    let spread = (0..count).map(|index| others[index * last / count]);
    let probes = spread.map(|other| (other.clone(), got.to_owned())).collect();
    Some(Hypothesis { mistake, probes })
}

async fn is_confirmed(runner: &mut Runner, hypothesis: &Hypothesis) -> bool {
    runner.submit(hypothesis.probes.iter().map(|(probe, _)| probe));
    for (probe, due) in &hypothesis.probes {
        if !is_printed(due, runner.next_trial(probe).await.output()) {
            return false;
        }
    }
    true
}

/// Whether `got` is the right output with words before or after it.
fn has_extra_words(expected: &str, got: &str) -> bool {
    let squeezed = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let (expected, got) = (squeezed(expected), squeezed(got));
    if expected.is_empty() {
        return false;
    }
    // An `o` may be a maze's ball.
    let has_words = |text: &str| text.chars().any(|c| c.is_alphabetic() && c != 'o');
    got.match_indices(&expected).any(|(at, _)| {
        let (before, after) = (&got[..at], &got[at + expected.len()..]);
        let goes_on = |c: char| c.is_ascii_digit() || c.is_alphabetic() && has_words(&expected);
        let is_whole = !before.ends_with(|c| goes_on(c) || c == '-') && !after.starts_with(goes_on);
        is_whole && (has_words(before) || has_words(after))
    })
}

/// Whether the program passes an input of `size` on which no rule comes into play. It is `None` if
/// the problem has no such input.
async fn passes_trivial(runner: &mut Runner, size: usize) -> Option<bool> {
    let case = runner.exercise.problem.trivial(size, runner.exercise.setting)?;
    Some(runner.trial(&case).await.is_accepted())
}
