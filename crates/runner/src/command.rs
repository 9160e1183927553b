//! A program that is given as a command.

use std::env::{self, consts::EXE_EXTENSION};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, is_separator};
use std::process::Command;

use gridplay_exercise::{Exercise, Job, JobKind, Language, Puzzle};

use crate::input::Input;
use crate::pool::{JobContext, JobResult};
use crate::shell::{print, quote, shell_command};
use crate::{RunError, process, words};

/// Stands in a command for the path of the input.
const PLACEHOLDER: &str = "{}";
/// As much of a `#!` line as Linux reads.
const SHEBANG_BYTES: u64 = 256;
/// Without this variable, Python on Windows reads and prints in the system's code page.
const PYTHON_ENCODING: &str = "PYTHONIOENCODING";
/// The longest input that is spelled out in a replay.
const MAX_SPELLED: usize = 2000;

/// A command that is run once for each case, in the current folder and in no sandbox.
///
/// It reads the input on standard input. If an argument is `{}`, that becomes the path of a file
/// with the input.
#[derive(Debug)]
pub struct CommandProgram {
    words: Vec<OsString>,
    exercise: Exercise,
}

impl CommandProgram {
    /// `words` are the program and its arguments. It panics if there are none.
    pub fn new(words: Vec<OsString>, exercise: Exercise) -> Result<Self, RunError> {
        let path = Path::new(&words[0]);
        if cfg!(unix) && path.components().count() > 1 && has_crlf_shebang(path) {
            return Err(RunError::new(words::crlf_shebang(path), words::save_with_lf()));
        }
        Ok(Self { words, exercise })
    }

    /// A line for the system's shell that runs it on `input`, if one can be written. A long input,
    /// and on Windows any input, must have been `saved` in a file.
    pub fn replay(&self, input: &str, saved: Option<&Path>) -> Option<String> {
        if cfg!(windows) {
            self.windows_replay(input, saved?)
        } else {
            self.posix_replay(input, saved)
        }
    }

    /// PowerShell has no `<`, and its `echo` differs from that of cmd. Both have `type`.
    fn windows_replay(&self, input: &str, saved: &Path) -> Option<String> {
        let saved = saved.to_str()?.replace('/', "\\");
        let words = self.words.iter().map(|word| match self.template(word) {
            Some(word) => word.replace(PLACEHOLDER, &saved).into(),
            None => word.clone(),
        });
        let command = shell_command(&Vec::from_iter(words))?;
        match self.input(input).file {
            Some(file) => (file == input).then_some(command),
            // The `type` of PowerShell takes brackets for a pattern, and a first `-` for an option.
            None if saved.contains(['[', ']']) || saved.starts_with('-') => None,
            None => Some(format!("type {} | {command}", quote(&saved)?)),
        }
    }

    fn posix_replay(&self, input: &str, saved: Option<&Path>) -> Option<String> {
        let words = self.words.iter().map(|word| match self.template(word) {
            Some(word) => {
                let parts = word.split(PLACEHOLDER);
                let parts = parts.map(|part| quote(part).filter(|_| !part.is_empty()));
                Some(Vec::from_iter(parts.map(Option::unwrap_or_default)).join("\"$f\""))
            }
            None => quote(word),
        });
        let command = words.collect::<Option<Vec<_>>>()?.join(" ");
        let split = self.input(input);
        match (split.file, saved) {
            (None, Some(path)) => Some(format!("{command} < {}", quote(path)?)),
            _ if input.len() > MAX_SPELLED => None,
            (None, None) => Some(format!("{} | {command}", print(input))),
            (Some(file), _) => Some(format!(
                "f=$(mktemp); {} > \"$f\"; {} | {command}",
                print(file),
                print(split.stdin)
            )),
        }
    }

    /// `word` as text, if the path goes in it. Only a maze is commonly read from a file, so for
    /// the other puzzles a `{}` inside a word is taken for part of a script.
    fn template<'a>(&self, word: &'a OsStr) -> Option<&'a str> {
        word.to_str().filter(|&word| match self.exercise.puzzle() {
            Some(Puzzle::Maze) => word.contains(PLACEHOLDER),
            _ => word == PLACEHOLDER,
        })
    }

    fn input<'a>(&self, input: &'a str) -> Input<'a> {
        Input::new(&self.exercise, input, self.words.iter().any(|it| self.template(it).is_some()))
    }

    fn cannot_start(&self, error: io::Error) -> RunError {
        let path = Path::new(&self.words[0]);
        let name = &*path.to_string_lossy();
        let help = if !path.is_file() && !path.with_added_extension(EXE_EXTENSION).is_file() {
            let advice =
                if cfg!(windows) { words::remove_quotes_on_windows } else { words::remove_quotes };
            name.contains(' ').then(advice)
        } else if Language::of_file(name).is_some() {
            Some(words::give_as_source(
                self.exercise.puzzle().map_or("EXERCISE".to_owned(), |it| it.to_string()),
                name,
            ))
        } else if error.kind() == io::ErrorKind::NotFound && !name.contains(is_separator) {
            Some(words::add_dot_slash(name))
        } else if cfg!(windows) {
            Some(words::add_interpreter())
        } else {
            Some(words::make_executable())
        };
        RunError { help, ..RunError::cannot_start(path, error) }
    }

    pub(crate) fn perform(&self, job: &Job, context: &JobContext<'_>) -> JobResult {
        let JobKind::Run(case) = job.kind() else { unreachable!("a command has no source") };
        let mut command = Command::new(&self.words[0]);
        if cfg!(windows) && env::var_os(PYTHON_ENCODING).is_none() {
            command.env(PYTHON_ENCODING, "utf-8");
        }
        let file = self.input(case.input()).attach(&mut command, context.job_folder);
        let file = file.map_err(|error| RunError::cannot_write(context.job_folder, error))?;
        for word in &self.words[1..] {
            match self.template(word) {
                Some(word) => command.arg(word.replace(PLACEHOLDER, &file.to_string_lossy())),
                None => command.arg(word),
            };
        }
        process::run(command, job, None, context.is_cancelled)
            .map_err(|error| self.cannot_start(error))
    }
}

/// Such a script cannot be started. The system takes the CR for part of the interpreter's name,
/// and says that there is no such file.
fn has_crlf_shebang(path: &Path) -> bool {
    let mut line = String::new();
    if let Some(file) = path.is_file().then(|| File::open(path).ok()).flatten() {
        // A file that cannot be read, or is no text, has no such line.
        let _ = BufReader::new(file.take(SHEBANG_BYTES)).read_line(&mut line);
    }
    line.starts_with("#!") && line.ends_with("\r\n") && !line.contains(" -")
}
