//! What a level asks for, and how far a game has come.

use super::{Piece, Special};

/// One thing that a level asks for. A game is won when all of them are met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Goal {
    /// Clear tiles of this color.
    Collect(u8),
    /// Leave no layer of this kind of [`Piece`] on the board, and none still to be dropped.
    Clear(u8),
    /// Reach a score.
    Score,
    /// Remove so many pieces of this kind.
    Remove(u8),
    /// Set off so many special tiles of this sort, or of any.
    Fire(Option<Special>),
    /// Spread this kind of piece under every cell.
    Floor(u8),
    /// Take off so many layers of this kind of piece.
    Layers(u8),
    /// Swap so many pairs of special tiles of these two sorts, or of any.
    Pair(Option<[Special; 2]>),
}

impl Goal {
    /// Whether a level lists it before all others. Results and observations depend on that order.
    pub(super) fn is_listed_first(self) -> bool {
        matches!(self, Self::Collect(_) | Self::Clear(Piece::JELLY | Piece::CRATE) | Self::Score)
    }

    /// The kind of piece that it asks to remove.
    ///
    /// ```
    /// # mod gridplay { pub use gridplay_match3 as match3; }
    /// use gridplay::match3::Goal;
    ///
    /// assert_eq!((Goal::Clear(2).piece(), Goal::Score.piece()), (Some(2), None));
    /// ```
    #[inline]
    pub fn piece(self) -> Option<u8> {
        match self {
            Self::Clear(kind) | Self::Remove(kind) | Self::Layers(kind) => Some(kind),
            Self::Collect(_) | Self::Score | Self::Fire(_) | Self::Floor(_) | Self::Pair(_) => None,
        }
    }

    /// The kind of piece that it asks to remove or to spread, which is drawn beside the goal.
    pub fn subject(self) -> Option<u8> {
        if let Self::Floor(kind) = self { Some(kind) } else { self.piece() }
    }
}

/// A goal, counted in tiles, layers, pieces, cells or points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// What is counted.
    pub goal: Goal,
    /// How much is done, up to `needed`. It goes down when a piece that must all go spreads.
    pub done: u32,
    /// How much the level asks for.
    pub needed: u32,
}

/// The figures that a player watches, at one moment of a game or of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The points scored.
    pub score: u64,
    /// The moves left. There are none once a finale has turned them into points or special tiles.
    pub moves_left: u32,
    /// How much of each goal is left. It can be more than at the start, if pieces have spread.
    pub left: Vec<u32>,
}

/// Whether a game goes on, or how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// There is a legal swap, and a move left for it.
    Playing,
    /// Every goal is met or, in a level without goals, every move is played.
    Won,
    /// The moves ran out first, or the rule of a piece lost the game.
    Lost,
    /// No swap was left, and shuffling found none.
    Stuck,
}
