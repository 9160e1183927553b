//! The digit-sum robot, held to flood fill.

#[path = "../support/mod.rs"]
mod support;

mod count;
mod queries;
