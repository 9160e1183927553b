//! Jelly and crates, which wear down a layer at a time.

use super::bits::Bits;

/// From 0 to 3 layers on each cell, in binary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layers<const W: usize> {
    ones: Bits<W>,
    twos: Bits<W>,
}

impl<const W: usize> Layers<W> {
    pub(super) const NONE: Self = Self { ones: Bits::NONE, twos: Bits::NONE };

    pub(super) fn get(&self, cell: Bits<W>) -> u8 {
        u8::from((self.ones & cell).any()) + 2 * u8::from((self.twos & cell).any())
    }

    pub(super) fn lay(&mut self, cell: Bits<W>, layers: u8) {
        self.ones |= cell.when(layers & 1 != 0);
        self.twos |= cell.when(layers & 2 != 0);
    }

    #[inline(always)]
    pub(super) fn cells(&self) -> Bits<W> {
        self.ones | self.twos
    }

    #[inline(always)]
    pub(super) fn total(&self) -> u32 {
        self.ones.count() + 2 * self.twos.count()
    }

    /// Takes a layer from each of `cells` that has one, and returns those.
    #[inline(always)]
    pub(super) fn peel(&mut self, cells: Bits<W>) -> Bits<W> {
        let peeled = cells & self.cells();
        self.twos &= self.ones | !peeled;
        self.ones ^= peeled;
        peeled
    }
}
