//! What a check asks a front to run.

use std::sync::Arc;

use crate::build::Build;
use crate::{Case, File, Limits, Role};

/// How many bytes a run may print beyond twice the expected output.
const SPARE_OUTPUT: usize = 1 << 20;
/// How many it may print where nothing is expected yet.
const MAX_ANSWER: usize = 32 << 20;
const MAX_STDERR: usize = 16 << 20;
const MAX_RUN_FILES: u64 = 16 << 20;
const MAX_COMPILER_FILES: u64 = 512 << 20;

/// What a [`Job`] asks for.
#[derive(Clone, Debug)]
pub enum JobKind {
    /// Write the files of the job's [`Build`], and run its compiler.
    Compile,
    /// Run the program on this case's input. A function's driver gets arguments in its place,
    /// which may be those of several cases.
    Run(Case),
}

/// One thing for a front to run.
#[derive(Clone, Debug)]
pub struct Job {
    pub(super) kind: JobKind,
    pub(super) role: Role,
    pub(super) build: Option<Arc<Build>>,
    pub(super) args: Vec<String>,
    pub(super) files: Vec<File>,
    pub(super) limits: Limits,
    pub(super) is_alone: bool,
    pub(super) is_batch: bool,
    pub(super) is_traced: bool,
    /// Its round in the queue, and its index in that.
    pub(super) ticket: (u64, usize),
}

impl Job {
    /// How many processes and threads a program or a compiler may have at once.
    pub const MAX_PROCESSES: usize = 128;

    pub(super) fn new(
        kind: JobKind,
        role: Role,
        build: Option<Arc<Build>>,
        limits: Limits,
    ) -> Self {
        Self {
            kind,
            role,
            build,
            args: Vec::new(),
            files: Vec::new(),
            limits,
            is_alone: false,
            is_batch: false,
            is_traced: false,
            ticket: (0, 0),
        }
    }

    /// What to do.
    pub fn kind(&self) -> &JobKind {
        &self.kind
    }

    /// Whose program it is.
    pub fn role(&self) -> Role {
        self.role
    }

    /// What the program gets after the arguments of its build.
    pub fn args(&self) -> &[String] {
        &self.args
    }

    /// What to write into the folder where it runs.
    pub fn files(&self) -> &[File] {
        &self.files
    }

    /// What to compile or run, if the program is a [`Solution`](crate::Solution).
    pub fn build(&self) -> Option<&Build> {
        self.build.as_deref()
    }

    /// What it may use.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// How many bytes it may write to standard output, and to standard error.
    pub fn max_output(&self) -> (usize, usize) {
        match &self.kind {
            JobKind::Compile => (MAX_STDERR, MAX_STDERR),
            JobKind::Run(case) if !case.has_answer() => (MAX_ANSWER, MAX_STDERR),
            JobKind::Run(case) => (2 * case.expected().len() + SPARE_OUTPUT, MAX_STDERR),
        }
    }

    /// How many bytes its folder may hold.
    pub fn max_files(&self) -> u64 {
        match &self.kind {
            JobKind::Compile => MAX_COMPILER_FILES,
            JobKind::Run(case) => {
                let given: usize = self.files.iter().map(|file| file.text.len()).sum();
                MAX_RUN_FILES + (4 * case.input().len() + given) as u64
            }
        }
    }

    /// Whether its case is several in one. If it breaks a limit, each is then run by itself.
    pub fn is_batch(&self) -> bool {
        self.is_batch
    }

    /// Whether its steps are to be recorded, with [`PYTHON_TRACER`](crate::build::PYTHON_TRACER).
    /// Only a [`Tryout`](super::Tryout) asks for that.
    pub fn is_traced(&self) -> bool {
        self.is_traced
    }

    /// Whether nothing else should run meanwhile, because it repeats a run that timed out.
    pub fn is_alone(&self) -> bool {
        self.is_alone
    }
}
