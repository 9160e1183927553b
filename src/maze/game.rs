//! A maze in play: turning it, and letting the balls fall.

use std::fmt;

use super::layout::write_tiles;
use super::{Maze, Tile, Turn};
use crate::Cell;
use crate::grid::Grid;

/// A maze as it lies after some turns, with every ball at rest. It is displayed as one frame.
///
/// ```
/// use gridplay::maze::{Game, Turn};
///
/// let mut game = Game::new(&"#####\n#o @#\n#####".parse()?)?;
/// assert_eq!((game.balls(), game.is_won()), (1, false));
/// game.play(Turn::Clockwise)?;
/// assert!(game.is_won());
/// assert_eq!(game.to_string(), "###\n# #\n# #\n#@#\n###\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(super) tiles: Grid<Tile>,
    balls: usize,
}

/// A ball would drop out of an open maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the ball in row {}, column {} would fall out of the maze", ball.row + 1, ball.col + 1)]
#[non_exhaustive]
pub struct FellOut {
    /// Where that ball is before the turn.
    pub ball: Cell,
}

impl Game {
    /// Drops the balls of `maze`.
    pub fn new(maze: &Maze) -> Result<Self, FellOut> {
        Self::settle(maze.tiles.clone())
    }

    /// Turns the maze and drops the balls. On an error the game stays as it was.
    pub fn play(&mut self, turn: Turn) -> Result<(), FellOut> {
        let source = |cell: Cell| turn.source(cell, self.rows(), self.cols());
        let turned = self.turned(turn);
        *self = Self::settle(turned).map_err(|fell| FellOut { ball: source(fell.ball) })?;
        Ok(())
    }

    /// How many balls are left.
    pub fn balls(&self) -> usize {
        self.balls
    }

    /// Whether every ball is gone.
    pub fn is_won(&self) -> bool {
        self.balls == 0
    }

    /// The height as it lies now.
    pub fn rows(&self) -> usize {
        self.tiles.rows()
    }

    /// The width as it lies now.
    pub fn cols(&self) -> usize {
        self.tiles.cols()
    }

    /// The tile at `cell` as it lies now, or `None` outside the rectangle.
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        self.tiles.get(cell)
    }

    /// The tiles after `turn`, before anything falls.
    pub(super) fn turned(&self, turn: Turn) -> Grid<Tile> {
        let (rows, cols) = (self.rows(), self.cols());
        Grid::from_fn(cols, rows, |cell| self.tiles[turn.source(cell, rows, cols)])
    }

    /// Drops the balls of each column from the lowest up, so each finds those below it at rest.
    fn settle(mut tiles: Grid<Tile>) -> Result<Self, FellOut> {
        let (rows, cols) = (tiles.rows(), tiles.cols());
        // For each column, the row from which its last ball fell, and the row where that ended.
        // The next ball skips the stretch between, so no cell is passed twice.
        let mut last_falls = vec![(0_u32, 0_u32); cols];
        let mut balls = 0;
        for offset in (0..rows * cols).rev() {
            if tiles.values()[offset] != Tile::Ball {
                continue;
            }
            let ball = Cell::new(offset / cols, offset % cols);
            let (from, to) = last_falls[ball.col];
            let mut below = ball;
            let meets = loop {
                below.row =
                    if below.row + 1 == from as usize { to as usize } else { below.row + 1 };
                match tiles.get(below).ok_or(FellOut { ball })? {
                    Tile::Empty => {}
                    tile => break tile,
                }
            };
            tiles[ball] = Tile::Empty;
            if meets != Tile::Hole {
                below.row -= 1;
                tiles[below] = Tile::Ball;
                balls += 1;
            }
            last_falls[ball.col] = (ball.row as u32, below.row as u32);
        }
        Ok(Self { tiles, balls })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_tiles(&self.tiles, f)
    }
}
