//! A set of cells, a bit each.
//!
//! Bits run up each column, and columns follow from the left. No column straddles two words, so
//! that a word can fall on its own.
//!
//! ```text
//!  Bits<2>: up to 10 rows by 12 columns      Bits<4>: up to 16 by 16
//!
//!  13 23 .. 63 | 73 .. 123                   15 31 47 63 | 79 .. 255
//!   :  :     : |  :      :                    :  :  :  : |  :      :
//!   4 14 .. 54 | 64 .. 114                    0 16 32 48 | 64 .. 240
//! ```
//!
//! These operations are `#[inline]` and not `#[inline(always)]`: they are then simplified before
//! they are copied, which the engine's build time depends on.

mod shifts;

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use gridplay_core::Cell;

use super::kernel::Kernel;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bits<const W: usize>(pub(super) [u64; W]);

impl<const W: usize> Bits<W> {
    pub(crate) const ROWS: usize = if W == 2 { 10 } else { 16 };
    pub(crate) const COLS: usize = W * Self::COLS_PER_WORD;
    const COLS_PER_WORD: usize = 64 / Self::ROWS;
    /// The first bit in use, chosen so that a column ends where the first word does.
    const ORIGIN: usize = 64 % Self::ROWS;
    const COLUMN: u64 = (1 << Self::ROWS) - 1;

    pub(crate) const NONE: Self = Self([0; W]);
    pub(crate) const ALL: Self = Self::pattern(Self::COLUMN, 1);
    pub(super) const EVEN_COLUMNS: Self = Self::pattern(Self::COLUMN, 2);
    /// The cells of the other color than the bottom left one.
    pub(super) const CHECKERED: Self = {
        let (mut cells, mut word) = (Self::pattern(Self::COLUMN & 0x5555, 1), 0);
        while word < W {
            cells.0[word] ^= Self::EVEN_COLUMNS.0[word];
            word += 1;
        }
        cells
    };
    const BOTTOM: Self = Self::pattern(1, 1);
    const TOP: Self = Self::pattern(1 << (Self::ROWS - 1), 1);
    /// The cells with a cell above them, with two above them, and with one below them.
    pub(super) const BELOW_TOP: Self = Self::pattern(Self::COLUMN >> 1, 1);
    pub(super) const TWO_BELOW_TOP: Self = Self::pattern(Self::COLUMN >> 2, 1);
    pub(super) const ABOVE_BOTTOM: Self = Self::pattern(Self::COLUMN - 1, 1);

    /// `column` repeated in every `step`-th column.
    const fn pattern(column: u64, step: usize) -> Self {
        let (mut words, mut col) = ([0; W], 0);
        while col < Self::COLS {
            let start = Self::ORIGIN + col * Self::ROWS;
            words[start / 64] |= column << (start % 64);
            col += step;
        }
        Self(words)
    }

    /// So many `rows` and `cols`, from a corner that is `up` and `right` of the bit at `index`, as far
    /// as they are on the largest board.
    pub(super) const fn rectangle(
        index: usize,
        (up, right): (isize, isize),
        rows: usize,
        cols: usize,
    ) -> Self {
        let (mut cells, index) = (Self::NONE, index.saturating_sub(Self::ORIGIN));
        let bottom = (index % Self::ROWS + 1).wrapping_add_signed(up);
        let column = ((1 << rows) - 1) << bottom >> 1 & Self::COLUMN;
        let mut step = 0;
        while step < cols {
            let col = (index / Self::ROWS + step).wrapping_add_signed(right);
            if col < Self::COLS {
                let start = Self::ORIGIN + col * Self::ROWS;
                cells.0[start / 64] |= column << (start % 64);
            }
            step += 1;
        }
        cells
    }

    /// Just `cell`, on a board of `rows` rows.
    pub(crate) fn of(cell: Cell, rows: usize) -> Self {
        let index = Self::ORIGIN + cell.col * Self::ROWS + (rows - 1 - cell.row);
        Self::by_word(|word| u64::from(index / 64 == word) << (index % 64))
    }

    pub(super) fn of_all(cells: impl Iterator<Item = Cell>, rows: usize) -> Self {
        cells.fold(Self::NONE, |all, cell| all | Self::of(cell, rows))
    }

    /// The cells of one column, with the bottom one as bit 0.
    #[inline(always)]
    pub(crate) fn column(&self, col: usize) -> u64 {
        let start = Self::ORIGIN + col * Self::ROWS;
        self.0[start / 64 % W] >> (start % 64) & Self::COLUMN
    }

    /// The number of the first cell's bit.
    #[inline]
    pub(super) fn index(self) -> usize {
        let word = self.0.iter().position(|&word| word != 0).unwrap_or(0);
        64 * word + self.0[word].trailing_zeros() as usize
    }

    /// The cells that `patterns` mark around this one cell. Each is a column so far to the right,
    /// whose bit `middle` lies in this cell's row.
    #[inline(always)]
    pub(super) fn stamped(self, patterns: &[(i8, u32)], middle: u32) -> Self {
        let (index, mut cells) = (self.index() - Self::ORIGIN, Self::NONE);
        for &(right, pattern) in patterns {
            let col = (index / Self::ROWS).wrapping_add_signed(right.into());
            if col < Self::COLS {
                let column = u64::from(pattern) << (index % Self::ROWS) >> middle & Self::COLUMN;
                let start = Self::ORIGIN + col * Self::ROWS;
                cells |=
                    Self::by_word(|word| (column * u64::from(word == start / 64)) << (start % 64));
            }
        }
        cells
    }

    /// The `n`-th cell from 0, or nothing.
    #[inline(always)]
    pub(super) fn nth(mut self, kernel: impl Kernel, n: u32) -> Self {
        kernel.keep_nth(&mut self.0, n);
        self
    }

    /// The cells on a board of `rows` rows, in the order of their bits.
    pub(crate) fn cells(self, rows: usize) -> impl Iterator<Item = Cell> {
        self.singles().map(move |single| {
            let index = single.index() - Self::ORIGIN;
            Cell::new(rows - 1 - index % Self::ROWS, index / Self::ROWS)
        })
    }

    /// Each cell as a set of its own.
    #[inline]
    pub(crate) fn singles(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let first = self.first();
            self ^= first;
            first.any().then_some(first)
        })
    }

    #[inline]
    pub(super) fn by_word(mut word: impl FnMut(usize) -> u64) -> Self {
        let mut words = [0; W];
        for (index, slot) in words.iter_mut().enumerate() {
            *slot = word(index);
        }
        Self(words)
    }

    #[inline]
    pub(crate) fn any(self) -> bool {
        self.0.iter().fold(0, |bits, word| bits | word) != 0
    }

    #[inline]
    pub(crate) fn count(self) -> u32 {
        // Counted a word at a time, it would be compiled to slower vector instructions.
        let both = |n: usize| u128::from(self.0[2 * n]) | u128::from(self.0[2 * n + 1]) << 64;
        (0..W / 2).fold(0, |count, n| count + both(n).count_ones())
    }

    /// With the two cells of `pair` swapped, by flipping both if they differ.
    #[inline]
    pub(super) fn exchanged(self, pair: Self) -> Self {
        let odd = (self & pair).0.iter().fold(0, |bits, word| bits ^ word).count_ones() % 2;
        self ^ pair.when(odd == 1)
    }

    /// This set if `condition` holds, and else the empty one, without a branch.
    #[inline]
    pub(crate) fn when(self, condition: bool) -> Self {
        Self::by_word(|word| self.0[word] & u64::from(condition).wrapping_neg())
    }

    /// This set, or `other` if this one is empty.
    #[inline]
    pub(super) fn or_else(self, other: Self) -> Self {
        self | other.when(!self.any())
    }

    /// The lowest cell of the leftmost column, or nothing.
    #[inline]
    pub(super) fn first(self) -> Self {
        let mut wanted = true;
        Self::by_word(|word| {
            let bits = self.0[word] & u64::from(wanted).wrapping_neg();
            wanted &= bits == 0;
            bits & bits.wrapping_neg()
        })
    }
}

macro_rules! operator {
    ($Op:ident $op:ident $Assign:ident $assign:ident) => {
        impl<const W: usize> $Op for Bits<W> {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                Self::by_word(|word| self.0[word].$op(other.0[word]))
            }
        }

        impl<const W: usize> $Assign for Bits<W> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }
    };
}

operator!(BitAnd bitand BitAndAssign bitand_assign);
operator!(BitOr bitor BitOrAssign bitor_assign);
operator!(BitXor bitxor BitXorAssign bitxor_assign);

impl<const W: usize> Not for Bits<W> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::by_word(|word| !self.0[word])
    }
}
