//! The tiles of a board, as bit planes.
//!
//! Plane j holds bit j of every cell's color, so one XOR of a plane with its shifted self
//! compares all cells with a neighbor at once. Color 0 is a special tile without a color on an
//! open cell, and nothing elsewhere. Two more planes tell what a tile does when it is cleared:
//!
//! ```text
//!             plain   row stripe   column stripe   bomb
//! sideways      0         1              0          1
//! upright       0         0              1          1
//! ```

use super::bits::Bits;
use crate::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tiles<const W: usize> {
    /// The cells that hold a tile.
    pub(super) open: Bits<W>,
    pub(crate) colors: [Bits<W>; 4],
    pub(crate) sideways: Bits<W>,
    pub(crate) upright: Bits<W>,
}

impl<const W: usize> Tiles<W> {
    /// How many color planes are in use. Small boards save one, and so hold up to 7 colors.
    pub(super) const PLANES: usize = if W == 2 { 3 } else { 4 };

    pub(super) fn empty(open: Bits<W>) -> Self {
        Self { open, colors: [Bits::NONE; 4], sideways: Bits::NONE, upright: Bits::NONE }
    }

    /// The tile on one open `cell`.
    pub(super) fn get(&self, cell: Bits<W>) -> Tile {
        match (self.color_at(cell), (self.sideways & cell).any(), (self.upright & cell).any()) {
            (0, false, false) => Tile::ColorBomb,
            (color, false, false) => Tile::Plain(color),
            (color, true, false) => Tile::RowStripe(color),
            (color, false, true) => Tile::ColumnStripe(color),
            (color, true, true) => Tile::Bomb(color),
        }
    }

    pub(super) fn put(&mut self, cell: Bits<W>, tile: Tile) {
        self.remove(cell);
        for (bit, plane) in self.colors.iter_mut().enumerate() {
            *plane |= cell.when(tile.color().unwrap_or(0) >> bit & 1 == 1);
        }
        self.sideways |= cell.when(matches!(tile, Tile::RowStripe(_) | Tile::Bomb(_)));
        self.upright |= cell.when(matches!(tile, Tile::ColumnStripe(_) | Tile::Bomb(_)));
    }

    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn remove(&mut self, cells: Bits<W>) {
        self.for_each_plane(true, |plane| plane & !cells);
    }

    #[inline(always)]
    pub(super) fn strip_color(&mut self, cells: Bits<W>) {
        self.for_each_plane(false, |plane| plane & !cells);
    }

    /// Swaps the tiles on the two cells of `pair`.
    #[inline(always)]
    pub(super) fn exchange(&mut self, pair: Bits<W>, specials: bool) {
        self.for_each_plane(
            specials,
            #[inline(always)]
            |plane| plane.exchanged(pair),
        );
    }

    #[inline(always)]
    pub(super) fn for_each_plane(&mut self, specials: bool, change: impl Fn(Bits<W>) -> Bits<W>) {
        for plane in &mut self.colors[..Self::PLANES] {
            *plane = change(*plane);
        }
        if specials {
            (self.sideways, self.upright) = (change(self.sideways), change(self.upright));
        }
    }

    /// The bits of the colors on `cells`, ORed together: for one cell, its color.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn color_at(&self, cells: Bits<W>) -> u8 {
        (0..Self::PLANES)
            .fold(0, |color, bit| color | u8::from((self.colors[bit] & cells).any()) << bit)
    }

    /// The tiles of a `color` from 1 up.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(crate) fn of_color(&self, color: u8) -> Bits<W> {
        let mut cells = self.open;
        for bit in 0..Self::PLANES {
            cells &= self.colors[bit] ^ Bits::ALL.when(color >> bit & 1 == 0);
        }
        cells
    }

    #[inline(always)]
    pub(super) fn colored(&self) -> Bits<W> {
        self.colors[..Self::PLANES].iter().fold(Bits::NONE, |cells, &plane| cells | plane)
    }

    #[inline(always)]
    pub(crate) fn color_bombs(&self) -> Bits<W> {
        self.open & !self.colored()
    }

    #[inline(always)]
    pub(super) fn specials(&self) -> Bits<W> {
        self.sideways | self.upright | self.color_bombs()
    }

    /// The tiles whose color is that of the tile `up` (-1 to 2) rows above and `right` beside.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn alike(&self, up: isize, right: isize) -> Bits<W> {
        let mut cells = match up {
            -1 => self.colored() & Bits::ABOVE_BOTTOM,
            0 => self.colored(),
            1 => self.colored() & Bits::BELOW_TOP,
            _ => self.colored() & Bits::TWO_BELOW_TOP,
        };
        for &plane in &self.colors[..Self::PLANES] {
            cells &= !(plane ^ plane.at(up, right));
        }
        cells
    }
}
