//! Asking for runs of one program, and judging each as it comes.

use std::sync::Arc;

use super::queue::SharedQueue;
use super::{Job, JobKind};
use crate::build::Build;
use crate::helper::Helper;
use crate::run::Trial;
use crate::solution::{Entry, calls};
use crate::{Case, Exercise, Language, Limits, Role, Run, Signature, Solution, Verdict};

#[derive(Clone)]
pub(super) struct Runner {
    pub(super) queue: SharedQueue,
    /// The exercise, with the numbers of an input in the order in which the program takes them.
    pub(super) exercise: Exercise,
    pub(super) role: Role,
    pub(super) solution: Option<Arc<Solution>>,
    /// The build of the solution that is run.
    pub(super) build: Option<Arc<Build>>,
    /// Whether a run timed out with nothing else running, so that later timeouts need no retry.
    pub(super) is_slow: bool,
}

impl Runner {
    pub(super) fn new(queue: SharedQueue, exercise: Exercise, solution: Option<Solution>) -> Self {
        let (role, solution) = (Role::Learner, solution.map(Arc::new));
        Self { queue, exercise, role, solution, build: None, is_slow: false }
    }

    /// The runner of one of the exercise's own programs.
    pub(super) fn of_helper(&self, helper: &Helper, limits: Limits) -> Self {
        let Helper { role, solution, build, .. } = helper.clone();
        let exercise = self.exercise.clone().with_limits(limits);
        Self { queue: self.queue.clone(), exercise, role, solution, build, is_slow: false }
    }

    pub(super) fn language(&self) -> Option<Language> {
        self.solution.as_ref().map(|solution| solution.language())
    }

    pub(super) fn function(&self) -> Option<&Entry> {
        self.solution.as_ref()?.entry.as_ref()
    }

    /// The call of the function for `case`, if a function is checked.
    pub(super) fn call(&self, case: &Case) -> Option<String> {
        Some(self.signature()?.spell(&self.function()?.name, case.input()))
    }

    /// The exercise's signature, if this program is a function that a driver calls.
    pub(super) fn signature(&self) -> Option<&Signature> {
        self.exercise.signature().filter(|_| self.function().is_some())
    }

    /// The first line of the learner's file that `message` speaks of.
    pub(super) fn line_in(&self, message: &str) -> Option<usize> {
        self.solution.as_ref()?.messages.first_line_named(message)
    }

    /// Compiles `build`. All that the compiler says is in the run's standard error.
    pub(super) async fn compile(&self, build: &Arc<Build>) -> Run {
        let job = Job::new(JobKind::Compile, self.role, Some(build.clone()), Limits::COMPILER);
        let Run { ending, stdout, stderr } = self.queue.run(job).await;
        Run::new(ending, "", self.rewrite(stdout + &stderr))
    }

    /// Has `cases` run, in place of all that was asked for before.
    pub(super) fn submit<'a>(&self, cases: impl IntoIterator<Item = &'a Case>) {
        self.queue.lock().post(cases.into_iter().map(|case| self.job(&[case])).collect());
    }

    /// Has a function called for each of `batches` in one process, in place of all that was asked
    /// for before.
    pub(super) fn submit_batches<'a>(&self, batches: impl Iterator<Item = &'a [&'a Case]>) {
        let job = |cases| Job { is_batch: true, ..self.job(cases) };
        self.queue.lock().post(batches.map(job).collect());
    }

    /// The job for `cases`. Only a function can be given more than one.
    pub(super) fn job(&self, cases: &[&Case]) -> Job {
        let case = self.signature().map_or_else(|| cases[0].clone(), |it| Case::calls(cases, it));
        Job::new(JobKind::Run(case), self.role, self.build.clone(), self.exercise.limits)
    }

    /// The next run of those offered. That of a function has its result as its output.
    pub(super) async fn next_run(&mut self) -> Run {
        let is_timeout = |run: &Run| run.ending.verdict() == Some(Verdict::TimeLimit);
        let (job, mut run) = self.queue.take().await;
        if is_timeout(&run) && !self.is_slow {
            let rest = self.queue.lock().withdraw();
            run = self.queue.run(Job { is_alone: true, ..job }).await;
            self.is_slow = is_timeout(&run);
            self.queue.lock().post(rest);
        }
        self.as_learners(run)
    }

    /// `run` with the learner's name for the file, and with a function's result as its output.
    pub(super) fn as_learners(&self, mut run: Run) -> Run {
        run.stderr = self.rewrite(run.stderr);
        match self.signature() {
            Some(signature) => calls::single(run, signature),
            None => run,
        }
    }

    /// The trial of `case`, which is the next of those offered.
    pub(super) async fn next_trial(&mut self, case: &Case) -> Trial {
        let run = self.next_run().await;
        self.judge(case, run).await
    }

    pub(super) async fn trial(&mut self, case: &Case) -> Trial {
        self.submit([case]);
        self.next_trial(case).await
    }

    /// The run of the next batch of those offered, with all that its driver printed.
    pub(super) async fn next_batch(&self) -> Run {
        let (_, Run { ending, stdout, stderr }) = self.queue.take().await;
        Run::new(ending, stdout, self.rewrite(stderr))
    }

    fn rewrite(&self, message: String) -> String {
        match &self.solution {
            Some(solution) => solution.messages.rewrite(&message),
            None => message,
        }
    }
}
