//! The cells that a level's file names as portals, spawners or exits, on a board with new gaps.

use gridplay_core::Cell;

use super::mask::Mask;
use crate::{Heading, LevelSpec};

/// Each place in `spec` that names such a cell, as `[row, col]` from 1.
fn places(spec: &mut LevelSpec) -> impl Iterator<Item = &mut Vec<i64>> {
    let lists = [&mut spec.spawners, &mut spec.exits].into_iter();
    let lists = lists.chain(spec.drops.iter_mut().map(|drop| &mut drop.from));
    let lists = lists.chain(spec.pieces.values_mut().map(|piece| &mut piece.exits));
    let portals = spec.portals.iter_mut().flat_map(|portal| [&mut portal.from, &mut portal.to]);
    lists.flatten().flatten().chain(portals)
}

fn cell(place: &[i64]) -> Cell {
    Cell::new(place[0] as usize - 1, place[1] as usize - 1)
}

/// Those of a valid `spec`.
pub(super) fn of(spec: &LevelSpec) -> Mask {
    places(&mut spec.clone()).map(|place| cell(place)).collect()
}

/// Where an `anchor` is when only the `open` cells of the `ground` are left. One at the top or the
/// bottom of a column moves to its new end, and any other must have been spared.
pub(super) fn moved(anchor: Cell, ground: Mask, open: Mask) -> Option<Cell> {
    let is_end = |way: &Heading| !ground.has(way.reversed().step(anchor));
    let inwards = [Heading::Down, Heading::Up].into_iter().find(is_end);
    let column = std::iter::successors(Some(anchor), |&cell| Some(inwards?.step(cell)));
    column.take_while(|&cell| ground.has(cell)).find(|&cell| open.has(cell))
}

/// Moves all anchors of `spec` in that way.
pub(super) fn move_all(spec: &mut LevelSpec, ground: Mask, open: Mask) -> Option<()> {
    places(spec).try_for_each(|place| {
        place[0] = moved(cell(place), ground, open)?.row as i64 + 1;
        Some(())
    })
}
