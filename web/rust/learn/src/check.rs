//! A check, whose runs a worker of the page does.

use bridge::{Problem, receive, send};
use gridplay::exercise::{self, Check, Run, Solution, Suite, Task};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::lesson::Puzzle;
use crate::report::Report;

/// The learner's code and any driver, as the command would run them.
#[derive(Serialize, Tsify)]
pub struct Program {
    /// Each name with its text. The learner's comes first.
    files: Vec<(String, String)>,
    /// The script to run, and its arguments.
    args: Vec<String>,
    /// How it is given its input, in English, unless that is on standard input.
    assumption: Option<String>,
}

/// One thing to run.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Job {
    /// Without it, only the syntax is to be checked.
    stdin: Option<String>,
    /// The text of a file whose path is the last argument.
    file: Option<String>,
    seconds: f64,
    /// In bytes.
    memory: f64,
    max_stdout: usize,
    max_stderr: usize,
    cases_done: usize,
    cases: usize,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Exited(i32),
    TooSlow,
    TooLarge,
    FloodedOutput,
    FloodedErrors,
}

/// What came of a job.
#[derive(Deserialize, Tsify)]
pub struct Outcome {
    ending: Ending,
    stdout: String,
    stderr: String,
}

#[wasm_bindgen]
pub struct Checker {
    puzzle: Puzzle,
    solution: Solution,
    check: Check,
    cases: usize,
    job: Option<exercise::Job>,
}

#[wasm_bindgen]
impl Checker {
    /// The ending of `name` tells the language.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: Ts<Puzzle>, name: &str, code: &str, seed: u64) -> Result<Self, Problem> {
        let puzzle = receive(puzzle);
        let solution = Solution::new(&puzzle.exercise(), name, code, None)?;
        let suite = puzzle.exercise().suite(Suite::USUAL_CASES, seed)?;
        let check = Check::new(&suite, Some(&solution));
        Ok(Self { puzzle, solution, check, cases: suite.cases.len(), job: None })
    }

    pub fn program(&self) -> Ts<Program> {
        let recipe = self.solution.recipe();
        let files =
            Vec::from_iter(recipe.files.iter().map(|it| (it.name.clone(), it.text.clone())));
        let is_file = |arg: &String| files.iter().any(|(name, _)| name == arg);
        // What stands before the script is for an interpreter that a browser does not have.
        let args = recipe.plain.run.args.iter().skip_while(|arg| !is_file(arg)).cloned().collect();
        send(&Program { files, args, assumption: self.solution.assumption().map(String::from) })
    }

    /// Records what came of the last job, and gives the next until there is a report.
    pub fn advance(&mut self, outcome: Option<Ts<Outcome>>) -> Option<Ts<Job>> {
        if let Some((job, outcome)) = self.job.take().zip(outcome) {
            let Outcome { ending, stdout, stderr } = receive(outcome);
            let ending = match ending {
                Ending::Exited(status) => exercise::Ending::Exited(status),
                Ending::TooSlow => exercise::Ending::TooSlow,
                Ending::TooLarge => exercise::Ending::TooLarge,
                Ending::FloodedOutput => exercise::Ending::FloodedOutput(job.max_output().0),
                Ending::FloodedErrors => exercise::Ending::FloodedErrors(job.max_output().1),
            };
            self.check.record(&job, Run::new(ending, stdout, stderr));
        }
        let job = self.job.insert(self.check.next_job()?);
        let (file, stdin) = match job.task() {
            Task::Run(case) if self.solution.recipe().takes_path => {
                let (file, stdin) = self.puzzle.exercise().split_input(case.input());
                (Some(file.to_owned()), Some(stdin.to_owned()))
            }
            Task::Run(case) => (None, Some(case.input().to_owned())),
            _ => (None, None),
        };
        let (max_stdout, max_stderr) = job.max_output();
        let (seconds, cases_done) = (job.limits().time.as_secs_f64(), self.check.cases_done());
        Some(send(&Job {
            stdin,
            file,
            seconds,
            memory: job.limits().memory as f64,
            max_stdout,
            max_stderr,
            cases_done,
            cases: self.cases,
        }))
    }

    pub fn report(&self) -> Option<Ts<Report>> {
        Some(send(&Report::new(self.puzzle, self.check.report()?)))
    }
}
