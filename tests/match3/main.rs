//! Match-3, held to plain twins.

#[path = "../support/mod.rs"]
mod support;

mod board;
mod engine;
mod levels;
mod reading;
mod simulation;
mod twin;
