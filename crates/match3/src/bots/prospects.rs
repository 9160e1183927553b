//! What stacks, counters and rules add to the worth of a game. The rates are in points of score.

use super::worth::{LAYER_IN_THE_WAY, LAYER_TO_CLEAR, MOST_STEPS, STEP_TO_EXIT};
use crate::Special;
use crate::engine::{Bits, Board, KindSet, Plan};

/// What a counter that loses the game costs with one move left. With n it costs an n²-th.
const THREAT: i64 = 12_000;
/// What any such counter costs besides, and what a full counter of a cannon is worth.
const ANY_THREAT: i64 = 150;
const FULL_CHARGE: i64 = 250;
/// Each layer of a piece that loses the game when it goes.
const LAYER_TO_KEEP: i64 = 600;
const CELL_TO_BLAST: i64 = 25;
const LIT_SPECIAL: i64 = 120;
const COLOR_NEEDED: i64 = 80;
const PAIRING_TO_MAKE: i64 = 1500;

/// The worth of what the board is about to do, less that of what lies in the way.
#[inline(never)]
pub(super) fn of<const W: usize>(board: &Board<W>, plan: Plan<'_, W>) -> i64 {
    let (extra, count) = (&*board.extra, |cells: Bits<W>| i64::from(cells.count()));
    let mut worth = CELL_TO_BLAST * count(extra.pending)
        + LIT_SPECIAL * count(extra.lit)
        + LAYER_IN_THE_WAY * count(extra.spent);
    for actor in &extra.actors {
        let (left, start) = (i64::from(actor.state.counter.unwrap_or(0)), i64::from(actor.start));
        if plan.kinds.threatening.has(actor.kind) {
            worth -= ANY_THREAT + THREAT / left.max(1).pow(2);
        } else if plan.kinds.charging.has(actor.kind) {
            worth += FULL_CHARGE * (start - left) / start.max(1);
        }
        if actor.state.needs != 0 {
            // Each inner layer needs all colors again.
            let inner = board.layers(plan, actor.kind).total(actor.cells) / actor.cells.count();
            let inner = inner.saturating_sub(1) * plan.traits(actor.kind).needs.count_ones();
            worth -= COLOR_NEEDED * i64::from(actor.state.needs.count_ones() + inner);
        }
    }
    for kind in plan.kinds.precious {
        worth += LAYER_TO_KEEP * i64::from(board.layers_on_board(plan, kind));
    }
    if plan.kinds.buried.is_empty() {
        return worth;
    }
    for kind in plan.kinds.buried & plan.kinds.top & !plan.kinds.hidden {
        worth -= LAYER_IN_THE_WAY * i64::from(board.buried(kind).total(Bits::ALL));
    }
    for &(goal, needed) in &plan.goals {
        let kind = goal.piece().filter(|&kind| plan.kinds.buried.has(kind));
        let Some(kind) = kind.filter(|_| board.left(plan, goal, needed) > 0) else { continue };
        // A hidden piece may lie beneath anything, and the rest of one that shows lies beside it.
        let (buried, is_hidden) =
            (board.beneath(plan, KindSet::only(kind)), plan.kinds.hidden.has(kind));
        let over = board.layers(plan, kind);
        worth -= LAYER_IN_THE_WAY * i64::from(over.total(Bits::ALL.when(is_hidden)));
        let known = if is_hidden { shown(board, plan, kind) } else { buried };
        worth -= LAYER_TO_CLEAR * i64::from(over.total(known & buried));
        // Finding a piece must not count as a loss for the digging that it then asks for.
        worth += LAYER_TO_CLEAR * count(known.when(is_hidden));
    }
    worth
}

/// All cells of the pieces of a `kind` of which some cell shows.
fn shown<const W: usize>(board: &Board<W>, plan: Plan<'_, W>, kind: u8) -> Bits<W> {
    let actors = board.extra.actors.iter().filter(|actor| actor.kind == kind);
    let seen = actors.filter(|actor| (actor.cells & board.seen(plan, kind)).any());
    seen.fold(Bits::NONE, |cells, actor| cells | actor.cells)
}

/// Having the two special tiles counts for a part of a pairing, and for more if they touch.
#[inline(never)]
pub(super) fn owed_for_pairings<const W: usize>(
    board: &Board<W>,
    sorts: Option<[Special; 2]>,
    left: i64,
) -> i64 {
    let [a, b] = sorts.map_or([None; 2], |sorts| sorts.map(Some)).map(|it| board.of_sort(it));
    let ready = match a == b {
        true => a.count().min(2),
        false => u32::from(a.any()) + u32::from(b.any()),
    };
    let touch = a.singles().any(|cell| (cell.with_neighbors() & b & !cell).any());
    PAIRING_TO_MAKE * (6 * left - i64::from(ready) - 2 * i64::from(touch)) / 6
}

/// For `left` more pieces of a `kind` that steps to its exits.
#[inline(never)]
pub(super) fn owed_for_climbers<const W: usize>(
    board: &Board<W>,
    plan: Plan<'_, W>,
    kind: u8,
    left: i64,
) -> i64 {
    let (exits, mut made, mut count) = (plan.own_exits[usize::from(kind)], 0, 0);
    for actor in board.extra.actors.iter().filter(|actor| actor.kind == kind) {
        let ahead = |&cell: &Bits<W>| Some(plan.ahead(cell, actor.state.heading?));
        let mut way = std::iter::successors(Some(actor.cells), ahead).take(MOST_STEPS as usize);
        let to_go = way.position(|cell| (cell & exits).any()).map_or(MOST_STEPS, |it| it as i64);
        (made, count) = (made + MOST_STEPS - to_go, count + 1);
    }
    2 * STEP_TO_EXIT * ((MOST_STEPS + 1) * left - made * left / count.max(left))
}

/// For `left` more pieces of a `kind` that covers several cells. Each layer counts.
#[inline(never)]
pub(super) fn owed_for_large<const W: usize>(
    board: &Board<W>,
    plan: Plan<'_, W>,
    kind: u8,
    left: i64,
) -> i64 {
    let layers = if plan.kinds.hidden.has(kind) { 0 } else { board.layers_on_board(plan, kind) };
    LAYER_TO_CLEAR * (i64::from(1 + plan.traits(kind).area()) * left + i64::from(layers))
}
