//! A level's board as a plain grid, for reading, showing and animating.

use std::fmt;

use super::{Event, Square};
use crate::Cell;
use crate::grid::{Grid, cells};

/// What every cell of a game holds at one moment. It is displayed as a level's layout.
///
/// ```
/// use gridplay::match3::{Game, Level};
///
/// let mut game = Game::new(&Level::pack()[0], 1);
/// let mut position = game.position();
/// for event in game.play_with_events(game.swaps()[0])? {
///     position.apply(&event);
/// }
/// assert_eq!(position, game.position());
/// assert_eq!(position.jelly(gridplay::Cell::new(0, 0)), 0);
/// # Ok::<(), gridplay::match3::IllegalSwap>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) squares: Grid<Square>,
    pub(super) jelly: Grid<u8>,
}

impl Position {
    /// The height.
    pub fn rows(&self) -> usize {
        self.squares.rows()
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.squares.cols()
    }

    /// What `cell` holds, or `None` outside the rectangle.
    pub fn get(&self, cell: Cell) -> Option<Square> {
        self.squares.get(cell)
    }

    /// The layers of jelly under `cell`.
    pub fn jelly(&self, cell: Cell) -> u8 {
        self.jelly.get(cell).unwrap_or(0)
    }

    /// Carries out the next event of this position's game. Cells outside it are ignored.
    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::Swapped(swap) => self.exchange(swap.cells()),
            Event::Fell(falls) => falls.iter().for_each(|&fall| self.exchange(fall.into())),
            Event::Matched(cells) | Event::Blasted(cells) => {
                cells.iter().for_each(|&cell| self.put(cell, Square::Empty));
            }
            Event::JellyHit(cells) => {
                for &cell in cells {
                    if let Some(layers @ 1..) = self.jelly.get(cell) {
                        self.jelly[cell] = layers - 1;
                    }
                }
            }
            Event::CratesHit(cells) => {
                for &cell in cells {
                    match self.get(cell) {
                        Some(Square::Crate(layers @ 2..)) => {
                            self.put(cell, Square::Crate(layers - 1))
                        }
                        _ => self.put(cell, Square::Empty),
                    }
                }
            }
            Event::SpecialsMade(tiles) | Event::Spawned(tiles) | Event::Shuffled(tiles) => {
                tiles.iter().for_each(|&(cell, tile)| self.put(cell, Square::Tile(tile)));
            }
        }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        cells(self.rows(), self.cols())
    }

    fn put(&mut self, cell: Cell, square: Square) {
        if self.get(cell).is_some() {
            self.squares[cell] = square;
        }
    }

    fn exchange(&mut self, [a, b]: [Cell; 2]) {
        if let (Some(at_a), Some(at_b)) = (self.get(a), self.get(b)) {
            (self.squares[a], self.squares[b]) = (at_b, at_a);
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in self.squares.lines() {
            let text: String = line.iter().map(|square| format!("{square:3}")).collect();
            writeln!(f, "{}", text.trim_end())?;
        }
        Ok(())
    }
}
