//! The work on one exercise. The library says what to run, and a worker of the page runs it.
//!
//! A page begins some work, calls `advance` until no job is left, and then takes the result.

use std::mem::take;

use bridge::{Problem, Said, receive, said, send};
use gridplay::exercise::trace::Trace;
use gridplay::exercise::{self, Check, Exercise, Preparation, Run, Solution, Suite, Tryout};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::job::{Job, Outcome, Program};
use crate::lesson::{Puzzle, Source};
use crate::report::{Report, Tried};
use crate::steps::{Moment, Outline};

enum Work {
    Preparing(Box<Preparation>),
    Checking(Box<Check>),
    Trying(Box<Tryout>),
}

impl Work {
    /// Records a run, and gives the next job with the number of cases that are done.
    fn advance(&mut self, done: Option<(exercise::Job, Run)>) -> Option<(exercise::Job, usize)> {
        fn advance<T>(
            steps: &mut exercise::Steps<T>,
            done: Option<(exercise::Job, Run)>,
        ) -> Option<(exercise::Job, usize)> {
            if let Some((job, run)) = done {
                steps.record(&job, run);
            }
            Some((steps.next_job()?, steps.cases_done()))
        }
        match self {
            Self::Preparing(steps) => advance(steps, done),
            Self::Checking(steps) => advance(steps, done),
            Self::Trying(steps) => advance(steps, done),
        }
    }
}

/// What a teacher's link is made of.
#[derive(Serialize, Tsify)]
pub struct Handout {
    text: String,
    cases: usize,
    notes: Vec<Said>,
}

#[wasm_bindgen]
pub struct Desk {
    puzzle: Option<Puzzle>,
    exercise: Exercise,
    suite: Option<Suite>,
    solution: Option<Solution>,
    work: Option<Work>,
    job: Option<exercise::Job>,
    /// What the tracer wrote during the last traced job, and the steps that were read from it.
    recorded: String,
    trace: Option<Trace>,
}

#[wasm_bindgen]
impl Desk {
    #[wasm_bindgen(constructor)]
    pub fn new(source: Ts<Source>) -> Result<Self, Problem> {
        let source = receive(source);
        let (suite, solution, work, job, recorded, trace) = Default::default();
        let (puzzle, exercise) = (source.puzzle(), source.exercise()?);
        Ok(Self { puzzle, exercise, suite, solution, work, job, recorded, trace })
    }

    /// Begins to make the cases. Those that a reference has answered are kept, as that takes long.
    pub fn prepare(&mut self, seed: u64) {
        self.suite.take_if(|_| !self.exercise.has_programs());
        let preparation = || Preparation::new(&self.exercise, self.exercise.usual_count(), seed);
        let work = self.suite.is_none().then(|| Work::Preparing(Box::new(preparation())));
        (self.work, self.job, self.solution) = (work, None, None);
    }

    /// Begins a check on the prepared cases. The ending of `name` tells the language.
    pub fn check(&mut self, name: &str, code: &str) -> Result<(), Problem> {
        let solution = Solution::new(&self.exercise, name, code, None)?;
        let check = Check::new(self.suite()?, Some(&solution));
        self.begin(Work::Checking(Box::new(check)), solution);
        Ok(())
    }

    /// Begins a run on `input`.
    #[wasm_bindgen(js_name = tryOut)]
    pub fn try_out(
        &mut self,
        name: &str,
        code: &str,
        input: &str,
        is_traced: bool,
    ) -> Result<(), Problem> {
        let solution = Solution::new(&self.exercise, name, code, None)?;
        let tryout = Tryout::new(&self.exercise, &solution, input, is_traced);
        self.begin(Work::Trying(Box::new(tryout)), solution);
        Ok(())
    }

    /// Records what came of the last job, and gives the next until the work is done.
    pub fn advance(&mut self, outcome: Option<Ts<Outcome>>) -> Option<Ts<Job>> {
        let done = self.job.take().zip(outcome).map(|(job, outcome)| {
            let mut outcome: Outcome = receive(outcome);
            if job.is_traced() {
                self.recorded = take(&mut outcome.trace);
            }
            let run = outcome.into_run(&job);
            (job, run)
        });
        let (job, cases_done) = self.work.as_mut()?.advance(done)?;
        let takes_path = self.solution.as_ref().is_some_and(Solution::takes_path);
        let cases = self.suite.as_ref().map_or(self.exercise.usual_count(), |it| it.cases.len());
        let job = self.job.insert(job);
        Some(send(&Job::new(job, takes_path.then_some(&self.exercise), cases_done, cases)))
    }

    /// The program of the job that `advance` gave last.
    pub fn program(&self) -> Ts<Program> {
        let build = self.job.as_ref().and_then(exercise::Job::build);
        send(&Program::new(build.expect("every program here is a source file")))
    }

    pub fn report(&self) -> Ts<Report> {
        let (Some(Work::Checking(check)), Some(solution)) = (&self.work, &self.solution) else {
            unreachable!("a check was begun");
        };
        let report = check.report().expect("no job is left");
        send(&Report::new(self.puzzle, &self.exercise, solution, report))
    }

    pub fn tried(&self) -> Result<Ts<Tried>, Problem> {
        Ok(send(&Tried::new(self.puzzle, self.last_tried()?)))
    }

    /// Reads the steps of the run that has just ended. They stay until this is called again.
    pub fn outline(&mut self) -> Result<Ts<Outline>, Problem> {
        let recorded = take(&mut self.recorded);
        let trace = self.last_tried()?.trace(&recorded);
        Ok(send(&Outline::new(self.trace.insert(trace))))
    }

    pub fn moment(&self, at: usize) -> Option<Ts<Moment>> {
        Some(send(&Moment::from(self.trace.as_ref()?.moment(at)?)))
    }

    /// The statement with the prepared cases.
    pub fn handout(&mut self) -> Result<Ts<Handout>, Problem> {
        let exercise::Handout { text, cases, notes, .. } = self.suite()?.handout()?;
        Ok(send(&Handout { text, cases, notes: said(&notes) }))
    }
}

impl Desk {
    fn begin(&mut self, work: Work, solution: Solution) {
        (self.work, self.job, self.solution) = (Some(work), None, Some(solution));
        self.recorded.clear();
    }

    fn suite(&mut self) -> Result<&Suite, Problem> {
        if let Some(Work::Preparing(preparation)) = &self.work {
            self.suite = Some(preparation.result().expect("no job is left").clone()?);
        }
        Ok(self.suite.as_ref().expect("the cases were prepared"))
    }

    fn last_tried(&self) -> Result<&exercise::Tried, Problem> {
        let Some(Work::Trying(tryout)) = &self.work else { unreachable!("a run was begun") };
        tryout.result().expect("no job is left").as_ref().map_err(|error| error.clone().into())
    }
}
