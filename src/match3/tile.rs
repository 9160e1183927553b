//! What can stand on a cell of a level.

use std::fmt;

/// A piece that can be swapped, and that falls. Colors run from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Tile {
    /// `3`
    Plain(u8),
    /// `3-` clears its row.
    RowStripe(u8),
    /// `3|` clears its column.
    ColumnStripe(u8),
    /// `3*` clears the cells around it.
    Bomb(u8),
    /// `@` clears every tile of one color, and has none itself.
    ColorBomb,
}

impl Tile {
    /// The color by which it matches.
    ///
    /// ```
    /// use gridplay::match3::Tile;
    ///
    /// assert_eq!((Tile::Bomb(3).color(), Tile::ColorBomb.color()), (Some(3), None));
    /// ```
    pub fn color(self) -> Option<u8> {
        match self {
            Self::Plain(color)
            | Self::RowStripe(color)
            | Self::ColumnStripe(color)
            | Self::Bomb(color) => Some(color),
            Self::ColorBomb => None,
        }
    }
}

/// What one cell holds. It is displayed as a level's layout writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Square {
    /// `#` is no part of the board. Tiles fall past it.
    Gap,
    /// `.` waits for a tile.
    Empty,
    /// `A`, `B` or `C` is a crate of one to three layers. Tiles fall past it.
    Crate(u8),
    /// A tile.
    Tile(Tile),
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Self::Gap => "#".into(),
            Self::Empty => ".".into(),
            Self::Crate(layers) => char::from(b'@'.saturating_add(layers)).to_string(),
            Self::Tile(Tile::Plain(color)) => color.to_string(),
            Self::Tile(Tile::RowStripe(color)) => format!("{color}-"),
            Self::Tile(Tile::ColumnStripe(color)) => format!("{color}|"),
            Self::Tile(Tile::Bomb(color)) => format!("{color}*"),
            Self::Tile(Tile::ColorBomb) => "@".into(),
        })
    }
}
