//! What a worker of the page is to run, and what came of it.

use bridge::send;
use gridplay::exercise::build::{Build, PYTHON_DRIVER, PYTHON_TRACER, SourceFile};
use gridplay::exercise::trace::Trace;
use gridplay::exercise::{self, Exercise, JobKind, Language, Limits, Role, Run};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Each is a name with its text.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Texts(pub Vec<(String, String)>);

/// The library's modules that Python loads when it starts.
#[wasm_bindgen(js_name = pythonModules)]
pub fn python_modules() -> Ts<Texts> {
    let modules = [("library_driver.py", PYTHON_DRIVER), ("library_tracer.py", PYTHON_TRACER)];
    send(&Texts(modules.map(|(name, text)| (name.to_owned(), text.to_owned())).into()))
}

/// Whether a run that wrote `stderr` has filled the browser's stack.
#[wasm_bindgen(js_name = hasFilledStack)]
pub fn has_filled_stack(stderr: &str) -> bool {
    exercise::has_filled_stack(stderr)
}

/// A source file and any driver, as the command would run them.
#[derive(Serialize, Tsify)]
pub struct Program {
    #[tsify(type = r#""py" | "js""#)]
    language: &'static str,
    /// The source file comes first.
    files: Texts,
    /// The script to run, and its arguments.
    args: Vec<String>,
    env: Texts,
}

impl Program {
    pub fn new(build: &Build) -> Self {
        let text = |file: &SourceFile| String::from_utf8_lossy(&file.bytes).into_owned();
        // What stands before the script is for an interpreter that a browser does not have.
        let args = build.run.args.iter().skip_while(|arg| !arg.starts_with("./"));
        Self {
            language: if build.language == Language::Python { "py" } else { "js" },
            files: Texts(build.files.iter().map(|it| (it.name.clone(), text(it))).collect()),
            args: args.map(|arg| arg.trim_start_matches("./").to_owned()).collect(),
            env: Texts(build.run.env.iter().map(|it| (it.0.to_owned(), it.1.clone())).collect()),
        }
    }
}

/// One thing to run.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Job {
    /// Whose program it is. One role has one program.
    role: String,
    is_learners: bool,
    /// Without it, only the syntax is to be checked.
    stdin: Option<String>,
    /// What the run has besides the files and the arguments of its program.
    files: Texts,
    args: Vec<String>,
    /// Whether it has several cases, each of which is run again if it is too slow.
    is_batch: bool,
    /// What may be recorded of its steps, if they are to be.
    tracing: Option<Tracing>,
    seconds: f64,
    /// In bytes.
    memory: f64,
    max_stdout: usize,
    max_stderr: usize,
    cases_done: usize,
    cases: usize,
}

#[derive(Serialize, Tsify)]
pub struct Tracing {
    steps: usize,
    /// In bytes.
    size: usize,
    seconds: f64,
}

impl Job {
    /// `reader` is the exercise, if the learner's program wants a part of its input in a file.
    pub fn new(
        job: &exercise::Job,
        reader: Option<&Exercise>,
        cases_done: usize,
        cases: usize,
    ) -> Self {
        let mut files =
            Vec::from_iter(job.files().iter().map(|it| (it.name.clone(), it.text.clone())));
        let mut args = job.args().to_vec();
        let stdin = match (job.kind(), reader) {
            (JobKind::Run(case), Some(exercise)) => {
                let (file, stdin) = exercise.split_input(case.input());
                files.push(("input.txt".to_owned(), file.to_owned()));
                args.push("input.txt".to_owned());
                Some(stdin.to_owned())
            }
            (JobKind::Run(case), None) => Some(case.input().to_owned()),
            (JobKind::Compile, _) => None,
        };
        let (max_stdout, max_stderr) = job.max_output();
        Self {
            role: job.role().to_string(),
            is_learners: job.role() == Role::Learner,
            stdin,
            files: Texts(files),
            args,
            is_batch: job.is_batch(),
            tracing: job.is_traced().then(|| Tracing {
                steps: Trace::MAX_STEPS,
                size: Trace::MAX_BYTES,
                seconds: Trace::ALLOWANCE.as_secs_f64(),
            }),
            seconds: job.limits().time.as_secs_f64(),
            // The interpreter itself counts toward this, and a tab cannot have much more.
            memory: Limits::default().memory as f64,
            max_stdout,
            max_stderr,
            cases_done,
            cases,
        }
    }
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
    /// What the tracer wrote.
    pub trace: String,
}

impl Outcome {
    pub fn into_run(self, job: &exercise::Job) -> Run {
        let ending = match self.ending {
            Ending::Exited(status) => exercise::Ending::Exited(status),
            Ending::TooSlow => exercise::Ending::TooSlow,
            Ending::TooLarge => exercise::Ending::TooLarge,
            Ending::FloodedOutput => exercise::Ending::FloodedOutput(job.max_output().0),
            Ending::FloodedErrors => exercise::Ending::FloodedErrors(job.max_output().1),
        };
        Run::new(ending, self.stdout, self.stderr)
    }
}
