//! Pieces that lie on each other.
//!
//! The planes hold only the outer piece of the floor and the outer one above it, since those take
//! all hits. A piece beneath is *buried*: its layers wait in planes of its own until it surfaces.

use super::board::Board;
use super::extra::Actor;
use super::kinds::{Having, KindSet};
use super::plan::Plan;
use crate::PieceState;
use crate::engine::bits::Bits;
use crate::engine::layers::Layers;

impl<const W: usize> Board<W> {
    /// The cells in which one of `kinds` is buried. All of them must be kinds that can be.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(crate) fn beneath(&self, plan: Plan<'_, W>, kinds: KindSet) -> Bits<W> {
        let mut cells = Bits::NONE;
        for kind in plan.rare(kinds) {
            cells |= self.buried(kind).cells();
        }
        cells
    }

    /// The cells in which a buried piece has a trait with the layers that it has now.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn beneath_having(&self, plan: Plan<'_, W>, having: &Having) -> Bits<W> {
        let cells = self.beneath(plan, having.always);
        match plan.rare(having.sometimes).is_empty() {
            true => cells,
            false => cells | self.beneath_having_now(having),
        }
    }

    #[inline(never)]
    fn beneath_having_now(&self, having: &Having) -> Bits<W> {
        having.sometimes.fold(Bits::NONE, |cells, kind| {
            cells | self.buried(kind).among(having.layers[usize::from(kind)])
        })
    }

    #[inline(always)]
    pub(crate) fn buried(&self, kind: u8) -> &Layers<W, 3> {
        &self.extra.buried[usize::from(kind)]
    }

    /// The cells that have a piece of one of `kinds`, outermost or not.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(crate) fn all_of(&self, plan: Plan<'_, W>, kinds: KindSet) -> Bits<W> {
        self.of_kinds(kinds) | self.beneath(plan, kinds & plan.kinds.buried)
    }

    /// Whether no piece lies over any cell of `actor`.
    #[inline(always)]
    pub(super) fn is_outer(&self, actor: &Actor<W>) -> bool {
        !(actor.cells & !self.of_kind(actor.kind)).any()
    }

    /// The floor on which a piece of this `kind` would be the outer one.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn room_on_floor(&self, plan: Plan<'_, W>, kind: u8) -> Bits<W> {
        (plan.floor & !self.under.cells()) | self.of_kinds(plan.rare(plan.below[usize::from(kind)]))
    }

    /// Puts new pieces of one cell each on `cells`, in a level with stacks or states.
    #[inline(never)]
    pub(super) fn lay_new(&mut self, plan: Plan<'_, W>, kind: u8, cells: Bits<W>) {
        let piece = &plan.pieces[usize::from(kind)];
        self.stack(plan, kind, cells, piece.traits.layers);
        for cell in cells.when(plan.kinds.stateful.has(kind)).singles() {
            self.follow(kind, cell, piece.first_state());
        }
    }

    /// Starts to follow the piece that covers `cells`.
    pub(super) fn follow(&mut self, kind: u8, cells: Bits<W>, state: PieceState) {
        let (extra, start) = (&mut *self.extra, state.counter.unwrap_or(0));
        extra.actors.push(Actor { cells, kind, state, start, id: extra.next_id });
        extra.next_id += 1;
    }

    /// Adds layers of a `kind` to the stacks of `cells`: over lower pieces, and beneath higher ones.
    pub(super) fn stack(&mut self, plan: Plan<'_, W>, kind: u8, mut cells: Bits<W>, layers: u8) {
        let (below, is_under) = (plan.below[usize::from(kind)], plan.kinds.under.has(kind));
        for lower in below.map(usize::from) {
            let covered = self.kinds[lower] & cells;
            if covered.any() {
                let outer = if is_under { &mut self.under } else { &mut self.top };
                outer.pass_to(&mut self.extra.buried[lower], covered);
                self.kinds[lower] &= !covered;
            }
        }
        let taken = cells & self.layers(plan, kind).cells();
        if taken.any() {
            self.extra.buried[usize::from(kind)].lay(taken, layers);
            cells &= !taken;
        }
        self.lay_outer(plan, kind, cells, layers);
    }

    /// Brings the highest buried piece to the top of each stack that has `ended`, on the floor and
    /// above it. Returns the cells in which one came up.
    pub(super) fn surface(&mut self, plan: Plan<'_, W>, ended: [Bits<W>; 2]) -> [Bits<W>; 2] {
        let mut open = ended;
        for &kind in &plan.surfacing {
            let group = plan.group(kind);
            let cells = self.buried(kind).cells() & open[group];
            let outer = if group == 0 { &mut self.under } else { &mut self.top };
            self.extra.buried[usize::from(kind)].pass_to(outer, cells);
            self.kinds[usize::from(kind)] |= cells;
            open[group] &= !cells;
        }
        [ended[0] ^ open[0], ended[1] ^ open[1]]
    }

    /// Takes out the hidden pieces of which a player sees nothing. Goals still count them.
    #[inline(never)]
    pub(super) fn forget_hidden(&mut self, plan: Plan<'_, W>) {
        // From the top down, since taking one piece out can bring another up.
        for &kind in plan.surfacing.iter().filter(|&&kind| plan.kinds.hidden.has(kind)) {
            let (before, shown) = (self.layers_on_board(plan, kind), self.seen(plan, kind));
            let extra = &mut *self.extra;
            extra.actors.retain(|actor| actor.kind != kind || (actor.cells & shown).any());
            let known = extra.actors.iter().filter(|actor| actor.kind == kind);
            let known = known.fold(shown, |cells, actor| cells | actor.cells);
            extra.buried[usize::from(kind)].0.iter_mut().for_each(|digit| *digit &= known);
            let veiled = self.of_kind(kind) & !known;
            if veiled.any() {
                self.kinds[usize::from(kind)] &= known;
                self.under.0.iter_mut().for_each(|digit| *digit &= !veiled);
                self.surface(plan, [veiled, Bits::NONE]);
            }
            let unseen = before - self.layers_on_board(plan, kind);
            self.extra.unseen[usize::from(kind)] += unseen as u16;
        }
    }
}
