//! Doing the jobs of one check or many, on several threads.
//!
//! A thread prefers a check that no other is working on. So a program that never ends holds up one
//! thread, and runs are started ahead of need only when there is nothing else to do.

use std::path::{self, Path};
use std::sync::{Condvar, Mutex, MutexGuard};
use std::{env, fs, thread};

use gridplay_exercise::{Job, Role, Run, Steps};
use tempfile::TempDir;

use crate::{CommandProgram, Helpers, RunError, SourceProgram, process, words};

const NO_PANIC: &str = "no worker panics";

/// What a check tests.
#[derive(Clone, Copy, Debug)]
pub enum Program<'a> {
    /// A source file. Its check must have been given the same solution.
    Source(&'a SourceProgram),
    /// A command. Its check must have been given no solution.
    Command(&'a CommandProgram),
    /// None, as for a preparation, which runs only the exercise's own programs.
    None,
}

/// What a job is given to work with.
pub(crate) struct JobContext<'a> {
    /// The path for a folder that lasts as long as the check.
    pub(crate) program_folder: &'a Path,
    /// An empty folder that lasts as long as the job.
    pub(crate) job_folder: &'a Path,
    pub(crate) is_cancelled: &'a dyn Fn() -> bool,
}

/// The run of a job, or `None` if the job was cancelled.
pub(crate) type JobResult = Result<Option<Run>, RunError>;

struct Entry<'a, T> {
    program: Program<'a>,
    check: Result<Steps<T>, RunError>,
    running: usize,
}

struct State<'a, T> {
    entries: Vec<Entry<'a, T>>,
    /// The entries before this one are over, so a large class is not searched again for each job.
    first_open: usize,
    /// Whether a job that must run alone is waiting or running.
    is_reserved: bool,
}

struct Pool<'a, T> {
    state: Mutex<State<'a, T>>,
    helpers: Option<&'a Helpers>,
    changed: Condvar,
    scratch: &'a Path,
    is_interrupted: &'a (dyn Fn() -> bool + Sync),
    on_progress: &'a (dyn Fn(usize) + Sync),
}

/// Takes each check to its report, or to the reason why its program cannot be run.
///
/// It takes a preparation to its suite in the same way. `helpers` is needed for an exercise that has
/// programs of its own, and must be the same for its preparation and its checks.
///
/// `on_progress` is told how many more cases are done. As soon as `is_interrupted` holds, the checks
/// that are under way end in an error. Whichever way it returns, no process or file is left.
///
/// On Linux it makes this process adopt orphaned descendants, and at its end it kills each child
/// that has appeared meanwhile outside this process's session. So make one call at a time.
pub fn run_checks<T: Clone + Send>(
    checks: Vec<(Program<'_>, Steps<T>)>,
    helpers: Option<&Helpers>,
    threads: usize,
    on_progress: &(dyn Fn(usize) + Sync),
    is_interrupted: &(dyn Fn() -> bool + Sync),
) -> Result<Vec<Result<T, RunError>>, RunError> {
    // This is dropped after the subreaper, so orphans are ended before their files are removed.
    let scratch = scratch_folder()?;
    process::keep_exit_statuses();
    #[cfg(target_os = "linux")]
    let _subreaper = process::Subreaper::open();

    let entries =
        checks.into_iter().map(|(program, check)| Entry { program, check: Ok(check), running: 0 });
    let state = Mutex::new(State { entries: entries.collect(), first_open: 0, is_reserved: false });
    let pool = Pool {
        state,
        helpers,
        changed: Condvar::new(),
        scratch: scratch.path(),
        is_interrupted,
        on_progress,
    };
    thread::scope(|scope| {
        for _ in 0..threads.max(1) {
            scope.spawn(|| pool.work());
        }
    });
    let interrupted = || RunError::new(words::interrupted(), None);
    let checks = pool.state.into_inner().expect(NO_PANIC).entries.into_iter().map(|it| it.check);
    Ok(checks.map(|check| check?.result().cloned().ok_or_else(interrupted)).collect())
}

pub(crate) fn scratch_folder() -> Result<TempDir, RunError> {
    let folder = path::absolute(env::temp_dir());
    #[cfg(windows)]
    let folder = folder.map(crate::windows::plain_path);
    folder
        .and_then(|folder| tempfile::Builder::new().prefix("gridplay").tempdir_in(folder))
        .map_err(|error| RunError::cannot_write(&env::temp_dir(), error))
}

impl<T> Entry<'_, T> {
    fn is_over(&self) -> bool {
        self.running == 0 && !self.check.as_ref().is_ok_and(|check| check.result().is_none())
    }
}

impl<T> State<'_, T> {
    fn next_job(&mut self) -> Option<(usize, Job)> {
        [false, true].into_iter().filter(|_| !self.is_reserved).find_map(|may_share| {
            let entries = self.entries.iter_mut().enumerate().skip(self.first_open);
            let mut open = entries.filter(|(_, entry)| may_share || entry.running == 0);
            open.find_map(|(index, entry)| Some((index, entry.check.as_mut().ok()?.next_job()?)))
        })
    }

    fn is_busy(&self) -> bool {
        self.entries.iter().any(|entry| entry.running > 0)
    }

    fn wants(&self, index: usize, job: &Job) -> bool {
        self.entries[index].check.as_ref().is_ok_and(|check| check.wants(job))
    }
}

impl<'a, T> Pool<'a, T> {
    fn lock(&self) -> MutexGuard<'_, State<'a, T>> {
        self.state.lock().expect(NO_PANIC)
    }

    fn work(&self) {
        while let Some((index, job)) = self.begin() {
            let run = self.perform(index, &job);
            self.finish(index, &job, run);
            self.changed.notify_all();
        }
        self.changed.notify_all();
    }

    /// Waits for a job that may start now, unless there will be no more.
    fn begin(&self) -> Option<(usize, Job)> {
        let mut state = self.lock();
        while !(self.is_interrupted)() {
            if let Some((index, job)) = state.next_job() {
                if job.is_alone() {
                    state.is_reserved = true;
                    state = self.changed.wait_while(state, |it| it.is_busy()).expect(NO_PANIC);
                }
                state.entries[index].running += 1;
                return Some((index, job));
            }
            if !state.is_busy() && !state.is_reserved {
                break;
            }
            state = self.changed.wait(state).expect(NO_PANIC);
        }
        None
    }

    fn perform(&self, index: usize, job: &Job) -> JobResult {
        let is_cancelled = || (self.is_interrupted)() || !self.lock().wants(index, job);
        if job.role() != Role::Learner {
            return self
                .helpers
                .expect("the exercise's programs are given")
                .perform(job, &is_cancelled);
        }
        let job_folder = tempfile::tempdir_in(self.scratch)
            .map_err(|error| RunError::cannot_write(self.scratch, error))?;
        let context = JobContext {
            program_folder: &self.scratch.join(index.to_string()),
            job_folder: job_folder.path(),
            is_cancelled: &is_cancelled,
        };
        let program = self.lock().entries[index].program;
        match program {
            Program::Source(source) => source.perform(job, &context),
            Program::Command(command) => command.perform(job, &context),
            Program::None => unreachable!("a preparation has no learner"),
        }
    }

    fn finish(&self, index: usize, job: &Job, run: JobResult) {
        let mut state = self.lock();
        state.is_reserved &= !job.is_alone();
        let entry = &mut state.entries[index];
        entry.running -= 1;
        match (&mut entry.check, run) {
            (Ok(check), Ok(Some(run))) if check.result().is_none() => {
                let done = check.cases_done();
                check.record(job, run);
                let now = check.cases_done();
                (self.on_progress)(now.saturating_sub(done));
            }
            (Ok(check), Err(error)) if check.wants(job) => entry.check = Err(error),
            _ => {}
        }
        if entry.is_over() {
            let State { entries, first_open, .. } = &mut *state;
            *first_open += entries[*first_open..].iter().take_while(|it| it.is_over()).count();
            drop(state);
            // A class's programs would fill the disk. What stays is removed with the scratch folder.
            let _ = fs::remove_dir_all(self.scratch.join(index.to_string()));
        }
    }
}
