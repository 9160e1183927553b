//! Pieces, which wear down a layer at a time.

use super::bits::Bits;

/// A number of layers on each cell, in `N` binary digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Layers<const W: usize, const N: usize>(pub(super) [Bits<W>; N]);

impl<const W: usize, const N: usize> Layers<W, N> {
    pub(super) const NONE: Self = Self([Bits::NONE; N]);

    pub(super) fn get(&self, cell: Bits<W>) -> u8 {
        (0..N).map(|digit| u8::from((self.0[digit] & cell).any()) << digit).sum()
    }

    /// Puts `layers` on each of `cells`, which must have none.
    #[inline(always)]
    pub(super) fn lay(&mut self, cells: Bits<W>, layers: u8) {
        for digit in 0..N {
            self.0[digit] |= cells.when(layers >> digit & 1 == 1);
        }
    }

    #[inline(always)]
    pub(crate) fn cells(&self) -> Bits<W> {
        let mut cells = Bits::NONE;
        for digit in 0..N {
            cells |= self.0[digit];
        }
        cells
    }

    /// The cells that have n layers for some bit n of `counts`.
    #[inline(always)]
    pub(crate) fn among(&self, mut counts: u8) -> Bits<W> {
        let mut cells = Bits::NONE;
        while counts != 0 {
            let has = |digit: usize| counts.trailing_zeros() >> digit & 1 == 1;
            cells |= (0..N)
                .fold(Bits::ALL, |it, digit| it & (self.0[digit] ^ Bits::ALL.when(!has(digit))));
            counts &= counts - 1;
        }
        cells
    }

    /// Moves the layers on `cells` to `other`, which must have none there.
    #[inline(always)]
    pub(super) fn pass_to(&mut self, other: &mut Self, cells: Bits<W>) {
        for (ours, theirs) in self.0.iter_mut().zip(&mut other.0) {
            (*ours, *theirs) = (*ours & !cells, *theirs | (*ours & cells));
        }
    }

    /// The sum of the layers on `cells`.
    #[inline(always)]
    pub(crate) fn total(&self, cells: Bits<W>) -> u32 {
        let mut total = 0;
        for digit in 0..N {
            total += (self.0[digit] & cells).count() << digit;
        }
        total
    }

    /// Takes a layer from each of `cells` that has one, and returns those.
    #[inline(always)]
    pub(super) fn peel(&mut self, cells: Bits<W>) -> Bits<W> {
        let peeled = cells & self.cells();
        let mut borrow = peeled;
        for digit in &mut self.0 {
            *digit ^= borrow;
            borrow &= *digit;
        }
        peeled
    }
}
