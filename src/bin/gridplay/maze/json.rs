//! Values that the maze commands print alike.

use std::fmt::Display;

use gridplay::maze::{Game, Turn};
use serde_json::{Value, json};

/// A maze or a game as a list of rows.
pub(super) fn rows(maze: &impl Display) -> Value {
    maze.to_string().lines().collect()
}

/// A game after `turns`.
pub(super) fn frame(game: &Game, turns: usize) -> Value {
    json!({"turns": turns, "balls": game.balls(), "maze": rows(game)})
}

/// Turns as `1` and `2`, with no separators.
pub(super) fn digits(turns: &[Turn]) -> String {
    turns.iter().map(Turn::to_string).collect()
}
