//! All legal swaps at once.
//!
//! A tile `t` that steps up joins a run in one of four ways, and likewise in the other three
//! directions. Each way is an AND of two comparisons, out of six that serve them all.
//!
//! ```text
//!   x
//!   x
//!   .      x x .      x . x      . x x
//!   t          t        t        t
//! ```

use std::ops::BitOr;

use gridplay_core::Cell;

use super::bits::Bits;
use super::kernel::Kernel;
use super::tiles::Tiles;
use crate::Swap;

/// Each swap is marked at its lower or left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Swaps<const W: usize> {
    pub(crate) upright: Bits<W>,
    pub(crate) sideways: Bits<W>,
}

/// Where a swap is in [`Swaps`].
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    /// As [`Swaps::nth`] counts.
    pub(crate) number: u32,
    /// 0 if it is upright and 1 if it is sideways, and the bit that marks it.
    pub(super) turn: usize,
    pub(super) index: usize,
}

impl<const W: usize> Swaps<W> {
    pub(super) const NONE: Self = Self { upright: Bits::NONE, sideways: Bits::NONE };

    /// The swaps of a board on which every tile can be swapped.
    #[inline(always)]
    pub(super) fn find(tiles: &Tiles<W>, specials: bool) -> Self {
        let mut swaps = Self::matching(tiles, false);
        if specials {
            swaps = swaps | Self::pairings(tiles.sideways | tiles.upright, tiles.color_bombs());
        }
        swaps.within(tiles.open)
    }

    /// The steps by which a tile joins a run, or one of the `squares`, whatever it changes places
    /// with. The board must have no run, so two tiles of one color never gain by a swap.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn matching(tiles: &Tiles<W>, squares: bool) -> Self {
        let (n, e) = (tiles.alike(1, 0), tiles.alike(0, 1));
        let (nn, ee) = (tiles.alike(2, 0), tiles.alike(0, 2));
        let (ne, se) = (tiles.alike(1, 1), tiles.alike(-1, 1));
        let (nw, sw) = (se.at(1, -1), ne.at(-1, -1));

        let mut up = (nn & n.at(2, 0)) | (ne & (e.at(1, 1) | nw)) | (nw & e.at(1, -2));
        let mut down =
            (nn & n.at(-1, 0)).at(-2, 0) | (se & (e.at(-1, 1) | sw)) | (sw & e.at(-1, -2));
        let mut right = (ee & e.at(0, 2)) | (ne & (n.at(1, 1) | se)) | (se & n.at(-2, 1));
        let mut left =
            (ee & e.at(0, -1)).at(0, -2) | (nw & (n.at(1, -1) | sw)) | (sw & n.at(-2, -1));

        if squares {
            up |= nn & ((ne & e.at(2, 0)) | (nw & e.at(2, -1)));
            down |= nn.at(-2, 0) & ((se & e.at(-2, 0)) | (sw & e.at(-2, -1)));
            right |= ee & ((ne & n.at(0, 2)) | (se & n.at(-1, 2)));
            left |= ee.at(0, -2) & ((nw & n.at(0, -2)) | (sw & n.at(-1, -2)));
        }
        Self { upright: up | down.at(1, 0), sideways: right | left.at(0, 1) }
    }

    /// The swaps of two `special` tiles, or of a `wild` one with any other.
    #[inline(always)]
    pub(super) fn pairings(special: Bits<W>, wild: Bits<W>) -> Self {
        Self {
            upright: (special & special.at(1, 0)) | wild | wild.at(1, 0),
            sideways: (special & special.at(0, 1)) | wild | wild.at(0, 1),
        }
    }

    /// The swaps whose two cells are both among `cells`.
    #[inline(always)]
    pub(super) fn within(self, cells: Bits<W>) -> Self {
        Self {
            upright: self.upright & cells & cells.at(1, 0) & Bits::BELOW_TOP,
            sideways: self.sideways & cells & cells.at(0, 1),
        }
    }

    #[inline(always)]
    pub(super) fn any(&self) -> bool {
        (self.upright | self.sideways).any()
    }

    #[inline(always)]
    pub(crate) fn count(&self) -> u32 {
        self.upright.count() + self.sideways.count()
    }

    /// The two cells of the `n`-th swap: upright ones first, each kind in the order of its bits.
    #[inline(always)]
    pub(crate) fn nth(&self, kernel: impl Kernel, n: u32) -> Bits<W> {
        let mut picks = [self.upright.0, self.sideways.0];
        kernel.keep_nth(picks.as_flattened_mut(), n);
        let (lower, left) = (Bits(picks[0]), Bits(picks[1]));
        lower | lower.at(-1, 0) | left | left.at(0, -1)
    }

    /// These swaps without the `others`.
    #[inline(always)]
    pub(crate) fn without(self, others: Self) -> Self {
        Self { upright: self.upright & !others.upright, sideways: self.sideways & !others.sideways }
    }

    /// Shows `visit` each of these swaps, which must be among `all`. It is one loop, since the CPU
    /// guesses the end of each loop wrong.
    #[inline(always)]
    pub(crate) fn each(self, all: Self, mut visit: impl FnMut(Slot)) {
        let (mut rest, all) = ([self.upright.0, self.sideways.0], [all.upright.0, all.sideways.0]);
        let (rest, all) = (rest.as_flattened_mut(), all.as_flattened());
        let (mut words_left, mut before, mut count) = (0_u32, [0; 8], 0);
        for word in 0..2 * W {
            words_left |= u32::from(rest[word] != 0) << word;
            (before[word], count) = (count, count + all[word].count_ones());
        }
        while words_left != 0 {
            let word = words_left.trailing_zeros() as usize % (2 * W);
            let (bits, lower) = (rest[word], rest[word] - 1);
            rest[word] = bits & lower;
            words_left ^= u32::from(bits & lower == 0) << word;
            let number = before[word] + (all[word] & lower & !bits).count_ones();
            visit(Slot {
                number,
                turn: word / W,
                index: word % W * 64 + bits.trailing_zeros() as usize,
            });
        }
    }

    /// Whether the two neighboring cells of `pair` are a legal swap.
    pub(super) fn contains(&self, pair: Bits<W>) -> bool {
        (pair & ((self.upright & pair.at(1, 0)) | (self.sideways & pair.at(0, 1)))).any()
    }

    /// The swaps and the `taps` in reading order, on a board of `rows` rows.
    pub(crate) fn list(&self, taps: Bits<W>, rows: usize) -> SwapList {
        let mut list = SwapList { rows: [0; 16], row: 0 };
        for Cell { row, col } in self.sideways.cells(rows) {
            list.rows[row] |= 2 << (4 * col);
        }
        for Cell { row, col } in taps.cells(rows) {
            list.rows[row] |= 1 << (4 * col);
        }
        for Cell { row, col } in self.upright.cells(rows) {
            list.rows[row - 1] |= 4 << (4 * col);
        }
        list
    }
}

impl<const W: usize> BitOr for Swaps<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self { upright: self.upright | other.upright, sideways: self.sideways | other.sideways }
    }
}

/// Swaps in reading order. Each cell has four bits, of which three are used: for a tap on it, the
/// swap to its right, and the one down.
#[derive(Clone)]
pub(crate) struct SwapList {
    rows: [u64; 16],
    row: usize,
}

impl Iterator for SwapList {
    type Item = Swap;

    fn next(&mut self) -> Option<Swap> {
        self.row += self.rows[self.row..].iter().position(|&bits| bits != 0)?;
        let bit = self.rows[self.row].trailing_zeros() as usize;
        self.rows[self.row] ^= 1 << bit;
        Some([Swap::tap, Swap::right, Swap::down][bit % 4](Cell::new(self.row, bit / 4)))
    }
}
