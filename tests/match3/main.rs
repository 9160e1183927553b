//! Match-3, held to plain twins.

#[path = "../support/mod.rs"]
mod support;

mod board;
#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "edit")]
mod draft;
mod engine;
mod levels;
mod mechanics;
mod mixes;
mod nonsense;
mod reading;
mod simulation;
mod twin;
