//! Match-3 elimination: every run of three or more tiles of one color vanishes.
//!
//! - A [`Board`] of any size answers the exercises: CCF CSP 201512-2 and LeetCode 723.
//! - A [`Level`] describes a whole game, with refills, special tiles, obstacles and goals, and a
//!   [`Game`] plays it. `docs/match.md` has the rules, and `docs/levels.md` the
//!   mechanics. A [`LevelSpec`] is a level as plain data.
//! - A [`Simulation`] lets a [`Bot`] play a level many times, and [`study`] answers a designer's
//!   questions with such games.

#![cfg_attr(
    all(target_family = "wasm", not(target_feature = "simd128")),
    allow(dead_code, unused_imports, reason = "a module that is built for size has one tier")
)]

pub mod study;

mod batch;
mod board;
mod bot;
mod bots;
mod engine;
mod event;
mod game;
mod goal;
mod level;
mod piece;
mod player;
mod position;
mod simulation;
mod sorting;
mod swap;
mod tile;

pub use batch::{Reward, Task};
pub use board::{Board, Cascade, Cleared, Dealt, StillChanging};
pub use bot::Bot;
pub use event::Event;
pub use game::{Game, IllegalSwap, Played, saving};
pub use goal::{Goal, Progress, Status, Tally};
#[cfg(feature = "edit")]
pub use level::draft::{self, Draft};
pub use level::{Level, LevelSpec, SharedRules, SpecError, spec};
pub use piece::{
    Heading, Leaving, Piece, PieceKind, PieceState, Placement, Preset, Spreading, Traits,
};
pub use player::{Player, Strategy};
pub use position::{Contents, Position};
pub use simulation::{Difficulty, GameRecord, Loss, Simulation, Totals};
pub use swap::Swap;
pub use tile::{Special, Square, Tile};
