//! What happens during a move, step by step.

use super::{Swap, Tile};
use crate::Cell;

/// One step of a move, for a front end to animate. [`Position::apply`](super::Position::apply)
/// carries it out.
///
/// A move is `Swapped`, then one or more stages, each with the events from `Matched` to `Spawned`
/// that it needs, in the order below, and perhaps `Shuffled` at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Two tiles traded places.
    Swapped(Swap),
    /// The tiles of runs vanished.
    Matched(Vec<Cell>),
    /// Special tiles went off, and these further tiles vanished.
    Blasted(Vec<Cell>),
    /// The jelly of these cells lost a layer.
    JellyHit(Vec<Cell>),
    /// These crates lost a layer.
    CratesHit(Vec<Cell>),
    /// Runs left these special tiles behind.
    SpecialsMade(Vec<(Cell, Tile)>),
    /// Tiles fell, each from the first cell to the second; within a column the lowest comes first.
    Fell(Vec<(Cell, Cell)>),
    /// New tiles filled the board.
    Spawned(Vec<(Cell, Tile)>),
    /// The tiles were rearranged, and now lie like this.
    Shuffled(Vec<(Cell, Tile)>),
}
