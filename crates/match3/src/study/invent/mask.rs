//! Sets of cells, and the rectangles that figures are drawn in.

use std::array;
use std::iter::Sum;
use std::ops::{BitAnd, BitOr, Sub};

use gridplay_core::Cell;
use gridplay_core::grid::cells;

/// The most rows and columns of a level.
const SIDE: usize = 16;

/// A set of cells. Bit c of number r is the cell in row r and column c.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Mask([u16; SIDE]);

impl Mask {
    pub(super) fn has(self, cell: Cell) -> bool {
        cell.row < SIDE && cell.col < SIDE && self.0[cell.row] >> cell.col & 1 == 1
    }

    pub(super) fn count(self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub(super) fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub(super) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// In reading order.
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let rest = |bits: u16| Some(bits).filter(|&bits| bits != 0);
        (0..SIDE).flat_map(move |row| {
            let bits =
                std::iter::successors(rest(self.0[row]), move |bits| rest(bits & (bits - 1)));
            bits.map(move |bits| Cell::new(row, bits.trailing_zeros() as usize))
        })
    }

    /// Each cell moved by so many rows and columns.
    pub(super) fn shifted(self, down: isize, right: isize) -> Self {
        Self(array::from_fn(|row| {
            let bits = self.0.get(row.wrapping_add_signed(-down)).copied().unwrap_or(0);
            if right < 0 { bits >> -right } else { bits << right }
        }))
    }

    /// The cells that share a side with one of these.
    pub(super) fn neighbors(self) -> Self {
        self.shifted(1, 0) | self.shifted(-1, 0) | self.shifted(0, 1) | self.shifted(0, -1)
    }

    /// These cells, and those that share a side or a corner with one.
    pub(super) fn padded(self) -> Self {
        let wide = self | self.shifted(0, 1) | self.shifted(0, -1);
        wide | wide.shifted(1, 0) | wide.shifted(-1, 0)
    }

    /// Those whose four neighbors are all in the set.
    pub(super) fn core(self) -> Self {
        self & self.shifted(1, 0) & self.shifted(-1, 0) & self.shifted(0, 1) & self.shifted(0, -1)
    }

    /// Those that are not in the core.
    pub(super) fn rim(self) -> Self {
        self - self.core()
    }

    /// The share of the cells that have a neighbor in the set.
    pub(super) fn cohesion(self) -> f64 {
        (self & self.neighbors()).count() as f64 / self.count().max(1) as f64
    }

    pub(super) fn mean_row(self) -> f64 {
        let rows = self.0.iter().zip(0..).map(|(bits, row)| row * bits.count_ones());
        f64::from(rows.sum::<u32>()) / self.count().max(1) as f64
    }

    /// The groups of cells that hang together by their sides.
    pub(super) fn parts(mut self) -> Vec<Self> {
        let mut parts = Vec::new();
        while let Some(first) = self.cells().next() {
            let (mut part, mut grown) = (Self::default(), Self::from_iter([first]));
            while grown != part {
                (part, grown) = (grown, (grown | grown.neighbors()) & self);
            }
            parts.push(part);
            self = self - part;
        }
        parts
    }

    /// The smallest rectangle round the cells, of which there must be one.
    pub(super) fn bounds(self) -> Frame {
        let columns = self.0.iter().fold(0, |all, row| all | row);
        let top = self.0.iter().position(|&row| row != 0).unwrap_or(0);
        let bottom = self.0.iter().rposition(|&row| row != 0).unwrap_or(0);
        let left = columns.trailing_zeros() as usize;
        let cols = (SIDE - columns.leading_zeros() as usize).saturating_sub(left);
        Frame { top, left, rows: bottom + 1 - top, cols }
    }

    fn zip(self, other: Self, join: impl Fn(u16, u16) -> u16) -> Self {
        Self(array::from_fn(|row| join(self.0[row], other.0[row])))
    }
}

impl FromIterator<Cell> for Mask {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut mask = Self::default();
        cells.into_iter().for_each(|cell| mask.0[cell.row] |= 1 << cell.col);
        mask
    }
}

/// The union.
impl Sum for Mask {
    fn sum<I: Iterator<Item = Self>>(masks: I) -> Self {
        masks.fold(Self::default(), Self::bitor)
    }
}

impl BitAnd for Mask {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for Mask {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl Sub for Mask {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

/// A rectangle of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Frame {
    pub(super) top: usize,
    pub(super) left: usize,
    pub(super) rows: usize,
    pub(super) cols: usize,
}

impl Frame {
    /// The cells for which `test` holds. It is given the row and the column within the frame.
    pub(super) fn select(self, test: impl Fn(usize, usize) -> bool) -> Mask {
        let inside = cells(self.rows, self.cols).filter(|cell| test(cell.row, cell.col));
        inside.map(|cell| Cell::new(self.top + cell.row, self.left + cell.col)).collect()
    }

    pub(super) fn mask(self) -> Mask {
        self.select(|_, _| true)
    }

    /// The mirror image, from left to right, of a `cell` of the frame.
    pub(super) fn opposite(self, cell: Cell) -> Cell {
        Cell::new(cell.row, 2 * self.left + self.cols - 1 - cell.col)
    }

    /// `mask`, and the mirror image from left to right of its cells in the frame.
    pub(super) fn mirrored(self, mask: Mask) -> Mask {
        mask | (mask & self.mask()).cells().map(|cell| self.opposite(cell)).collect()
    }

    /// The mirror image, from top to bottom, of the cells of `mask` in the frame.
    pub(super) fn upended(self, mask: Mask) -> Mask {
        let upended = |cell: Cell| Cell::new(2 * self.top + self.rows - 1 - cell.row, cell.col);
        (mask & self.mask()).cells().map(upended).collect()
    }
}

/// How many cells lie between `index` and the middle one or two of a line of this `length`.
pub(super) fn from_middle(index: usize, length: usize) -> usize {
    (2 * index).abs_diff(length - 1) / 2
}
