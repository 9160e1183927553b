//! The digit-sum robot, held to flood fill.

#[path = "../support/mod.rs"]
mod support;

mod cells;
mod count;
mod maps;
mod queries;
mod twin;
