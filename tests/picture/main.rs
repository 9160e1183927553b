//! Pictures, checked by what they show.
#![cfg(feature = "picture")]

#[path = "../support/mod.rs"]
mod support;

mod clip_art;
#[cfg(feature = "cli")]
mod commands;
mod drawings;
mod fields;
mod formats;
mod icons;
mod likeness;
mod mazes;
mod mutations;
mod pages;
mod programs;
mod puzzles;
mod refusals;
mod sheets;
mod svg;
mod tracing;
