//! The command: each of its subcommands, the conventions that all keep, and the examples in the docs.

#[allow(dead_code, reason = "only a part of it is needed here")]
#[path = "../../crates/maze/tests/maze/twin.rs"]
mod maze_twin;

mod boards;
mod conventions;
mod docs;
mod dots;
mod examples;
mod exercise;
mod invent;
mod limits;
mod match3;
mod maze;
mod messages;
mod outputs;
mod play;
mod reach;
mod study;
mod support;
#[cfg(unix)]
mod terminal;
#[cfg(windows)]
mod windows;
