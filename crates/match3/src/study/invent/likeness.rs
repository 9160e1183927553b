//! Whether two layouts would be taken for the same level.

use gridplay_core::Cell;

use super::example::open_cells;
use crate::{Level, Square};

/// Two layouts differ in at least one of this many open cells.
const CELLS_TO_ONE: usize = 8;
/// The places of no more pieces than this do not make a level look like another.
const FEW_PIECES: usize = 8;
/// Of the cells that have a piece in either of two layouts, at least this share differs.
pub(super) const LEAST_NOVELTY: f64 = 0.3;

/// Whether enough cells differ, and at least the share `novelty` of those with pieces. A cell whose
/// pieces differ only in their layers counts half.
pub(super) fn are_unlike(a: &Level, b: &Level, novelty: f64) -> bool {
    let (ours, theirs) = (a.layout(), b.layout());
    if (ours.rows(), ours.cols()) != (theirs.rows(), theirs.cols()) {
        return true;
    }
    let (mut different, mut with_pieces, mut different_pieces) = (0.0, 0, 0.0);
    for cell in ours.cells() {
        let difference = difference(a, b, cell);
        different += difference;
        if !(ours.stack(cell).is_empty() && theirs.stack(cell).is_empty()) {
            with_pieces += 1;
            different_pieces += difference;
        }
    }
    different >= open_cells(a).count().max(open_cells(b).count()).div_ceil(CELLS_TO_ONE) as f64
        && (with_pieces <= FEW_PIECES || different_pieces >= novelty * with_pieces as f64)
}

fn difference(a: &Level, b: &Level, cell: Cell) -> f64 {
    let is_gap = |level: &Level| level.layout().get(cell) == Some(Square::Gap);
    let (ours, theirs) = (a.layout().stack(cell), b.layout().stack(cell));
    let look = |level: &Level, kind: u8| level.pieces()[usize::from(kind)].like;
    let pairs = || ours.iter().zip(theirs);
    if is_gap(a) != is_gap(b)
        || ours.len() != theirs.len()
        || pairs().any(|(x, y)| look(a, x.kind) != look(b, y.kind))
    {
        1.0
    } else if pairs().any(|(x, y)| x.layers != y.layers) {
        0.5
    } else {
        0.0
    }
}
