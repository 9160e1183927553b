//! Pictures, checked by what they show.
#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod drawings;
mod fields;
mod formats;
mod icons;
mod puzzles;
mod refusals;
mod sheets;
mod svg;
mod tracing;
