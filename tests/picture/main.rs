//! Pictures, checked by what they show.

#[allow(dead_code, reason = "only a part of it is needed here")]
#[path = "../cli/support.rs"]
mod support;

mod booklets;
mod clip_art;
mod commands;
mod drawings;
mod fields;
mod formats;
mod icons;
mod lifts;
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
