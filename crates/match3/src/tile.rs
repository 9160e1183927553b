//! What can stand on a cell of a level.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::piece::Piece;

/// What is swapped and matched. Colors run from 1 to 9. A special tile has color 0 if it has none,
/// or, in a level's layout, if the deal gives it one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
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
    /// `3^` flies to a cell that the goals need.
    Propeller(u8),
}

impl Tile {
    /// The color by which it matches.
    ///
    /// ```
    /// # mod gridplay { pub use gridplay_match3 as match3; }
    /// use gridplay::match3::Tile;
    ///
    /// assert_eq!((Tile::Bomb(3).color(), Tile::ColorBomb.color()), (Some(3), None));
    /// ```
    pub fn color(self) -> Option<u8> {
        match self {
            Self::Plain(color)
            | Self::RowStripe(color)
            | Self::ColumnStripe(color)
            | Self::Bomb(color)
            | Self::Propeller(color) => Some(color).filter(|&color| color > 0),
            Self::ColorBomb => None,
        }
    }

    /// The same sort of tile in another `color`.
    #[must_use]
    pub fn with_color(self, color: u8) -> Self {
        match self {
            Self::Plain(_) => Self::Plain(color),
            Self::RowStripe(_) => Self::RowStripe(color),
            Self::ColumnStripe(_) => Self::ColumnStripe(color),
            Self::Bomb(_) => Self::Bomb(color),
            Self::Propeller(_) => Self::Propeller(color),
            Self::ColorBomb => self,
        }
    }

    /// Which sort of special tile it is, unless it is plain.
    pub fn special(self) -> Option<Special> {
        match self {
            Self::Plain(_) => None,
            Self::RowStripe(_) | Self::ColumnStripe(_) => Some(Special::Stripe),
            Self::Bomb(_) => Some(Special::Bomb),
            Self::ColorBomb => Some(Special::ColorBomb),
            Self::Propeller(_) => Some(Special::Propeller),
        }
    }
}

/// How many pairs of sorts of special tile there are.
pub(super) const PAIRINGS: usize = 10;

/// A sort of special tile, whatever its color.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Special {
    /// A row stripe or a column stripe.
    Stripe,
    /// A bomb.
    Bomb,
    /// A color bomb.
    ColorBomb,
    /// A propeller.
    Propeller,
}

impl Special {
    /// Every sort.
    pub const ALL: [Self; 4] = [Self::Stripe, Self::Bomb, Self::ColorBomb, Self::Propeller];

    /// As a level file writes it.
    pub fn name(self) -> &'static str {
        ["stripe", "bomb", "color_bomb", "propeller"][self as usize]
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|special| special.name() == name)
    }

    /// The two sorts of a pairing that is written as `stripe+bomb`, in the order of [`Self::ALL`].
    pub(super) fn pair_named(name: &str) -> Option<[Self; 2]> {
        let (a, b) = name.split_once('+')?;
        let (a, b) = (Self::named(a.trim())?, Self::named(b.trim())?);
        Some([a.min(b), a.max(b)])
    }

    /// A number below [`PAIRINGS`] for each pair of sorts, in either order.
    pub(super) fn pair_index([a, b]: [Self; 2]) -> usize {
        let (low, high) = (a.min(b) as usize, a.max(b) as usize);
        high * (high + 1) / 2 + low
    }
}

/// What one cell holds. It is displayed as a level's layout writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    /// `#` is no part of the board. Tiles fall past it.
    Gap,
    /// `.` waits for a tile.
    Empty,
    /// A tile.
    Tile(Tile),
    /// A piece in place of a tile. A crate is `A` with one layer, `B` with two, and so on. Any
    /// other is `o`, since a level draws those apart from its layout.
    Piece(Piece),
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = |color: u8| if color == 0 { ".".into() } else { color.to_string() };
        f.pad(&match *self {
            Self::Gap => "#".into(),
            Self::Empty => ".".into(),
            Self::Tile(Tile::Plain(color)) => color.to_string(),
            Self::Tile(Tile::RowStripe(color)) => sign(color) + "-",
            Self::Tile(Tile::ColumnStripe(color)) => sign(color) + "|",
            Self::Tile(Tile::Bomb(color)) => sign(color) + "*",
            Self::Tile(Tile::ColorBomb) => "@".into(),
            Self::Tile(Tile::Propeller(color)) => sign(color) + "^",
            Self::Piece(Piece { kind: Piece::CRATE, layers, .. }) => {
                char::from(b'@'.saturating_add(layers)).to_string()
            }
            Self::Piece(_) => "o".into(),
        })
    }
}
