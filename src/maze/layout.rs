//! A maze as it is drawn, before anything falls.

use std::fmt;

use crate::Cell;
use crate::grid::Grid;

/// What stands in one cell of a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
#[repr(u8)]
pub enum Tile {
    /// A space.
    Empty = b' ',
    /// `#`
    Wall = b'#',
    /// `@`
    Hole = b'@',
    /// `o`
    Ball = b'o',
}

/// Walls, holes and at least one ball, in the snug rectangle round them.
///
/// ```
/// use gridplay::Cell;
/// use gridplay::maze::{Maze, Tile};
///
/// let maze: Maze = "  #####\n  #o @#\n  #####".parse()?;
/// assert_eq!((maze.rows(), maze.cols()), (3, 5));
/// assert_eq!(maze.get(Cell::new(1, 3)), Some(Tile::Hole));
/// assert_eq!(maze.to_string(), "#####\n#o @#\n#####\n");
/// # Ok::<(), gridplay::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    pub(super) tiles: Grid<Tile>,
}

impl Maze {
    /// The height.
    pub fn rows(&self) -> usize {
        self.tiles.rows()
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.tiles.cols()
    }

    /// The tile at `cell`, or `None` outside the rectangle.
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        self.tiles.get(cell)
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_tiles(&self.tiles, f)
    }
}

pub(super) fn write_tiles(tiles: &Grid<Tile>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut text = String::new();
    for line in tiles.lines() {
        text.clear();
        text.extend(line.iter().map(|&tile| char::from(tile as u8)));
        writeln!(f, "{text}")?;
    }
    Ok(())
}
