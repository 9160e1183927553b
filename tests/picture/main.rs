//! Pictures, checked by what they show.
#![cfg(feature = "picture")]

#[path = "../support/mod.rs"]
mod support;

mod formats;
mod puzzles;
mod svg;
