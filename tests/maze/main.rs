//! The rotating maze, held to a plain twin.

#[path = "../support/mod.rs"]
mod support;

#[cfg(feature = "cli")]
mod command;
mod generate;
mod pack;
mod reading;
mod run;
mod solve;
mod survey;
mod twin;
