//! Where each ball falls, seen from the maze as it was drawn.
//!
//! Turning the maze one way is the same as turning gravity the other way, so the maze stays put
//! and every fall is a straight line on it:
//!
//! ```text
//! #####
//! #o->#     after a clockwise turn the right wall is the floor
//! #####
//! ```

use std::collections::HashSet;

use super::{Maze, Tile, Turn};
use crate::grid::cells;
use crate::{Cell, InputError};

/// Rows and columns gained in one step of a fall, after each further clockwise turn.
const GRAVITY: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// One ball's way in one move.
pub(crate) struct Fall {
    /// The balls are counted from 0 in reading order.
    pub(crate) ball: usize,
    /// How many turns have been made.
    pub(crate) turn: usize,
    /// Every cell on the way, at least two.
    pub(crate) way: Vec<Cell>,
}

pub(crate) fn balls(maze: &Maze) -> impl Iterator<Item = Cell> {
    cells(maze.rows(), maze.cols()).filter(|&cell| maze.get(cell) == Some(Tile::Ball))
}

/// It fails at more than `most` falls.
pub(crate) fn replay(maze: &Maze, turns: &[Turn], most: usize) -> Result<Vec<Fall>, InputError> {
    let mut balls: Vec<(usize, Cell)> = balls(maze).enumerate().collect();
    let mut falls = Vec::new();
    let mut facing = 0;
    for turn in 0..=turns.len() {
        let (down, right) = GRAVITY[facing % 4];
        // The lowest ball goes first, so that the others can land on it.
        balls.sort_by_key(|(_, cell)| -(down * cell.row as isize + right * cell.col as isize));
        let mut resting = HashSet::new();
        for (ball, start) in std::mem::take(&mut balls) {
            let way = drop_ball(maze, start, (down, right), &resting).ok_or_else(|| {
                InputError::new(format!("a ball falls out of the maze at move {turn}"))
            })?;
            let end = way[way.len() - 1];
            if maze.get(end) != Some(Tile::Hole) {
                resting.insert(end);
                balls.push((ball, end));
            }
            if end != start {
                falls.push(Fall { ball, turn, way });
            }
        }
        if falls.len() > most {
            let message = format!("the path is over the limit of {most} falls");
            return Err(InputError::new(message));
        }
        facing += if turns.get(turn) == Some(&Turn::Clockwise) { 1 } else { 3 };
    }
    Ok(falls)
}

/// `None` if the ball leaves the maze.
fn drop_ball(
    maze: &Maze,
    mut here: Cell,
    (down, right): (isize, isize),
    resting: &HashSet<Cell>,
) -> Option<Vec<Cell>> {
    let mut way = vec![here];
    while maze.get(here) != Some(Tile::Hole) {
        here = Cell::new(here.row.checked_add_signed(down)?, here.col.checked_add_signed(right)?);
        if maze.get(here)? == Tile::Wall || resting.contains(&here) {
            break;
        }
        way.push(here);
    }
    Some(way)
}
