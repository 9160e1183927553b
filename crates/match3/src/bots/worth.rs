//! What a game is worth to a bot: less for all that the goals still ask for, and more for special
//! tiles on the board. It is in points of score, and these are the rates for everything else.

use super::effort::Effort;
use super::prices::Prices;
use super::prospects;
use crate::Goal;
use crate::engine::kernel::{Kernel, enter};
use crate::engine::{Bits, Board, Classic, Engine, Full, Plan, Tiles};

pub(super) const TILE_TO_COLLECT: i64 = 60;
pub(super) const LAYER_TO_CLEAR: i64 = 100;
pub(super) const LAYER_IN_THE_WAY: i64 = 40;
pub(super) const CELL_TO_COVER: i64 = 100;
pub(super) const SPECIAL_TO_FIRE: i64 = 400;
pub(super) const STEP_TO_EXIT: i64 = 150;
/// What a piece counts as that is not on the board yet, or has no way out.
pub(super) const MOST_STEPS: i64 = 40;
pub(super) const STRIPE: i64 = 80;
pub(super) const PROPELLER: i64 = 80;
pub(super) const BOMB: i64 = 100;
pub(super) const COLOR_BOMB: i64 = 300;
const WIN: i64 = 2000;
/// Less than any game that goes on, and far enough from the end of the range to be added up.
const LOSS: i64 = -(1 << 40);

pub(crate) trait Worth<const W: usize>: Engine<W> {
    fn worth(&self) -> i64;

    /// The worth after the first stage of a legal swap, before anything falls.
    fn worth_of_swap(&self, kernel: impl Kernel, pair: Bits<W>, effort: &mut Effort) -> i64;

    /// What most swaps add to the worth, without playing them.
    fn prices(&self) -> Prices<W>;

    /// The worth that they add to: that of the game as far as a player knows it.
    #[inline(always)]
    fn known_worth(&self) -> i64 {
        self.worth()
    }
}

impl<const W: usize> Worth<W> for Classic<W> {
    #[inline(always)]
    fn worth(&self) -> i64 {
        of_classic(self, Bits::ALL)
    }

    #[inline(always)]
    fn worth_of_swap(&self, kernel: impl Kernel, pair: Bits<W>, _: &mut Effort) -> i64 {
        enter!(kernel, {
            let (after, holes) = self.first_stage(pair);
            of_classic(&after, !holes)
        })
    }

    #[inline(always)]
    fn prices(&self) -> Prices<W> {
        Prices::of_classic(self)
    }
}

impl<const W: usize> Worth<W> for Full<W> {
    #[inline(always)]
    fn worth(&self) -> i64 {
        of_board(&self.board, self.tables.plan())
    }

    #[inline(always)]
    fn worth_of_swap(&self, kernel: impl Kernel, pair: Bits<W>, effort: &mut Effort) -> i64 {
        self.judge_first_stage(
            kernel,
            pair,
            #[inline(always)]
            |board, plan| {
                if plan.is_extended {
                    effort.spend(1, board.workload(plan));
                }
                of_board(board, plan)
            },
        )
    }

    #[inline(always)]
    fn prices(&self) -> Prices<W> {
        Prices::of_board(
            self.without_hidden().as_deref().unwrap_or(&self.board),
            self.tables.plan(),
        )
    }

    #[inline(always)]
    fn known_worth(&self) -> i64 {
        of_board(self.without_hidden().as_deref().unwrap_or(&self.board), self.tables.plan())
    }
}

#[inline(always)]
fn of_specials<const W: usize>(tiles: &Tiles<W>, kept: Bits<W>, color_bombs: Bits<W>) -> i64 {
    let count = |cells: Bits<W>| i64::from((cells & kept).count());
    STRIPE * count(tiles.sideways ^ tiles.upright)
        + BOMB * count(tiles.sideways & tiles.upright)
        + COLOR_BOMB * count(color_bombs)
}

/// Only the special tiles on `kept` count, since the others have just been cleared.
#[inline(always)]
fn of_classic<const W: usize>(game: &Classic<W>, kept: Bits<W>) -> i64 {
    if game.goals_are_met() {
        return WIN;
    }
    let Classic { common, left, .. } = game;
    let owed = TILE_TO_COLLECT * i64::from(left.to_collect())
        + LAYER_TO_CLEAR * i64::from(left.to_clear())
        + LAYER_IN_THE_WAY * i64::from(game.crates.total(!Bits::NONE))
        + i64::from(left.get(Goal::Score));
    of_specials(&game.tiles, kept, game.tiles.color_bombs()) - owed
        + if common.has_goals { 0 } else { common.score as i64 }
}

#[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
fn of_board<const W: usize>(board: &Board<W>, plan: Plan<'_, W>) -> i64 {
    let (mut owed, mut is_won) = (0, board.common.has_goals);
    for &(goal, needed) in &plan.goals {
        let left = i64::from(board.left(plan, goal, needed));
        is_won &= left == 0;
        owed += match goal {
            _ if left == 0 => 0,
            Goal::Collect(_) => TILE_TO_COLLECT * left,
            Goal::Score => left,
            // A special tile that is on the board counts as half of one that has gone off.
            Goal::Fire(sort) => {
                SPECIAL_TO_FIRE * (2 * left - left.min(board.of_sort(sort).count().into())) / 2
            }
            Goal::Floor(_) => CELL_TO_COVER * left,
            Goal::Pair(sorts) => prospects::owed_for_pairings(board, sorts, left),
            Goal::Clear(kind) | Goal::Remove(kind) | Goal::Layers(kind)
                if plan.kinds.climbing.has(kind) =>
            {
                prospects::owed_for_climbers(board, plan, kind, left)
            }
            Goal::Clear(kind) | Goal::Remove(kind) | Goal::Layers(kind)
                if plan.kinds.exiting.has(kind) =>
            {
                STEP_TO_EXIT * steps_left(board, plan, kind, left)
            }
            Goal::Clear(kind) if plan.kinds.hidden.has(kind) => {
                LAYER_TO_CLEAR * left * i64::from(1 + plan.traits(kind).area())
            }
            Goal::Remove(kind) if plan.kinds.large.has(kind) => {
                prospects::owed_for_large(board, plan, kind, left)
            }
            Goal::Remove(kind) => {
                // Every layer counts, though only the last one removes a piece.
                let cells = board.of_kind(kind);
                let outer = board.layers(plan, kind).total(cells) - cells.count();
                LAYER_TO_CLEAR * left + LAYER_IN_THE_WAY * i64::from(outer)
            }
            Goal::Clear(_) | Goal::Layers(_) => LAYER_TO_CLEAR * left,
        };
    }
    if plan.is_extended {
        if board.extra.is_lost {
            return LOSS;
        }
        is_won |= board.goals_are_met(plan);
        owed -= prospects::of(board, plan);
    }
    if is_won {
        return WIN;
    }
    let in_the_way = board.top.total(!board.of_kinds(plan.kinds.exiting));
    of_specials(&board.tiles, Bits::ALL, board.color_bombs())
        + PROPELLER * i64::from(board.propellers.count())
        - (owed + LAYER_IN_THE_WAY * i64::from(in_the_way))
        + if board.common.has_goals { 0 } else { board.common.score as i64 }
}

/// The steps that `left` more pieces of a `kind` are from their exits, once the holes have closed.
#[inline(always)]
fn steps_left<const W: usize>(board: &Board<W>, plan: Plan<'_, W>, kind: u8, left: i64) -> i64 {
    let (holes, mut made, mut count) = (board.empty(plan), 0, 0);
    for cell in board.of_kind(kind).singles() {
        let way = plan.way_out(cell);
        let to_go =
            way.steps.map_or(MOST_STEPS, i64::from) - i64::from((way.beneath & holes).count());
        (made, count) = (made + MOST_STEPS - to_go.clamp(0, MOST_STEPS), count + 1);
    }
    // With more on the board than are needed, each counts for its share.
    (MOST_STEPS + 1) * left - if count > left { made * left / count } else { made }
}
