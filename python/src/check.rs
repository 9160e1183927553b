//! Checking a function. Python calls it, and tells what came of each case.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridplay::exercise::{self, Job, JobKind, Judge, Limits, Preparation, Role, Run};
use gridplay::{InputError, Message};
use gridplay_runner::{Folder, Helpers, RunError, open_exercise, puzzle_named, sandbox_obstacle};
use pyo3::prelude::*;
use serde::Deserialize;

use crate::error::{Failure, Result};
use crate::reading::from_json;
use crate::values::to_json;
use crate::watch::{interruptible, watched};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Source {
    /// A built-in puzzle's name, or else a path.
    Puzzle(PathBuf),
    Path(PathBuf),
    Description {
        text: String,
        calls_reference: bool,
    },
}

impl Source {
    fn open(self, judge: Option<Judge>) -> Result<exercise::Exercise> {
        match (self, judge) {
            (Self::Puzzle(name), _) => match (puzzle_named(&name), judge) {
                (Ok(Some(puzzle)), Some(judge)) => Ok(exercise::Exercise::of_judge(puzzle, judge)?),
                (Ok(Some(puzzle)), None) => Ok(exercise::Exercise::new(puzzle)),
                (Ok(None), _) => Self::Path(name).open(judge),
                (Err(error), _) => Err(Failure::refused(format!("`puzzle`: {}", error.message()))),
            },
            (_, Some(_)) => Err(Failure::refused("`judge` is for the built-in exercises")),
            (Self::Path(path), None) => open_exercise(&path, &|_| ())
                .map_err(|error| Failure::in_file(&error, Some(path.display().to_string()))),
            (Self::Description { text, calls_reference }, None) => {
                let folder = &mut Folder { path: Path::new("."), on_read: &|_| () };
                Ok(exercise::Exercise::from_description(
                    "exercise",
                    &text,
                    folder,
                    calls_reference,
                )?)
            }
        }
    }
}

#[derive(Deserialize)]
struct Setting {
    judge: Option<Judge>,
    order: Option<String>,
    max_size: Option<usize>,
    time_limit: Option<f64>,
}

#[pyclass(frozen, module = "_gridplay.native")]
pub(crate) struct Exercise {
    exercise: exercise::Exercise,
    is_order_given: bool,
}

#[pymethods]
impl Exercise {
    #[new]
    fn new(source: &str, setting: &str) -> Result<Self> {
        let Setting { judge, order, max_size, time_limit } = from_json(setting)?;
        let mut exercise = from_json::<Source>(source)?.open(judge)?;
        if let Some(order) = &order {
            exercise = exercise.with_order(order.parse()?)?;
        }
        if let Some(max_size) = max_size {
            exercise = exercise.with_max_size(max_size)?;
        }
        if let Some(seconds) = time_limit {
            if !Limits::SECONDS.contains(&seconds) {
                let (least, most) = Limits::SECONDS.into_inner();
                let message = format!("`time_limit` must be from {least} to {most} seconds");
                return Err(Failure::refused(message));
            }
            let mut limits = exercise.limits();
            limits.time = Duration::from_secs_f64(seconds);
            exercise = exercise.with_limits(limits);
        }
        Ok(Self { exercise, is_order_given: order.is_some() })
    }

    fn is_built_in(&self) -> bool {
        self.exercise.puzzle().is_some()
    }

    fn usual_count(&self) -> usize {
        self.exercise.usual_count()
    }

    /// The name and the shape of each parameter, unless the function takes the input as text.
    fn parameters(&self) -> Option<Vec<(String, String)>> {
        let signature = self.exercise.signature()?;
        let names = signature.parameters.iter().map(|it| it.name.clone());
        Some(names.zip(signature.shapes().split(',').map(String::from)).collect())
    }

    /// The arguments for `input`, each in JSON.
    fn arguments(&self, input: &str) -> Vec<String> {
        let lines = self.exercise.signature().map(|it| (it.arguments)(input));
        lines.iter().flat_map(|it| it.lines()).map(String::from).collect()
    }

    /// The output that a result in JSON stands for.
    fn output(&self, result: &str) -> Option<String> {
        Some(self.exercise.signature()?.output(result))
    }

    fn check(
        &self,
        py: Python<'_>,
        parameters: Vec<String>,
        cases: usize,
        seed: u64,
    ) -> Result<Check> {
        let names = Vec::from_iter(parameters.iter().map(String::as_str));
        let exercise = match self.is_order_given {
            true => self.exercise.clone(),
            false => self.exercise.clone().with_parameters(&names),
        };
        watched(py, None, move |_| {
            let preparation = Preparation::new(&exercise, cases, seed);
            Ok(Check { preparation, check: None, helpers: None, job: None })
        })
    }
}

/// The making of the cases, and then the check.
#[pyclass(module = "_gridplay.native")]
pub(crate) struct Check {
    preparation: Preparation,
    check: Option<exercise::Check>,
    helpers: Option<Helpers>,
    job: Option<Job>,
}

impl Check {
    fn any_job(&mut self) -> Result<Option<Job>> {
        let Some(suite) = self.preparation.result() else { return Ok(self.preparation.next_job()) };
        let suite = suite.as_ref().map_err(InputError::clone)?;
        Ok(self.check.get_or_insert_with(|| exercise::Check::new(suite, None)).next_job())
    }

    fn record_run(&mut self, py: Python<'_>, job: &Job, run: Run) {
        py.detach(|| match &mut self.check {
            Some(check) => check.record(job, run),
            None => self.preparation.record(job, run),
        });
    }

    /// Runs one of the exercise's own programs, as the command does.
    fn perform(&mut self, py: Python<'_>, job: &Job) -> Result<()> {
        let refusal = |error: RunError| InputError::new(Message::from(error));
        let helpers = match self.helpers.take() {
            Some(helpers) => helpers,
            None => Helpers::new(sandbox_obstacle().is_none()).map_err(refusal)?,
        };
        let helpers = &*self.helpers.insert(helpers);
        let run = interruptible(py, |goes_on| {
            let goes_on = RefCell::new(goes_on);
            helpers.perform(job, &|| !goes_on.borrow_mut()())
        });
        run?.map_err(refusal)?.into_iter().for_each(|run| self.record_run(py, job, run));
        Ok(())
    }
}

#[pymethods]
impl Check {
    #[classattr]
    const DRIVER: &str = exercise::build::PYTHON_DRIVER;

    /// Whether the reference is to be called, the input, and the seconds that it may take of the
    /// CPU and by the clock.
    fn next_job(&mut self, py: Python<'_>) -> Result<Option<(bool, String, f64, f64)>> {
        while let Some(job) = self.any_job()? {
            let (JobKind::Run(case), None) = (job.kind(), job.build()) else {
                self.perform(py, &job)?;
                continue;
            };
            let [cpu, wall] =
                [job.limits().time, job.limits().wall_time()].map(|it| it.as_secs_f64());
            let call = (job.role() == Role::Reference, case.input().to_owned(), cpu, wall);
            self.job = Some(job);
            return Ok(Some(call));
        }
        self.helpers = None;
        Ok(None)
    }

    fn record(&mut self, py: Python<'_>, ending: &str, stdout: &str, stderr: &str) -> Result<()> {
        let run = Run::new(from_json(ending)?, stdout, stderr);
        if let Some(job) = self.job.take() {
            self.record_run(py, &job, run);
        }
        Ok(())
    }

    fn cases_done(&self) -> usize {
        self.check.as_ref().map_or(0, exercise::Check::cases_done)
    }

    fn report(&self) -> String {
        to_json(&self.check.as_ref().and_then(exercise::Check::report))
    }
}
