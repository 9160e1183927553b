//! How a source file is compiled and run, for whoever does the jobs of a [`Check`](crate::Check).
#![cfg_attr(not(feature = "source"), allow(dead_code, reason = "no source file is read"))]

use std::path::{Path, PathBuf};

use gridplay_core::Message;

use crate::Language;

/// The script that calls a learner's Python function. Loaded as a module, it gives its
/// `call`, `describe`, `report` and limits to a front that calls functions itself.
pub const PYTHON_DRIVER: &str = include_str!("solution/drivers/driver.py");

/// The module that records the steps of a Python program, for a [traced](crate::Job::is_traced)
/// job. It needs Python 3.13, and [`Trace`](crate::trace::Trace) reads what it writes.
pub const PYTHON_TRACER: &str = include_str!("tutor/trace/tracer.py");

/// One way to make a program of a [`Solution`](crate::Solution), and to run it.
///
/// The files go in an empty folder, where the compiler runs. The program may run anywhere.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Build {
    /// A name for its folder. Builds of one solution with the same name have the same program.
    pub name: String,
    /// What it is written in.
    pub language: Language,
    /// The learner's code with every line in its place, and then what is supplied with it.
    pub files: Vec<SourceFile>,
    /// Compiles the files, or only checks their syntax.
    pub compile: Invocation,
    /// Runs the program, with its input on standard input.
    pub run: Invocation,
    /// How many bytes of stack the program is to have, where the system can set that.
    pub stack: u64,
    /// Whether it is worth trying after earlier builds failed, given the compiler's message for the
    /// one that came furthest.
    pub(crate) may_mend: fn(&str) -> bool,
    /// What to tell the user if this is the build that is judged.
    pub(crate) note: Option<Message>,
}

/// A file of a [`Build`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SourceFile {
    /// Its path below the build's folder, with `/` between the parts.
    pub name: String,
    /// Its content.
    pub bytes: Vec<u8>,
}

/// A command. Each of its words that starts with `./` is a path in the build's folder.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Invocation {
    /// The names that its program goes by, the best first.
    pub programs: &'static [&'static str],
    /// Its arguments.
    pub args: Vec<String>,
    /// Variables for its environment.
    pub env: Vec<(&'static str, String)>,
}

impl Build {
    /// Its name, its language and its stack are left for the solution to fill in.
    pub(super) fn new(files: Vec<SourceFile>, compile: Invocation, run: Invocation) -> Self {
        Self {
            name: String::new(),
            language: Language::C,
            files,
            compile,
            run,
            stack: 0,
            may_mend: |_| true,
            note: None,
        }
    }
}

impl SourceFile {
    pub(super) fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }
}

impl Invocation {
    /// `args` is split at its spaces, so it must not hold a user's path.
    pub(super) fn new(programs: &'static [&'static str], args: &str) -> Self {
        let args = args.split_whitespace().map(str::to_owned).collect();
        Self { programs, args, env: vec![("ONLINE_JUDGE", "1".to_owned())] }
    }

    /// The program that a compiler has made. Windows needs the ending, and no other system minds.
    pub(super) fn compiled_program() -> Self {
        Self::new(&["./program.exe"], "")
    }

    /// `word` as it is to be passed when the build is in `folder`.
    pub fn locate(word: &str, folder: &Path) -> PathBuf {
        word.strip_prefix("./").map_or_else(|| word.into(), |name| folder.join(name))
    }
}
