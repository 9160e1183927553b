//! A game as any front shows it.
//!
//! A [`History`] is one game with its undo, redo and save. A [`Session`] is several games in a row,
//! with hints, par, dead ends and the way through a pack. [`effects`] say how to show a swap.
//! A [`Day`] has the match-3 level that everyone plays on it.
//! Connect-the-dots has only one way forward, so a [`Joining`] is all that it needs.

pub mod effects;

mod dots;
mod history;
mod match3;
mod maze;
mod playable;
mod replay;
mod save;
mod session;
mod words;

pub use dots::Joining;
pub use history::History;
pub use match3::{Day, Gain, ScoredStep, SwapAnimation, SwapStill, star_meter};
pub use maze::{TurnAnimation, TurnStill};
pub use playable::{Playable, Standing};
pub use session::{Session, Travel};
