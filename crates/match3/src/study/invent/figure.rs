//! The figures that designers draw. A figure is a motif at some size, set once on the board's axis,
//! or mirrored into a pair or into the four corners.
//!
//! ```text
//!   . . x . .     x x x x x     x . . . x     x . . . x     x . x . x
//!   . x x x .     x . . . x     x x . x x     x x . x x     x x x x x
//!   . . x . .     x x x x x     . x x x .     x x x x x
//!    diamond         ring        chevron        bowl       battlement
//! ```

use gridplay_core::{Cell, Random};

use super::dice::Dice;
use super::mask::{Frame, Mask, from_middle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Motif {
    Block,
    Band,
    Pillar,
    Ring,
    Disc,
    Hoop,
    Diamond,
    HollowDiamond,
    Cross,
    Saltire,
    Pyramid,
    Bowl,
    Wedge,
    Bracket,
    Chevron,
    Hourglass,
    Bowtie,
    Cup,
    Gate,
    Heart,
    Stripes,
    Bars,
    Battlement,
    Checker,
    Dots,
}

use Motif::*;

/// Where the copies of a motif stand.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrangement {
    /// One, on the axis.
    Single,
    /// One on the axis near the top, and its mirror image near the bottom.
    Stacked,
    /// One on the left, and its mirror image on the right.
    Pair,
    /// One towards each corner.
    Four,
}

use Arrangement::*;

impl Motif {
    /// The list to pick from at random. A motif that should come more often is listed twice.
    pub(super) const WEIGHTED: [Self; 30] = [
        Block,
        Block,
        Band,
        Pillar,
        Ring,
        Ring,
        Disc,
        Hoop,
        Diamond,
        Diamond,
        HollowDiamond,
        Cross,
        Saltire,
        Pyramid,
        Pyramid,
        Bowl,
        Wedge,
        Wedge,
        Bracket,
        Chevron,
        Hourglass,
        Bowtie,
        Cup,
        Gate,
        Heart,
        Stripes,
        Bars,
        Battlement,
        Checker,
        Dots,
    ];

    /// A figure of this motif in `frame`, unless the size that was drawn does not suit it.
    pub(super) fn figure(self, frame: Frame, random: &mut Random) -> Option<Mask> {
        let arrangement = random.pick(match self {
            Wedge | Bracket => &[Pair, Four, Four],
            Pillar => &[Pair],
            Band => &[Single, Single, Stacked],
            Block | Diamond | Ring => &[Single, Single, Pair, Four],
            Pyramid | Chevron | Cup => &[Single, Single, Single, Stacked],
            Disc | Cross | Saltire | Stripes | Heart => &[Single, Single, Pair],
            _ => &[Single],
        });
        let [most_rows, most_cols] = arrangement.room(frame);
        let cols = match arrangement {
            _ if most_rows == 0 || most_cols == 0 => return None,
            Single | Stacked => most_cols - 2 * random.below(most_cols.div_ceil(2)),
            Pair | Four => random.within(1..=most_cols),
        };
        let rows = self.height(cols, random.within(1..=most_rows), random)?;
        let is_upended = self != Heart && random.chance(if self == Bowl { 10 } else { 35 });
        let is_bold = random.chance(50);
        arrangement.set(frame, [rows, cols], random, |place| {
            let motif = self.draw(place, is_bold);
            if is_upended != matches!(arrangement, Four) { place.upended(motif) } else { motif }
        })
    }

    /// The rows that go with so many `cols`, if the motif can be told at that width. Some motifs
    /// can have `any` height.
    fn height(self, cols: usize, any: usize, random: &mut Random) -> Option<usize> {
        let half = cols.div_ceil(2);
        let about_square = 2 * half - random.below(2);
        let (rows, least_rows, least_cols) = match self {
            Block => (any.min(cols + 2), cols / 2, 1),
            Band => (random.within(1..=3), 1, 4),
            Pillar => (any, 2 * cols + 1, 1),
            Ring | Cup => (any, 3.max(cols / 2), 3),
            Disc => (any, 4.max(cols.saturating_sub(2)), 4),
            Hoop => (about_square, 5, 5),
            Diamond | HollowDiamond | Cross | Saltire => (about_square, 3, 3),
            Hourglass | Bowtie => (about_square, 5, 5),
            Pyramid => (half - random.below(2), 2, 3),
            Bowl => (any.min(half), 2, 5),
            Wedge | Bracket => (cols, 2, 2),
            Chevron => (half + 1, 3, 5),
            Gate => (any, 4, 4),
            Heart => (half + 2 - usize::from(cols < 7), 4, 5),
            Stripes => (any | 1, 3, 3),
            Bars => (any, 3, 5),
            Battlement => (random.within(2..=3), 2, 5),
            Checker => (any, 2, 5),
            Dots => (any | 1, 1, 3),
        };
        Some(rows).filter(|&rows| rows >= least_rows && cols >= least_cols)
    }

    /// The motif as large as `place`. If it is `bold`, its lines are thicker where there is room.
    fn draw(self, place: Frame, bold: bool) -> Mask {
        let Frame { rows, cols, .. } = place;
        let (half_rows, half_cols) = ((rows - 1) / 2, (cols - 1) / 2);
        let thickness = 1 + usize::from(bold && rows.min(cols) >= 7);
        let solid = place.select(|row, col| {
            let (y, x) = (from_middle(row, rows), from_middle(col, cols));
            let (from_side, from_floor) = (half_cols - x, rows - 1 - row);
            match self {
                Block | Band | Pillar | Ring => true,
                Disc | Hoop => from_side + (half_rows - y) > rows.min(cols) / 7,
                Diamond | HollowDiamond => x + y <= half_cols,
                Cross => x.min(y) < thickness,
                Saltire => x.abs_diff(y) < thickness,
                Pyramid => from_side >= from_floor,
                Bowl => from_side <= row || from_floor == 0,
                Wedge => col <= row,
                Bracket => col == 0 || from_floor == 0,
                Chevron => (from_side..from_side + 2).contains(&row),
                Hourglass => x <= y,
                Bowtie => y <= x,
                Cup => from_side.min(from_floor) < thickness,
                Gate => from_side < thickness || y == 0,
                Heart if row == 0 => x > 0 && from_side > 0,
                Heart => x <= from_floor,
                Stripes => row % 2 == 0,
                Bars => from_side % 2 == 0,
                Battlement => from_side % 2 == 0 || row > 0,
                Checker => (from_side + row) % 2 == usize::from(bold),
                Dots => from_side % 2 == 0 && row % 2 == 0,
            }
        });
        match self {
            Ring if thickness == 2 => solid - solid.core().core(),
            HollowDiamond if bold && cols >= 5 => solid - solid.core().core(),
            Hoop => solid & (place.mask().padded() - solid).padded() | solid.rim(),
            Ring | HollowDiamond => solid.rim(),
            _ => solid,
        }
    }
}

impl Arrangement {
    /// The most rows and columns of a copy that leave a line free between the copies.
    fn room(self, frame: Frame) -> [usize; 2] {
        let side = |length: usize, is_halved| if is_halved { (length - 1) / 2 } else { length };
        [
            side(frame.rows, matches!(self, Stacked | Four)),
            side(frame.cols, matches!(self, Pair | Four)),
        ]
    }

    /// Finds a place of this size in `frame`, and gives what `draw` makes of it with its mirror
    /// images. The place is centered, at an edge, or one cell from an edge.
    fn set(
        self,
        frame: Frame,
        [rows, cols]: [usize; 2],
        random: &mut Random,
        draw: impl Fn(Frame) -> Mask,
    ) -> Option<Mask> {
        let [most_rows, most_cols] = self.room(frame);
        let (spare_rows, spare_cols) = (most_rows.checked_sub(rows)?, most_cols.checked_sub(cols)?);
        let middle = spare_rows.div_ceil(2);
        let top = match self {
            Stacked | Four => random.within(0..=spare_rows),
            _ if rows <= 2 && random.chance(50) => random.within(0..=spare_rows),
            _ => {
                let (high, low) = (spare_rows.min(1), spare_rows.saturating_sub(1));
                random.pick(&[0, high, middle, middle, middle, middle, low, spare_rows, spare_rows])
            }
        };
        let left = match self {
            Single | Stacked => Some(spare_cols / 2).filter(|_| spare_cols % 2 == 0)?,
            Pair => random.within(0..=spare_cols),
            Four => top.min(spare_cols),
        };
        let place = Frame { top: frame.top + top, left: frame.left + left, rows, cols };
        let upper = frame.mirrored(draw(place));
        Some(if matches!(self, Stacked | Four) { upper | frame.upended(upper) } else { upper })
    }
}

/// The cells of each of several large pieces of this `size`. They stand as the copies of a motif do,
/// or as the cells of a figure on a coarser grid.
pub(super) fn formation(frame: Frame, size: [usize; 2], random: &mut Random) -> Option<Vec<Mask>> {
    if random.chance(30) {
        let arrangement = random.pick(&[Single, Stacked, Pair, Four]);
        return Some(arrangement.set(frame, size, random, Frame::mask)?.parts());
    }
    let ([rows, cols], space) = (size, random.below(2));
    let (tall, wide) = (rows + space, cols + space);
    let grid = Frame {
        top: 0,
        left: 0,
        rows: (frame.rows + space) / tall,
        cols: (frame.cols + space) / wide,
    };
    let spare_rows = frame.rows + space - grid.rows * tall;
    let spare_cols = frame.cols + space - grid.cols * wide;
    // An odd spare column goes in the middle, where no piece may stand then.
    if grid.rows == 0 || grid.cols == 0 || (spare_cols % 2 == 1 && grid.cols % 2 == 1) {
        return None;
    }
    let top = frame.top + random.within(0..=spare_rows);
    let piece = |cell: Cell| {
        let shift = (spare_cols + usize::from(2 * cell.col >= grid.cols)) / 2;
        Frame { top: top + cell.row * tall, left: frame.left + shift + cell.col * wide, rows, cols }
            .mask()
    };
    Some(random.pick(&Motif::WEIGHTED).figure(grid, random)?.cells().map(piece).collect())
}
