//! Random colors for many cells at once.
//!
//! One draw of 64 bits is 16 candidates: bit j of candidate i is bit 16j + i of the draw, for as
//! many j as the number of colors has bits. Candidates that are no color are passed over. The
//! others fill the empty cells column by column from the left, each from the bottom up, and
//! those left over are thrown away. Saved games depend on exactly this.

use gridplay_core::Random;

use super::bits::Bits;
use super::kernel::Kernel;
use super::tiles::Tiles;

/// The number of colors, spread out for comparing with 16 candidates at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Palette {
    /// The bits of a draw that count.
    used: u64,
    /// A draw whose candidates are all the last color.
    last: u64,
}

impl Palette {
    pub(super) fn new(colors: u8) -> Self {
        let spread = |value: u8| {
            (0..4).map(|bit| (u64::from(value >> bit & 1) * 0xFFFF) << (16 * bit)).sum()
        };
        Self { used: spread(u8::MAX >> colors.leading_zeros()), last: spread(colors) }
    }

    /// The planes of 16 candidates, and which of them are colors.
    #[inline(always)]
    fn draw(self, planes: usize, random: &mut Random) -> ([u64; 4], u64) {
        let draw = random.bits() & self.used;
        let (mut nonzero, mut too_high) = (0, 0);
        for shift in (0..planes).map(|bit| 16 * bit) {
            let (bits, last) = (draw >> shift, self.last >> shift);
            nonzero |= bits;
            too_high = (too_high & bits) | ((too_high | bits) & !last);
        }
        ([draw, draw >> 16, draw >> 32, draw >> 48], nonzero & !too_high & 0xFFFF)
    }
}

/// The bits of a draw that make its first candidate.
const FIRST_CANDIDATE: u64 = 1 | 1 << 16 | 1 << 32 | 1 << 48;

/// `color` as the first candidate of a draw.
#[inline(always)]
pub(super) fn spread(color: u8) -> u64 {
    u64::from(color) * (1 | 1 << 15 | 1 << 30 | 1 << 45)
}

impl<const W: usize> Tiles<W> {
    /// Gives each of the `empty` cells in turn the first candidate of the `next` draw.
    #[inline(always)]
    pub(super) fn paint(&mut self, mut empty: Bits<W>, mut next: impl FnMut() -> u64) {
        let mut colors = self.colors;
        while empty.any() {
            let (cell, draw) = (empty.first(), next());
            for (bit, plane) in colors[..Self::PLANES].iter_mut().enumerate() {
                *plane |= cell.when(draw >> (16 * bit) & 1 == 1);
            }
            empty ^= cell;
        }
        self.colors = colors;
    }

    /// The same as [`Tiles::paint`], with fewer steps for each cell if the kernel can.
    #[inline(always)]
    pub(super) fn paint_all<K: Kernel>(
        &mut self,
        kernel: K,
        mut empty: Bits<W>,
        mut next: impl FnMut() -> u64,
    ) {
        if !K::TRANSFERS {
            return self.paint(empty, next);
        }
        while empty.any() {
            let (count, mut draw) = (empty.count().min(16), 0);
            for candidate in 0..count {
                draw |= (next() & FIRST_CANDIDATE) << candidate;
            }
            self.pour(
                kernel,
                &mut empty,
                [draw & 0xFFFF, draw >> 16 & 0xFFFF, draw >> 32 & 0xFFFF, draw >> 48, 0xFFFF],
            );
        }
    }

    /// Gives the first of the `empty` cells the colors in the four planes of `supply`, as far as its
    /// fifth has ones, and takes those cells out of `empty`.
    #[inline(always)]
    fn pour(&mut self, kernel: impl Kernel, empty: &mut Bits<W>, mut supply: [u64; 5]) {
        for word in 0..W {
            let wanted = empty.0[word];
            let placed = kernel.transfer(supply, !0, wanted);
            for (plane, bits) in self.colors[..Self::PLANES].iter_mut().zip(placed) {
                plane.0[word] |= bits;
            }
            empty.0[word] ^= placed[4];
            for bits in &mut supply {
                *bits >>= wanted.count_ones().min(16);
            }
        }
    }

    /// Puts plain tiles on `empty`, whose planes must be 0.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn refill<K: Kernel>(
        &mut self,
        kernel: K,
        mut empty: Bits<W>,
        palette: Palette,
        random: &mut Random,
    ) {
        if !K::TRANSFERS {
            let (mut draw, mut valid) = (0, 0);
            return self.paint(
                empty,
                #[inline(always)]
                || {
                    while valid == 0 {
                        ([draw, ..], valid) = palette.draw(Self::PLANES, random);
                    }
                    let next = draw >> valid.trailing_zeros();
                    valid &= valid - 1;
                    next
                },
            );
        }
        loop {
            let (candidates, valid) = palette.draw(Self::PLANES, random);
            // A fifth plane of ones marks the cells that get a color.
            let [a, b, c, d] = candidates;
            self.pour(kernel, &mut empty, kernel.transfer([a, b, c, d, !0], valid, !0));
            if !empty.any() {
                return;
            }
        }
    }
}
