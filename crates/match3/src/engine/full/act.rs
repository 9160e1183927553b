//! What the rules of pieces do. Each action narrows the cells of its shape to those it can work on,
//! and picks from them.

use super::board::Board;
use super::extra::{Actor, Cue};
use super::kinds::KindSet;
use super::plan::{Plan, Tables};
use crate::engine::bits::Bits;
use crate::engine::kernel::Portable;
use crate::engine::watch::Watch;
use crate::level::{Act, Item};
use crate::spec::{Action, Leftover, Tint, Trigger};
use crate::{Placement, Tile};

/// The piece whose rule it is.
struct Subject<const W: usize> {
    actor: Actor<W>,
    /// Its place among the actors, unless it is gone.
    index: Option<usize>,
    /// Its own color, or that of its tile, or 0.
    color: u8,
}

impl<const W: usize> Board<W> {
    #[inline(always)]
    pub(super) fn act(
        &mut self,
        plan: Plan<'_, W>,
        cue: &Cue<W>,
        ticks: u32,
        watch: &mut Watch<'_>,
    ) {
        let (act, index) = (&plan.acts[usize::from(cue.act)], self.index_of(cue.actor.id));
        match (act.then, act.whom, index) {
            (Action::Count, None, Some(index)) => self.count(plan, index, ticks),
            _ => self.act_on_board(plan, cue, index, ticks, watch),
        }
    }

    #[inline(always)]
    pub(super) fn index_of(&self, id: u32) -> Option<usize> {
        self.extra.actors.iter().position(|actor| actor.id == id)
    }

    #[inline(never)]
    fn act_on_board(
        &mut self,
        plan: Plan<'_, W>,
        cue: &Cue<W>,
        index: Option<usize>,
        ticks: u32,
        watch: &mut Watch<'_>,
    ) {
        let (act, stencil) =
            (&plan.acts[usize::from(cue.act)], &plan.stencils[usize::from(cue.act)]);
        let actor = index.map_or(cue.actor, |index| self.extra.actors[index]);
        let present = index.map(|_| self.tile_color(plan, &actor)).filter(|&color| color > 0);
        let color = actor.state.color.or(present).unwrap_or(cue.tile_color);
        let subject = Subject { actor, index, color };
        let stops = self.stripe_stops(plan).when(act.then == Action::Blast);
        let area = stencil.as_ref().map_or(actor.cells, |it| it.around(actor.cells, stops));
        let area = area & plan.floor;
        self.extra.single_cells += actor.cells.when(stencil.is_some()).count();
        match act.then {
            Action::Blast => {
                let cells = self.pick_some(area, act.count);
                self.extra.pending |= cells;
                self.note_shot(plan, actor.cells, cells);
            }
            Action::Recolor => self.recolor(plan, act, &subject, area),
            Action::Put => self.put_things(plan, act, &subject, area),
            Action::Wear => self.wear_others(plan, act, &subject, area, watch),
            Action::Count | Action::Reset | Action::Step => {
                for id in self.targets(act, &subject, area) {
                    match (act.then, self.index_of(id)) {
                        (_, None) => {}
                        (Action::Count, Some(index)) => self.count(plan, index, ticks),
                        (Action::Step, Some(index)) => self.step(plan, index, act.blocked, watch),
                        (_, Some(index)) => {
                            let actor = &mut self.extra.actors[index];
                            actor.state.counter = Some(actor.start);
                        }
                    }
                }
            }
            Action::Lose if self.extra.is_lost => {}
            Action::Lose => (self.extra.is_lost, self.extra.lost_to) = (true, actor.kind),
            // A conveyor is no actor. Its track moves in a phase of its own.
            Action::Carry => {}
        }
    }

    /// So many of `cells` at random, or all of them.
    pub(super) fn pick_some(&mut self, cells: Bits<W>, count: Option<u32>) -> Bits<W> {
        let count = count.unwrap_or(u32::MAX).min(cells.count());
        self.extra.single_cells += count;
        if count == cells.count() {
            return cells;
        }
        (0..count).fold(Bits::NONE, |picked, _| picked | self.pick(Portable, cells & !picked))
    }

    /// The numbers of the actors that a rule concerns, oldest first.
    fn targets(&mut self, act: &Act, subject: &Subject<W>, area: Bits<W>) -> Vec<u32> {
        let Some(kinds) = act.whom.map(KindSet) else { return vec![subject.actor.id] };
        let is_near = |actor: &&Actor<W>| kinds.has(actor.kind) && (actor.cells & area).any();
        let mut ids = Vec::from_iter(self.extra.actors.iter().filter(is_near).map(|it| it.id));
        while ids.len() > act.count.unwrap_or(u32::MAX) as usize {
            ids.remove(self.common.random.below(ids.len()));
        }
        ids.truncate(self.extra.fuel as usize + 1);
        self.extra.fuel -= ids.len().saturating_sub(1) as u32;
        ids
    }

    /// A counter that runs out starts again, unless that loses the game.
    #[inline(always)]
    fn count(&mut self, plan: Plan<'_, W>, index: usize, ticks: u32) {
        let actor = &mut self.extra.actors[index];
        let left = u32::from(actor.state.counter.unwrap_or(0)).saturating_sub(ticks) as u16;
        let restarts = left == 0 && !plan.kinds.threatening.has(actor.kind);
        actor.state.counter = Some(if restarts { actor.start } else { left });
        if left == 0 {
            self.raise(plan, Trigger::Zero, index);
        }
    }

    /// The color that a rule gives to something that has the color `old`, or 0.
    fn tint(&mut self, plan: Plan<'_, W>, act: &Act, subject: &Subject<W>, old: u8) -> u8 {
        let dealt = &plan.dealt_colors;
        match act.to {
            Tint::Color(color) => color as u8,
            Tint::Own if subject.color > 0 => subject.color,
            Tint::Next => dealt.iter().copied().find(|&color| color > old).unwrap_or(dealt[0]),
            Tint::Own | Tint::Random => dealt[self.common.random.below(dealt.len())],
        }
    }

    /// Without a shape, it is the piece's own color that changes, or else that of its tile.
    fn recolor(&mut self, plan: Plan<'_, W>, act: &Act, subject: &Subject<W>, area: Bits<W>) {
        let own = subject.index.zip(subject.actor.state.color).filter(|_| act.shape.is_none());
        if let Some((index, old)) = own {
            let color = self.tint(plan, act, subject, old);
            return self.extra.actors[index].state.color = Some(color);
        }
        let tiles = match (&act.shape, act.to) {
            (None, _) => self.tiles.colored(),
            (_, Tint::Color(color)) => self.plain() & !self.tiles.of_color(color as u8),
            (_, Tint::Own) => self.plain() & !self.tiles.of_color(subject.color),
            (_, Tint::Next | Tint::Random) => self.plain(),
        };
        for cell in self.pick_some(area & tiles, act.count).singles() {
            let color = self.tint(plan, act, subject, self.tiles.color_at(cell));
            self.put(cell, self.tile(cell).with_color(color));
        }
    }

    fn put_things(&mut self, plan: Plan<'_, W>, act: &Act, subject: &Subject<W>, area: Bits<W>) {
        let is_on = plan.traits(subject.actor.kind).placement == Placement::On;
        let own = subject.actor.cells.when(is_on && subject.index.is_some()) & self.tiles.open;
        let room = |board: &Self, item: Item| match item {
            Item::Piece(kind) if plan.kinds.under.has(kind) => board.room_on_floor(plan, kind),
            Item::Piece(_) => board.plain() | board.empty(plan),
            Item::Tile(_) => board.plain() | board.empty(plan) | own,
        };
        let any_room = act.what.iter().fold(Bits::NONE, |cells, &item| cells | room(self, item));
        for cell in self.pick_some(area & any_room, act.count).singles() {
            let count = act.what.len();
            let item = act.what[if count == 1 { 0 } else { self.common.random.below(count) }];
            match item {
                _ if !(room(self, item) & cell).any() => {}
                Item::Piece(kind) => {
                    self.remove_tiles(cell.when(plan.kinds.instead.has(kind)));
                    self.lay_new(plan, kind, cell);
                }
                Item::Tile(sort) => {
                    let color = self.tint(plan, act, subject, self.tiles.color_at(cell));
                    self.put(cell, plan.tile(sort, cell, color));
                }
            }
        }
    }

    fn wear_others(
        &mut self,
        plan: Plan<'_, W>,
        act: &Act,
        subject: &Subject<W>,
        area: Bits<W>,
        watch: &mut Watch<'_>,
    ) {
        let own = KindSet(u16::from(subject.index.is_some()) << subject.actor.kind);
        let kinds = act.whom.map_or(own, KindSet);
        let parts = self.extra.spent & self.of_kinds(kinds & plan.kinds.top);
        let cells = self.pick_some(area & self.of_kinds(kinds) & !parts, act.count);
        let hits =
            [plan.kinds.under, plan.kinds.top].map(|group| cells & self.of_kinds(kinds & group));
        self.strike(plan, hits, watch);
    }

    /// [`Board::wear`] between stages, or after one.
    #[inline(never)]
    pub(super) fn strike(&mut self, plan: Plan<'_, W>, hits: [Bits<W>; 2], watch: &mut Watch<'_>) {
        self.report(plan, watch);
        self.wear(plan, hits, Bits::NONE, Bits::NONE, watch);
    }
}

impl<const W: usize> Tables<W> {
    /// The tile of this `sort` for one `cell`, in `color` if it can have one. Stripes alternate
    /// like a checkerboard.
    pub(super) fn tile(&self, sort: Leftover, cell: Bits<W>, color: u8) -> Tile {
        let tile = match sort {
            Leftover::None => Tile::Plain(color),
            Leftover::Stripe if (cell & Bits::CHECKERED).any() => Tile::ColumnStripe(color),
            Leftover::Stripe | Leftover::RowStripe => Tile::RowStripe(color),
            Leftover::ColumnStripe => Tile::ColumnStripe(color),
            Leftover::Bomb => Tile::Bomb(color),
            Leftover::ColorBomb => Tile::ColorBomb,
            Leftover::Propeller => Tile::Propeller(color),
        };
        let is_colored = tile.special().is_none_or(|sort| self.rules.special(sort).is_colored);
        if is_colored { tile } else { tile.with_color(0) }
    }
}
