//! The tier that plays every mechanic.
//!
//! A [`Plan`] shows what a level fixes, and a [`Board`] what a game changes. The traits of pieces
//! are sets of kinds, so a rule reads "the cells of the kinds that fall", whatever those are.

mod act;
mod blast;
mod board;
mod clear;
mod cues;
mod exposure;
mod extra;
mod feed;
mod fly;
mod goals;
mod kinds;
mod lanes;
mod opening;
mod pairing;
mod plan;
mod play;
mod settle;
mod spread;
mod stacks;
mod stencil;
mod travel;
mod view;
mod wear;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub(crate) use board::Board;
use gridplay_core::Random;
pub(crate) use kinds::KindSet;
pub(crate) use plan::Plan;
pub(super) use plan::is_extended;
use plan::{Tables, specialized};

use super::bits::Bits;
use super::common::{Common, Engine, Workload};
use super::deal::Deal;
use super::kernel::{Kernel, Portable, enter};
use super::runs::Runs;
use super::swaps::Swaps;
use super::tiles::Tiles;
use super::watch::{Recorder, Watch, Watcher};
use crate::{Event, Goal, Level, Piece, PieceState, Progress, Square, Tally, Tile};

/// Runs `$work` in `$kernel`, or on the largest boards in the portable one. This tier gains little
/// from a kernel, and each copy of it is slow to compile.
macro_rules! with_tier_kernel {
    ($W:ident, |$kernel:ident, $plan:ident| $work:expr) => {
        if const { $W > 2 } {
            let $kernel = Portable;
            enter!($kernel, $work)
        } else {
            specialized!($W, $kernel, |$plan| $work)
        }
    };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Full<const W: usize> {
    pub(crate) tables: Arc<Tables<W>>,
    pub(crate) board: Board<W>,
}

impl<const W: usize> Full<W> {
    pub(crate) fn new(level: &Level) -> Self {
        let tables = Tables::new(level);
        Self { board: Board::new(level, tables.plan()), tables: Arc::new(tables) }
    }

    /// Whether something would fall, slide or spawn into an empty cell right now.
    pub(crate) fn is_unsettled(&self) -> bool {
        self.board.about_to_fill(self.tables.plan()).any()
    }

    /// The board without the hidden pieces of which a player sees nothing, if the level has any.
    #[inline(always)]
    pub(crate) fn without_hidden(&self) -> Option<Box<Board<W>>> {
        (!self.tables.kinds.hidden.is_empty()).then(|| {
            let mut board = Box::new(self.board.clone());
            board.forget_hidden(self.tables.plan());
            board
        })
    }

    /// The board after the first stage of a swap, as `judge` sees it.
    #[inline(always)]
    pub(crate) fn judge_first_stage<T>(
        &self,
        kernel: impl Kernel,
        pair: Bits<W>,
        judge: impl FnOnce(&Board<W>, Plan<'_, W>) -> T,
    ) -> T {
        let plan = self.tables.plan();
        with_tier_kernel!(W, |kernel, plan| {
            let mut after = self.board.clone();
            after.try_first_stage(kernel, plan, pair);
            judge(&after, plan)
        })
    }

    #[inline(always)]
    fn play_watched(&mut self, kernel: impl Kernel, pair: Bits<W>, mut watch: Watch<'_>) {
        let plan = self.tables.plan();
        let needs_shuffle =
            with_tier_kernel!(W, |kernel, plan| self.board.play(kernel, plan, pair, &mut watch));
        if watch.is_some() && !plan.kinds.hidden.is_empty() {
            // A piece that fell or grew may have covered a hidden floor, or brought one to light.
            self.board.report(plan, &mut watch);
        }
        if needs_shuffle {
            self.shuffle();
            self.board.common.counts.shuffles += 1;
            watch.each(Event::Shuffled, self.loose().when(self.is_playing()), |cell| {
                self.tile(cell)
            });
        }
    }
}

impl<const W: usize> Engine<W> for Full<W> {
    #[inline(always)]
    fn common(&self) -> &Common<W> {
        &self.board.common
    }

    #[inline(always)]
    fn common_mut(&mut self) -> &mut Common<W> {
        &mut self.board.common
    }

    #[inline(always)]
    fn deal(&mut self, kernel: impl Kernel, random: Random) {
        if self.tables.is_extended { self.open(kernel, random) } else { self.start(kernel, random) }
    }

    #[inline(always)]
    fn play(&mut self, kernel: impl Kernel, pair: Bits<W>) {
        self.play_watched(kernel, pair, None);
    }

    fn record(&mut self, pair: Bits<W>, recorder: &mut Recorder) {
        if self.tables.is_extended {
            recorder.follow(self.position());
        }
        self.play_watched(Portable, pair, Some(recorder));
    }

    #[inline(always)]
    fn taps(&self) -> Bits<W> {
        self.board.extra.taps
    }

    fn lost_to(&self) -> Option<u8> {
        self.is_lost().then_some(self.board.extra.lost_to)
    }

    fn stop(&mut self) {
        self.board.common.swaps = Swaps::NONE;
        self.board.extra.get_mut().into_iter().for_each(|extra| extra.taps = Bits::NONE);
    }

    fn is_lost(&self) -> bool {
        self.board.extra.is_lost
    }

    #[inline(always)]
    fn workload(&self) -> Workload {
        if self.tables.is_extended {
            self.board.workload(self.tables.plan())
        } else {
            Workload::LIGHT
        }
    }

    fn dealt_from(&self) -> Option<&Random> {
        self.board.extra.dealt_from.as_ref()
    }

    #[inline(always)]
    fn imagined(&self, random: Random) -> Self {
        let mut copy = self.clone();
        copy.board.common.random = random;
        if !self.tables.kinds.hidden.is_empty() {
            copy.board.forget_hidden(self.tables.plan());
        }
        copy
    }

    fn goals(&self) -> impl Iterator<Item = Progress> {
        self.tables.goals.iter().map(|&(goal, needed)| {
            let left = self.board.left(self.tables.plan(), goal, needed);
            let done = if self.board.extra.is_won { needed } else { needed.saturating_sub(left) };
            Progress { goal, done, needed }
        })
    }

    fn tally(&self) -> Tally {
        self.board.figures(self.tables.plan())
    }

    #[inline(always)]
    fn goals_are_met(&self) -> bool {
        self.board.goals_are_met(self.tables.plan())
    }

    fn goal_cells(&self, goal: Goal) -> Bits<W> {
        let all_of = |kind| self.board.all_of(self.tables.plan(), KindSet::only(kind));
        match (goal, goal.piece()) {
            (Goal::Floor(kind), _) => self.tables.floor & !all_of(kind),
            (_, kind) => kind.map_or(Bits::NONE, all_of),
        }
    }

    fn contents(&self, cell: Bits<W>, pieces: &mut Vec<Piece>) -> Square {
        self.board.contents(self.tables.plan(), cell, pieces)
    }

    #[inline(always)]
    fn tiles(&self) -> &Tiles<W> {
        &self.board.tiles
    }

    fn propellers(&self) -> Bits<W> {
        self.board.propellers
    }

    fn layers_of(&self, kind: u8) -> [Bits<W>; 3] {
        let (plan, board) = (self.tables.plan(), &self.board);
        let spent = board.extra.spent.when(plan.traits(kind).worn_in_parts);
        let shown = board.of_kind(kind) & !spent & !board.veiled(plan, KindSet::only(kind));
        let mut digits = board.layers(plan, kind).0.map(|it| it & shown);
        if (plan.kinds.buried & !plan.kinds.hidden).has(kind) {
            digits.iter_mut().zip(board.buried(kind).0).for_each(|(digit, more)| *digit |= more);
        }
        digits
    }

    fn states(&self, mut visit: impl FnMut(u8, Bits<W>, PieceState)) {
        for actor in &self.board.extra.actors {
            visit(
                actor.kind,
                actor.cells & self.board.seen(self.tables.plan(), actor.kind),
                actor.state,
            );
        }
    }

    fn hash_board(&self, hasher: &mut impl Hasher) {
        let Board { tiles, propellers, kinds, under, top, dropped, extra, .. } = &self.board;
        (tiles, propellers, kinds, under, top, dropped).hash(hasher);
        if self.tables.is_extended {
            (self.position(), extra.due).hash(hasher);
        }
    }
}

impl<const W: usize> Deal<W> for Full<W> {
    fn loose(&self) -> Bits<W> {
        self.board.bare()
    }

    fn specials(&self) -> Bits<W> {
        self.board.specials()
    }

    fn tile(&self, cell: Bits<W>) -> Tile {
        self.board.tile(cell)
    }

    fn put(&mut self, cell: Bits<W>, tile: Tile) {
        self.board.put(cell, tile);
    }

    fn exchange(&mut self, pair: Bits<W>) {
        self.board.exchange(self.tables.plan(), pair);
    }

    #[inline(always)]
    fn redraw(&mut self, kernel: impl Kernel, cells: Bits<W>) {
        // A special tile that the layout leaves a color to stays what it is.
        self.board.tiles.strip_color(cells);
        self.board.draw_tiles(kernel, self.tables.plan(), cells);
    }

    #[inline(always)]
    fn runs(&self) -> Runs<W> {
        self.board.runs(self.tables.plan())
    }

    #[inline(always)]
    fn find_moves(&mut self) -> bool {
        self.board.find_moves(self.tables.plan())
    }
}
