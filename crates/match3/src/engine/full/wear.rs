//! Taking layers off the pieces that were hit.

use super::board::Board;
use super::extra::Actor;
use super::kinds::KindSet;
use super::plan::Plan;
use crate::Event;
use crate::engine::bits::Bits;
use crate::engine::watch::{Watch, Watcher};
use crate::spec::Trigger;

/// The cells in which the outer piece of the floor is hit, and those in which the one above it is.
pub(super) type Hits<const W: usize> = [Bits<W>; 2];

impl<const W: usize> Board<W> {
    /// The pieces on the floor and above it that runs on `matched` wear.
    #[inline(always)]
    pub(super) fn worn_by_runs(&self, plan: Plan<'_, W>, matched: Bits<W>) -> Hits<W> {
        let [under, top] = self.worn_beside(plan, matched);
        let by_run = &plan.kinds.worn_by_run;
        [
            under | (self.having(plan, by_run, plan.kinds.under) & matched),
            top | (self.having(plan, by_run, plan.kinds.top) & matched),
        ]
    }

    /// The pieces that are worn because they lie beside the tiles on `matched`.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn worn_beside(&self, plan: Plan<'_, W>, matched: Bits<W>) -> Hits<W> {
        let (kinds, near) = (&plan.kinds, matched.with_neighbors() & !matched);
        let mut hits = [
            self.having(plan, &kinds.worn_beside_any, kinds.under) & near,
            self.having(plan, &kinds.worn_beside_any, kinds.top) & near,
        ];
        for kind in kinds.worn_beside_one {
            let color = plan.traits(kind).color.unwrap_or(0);
            let runs = matched & self.tiles.of_color(color);
            let worn = self.of_kind(kind) & near & runs.with_neighbors();
            let is_under = kinds.under.has(kind);
            hits = [hits[0] | worn.when(is_under), hits[1] | worn.when(!is_under)];
        }
        if !plan.rare(kinds.fussy).is_empty() && (self.of_kinds(kinds.fussy) & near).any() {
            let [under, top] = self.fussy_worn_beside(plan, matched, near);
            hits = [hits[0] | under, hits[1] | top];
        }
        hits
    }

    /// The same for the kinds whose color depends on the piece, or on its layers.
    #[inline(never)]
    fn fussy_worn_beside(&self, plan: Plan<'_, W>, matched: Bits<W>, near: Bits<W>) -> Hits<W> {
        let mut hits = [Bits::NONE; 2];
        for kind in plan.kinds.fussy {
            let piece = &plan.pieces[usize::from(kind)];
            for cell in (self.of_kind(kind) & near).singles() {
                let layers = self.layers(plan, kind).get(cell);
                let state = self.actor_at(kind, cell).map(|actor| actor.state).unwrap_or_default();
                let wanted = match piece.color_with(layers, state) {
                    _ if state.needs != 0 => state.needs,
                    Some(color) => 1 << color,
                    None => !0,
                };
                let is_worn = piece.traits_with(layers).worn_beside
                    && self.colors_beside(cell, matched) & wanted != 0;
                hits[plan.group(kind)] |= cell.when(is_worn);
            }
        }
        hits
    }

    /// Bit c is set if one of the `tiles` that is on or beside `cells` has color c.
    fn colors_beside(&self, cells: Bits<W>, tiles: Bits<W>) -> u16 {
        let beside = (cells.with_neighbors() & tiles).singles();
        beside.fold(0, |colors, tile| colors | 1 << self.tiles.color_at(tile))
    }

    /// Takes a layer from each piece that is hit, and lets those on `exited` go. `rubbed` are the
    /// tiles that wear their neighbors.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn wear(
        &mut self,
        plan: Plan<'_, W>,
        [mut under, mut top]: Hits<W>,
        exited: Bits<W>,
        rubbed: Bits<W>,
        watch: &mut Watch<'_>,
    ) {
        top |= exited;
        if plan.is_extended {
            if !(under | top).any() {
                return;
            }
            [under, top] = self.resist(plan, [under, top], exited, rubbed);
        }
        if watch.is_some() {
            self.record_wear(plan, [under, top & !exited], exited, watch);
        }
        let ended =
            [self.under.peel(under) & !self.under.cells(), self.top.peel(top) & !self.top.cells()];
        let has_more = plan.is_extended && (ended[0] | ended[1]).any();
        if has_more {
            self.bid_farewell(plan, ended);
        }
        for (kinds, ended) in [(plan.kinds.under, ended[0]), (plan.kinds.top, ended[1])] {
            for kind in if ended.any() { kinds } else { KindSet(0) }.map(usize::from) {
                self.removed[kind] += (self.kinds[kind] & ended).count();
                self.kinds[kind] &= !ended;
            }
        }
        if has_more && (self.beneath(plan, plan.kinds.buried) & (ended[0] | ended[1])).any() {
            self.uncover(plan, ended);
        }
    }

    /// Lets the pieces that are hit answer, counts their layers, and returns the cells that do
    /// lose one.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    fn resist(
        &mut self,
        plan: Plan<'_, W>,
        mut hits: Hits<W>,
        exited: Bits<W>,
        rubbed: Bits<W>,
    ) -> Hits<W> {
        let mut struck = KindSet::default();
        for kind in plan.kinds.under | plan.kinds.top {
            struck.0 |= u16::from((self.of_kind(kind) & hits[plan.group(kind)]).any()) << kind;
        }
        self.extra.hit |= struck.0;
        let has_actors = !(struck & plan.kinds.stateful).is_empty();
        for index in 0..if has_actors { self.extra.actors.len() } else { 0 } {
            let Actor { cells, kind, .. } = self.extra.actors[index];
            let group = &mut hits[plan.group(kind)];
            let hit = cells & *group & self.of_kind(kind);
            if hit.any() && !(plan.group(kind) == 1 && (hit & exited).any()) {
                *group = (*group & !hit) | self.answer(plan, index, hit, rubbed);
            }
        }
        for kind in struck {
            let group = &mut hits[plan.group(kind)];
            let cells = self.of_kind(kind) & *group;
            self.tally(plan, kind, cells & !self.extra.spent.when(plan.traits(kind).worn_in_parts));
            *group &= !cells.when(plan.kinds.lasting.has(kind));
        }
        hits
    }

    /// The cells of one actor that lose a layer when those on `hit` are hit.
    #[inline(never)]
    fn answer(
        &mut self,
        plan: Plan<'_, W>,
        index: usize,
        hit: Bits<W>,
        rubbed: Bits<W>,
    ) -> Bits<W> {
        let actor = self.extra.actors[index];
        let traits = plan.traits(actor.kind);
        let hit = if traits.worn_in_parts { hit & !self.extra.spent } else { actor.cells };
        if !hit.any() || !self.is_outer(&actor) {
            return Bits::NONE;
        }
        self.raise(plan, Trigger::Hit, index);
        if traits.needs != 0 {
            let needs = actor.state.needs;
            // Any other hit than that of a needed run serves for the lowest color.
            let left = match self.colors_beside(actor.cells, rubbed) & needs {
                0 => needs & (needs - 1),
                served => needs & !served,
            };
            self.extra.actors[index].state.needs = if left == 0 { traits.needs } else { left };
            return hit.when(left == 0);
        }
        if !traits.worn_in_parts || traits.lasts {
            return hit;
        }
        let last = hit & self.top.among(1 << 1);
        self.tally(plan, actor.kind, last);
        self.extra.spent |= last;
        if (actor.cells & !self.extra.spent).any() { hit & !last } else { actor.cells }
    }

    /// Counts and scores one layer from each of `cells`.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    fn tally(&mut self, plan: Plan<'_, W>, kind: u8, cells: Bits<W>) {
        let mut layers = cells.count();
        if plan.kinds.large.has(kind) {
            layers /= plan.cells_per_layer(kind);
        }
        let points = plan.traits(kind).points.unwrap_or(plan.rules.points.layer);
        self.extra.worn[usize::from(kind)] += layers;
        self.common.score += u64::from(layers) * u64::from(points);
    }

    /// Sets off the last rules of the actors whose layers have `ended`, and stops following them.
    #[inline(never)]
    fn bid_farewell(&mut self, plan: Plan<'_, W>, ended: Hits<W>) {
        let mut index = 0;
        while let Some(&actor) = self.extra.actors.get(index) {
            if (actor.cells & self.of_kind(actor.kind) & ended[plan.group(actor.kind)]).any() {
                self.raise(plan, Trigger::Gone, index);
                self.extra.actors.remove(index);
                self.extra.spent &= !actor.cells.when(plan.traits(actor.kind).worn_in_parts);
            } else {
                index += 1;
            }
        }
    }

    #[inline(never)]
    fn uncover(&mut self, plan: Plan<'_, W>, ended: Hits<W>) {
        let risen = self.surface(plan, ended);
        for index in 0..self.extra.actors.len() {
            let actor = self.extra.actors[index];
            if (actor.cells & risen[plan.group(actor.kind)]).any() && self.is_outer(&actor) {
                self.raise(plan, Trigger::Uncovered, index);
            }
        }
    }

    #[cold]
    fn record_wear(
        &self,
        plan: Plan<'_, W>,
        hits: Hits<W>,
        exited: Bits<W>,
        watch: &mut Watch<'_>,
    ) {
        for (kinds, worn) in [plan.kinds.under, plan.kinds.top].into_iter().zip(hits) {
            for kind in kinds {
                let piece = |cell| self.piece_of(plan, kind, cell);
                watch.each(
                    Event::PiecesHit,
                    worn & self.of_kind(kind) & self.seen(plan, kind),
                    piece,
                );
            }
        }
        for kind in plan.kinds.exiting | plan.kinds.climbing {
            let piece = |cell| self.piece_of(plan, kind, cell);
            watch.each(Event::Exited, exited & self.of_kind(kind), piece);
        }
    }
}
