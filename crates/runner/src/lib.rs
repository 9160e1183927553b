//! Compiling and running a learner's program, in a sandbox and within limits.
//!
//! A [`Check`](gridplay_exercise::Check) says what must be compiled and run, and [`run_checks`]
//! does that with processes. A [`Program`] is a source file, which is built with the machine's own
//! tools, or any command. [`sandbox_obstacle`] tells whether source files can be sandboxed here.

mod command;
mod error;
mod exercise;
mod go_cache;
mod helpers;
mod input;
mod pool;
mod process;
mod shell;
mod source;
mod toolchain;
#[cfg(windows)]
mod windows;
mod words;

pub use command::CommandProgram;
pub use error::RunError;
pub use exercise::{Folder, open_exercise, puzzle_named};
pub use helpers::Helpers;
pub use pool::{Program, run_checks};
pub use process::sandbox_obstacle;
pub use shell::shell_command;
pub use source::SourceProgram;
