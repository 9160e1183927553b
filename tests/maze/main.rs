//! The rotating maze, held to a plain twin.

#[path = "../support/mod.rs"]
mod support;

mod run;
mod solve;
mod twin;
