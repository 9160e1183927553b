//! From the bytes of a learner's file to a [`Solution`].
//!
//! The file is cleaned of what came with a paste, parsed, and searched for the exercise's function
//! and for the files that it names. Each language then makes its builds. No statement is removed
//! that a judge would run, and every line keeps its number.

mod c_call;
mod c_driver;
mod c_family;
mod definition;
mod function;
mod go;
mod habits;
mod java;
mod java_packages;
mod java_tests;
mod javascript;
mod modules;
mod notebook;
#[cfg(feature = "class")]
pub(super) mod outline;
mod paste;
mod python;
mod rust;
mod slips;
mod syntax;

use function::Function;
use gridplay_core::text::{decode, encoding, printable};
use gridplay_core::words::{field, maze, with_more};
use gridplay_core::{ErrorKind, InputError, Message};
use modules::Module;
use syntax::Code;

use super::{Language, MessageRewriter, Solution, SourceHints};
use crate::build::Build;
use crate::words::source as words;
use crate::{Exercise, Puzzle};

const MAX_BYTES: usize = 1 << 20;

pub(crate) type OpenModule<'a> = dyn FnMut(&str) -> Option<Result<Vec<u8>, Message>> + 'a;

/// All that a language needs to make its builds.
#[derive(Clone, Copy)]
struct Submission<'a> {
    exercise: &'a Exercise,
    code: &'a Code,
    /// The file as it was saved, if that is not UTF-8 and needed no cleaning.
    original: Option<&'a [u8]>,
    function: Option<&'a Function<'a>>,
    modules: &'a [Module],
}

impl Solution {
    /// Reads `text`, in the language that the ending of `name` tells.
    ///
    /// It is a function if `function` names one, or if it defines one that judges ask for. But a
    /// file that reads input and calls that function is a whole program, unless the function is in
    /// a `class Solution` and its parameters tell their order.
    ///
    /// ```
    /// # mod gridplay { pub use {gridplay_core::*, gridplay_exercise as exercise}; }
    /// use gridplay::exercise::{Exercise, Puzzle, Solution};
    ///
    /// let text = "class Solution:\n    def movingCount(self, m, n, k):\n        return m * n\n";
    /// let solution = Solution::new(&Exercise::new(Puzzle::Reach), "mine.py", text, None)?;
    /// assert_eq!(solution.builds()[0].files[0].bytes, text.as_bytes());
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn new(
        exercise: &Exercise,
        name: &str,
        text: &str,
        function: Option<&str>,
    ) -> Result<Self, InputError> {
        Self::read(exercise, name, text.as_bytes(), function, &mut |_| None)
    }

    /// The same for a file in any encoding, with the headers and modules that it names.
    ///
    /// `open` is given a path from the file's folder, which has `/` between its parts and never
    /// leads upward. If such a file is there, it gives its bytes, or the reason why the program
    /// cannot have it.
    pub fn read(
        exercise: &Exercise,
        name: &str,
        bytes: &[u8],
        function: Option<&str>,
        open: &mut OpenModule<'_>,
    ) -> Result<Self, InputError> {
        Self::read_among(exercise, name, bytes, function, open, None)
    }

    /// The same, where `own_units` is given if all that `open` gives is known to be the learner's.
    /// It lists the files that may have to be compiled with this one, though nothing names them.
    pub(crate) fn read_among(
        exercise: &Exercise,
        name: &str,
        bytes: &[u8],
        function: Option<&str>,
        open: &mut OpenModule<'_>,
        own_units: Option<&[String]>,
    ) -> Result<Self, InputError> {
        let language = Language::of_file(name)
            .ok_or_else(|| InputError::new(words::unknown_ending(Language::ENDINGS.to_vec())))?;
        let is_notebook = name.to_ascii_lowercase().ends_with(".ipynb");
        let text = text_of(bytes)?;
        let text =
            if is_notebook && !text.trim().is_empty() { notebook::program(&text)? } else { text };
        if text.len() > MAX_BYTES {
            return Err(InputError::over_limit(words::too_long()));
        }
        if text.trim().is_empty() {
            return Err(InputError::new(words::empty()).with_kind(ErrorKind::Empty));
        }
        let (code, cleaning) = paste::clean(Code::parse(language, text)?, exercise)?;
        let mut guess = guessed_encoding(bytes);
        let original = (guess.is_some() && !is_notebook && cleaning.is_none()).then_some(bytes);
        let function = code.function(exercise, function)?;
        let mut open = |path: &str| {
            let module = open(path)?;
            guess = guess.or_else(|| guessed_encoding(module.as_ref().ok()?));
            Some(module)
        };
        let (modules, left_out) = modules::gather(&code, &mut open, own_units);

        let submission = Submission {
            exercise,
            code: &code,
            original,
            function: function.as_ref(),
            modules: &modules,
        };
        let mut solution = submission.solution(name);
        // The built-in puzzles have only ASCII, so there a wrong guess cannot change a verdict.
        let mut files = [&code].into_iter().chain(modules.iter().map(|it| &it.code));
        let does_guess_matter = exercise.puzzle.is_none()
            && files.any(|it| !it.is_ascii_but_for_comments())
            && !python::has_declared_encoding(&code);
        let notes = [
            is_notebook.then(words::notebook_cells),
            guess.filter(|_| does_guess_matter).map(words::converted_strings),
            cleaning,
        ];
        solution.notes.splice(..0, notes.into_iter().flatten().chain(left_out));
        Ok(solution)
    }
}

impl Submission<'_> {
    fn solution(&self, name: &str) -> Solution {
        let Self { exercise, code, function, modules, .. } = *self;
        let (mut hints, mut insertions) = (SourceHints::default(), Vec::new());
        let mut builds;
        match code.language {
            Language::C | Language::Cpp => (builds, hints) = c_family::builds(self),
            Language::Python => builds = python::builds(self),
            Language::Java => {
                (builds, insertions) = (java::builds(self), vec![java::IMPORTS.into()])
            }
            Language::JavaScript => (builds, insertions) = javascript::builds(self),
            Language::Go => builds = go::builds(self),
            Language::Rust => builds = vec![rust::build(self)],
        }
        for (number, build) in builds.iter_mut().enumerate() {
            (build.name, build.stack) = (number.to_string(), exercise.limits.stack());
            build.language = code.language;
        }
        hints.compile = slips::first_slip(code).or(hints.compile);

        let takes_path = code.reads_path(exercise);
        let note = match function {
            Some(function) => function.choice.clone(),
            None if takes_path => {
                Some(words::gets_path(if exercise.puzzle == Some(Puzzle::Maze) {
                    maze()
                } else {
                    field()
                }))
            }
            None => code.spare_function(exercise).map(|name| match exercise.has_flag_advice {
                true => with_more(words::run_whole(), words::function_flag_for(name)),
                false => words::run_whole(),
            }),
        };
        Solution {
            language: code.language,
            takes_path,
            reads_input: code.reads_input() || modules.iter().any(|it| it.code.reads_input()),
            entry: function.map(|function| function.entry.clone()),
            notes: Vec::from_iter(note),
            hints,
            messages: MessageRewriter {
                name: printable(name),
                copy: builds[0].files[0].name.clone(),
                insertions,
            },
            builds,
        }
    }

    /// The name of the copy of the learner's file, which none of its modules has.
    fn copy_name(&self, ending: &str) -> String {
        let is_taken = self.modules.iter().any(|module| module.path.starts_with("solution"));
        format!("{}.{ending}", if is_taken { "gridplay_main" } else { "solution" })
    }

    /// `build` with the file's own bytes, as a judge would get them, if they are not UTF-8.
    fn as_saved(&self, build: &Build) -> Option<Build> {
        let bytes = self.original?.to_vec();
        let mut build = build.clone();
        build.files[0].bytes = bytes;
        Some(build)
    }
}

/// The name of the encoding in which `bytes` are read, unless they are in Unicode.
fn guessed_encoding(bytes: &[u8]) -> Option<&'static str> {
    let is_unicode =
        str::from_utf8(bytes).is_ok() || encoding_rs::Encoding::for_bom(bytes).is_some();
    (!is_unicode).then(|| encoding(bytes).name())
}

/// Bytes that fit no encoding are most likely in a comment, so they do not stop the reading.
fn text_of(bytes: &[u8]) -> Result<String, InputError> {
    let text = match decode(bytes) {
        Err(error) if bytes.contains(&0) => return Err(error),
        decoded => decoded.unwrap_or_else(|_| String::from_utf8_lossy(bytes)),
    };
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
