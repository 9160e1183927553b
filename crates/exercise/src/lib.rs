//! Checking and grading a learner's program, and whole problems for a judge.
//!
//! An [`Exercise`] is a built-in [`Puzzle`], a description, or any other [`Problem`]. It makes a
//! [`Suite`] of cases, with a [`Preparation`] if their answers come from a program.
//! A [`Check`] takes a program through them to a
//! [`Report`], and a [`Solution`] tells how to make a program of a source file. Running it is left
//! to the caller, so it can be a process, a closure or a script in a browser.

pub mod build;
#[cfg(feature = "class")]
pub mod class;

mod case;
mod check;
mod compare;
#[cfg(feature = "source")]
mod described;
mod export;
mod file;
mod grade;
mod helper;
mod hypothesis;
mod judge;
mod limits;
mod mistake;
mod naming;
mod problem;
mod puzzles;
mod report;
mod run;
mod setup;
mod shrink;
mod signature;
mod solution;
mod suite;
mod tutor;
mod verdict;
mod words;

pub use case::{Case, Instance, Prediction, Variants};
pub use check::{Check, Job, JobKind, Preparation, Steps, Tried, Tryout, has_filled_stack};
pub use compare::{Comparison, Difference, Leeway};
#[cfg(feature = "source")]
pub use described::{Files, Handout};
pub use export::{Export, JudgePrograms, Layout, Markup, Receipt, Statement};
pub use file::File;
pub use grade::Grade;
pub use helper::Role;
pub use judge::Judge;
pub use limits::Limits;
pub use mistake::{Mistake, OwnMistake};
pub use problem::{Problem, Setting, Sizes};
pub use puzzles::Puzzle;
pub use report::{Fault, Report, Shrinking};
pub use run::{Ending, Run};
pub use setup::Exercise;
pub use signature::{NodeKind, Parameter, Returns, Signature};
pub use solution::{Language, Solution};
pub use suite::Suite;
pub use tutor::{Crash, trace};
pub use verdict::Verdict;
