//! The user's command, and how it is handed an input.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::cases::PuzzleName;
use crate::console::{Failure, Outcome};

/// Stands in a command for the path of the input.
pub(super) const PLACEHOLDER: &str = "{}";

pub(super) struct Program {
    pub(super) words: Vec<OsString>,
    pub(super) puzzle: PuzzleName,
}

/// An input as the program gets it.
pub(super) struct Feed<'a> {
    pub(super) file: Option<&'a str>,
    pub(super) stdin: &'a str,
}

impl Program {
    /// `word` as text, if the path goes in it. Only a maze is commonly read from a file, so for
    /// the other puzzles a `{}` inside a word is taken for part of a script.
    pub(super) fn template<'a>(&self, word: &'a OsStr) -> Option<&'a str> {
        word.to_str().filter(|&word| match self.puzzle {
            PuzzleName::Maze => word.contains(PLACEHOLDER),
            _ => word == PLACEHOLDER,
        })
    }

    pub(super) fn feed<'a>(&self, input: &'a str) -> Feed<'a> {
        if !self.words.iter().any(|word| self.template(word).is_some()) {
            return Feed { file: None, stdin: input };
        }
        match input.find("\n\n").filter(|_| self.puzzle == PuzzleName::Maze) {
            Some(end) => Feed { file: Some(&input[..=end]), stdin: &input[end + 2..] },
            None => Feed { file: Some(input), stdin: "" },
        }
    }

    /// The command for `input`, and the folder of its files.
    ///
    /// Standard input is a file, as on most judges, so a program that never reads blocks nobody.
    pub(super) fn prepare(&self, input: &str) -> Outcome<(Command, TempDir)> {
        let prepare = || -> io::Result<_> {
            let feed = self.feed(input);
            let folder = tempfile::Builder::new().prefix("gridplay").tempdir()?;
            let (file, stdin) = (folder.path().join("input.txt"), folder.path().join("stdin.txt"));
            feed.file.map_or(Ok(()), |text| fs::write(&file, text))?;
            fs::write(&stdin, feed.stdin)?;

            let mut command = Command::new(&self.words[0]);
            command.stdin(File::open(stdin)?);
            for word in &self.words[1..] {
                match self.template(word) {
                    Some(word) => command.arg(word.replace(PLACEHOLDER, &file.to_string_lossy())),
                    None => command.arg(word),
                };
            }
            Ok((command, folder))
        };
        prepare().map_err(|error| Failure::cannot("write in", &std::env::temp_dir(), &error))
    }

    pub(super) fn cannot_start(&self, error: &io::Error) -> Failure {
        let path = Path::new(&self.words[0]);
        let failure = Failure::cannot("start", path, error);
        let name = path.to_string_lossy();
        match error.kind() {
            io::ErrorKind::NotFound if path.is_file() && !name.contains('/') => failure.with_help(
                format!("write ./{name}, or put its interpreter first, as in `python3 {name}`"),
            ),
            _ if path.is_file() => failure.with_help(format!(
                "compile it, or put its interpreter first, as in `python3 {name}`"
            )),
            _ if name.contains(' ') => {
                failure.with_help("leave out the quotes round the command, or put `sh -c` first")
            }
            _ => failure,
        }
    }
}
