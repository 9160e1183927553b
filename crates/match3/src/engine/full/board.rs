//! Tiles and pieces, as bit planes.
//!
//! Each kind of piece has a plane. A cell has two outer pieces at most, so two counts of layers
//! serve all kinds. Here `tiles.open` is the cells that hold a tile, and it moves with them.

use super::extra::{Extra, Lazy};
use super::kinds::{Having, KindSet};
use super::plan::Plan;
use crate::engine::bits::Bits;
use crate::engine::common::Common;
use crate::engine::layers::Layers;
use crate::engine::runs::Runs;
use crate::engine::sink::Planes;
use crate::engine::swaps::Swaps;
use crate::engine::tiles::Tiles;
use crate::level::placing::footprint;
use crate::level::{MAX_DROPS, SpecialRule};
use crate::piece::MAX_KINDS;
use crate::{Level, Special, Square, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board<const W: usize> {
    pub(crate) common: Common<W>,
    pub(crate) tiles: Tiles<W>,
    pub(crate) propellers: Bits<W>,
    pub(super) kinds: [Bits<W>; MAX_KINDS],
    pub(crate) under: Layers<W, 3>,
    pub(crate) top: Layers<W, 3>,
    /// How many tiles of each wanted color, and pieces of each kind, have gone.
    pub(super) collected: [u32; 10],
    pub(super) removed: [u32; MAX_KINDS],
    /// How often each drop came.
    pub(super) dropped: [u32; MAX_DROPS],
    pub(crate) extra: Lazy<W>,
}

impl<const W: usize> Board<W> {
    pub(super) fn new(level: &Level, plan: Plan<'_, W>) -> Self {
        let common = Common::new(level);
        let mut board = Self {
            tiles: Tiles::empty(common.undealt),
            common,
            propellers: Bits::NONE,
            kinds: [Bits::NONE; MAX_KINDS],
            under: Layers::NONE,
            top: Layers::NONE,
            collected: [0; 10],
            removed: [0; MAX_KINDS],
            dropped: [0; MAX_DROPS],
            extra: Lazy::default(),
        };

        for cell in level.layout.cells() {
            let bit = Bits::of(cell, level.rules.rows);
            if let Square::Tile(tile) = level.layout.squares[cell] {
                board.put(bit, tile);
                let lacks_color = tile.special().is_some_and(|sort| level.is_colored(sort));
                board.common.undealt |= bit.when(lacks_color && tile.color().is_none());
            }
            for piece in level.layout.pieces(cell) {
                board.stack(plan, piece.kind, bit, piece.layers);
                if plan.kinds.stateful.has(piece.kind) && piece.state.part == [0, 0] {
                    let cells = footprint(cell, plan.traits(piece.kind).size).map(|it| it.0);
                    board.follow(piece.kind, Bits::of_all(cells, level.rules.rows), piece.state);
                }
            }
        }
        board
    }

    pub(super) fn tile(&self, cell: Bits<W>) -> Tile {
        match self.tiles.get(cell) {
            tile if (self.propellers & cell).any() => Tile::Propeller(tile.color().unwrap_or(0)),
            tile => tile,
        }
    }

    pub(super) fn put(&mut self, cell: Bits<W>, tile: Tile) {
        self.tiles.put(cell, tile);
        self.tiles.open |= cell;
        self.propellers = (self.propellers & !cell) | cell.when(matches!(tile, Tile::Propeller(_)));
    }

    #[inline(always)]
    pub(super) fn remove_tiles(&mut self, cells: Bits<W>) {
        self.tiles.remove(cells);
        self.tiles.open &= !cells;
        self.propellers &= !cells;
    }

    /// Puts new pieces on `cells`, which must have room for them.
    #[inline(always)]
    pub(super) fn lay(&mut self, plan: Plan<'_, W>, kind: u8, cells: Bits<W>) {
        match plan.is_extended {
            true => self.lay_new(plan, kind, cells),
            false => self.lay_outer(plan, kind, cells, plan.traits(kind).layers),
        }
    }

    /// Puts layers on `cells` that have none on the floor, or none above it.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn lay_outer(&mut self, plan: Plan<'_, W>, kind: u8, cells: Bits<W>, layers: u8) {
        self.kinds[usize::from(kind)] |= cells;
        let counts = if plan.kinds.under.has(kind) { &mut self.under } else { &mut self.top };
        counts.lay(cells, layers);
    }

    #[inline(always)]
    pub(crate) fn layers(&self, plan: Plan<'_, W>, kind: u8) -> &Layers<W, 3> {
        if plan.kinds.under.has(kind) { &self.under } else { &self.top }
    }

    #[inline(always)]
    pub(crate) fn of_kind(&self, kind: u8) -> Bits<W> {
        self.kinds[usize::from(kind)]
    }

    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(crate) fn of_kinds(&self, kinds: KindSet) -> Bits<W> {
        let mut cells = Bits::NONE;
        for kind in kinds {
            cells |= self.of_kind(kind);
        }
        cells
    }

    /// The outer pieces of one of `kinds` that have a trait with the layers that they have now.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn having(&self, plan: Plan<'_, W>, having: &Having, kinds: KindSet) -> Bits<W> {
        let cells = self.of_kinds(having.always & kinds);
        match plan.rare(having.sometimes & kinds).is_empty() {
            true => cells,
            false => cells | self.having_now(plan, having, kinds),
        }
    }

    #[inline(never)]
    fn having_now(&self, plan: Plan<'_, W>, having: &Having, kinds: KindSet) -> Bits<W> {
        (having.sometimes & kinds).fold(Bits::NONE, |cells, kind| {
            let layers = self.layers(plan, kind).among(having.layers[usize::from(kind)]);
            cells | (self.of_kind(kind) & layers)
        })
    }

    /// The tiles that have no piece on them, and are not special.
    #[inline(always)]
    pub(super) fn plain(&self) -> Bits<W> {
        self.bare() & !self.specials()
    }

    /// Other special tiles without a color differ from these by their planes.
    #[inline(always)]
    pub(crate) fn color_bombs(&self) -> Bits<W> {
        self.tiles.color_bombs() & !(self.tiles.sideways | self.tiles.upright | self.propellers)
    }

    /// The special tiles whose rule passes a `test`.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn such_specials(
        &self,
        plan: Plan<'_, W>,
        test: fn(&SpecialRule) -> bool,
    ) -> Bits<W> {
        let mut cells = Bits::NONE;
        for sort in Special::ALL {
            cells |= self.of_sort(Some(sort)).when(test(plan.rules.special(sort)));
        }
        cells
    }

    /// The tiles with no piece on them.
    #[inline(always)]
    pub(super) fn bare(&self) -> Bits<W> {
        self.tiles.open & !self.top.cells()
    }

    #[inline(always)]
    pub(super) fn specials(&self) -> Bits<W> {
        self.tiles.specials() | self.propellers
    }

    /// The special tiles of one `sort`, or of all.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(crate) fn of_sort(&self, sort: Option<Special>) -> Bits<W> {
        match sort {
            Some(Special::Stripe) => self.tiles.sideways ^ self.tiles.upright,
            Some(Special::Bomb) => self.tiles.sideways & self.tiles.upright,
            Some(Special::ColorBomb) => self.color_bombs(),
            Some(Special::Propeller) => self.propellers,
            None => self.specials(),
        }
    }

    /// The tiles that can match.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn matchable(&self, plan: Plan<'_, W>) -> Tiles<W> {
        let (mut matchable, kinds) = (self.tiles, &plan.kinds);
        let hidden = self.having(plan, &kinds.hiding, kinds.top)
            | self.beneath_having(plan, &kinds.hiding_beneath);
        matchable.remove(hidden);
        matchable.open &= !hidden;
        matchable
    }

    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn runs(&self, plan: Plan<'_, W>) -> Runs<W> {
        Runs::find_with(&self.matchable(plan), plan.has_propellers)
    }

    /// The tiles and pieces that can be swapped.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn swappable(&self, plan: Plan<'_, W>) -> Bits<W> {
        let pieces = self.having(plan, &plan.kinds.swapping, plan.kinds.top);
        self.bare() | (pieces & !self.beneath_having(plan, &plan.kinds.stuck_beneath))
    }

    /// Notes the legal swaps and taps, and returns whether there are any.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn find_moves(&mut self, plan: Plan<'_, W>) -> bool {
        let (mut free, pairable) = (self.swappable(plan), self.pairable(plan));
        let mut swaps = Swaps::matching(&self.matchable(plan), plan.has_propellers)
            | Swaps::pairings(self.specials(), self.wild(plan)).within(pairable);
        if plan.is_extended {
            free |= self.empty(plan).when(plan.rules.swap_into_empty);
        }
        if plan.is_extended && plan.fires_by_touch {
            swaps = swaps | Swaps::pairings(Bits::NONE, self.fired_by_swap(plan));
            self.extra.taps = self.such_specials(plan, |special| special.by_tap) & pairable;
        }
        self.common.swaps = swaps.within(free);
        self.common.swaps.any() || (plan.is_extended && self.extra.taps.any())
    }

    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn exchange(&mut self, plan: Plan<'_, W>, pair: Bits<W>) {
        self.moving(plan).change(
            pair,
            #[inline(always)]
            |plane| plane.exchanged(pair),
        );
    }

    /// The planes of all that can move.
    #[inline(always)]
    pub(super) fn moving(&mut self, plan: Plan<'_, W>) -> Moving<'_, W> {
        Moving {
            board: self,
            kinds: plan.kinds.moving,
            buried: plan.kinds.buried,
            is_extended: plan.is_extended,
        }
    }

    /// The planes of all that lies above the floor, fixed or not.
    #[inline(always)]
    pub(super) fn carried(&mut self, plan: Plan<'_, W>) -> Moving<'_, W> {
        Moving { board: self, kinds: plan.kinds.top, buried: plan.kinds.buried, is_extended: true }
    }
}

pub(super) struct Moving<'a, const W: usize> {
    board: &'a mut Board<W>,
    kinds: KindSet,
    buried: KindSet,
    is_extended: bool,
}

impl<const W: usize> Planes<W> for Moving<'_, W> {
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    fn change(&mut self, moved: Bits<W>, change: impl Fn(Bits<W>) -> Bits<W>) {
        let board = &mut *self.board;
        // An extended level has many planes, most of which stay as they are, so it pays to ask.
        let is_extended = self.is_extended;
        let may_change = |plane: Bits<W>| !is_extended || (plane & moved).any();
        board.tiles.open = change(board.tiles.open);
        if may_change(board.propellers) {
            board.propellers = change(board.propellers);
        }
        let has_pieces = !self.kinds.is_empty() && may_change(board.top.cells());
        if has_pieces {
            for digit in &mut board.top.0 {
                if may_change(*digit) {
                    *digit = change(*digit);
                }
            }
            for kind in self.kinds {
                board.kinds[usize::from(kind)] = change(board.of_kind(kind));
            }
        }
        if is_extended {
            let Extra { actors, buried, lit, .. } = &mut *board.extra;
            if lit.any() {
                *lit = change(*lit);
            }
            if has_pieces {
                for actor in actors {
                    if may_change(actor.cells) && self.kinds.has(actor.kind) {
                        actor.cells = change(actor.cells);
                    }
                }
                for kind in self.kinds & self.buried {
                    for digit in &mut buried[usize::from(kind)].0 {
                        if may_change(*digit) {
                            *digit = change(*digit);
                        }
                    }
                }
            }
        }
        board.tiles.for_each_plane(true, change);
    }
}
