//! Test cases, shrinking and verdicts for a learner's program.
//!
//! Running the program is left to the caller, so it can be a process, a closure or a script in a
//! browser.
//!
//! ```
//! use gridplay::exercise::{Case, Comparison, Exercise, Puzzle};
//!
//! // This solution forgets that the robot may be stopped at all.
//! let solve = |input: &str| {
//!     let sides = input.split_whitespace().skip(1).map(|side| side.parse::<u32>().unwrap());
//!     sides.product::<u32>().to_string()
//! };
//! let fails = |case: &Case| {
//!     Comparison::Lenient.difference(case.expected(), &solve(case.input())).is_some()
//! };
//!
//! let cases = Exercise::new(Puzzle::Reach).cases(100, 1)?;
//! let failed = cases.into_iter().rfind(fails).unwrap();
//! let shrunk = failed.shrink(400, |batch| batch.iter().position(fails));
//! assert_eq!(shrunk.case.input(), "0 1 2\n");
//! # Ok::<(), gridplay::InputError>(())
//! ```

mod case;
mod compare;
mod hint;
mod puzzles;
mod shrink;
mod suite;
mod verdict;

pub use case::Case;
pub use compare::{Comparison, Difference};
pub use puzzles::Puzzle;
pub use shrink::Shrunk;
pub use suite::Exercise;
pub use verdict::Verdict;
