//! Things that move by a rule: on a conveyor, or by a step.

use gridplay_core::Cell;

use super::board::Board;
use super::plan::Plan;
use crate::engine::bits::Bits;
use crate::engine::sink::Planes;
use crate::engine::watch::Watch;
use crate::spec::Blocked;
use crate::{Event, Heading, Level};

/// The track of one kind of conveyor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Belt<const W: usize> {
    pub(super) kind: u8,
    pub(super) every: u32,
    /// Its cells by the arrow that they show, in the order of [`Heading::ALL`].
    pub(super) arrows: [Bits<W>; 4],
    /// The cells that lead to their neighbor in each direction, and the others with where they lead.
    steps: [Bits<W>; 4],
    jumps: Vec<(Bits<W>, Bits<W>)>,
    cells: Bits<W>,
    moves: Vec<(Cell, Cell)>,
}

impl<const W: usize> Belt<W> {
    pub(super) fn all(level: &Level) -> Vec<Self> {
        let bit = |cell| Bits::of(cell, level.rules.rows);
        let mut belts = Vec::new();
        for (kind, moves) in level.tracks.iter().map(|track| (track.kind, track.moves.clone())) {
            let every = level.acts.iter().find(|act| act.kind == kind).map_or(1, |act| act.every);
            let (mut arrows, mut steps, mut jumps) = ([Bits::NONE; 4], [Bits::NONE; 4], Vec::new());
            for (cell, piece) in level.layout.pieces_of(kind) {
                piece.state.heading.into_iter().for_each(|way| arrows[way as usize] |= bit(cell));
            }
            for &(from, to) in &moves {
                match Heading::ALL.into_iter().find(|way| way.step(from) == to) {
                    Some(way) => steps[way as usize] |= bit(from),
                    None => jumps.push((bit(from), bit(to))),
                }
            }
            let cells = Bits::of_all(moves.iter().map(|it| it.0), level.rules.rows);
            belts.push(Self { kind, every, arrows, steps, jumps, cells, moves });
        }
        belts
    }

    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    fn carried(&self, plane: Bits<W>) -> Bits<W> {
        if !(plane & self.cells).any() {
            return plane;
        }
        let [up, right, down, left] = self.steps;
        let mut moved = (plane & !self.cells)
            | (plane & up).at(-1, 0)
            | (plane & right).at(0, -1)
            | (plane & down).at(1, 0)
            | (plane & left).at(0, 1);
        for &(from, to) in &self.jumps {
            moved |= to.when((plane & from).any());
        }
        moved
    }
}

impl<const W: usize> Board<W> {
    /// Moves each conveyor whose turn it is. Returns whether there was one.
    #[inline(always)]
    pub(super) fn carry(&mut self, plan: Plan<'_, W>, watch: &mut Watch<'_>) -> bool {
        let mut has_moved = false;
        for belt in &plan.belts {
            if self.is_turn_of(belt.every) {
                self.record_carried(plan, &belt.moves, watch);
                self.carried(plan).change(
                    belt.cells,
                    #[inline(always)]
                    |plane| belt.carried(plane),
                );
                has_moved = true;
            }
        }
        has_moved
    }

    #[inline(always)]
    fn record_carried(&self, plan: Plan<'_, W>, moves: &[(Cell, Cell)], watch: &mut Watch<'_>) {
        self.report(plan, watch);
        if let Some(recorder) = watch {
            let is_full = |cell| !(self.empty(plan) & Bits::of(cell, recorder.rows)).any();
            let paths = moves.iter().copied().filter(|&(from, to)| from != to && is_full(from));
            let paths = Vec::from_iter(paths);
            recorder.record(Event::Carried, paths.into_iter());
        }
    }

    /// Lets one actor trade places with what lies ahead of it. One that is on its exit stays there,
    /// and so does one on a large piece, which it would tear apart.
    pub(super) fn step(
        &mut self,
        plan: Plan<'_, W>,
        index: usize,
        blocked: Blocked,
        watch: &mut Watch<'_>,
    ) {
        let actor = self.extra.actors[index];
        let (from, is_free) = (actor.cells, self.is_outer(&actor));
        let large = self.beneath(plan, plan.kinds.large & plan.kinds.top & plan.kinds.buried);
        let is_free = is_free && !(from & (self.on_exits(plan) | large)).any();
        let Some(heading) = actor.state.heading.filter(|_| is_free) else { return };
        let is_open =
            |board: &Self, cell| ((board.swappable(plan) | board.empty(plan)) & cell).any();
        let mut to = plan.ahead(from, heading);
        match blocked {
            Blocked::Pass => {
                let way = std::iter::successors(Some(to), |&cell| Some(plan.ahead(cell, heading)));
                let mut way = way.take(64 * W).take_while(|&cell| cell.any() && cell != from);
                to = way.find(|&cell| is_open(self, cell)).unwrap_or(Bits::NONE);
            }
            Blocked::Break if to != from && !is_open(self, to) => {
                // A piece on its way to an exit would count as delivered if it broke.
                let travelers = self.of_kinds(plan.kinds.exiting | plan.kinds.climbing);
                self.strike(plan, [Bits::NONE, to & !travelers], watch);
            }
            Blocked::Break | Blocked::Turn | Blocked::Wait => {}
        }
        if to != from && is_open(self, to) {
            let rows = self.common.rules.rows;
            let ends = from.cells(rows).zip(to.cells(rows));
            let moves = ends.flat_map(|(from, to)| [(from, to), (to, from)]);
            self.record_carried(plan, &Vec::from_iter(moves.filter(|_| watch.is_some())), watch);
            self.carried(plan).change(from | to, |plane| plane.exchanged(from | to));
        } else if blocked == Blocked::Turn {
            self.extra.actors[index].state.heading = Some(heading.reversed());
        }
    }
}
