//! One run of a learner's program on an input of their choice, beside the right answer.

use gridplay_core::text::quoted;
use gridplay_core::{InputError, Message};

use super::answering::compile_helpers;
use super::reference::{Answer, Reference};
use super::runner::Runner;
use super::{Job, Steps, prepare};
use crate::run::Trial;
use crate::solution::calls;
use crate::trace::{Guide, Trace};
use crate::words::tutor as words;
use crate::{
    Case, Crash, Difference, Exercise, Fault, Language, Signature, Solution, Suite, Verdict,
};

const MAX_INPUT: usize = 100_000;

/// A run on one input under way. It hands out [`Job`]s as a [`Check`](super::Check) does. An error
/// is the fault of the input or of the exercise.
pub type Tryout = Steps<Result<Tried, InputError>>;

/// What came of a [`Tryout`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tried {
    /// It is `None` if the program ended well on an input whose answer is not known.
    pub verdict: Option<Verdict>,
    /// What went wrong, in a sentence.
    pub reason: Option<Message>,
    /// How the source was read and called, and why there is no expected output.
    pub notes: Vec<Message>,
    /// The input as the program got it.
    pub input: String,
    /// The call, where a function was run.
    pub call: Option<String>,
    /// The right output, if it is known.
    pub expected: Option<String>,
    /// The program's output, or what its function returned. It is `None` if it did not compile.
    pub got: Option<String>,
    /// Where `got` first differs from `expected`.
    pub difference: Option<Difference>,
    /// The end of standard error, after anything that a function printed.
    pub stderr: String,
    /// Where and why the program crashed or did not compile.
    pub crash: Crash,
    /// What the learner's own code printed, and how many bytes the run had written before that.
    printed: (String, usize),
    guide: Option<Guide>,
}

impl Tried {
    /// The steps of the run, from what the tracer wrote during its [traced](Job::is_traced) job.
    pub fn trace(&self, recorded: &str) -> Trace {
        let (printed, start) = &self.printed;
        Trace::read(recorded, printed, *start, self.guide.clone())
    }
}

impl Tryout {
    /// Runs `solution` on `input`, which need not meet the exercise's conditions. With `is_traced`,
    /// the steps of a Python program are recorded.
    pub fn new(exercise: &Exercise, solution: &Solution, input: &str, is_traced: bool) -> Self {
        let is_traced = is_traced && solution.language() == Language::Python;
        Self::of(|queue| {
            let runner = Runner::new(queue, exercise.clone(), Some(solution.clone()));
            try_out(runner, solution.clone(), input.replace("\r\n", "\n"), is_traced)
        })
    }
}

async fn try_out(
    mut runner: Runner,
    solution: Solution,
    mut input: String,
    is_traced: bool,
) -> Result<Tried, InputError> {
    if input.len() > MAX_INPUT {
        return Err(InputError::over_limit(words::input_too_long(MAX_INPUT)));
    }
    input.extend((!input.ends_with('\n')).then_some('\n'));
    let mut notes = solution.notes.clone();
    if let Err(fault) = prepare::compile(&mut runner, &solution).await {
        notes.extend(fault.hint.clone());
        return Ok(Tried::new(Some(Verdict::CompileError), *fault, &solution, input, notes));
    }
    compile_helpers(&mut runner).await?;
    let case = match answered(&runner, &input).await {
        Ok(case) => case,
        Err(cause) => {
            if let Some(signature) = runner.signature().filter(|it| !can_take(&runner, it, &input))
            {
                let names = Vec::from_iter(signature.parameters.iter().map(|it| quoted(&it.name)));
                let help = runner.exercise.puzzle.is_none().then(|| words::write_arguments(names));
                return Err(help.into_iter().fold(InputError::new(cause), InputError::with_help));
            }
            notes.insert(0, words::no_answer(cause));
            Case::of_text(&input)
        }
    };

    let exercise = runner.exercise.clone();
    let no_cases =
        Suite { exercise: exercise.clone(), seed: 0, cases: vec![], notes: vec![], samples: 0 };
    runner.exercise.setting.order = prepare::order(&runner, &no_cases).await;
    notes.extend(runner.function().map(|it| it.note(&runner.exercise)));
    let ordered = case.in_order(runner.exercise.setting.order);
    let mut job = Job { is_traced, ..runner.job(&[&ordered]) };
    job.limits.time += if is_traced { Trace::ALLOWANCE } else { Default::default() };
    let limits = job.limits;
    let run = runner.queue.run(job).await;
    let own = if runner.signature().is_some() {
        calls::printed(&run.stdout)
    } else {
        0..run.stdout.len()
    };
    let printed = (run.stdout[own.clone()].to_owned(), own.start);

    let run = runner.as_learners(run);
    let (verdict, trial) = if case.has_answer() {
        let trial = runner.judge(&case, run).await;
        (Some(trial.verdict), trial)
    } else {
        (run.ending.verdict(), Trial::unjudged(run))
    };
    let fault = Fault::of_trial(&case, trial, limits);
    Ok(Tried {
        call: runner.call(&ordered),
        expected: case.has_answer().then(|| case.expected().to_owned()),
        printed,
        guide: Guide::of(&exercise, &case),
        ..Tried::new(verdict, fault, &solution, case.input().to_owned(), notes)
    })
}

impl Tried {
    fn new(
        verdict: Option<Verdict>,
        Fault { reason, got, stderr, difference, .. }: Fault,
        solution: &Solution,
        input: String,
        notes: Vec<Message>,
    ) -> Self {
        Self {
            verdict,
            reason: verdict.is_some_and(|it| it != Verdict::Accepted).then_some(reason),
            notes,
            input,
            call: None,
            expected: None,
            got,
            difference,
            crash: verdict.map(|it| solution.crash(it, &stderr)).unwrap_or_default(),
            stderr,
            printed: Default::default(),
            guide: None,
        }
    }
}

/// The case for `input` with its answer, or why it has none.
async fn answered(runner: &Runner, input: &str) -> Result<Case, Message> {
    let exercise = &runner.exercise;
    if let Some(puzzle) = exercise.puzzle {
        return puzzle.read(input, exercise);
    }
    let case = exercise.problem.read(input).transpose().map_err(words::not_as_described)?;
    let case = case.unwrap_or_else(|| Case::of_text(input));
    let Some(mut reference) = Reference::of(runner) else {
        let mut given = exercise.given.iter().flat_map(|cases| cases.iter());
        let same = given.find(|it| it.input().trim_end() == case.input().trim_end());
        return same.or(case.has_answer().then_some(&case)).cloned().ok_or_else(words::not_given);
    };
    reference.runner.exercise.limits = exercise.limits;
    reference.runner.submit([&case]);
    match reference.next_answer(&case).await {
        Answer::Given(case) => Ok(case),
        Answer::Rejected => Err(words::rejected()),
        Answer::TooSlow => Err(words::too_slow_for_reference()),
        Answer::Failed(error) => Err(error.summary()),
    }
}

/// A whole program can be given any text, but a function needs its arguments.
fn can_take(runner: &Runner, signature: &Signature, input: &str) -> bool {
    let is_json = |line: &str| serde_json::from_str::<serde_json::Value>(line).is_ok();
    runner.exercise.puzzle.is_none()
        && input.lines().count() == signature.parameters.len()
        && input.lines().all(is_json)
}
