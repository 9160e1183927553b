//! What a player sees of the planes.

use super::board::Board;
use super::extra::Actor;
use super::kinds::KindSet;
use super::plan::Plan;
use crate::engine::bits::Bits;
use crate::engine::watch::Watch;
use crate::{Heading, Piece, PieceState, Placement, Square};

impl<const W: usize> Board<W> {
    /// The actor of a `kind` that covers one `cell`.
    pub(super) fn actor_at(&self, kind: u8, cell: Bits<W>) -> Option<&Actor<W>> {
        self.extra.actors.iter().find(|actor| actor.kind == kind && (actor.cells & cell).any())
    }

    /// The piece of a `kind` that one `cell` has.
    pub(super) fn piece_of(&self, plan: Plan<'_, W>, kind: u8, cell: Bits<W>) -> Piece {
        let (traits, is_outer) = (plan.traits(kind), (self.of_kind(kind) & cell).any());
        let layers = if is_outer { self.layers(plan, kind) } else { self.buried(kind) }.get(cell);
        let is_spent = traits.worn_in_parts && (self.extra.spent & cell).any();
        let mut piece = Piece::new(kind, traits.placement, if is_spent { 0 } else { layers });
        if let Some(actor) = self.actor_at(kind, cell) {
            let rows = self.common.rules.rows;
            let ends = actor.cells.cells(rows).min().zip(cell.cells(rows).next());
            let part = ends.map(|(corner, at)| [at.row - corner.row, at.col - corner.col]);
            piece.state =
                PieceState { part: part.unwrap_or([0, 0]).map(|n| n as u8), ..actor.state };
        }
        if let Some(belt) = plan.belts.iter().find(|belt| belt.kind == kind) {
            let is_shown = |way: &Heading| (belt.arrows[*way as usize] & cell).any();
            piece.state.heading = Heading::ALL.into_iter().find(is_shown);
        }
        piece
    }

    /// The square of one `cell`. Its pieces are written to `pieces`, but for those that are hidden.
    pub(super) fn contents(
        &self,
        plan: Plan<'_, W>,
        cell: Bits<W>,
        pieces: &mut Vec<Piece>,
    ) -> Square {
        pieces.clear();
        for &kind in &plan.by_rank {
            if (self.seen(plan, kind) & cell).any() {
                pieces.push(self.piece_of(plan, kind, cell));
            }
        }
        match pieces.iter().rfind(|piece| piece.placement == Placement::Instead) {
            Some(&piece) => Square::Piece(piece),
            None if (self.tiles.open & cell).any() => Square::Tile(self.tile(cell)),
            None if (plan.floor & cell).any() => Square::Empty,
            None => Square::Gap,
        }
    }

    /// The cells in which a player sees a piece of this `kind`.
    #[inline(always)]
    pub(crate) fn seen(&self, plan: Plan<'_, W>, kind: u8) -> Bits<W> {
        match plan.kinds.buried.has(kind) && !plan.kinds.hidden.has(kind) {
            true => self.of_kind(kind) | self.buried(kind).cells(),
            false => self.of_kind(kind) & !self.veiled(plan, KindSet::only(kind)),
        }
    }

    /// The outer pieces of the floor that are of a hidden one of `kinds`, and are out of sight
    /// beneath a piece that stands in place of a tile.
    #[inline(always)]
    pub(super) fn veiled(&self, plan: Plan<'_, W>, kinds: KindSet) -> Bits<W> {
        let hidden = self.of_kinds(plan.rare(kinds & plan.kinds.hidden & plan.kinds.under));
        if hidden.any() { hidden & self.all_of(plan, plan.kinds.instead) } else { hidden }
    }

    /// Records how the board differs from what its events have told so far.
    #[inline(always)]
    pub(super) fn report(&self, plan: Plan<'_, W>, watch: &mut Watch<'_>) {
        if let Some(recorder) = watch {
            let rows = recorder.rows;
            recorder.catch_up(&|cell, pieces| self.contents(plan, Bits::of(cell, rows), pieces));
        }
    }
}
