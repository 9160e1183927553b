//! Runs on one input, their steps, and what a learner is told beside them. The browser's tests run
//! the tracer itself, which needs a newer Python than the command does.
#![cfg(feature = "source")]

mod steps;
mod words;

use gridplay_core::InputError;
use gridplay_exercise::{Exercise, JobKind, Puzzle, Run, Solution, Tried, Tryout, Verdict};

const PROGRAM: &str = "print(input())";

/// `run` stands for the program, and is given what that would read.
fn try_out(
    exercise: &Exercise,
    code: &str,
    input: &str,
    run: impl Fn(&str) -> Run,
) -> Result<Tried, InputError> {
    let solution = Solution::new(exercise, "main.py", code, None).unwrap();
    let mut tryout = Tryout::new(exercise, &solution, input, true);
    while let Some(job) = tryout.next_job() {
        let done = match job.kind() {
            JobKind::Compile => Run::printing(""),
            JobKind::Run(case) => run(case.input()),
        };
        tryout.record(&job, done);
    }
    tryout.result().unwrap().clone()
}

#[test]
fn any_case_of_a_check_is_run_as_it_is_and_has_the_same_answer() {
    for exercise in Puzzle::ALL.map(Exercise::new) {
        for case in exercise.suite(60, 1).unwrap().cases {
            let tried = try_out(&exercise, PROGRAM, case.input(), |input| {
                assert_eq!(input, case.input());
                Run::printing(case.expected())
            });
            let tried = tried.unwrap();
            assert_eq!(tried.verdict, Some(Verdict::Accepted), "{tried:?}");
        }
    }
}

#[test]
fn a_program_runs_on_any_text_but_a_function_needs_its_arguments() {
    let robot = Exercise::new(Puzzle::Reach);
    let tried = try_out(&robot, PROGRAM, "hello", |it| Run::printing(it)).unwrap();
    assert_eq!((tried.verdict, tried.expected, tried.got), (None, None, Some("hello\n".into())));
    assert_eq!(tried.notes[0].code(), "tryout.no-answer");

    let function = "def movingCount(m, n, k):\n    return 0";
    let returning = |_: &str| Run::printing("--- end ---\nhi\n--- returned ---\n0\n--- end ---\n");
    assert!(try_out(&robot, function, "hello", returning).is_err());
    let tried = try_out(&robot, function, "k = 99, m = 2, n = 3", returning).unwrap();
    assert_eq!(tried.call.unwrap(), "movingCount(2, 3, 99)");
    assert_eq!((tried.expected.unwrap(), tried.stderr), ("6\n".into(), "hi\n".into()));
    assert_eq!(tried.verdict, Some(Verdict::WrongAnswer));
}
