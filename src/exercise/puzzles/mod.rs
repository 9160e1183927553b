//! What differs from puzzle to puzzle: its edge cases, random cases, variants and known mistakes.

pub(super) mod dots;
pub(super) mod match3;
pub(super) mod maze;
pub(super) mod reach;

/// A puzzle that is set as an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Puzzle {
    /// `rows cols` and a board, with sides from 3 to 9 and colors from 1 to 9.
    Match,
    /// `k rows cols`, with k from 0 to 20 and sides from 1 to 100.
    Reach,
    /// A field of 2 to 99 numbers.
    Dots,
    /// A closed maze with one ball and sides up to 20, an empty line, and commands.
    Maze,
}

/// The values that the largest size of an exercise may take.
pub(super) struct Sizes {
    pub(super) least: usize,
    pub(super) usual: usize,
    pub(super) most: usize,
}

impl Puzzle {
    pub(super) fn sizes(self) -> Sizes {
        match self {
            Self::Match => Sizes { least: 3, usual: 9, most: 1000 },
            Self::Reach => Sizes { least: 1, usual: 100, most: 10_000 },
            Self::Dots => Sizes { least: 2, usual: 99, most: 1000 },
            Self::Maze => Sizes { least: 4, usual: 20, most: 200 },
        }
    }
}
