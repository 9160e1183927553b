//! Where a program crashed, and why, by what its interpreter said.

use gridplay_core::Message;

use super::python;
use crate::{Language, Solution, Verdict};

/// What is known of a crash or of a compile error.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crash {
    /// The line of the learner's file, from 1.
    pub line: Option<usize>,
    /// What the error means to a beginner, if it is one of Python's commonest.
    pub explanation: Option<Message>,
}

impl Solution {
    /// What `stderr` says of a run with this `verdict`. Both are as a report has them.
    pub fn crash(&self, verdict: Verdict, stderr: &str) -> Crash {
        match (verdict, self.language()) {
            (Verdict::RuntimeError | Verdict::CompileError, Language::Python) => {
                // The innermost call comes last, and the error is the first line after it that is
                // not indented. Anything earlier may be the program's own printing.
                let place = format!("  File \"{}\", line ", self.messages.name);
                let Some((_, after)) = stderr.rsplit_once(&place) else { return Crash::default() };
                let digits = after.split(|c: char| !c.is_ascii_digit()).next();
                let error = after.lines().skip(1).find(|line| !line.starts_with(' '));
                Crash {
                    line: digits.and_then(|it| it.parse().ok()),
                    explanation: error.and_then(python::explain),
                }
            }
            (Verdict::RuntimeError | Verdict::CompileError, _) => {
                Crash { line: self.messages.first_line_named(stderr), explanation: None }
            }
            _ => Crash::default(),
        }
    }
}
