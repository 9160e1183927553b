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

use super::bits::Bits;
use super::kernel::Kernel;
use super::tiles::Tiles;

/// Each swap is marked at its lower or left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Swaps<const W: usize> {
    upright: Bits<W>,
    sideways: Bits<W>,
}

impl<const W: usize> Swaps<W> {
    pub(super) const NONE: Self = Self { upright: Bits::NONE, sideways: Bits::NONE };

    /// The board must have no run, so two tiles of one color never gain by a swap.
    #[inline(always)]
    pub(super) fn find(tiles: &Tiles<W>, specials: bool) -> Self {
        let (n, e) = (tiles.alike(1, 0), tiles.alike(0, 1));
        let (nn, ee) = (tiles.alike(2, 0), tiles.alike(0, 2));
        let (ne, se) = (tiles.alike(1, 1), tiles.alike(-1, 1));
        let (nw, sw) = (se.at(1, -1), ne.at(-1, -1));

        let up = (nn & n.at(2, 0)) | (ne & (e.at(1, 1) | nw)) | (nw & e.at(1, -2));
        let down = (nn & n.at(-1, 0)).at(-2, 0) | (se & (e.at(-1, 1) | sw)) | (sw & e.at(-1, -2));
        let right = (ee & e.at(0, 2)) | (ne & (n.at(1, 1) | se)) | (se & n.at(-2, 1));
        let left = (ee & e.at(0, -1)).at(0, -2) | (nw & (n.at(1, -1) | sw)) | (sw & n.at(-2, -1));

        let (mut upright, mut sideways) = (up | down.at(1, 0), right | left.at(0, 1));
        if specials {
            let (special, wild) = (tiles.sideways | tiles.upright, tiles.color_bombs());
            upright |= (special & special.at(1, 0)) | wild | wild.at(1, 0);
            sideways |= (special & special.at(0, 1)) | wild | wild.at(0, 1);
        }
        Self {
            upright: upright & tiles.open & tiles.open.at(1, 0) & Bits::BELOW_TOP,
            sideways: sideways & tiles.open & tiles.open.at(0, 1),
        }
    }

    #[inline(always)]
    pub(super) fn any(&self) -> bool {
        (self.upright | self.sideways).any()
    }

    #[inline(always)]
    pub(super) fn count(&self) -> u32 {
        self.upright.count() + self.sideways.count()
    }

    /// The two cells of the `n`-th swap: upright ones first, each kind in the order of its bits.
    #[inline(always)]
    pub(super) fn nth(&self, kernel: impl Kernel, mut n: u32) -> Bits<W> {
        let mut picks = [self.upright, self.sideways];
        for pick in &mut picks {
            for word in &mut pick.0 {
                (*word, n) = (kernel.nth_bit(*word, n), n.wrapping_sub(word.count_ones()));
            }
        }
        let [lower, left] = picks;
        lower | lower.at(-1, 0) | left | left.at(0, -1)
    }

    /// Whether the two neighboring cells of `pair` are a legal swap.
    pub(super) fn contains(&self, pair: Bits<W>) -> bool {
        (pair & ((self.upright & pair.at(1, 0)) | (self.sideways & pair.at(0, 1)))).any()
    }
}
