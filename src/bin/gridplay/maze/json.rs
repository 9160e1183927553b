//! Values that the maze commands print alike.

use std::fmt::Display;

use gridplay::maze::{Game, Turn};
use serde::{Serialize, Serializer};

/// A maze or a game as a list of rows. They are written as they come, since a string for each
/// row of a tall, thin maze would take many times the memory of the maze.
pub(super) struct Rows<'a>(pub(super) &'a dyn Display);

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.to_string().lines())
    }
}

/// A game after `turns`.
pub(super) fn frame(game: &Game, turns: usize) -> impl Serialize {
    #[derive(Serialize)]
    struct Frame<'a> {
        turns: usize,
        balls: usize,
        maze: Rows<'a>,
    }
    Frame { turns, balls: game.balls(), maze: Rows(game) }
}

/// Turns as `1` and `2`, with no separators.
pub(super) fn digits(turns: &[Turn]) -> String {
    turns.iter().map(Turn::to_string).collect()
}
