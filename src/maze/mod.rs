//! The rotating maze: turn it a quarter at a time until every ball has dropped into a hole.
//!
//! The exercise is Stack Overflow question 3034331.

mod game;
mod layout;
mod parse;
mod solve;
mod turn;

pub use game::{FellOut, Game};
pub use layout::{Maze, Tile};
pub use solve::{Analysis, DEFAULT_BUDGET, GaveUp};
pub use turn::Turn;
