//! Finding runs, and the special tiles that they leave.

use super::bits::Bits;
use super::tiles::Tiles;

/// Three alike in a line, each marked at its middle tile. A longer run has several middles.
#[derive(Clone, Copy)]
pub(super) struct Runs<const W: usize> {
    pub(super) upright: Bits<W>,
    pub(super) sideways: Bits<W>,
}

/// Where special tiles are left behind, in the planes of [`Tiles`].
#[derive(Clone, Copy)]
pub(super) struct Made<const W: usize> {
    pub(super) sideways: Bits<W>,
    pub(super) upright: Bits<W>,
    pub(super) color_bombs: Bits<W>,
}

impl<const W: usize> Made<W> {
    pub(super) const NONE: Self =
        Self { sideways: Bits::NONE, upright: Bits::NONE, color_bombs: Bits::NONE };

    #[inline(always)]
    pub(super) fn cells(&self) -> Bits<W> {
        self.sideways | self.upright | self.color_bombs
    }
}

impl<const W: usize> Runs<W> {
    #[inline(always)]
    pub(super) fn find(tiles: &Tiles<W>) -> Self {
        let (above, beside) = (tiles.alike(1, 0), tiles.alike(0, 1));
        Self { upright: above & above.at(-1, 0), sideways: beside & beside.at(0, -1) }
    }

    #[inline(always)]
    pub(super) fn any(self) -> bool {
        (self.upright | self.sideways).any()
    }

    #[inline(always)]
    pub(super) fn cells(self) -> Bits<W> {
        self.in_columns() | self.in_rows()
    }

    #[inline(always)]
    fn in_columns(self) -> Bits<W> {
        self.upright | self.upright.at(1, 0) | self.upright.at(-1, 0)
    }

    #[inline(always)]
    fn in_rows(self) -> Bits<W> {
        self.sideways | self.sideways.at(0, 1) | self.sideways.at(0, -1)
    }

    /// Runs that share a tile form a group, and a group leaves at most one special tile.
    #[inline(always)]
    pub(super) fn made(self, swapped: Bits<W>) -> Made<W> {
        let Self { upright, sideways } = self;
        let crossings = self.in_columns() & self.in_rows();
        let (column_fours, row_fours) = (upright & upright.at(1, 0), sideways & sideways.at(0, 1));
        let mut seeds = crossings | column_fours | row_fours;
        let mut made = Made::NONE;
        while seeds.any() {
            let fives = (column_fours & upright.at(-1, 0)) | (row_fours & sideways.at(0, -1));
            let group = self.group(seeds.first());
            seeds &= !group;
            let (five, crossing) = (fives & group, crossings & group);
            let four = (column_fours | row_fours) & group;
            let place = (swapped & group).or_else(five).or_else(crossing).or_else(four).first();
            made.color_bombs |= place.when(five.any());
            made.sideways |= place.when(!five.any() & (crossing | (column_fours & group)).any());
            made.upright |= place.when(!five.any() & (crossing | (row_fours & group)).any());
        }
        made
    }

    /// Grows `group` by every three in a line that has a tile in it.
    #[inline(always)]
    fn group(self, mut group: Bits<W>) -> Bits<W> {
        loop {
            let touching = Self {
                upright: self.upright & (group | group.at(1, 0) | group.at(-1, 0)),
                sideways: self.sideways & (group | group.at(0, 1) | group.at(0, -1)),
            };
            let grown = touching.cells();
            if !(grown ^ group).any() {
                return group;
            }
            group = grown;
        }
    }
}
