//! The [`Prices`] that the goals of a position set. Each mirrors a term of its [worth](super::worth).

use super::prices::{Prices, TOO_HIGH};
use super::worth::{
    CELL_TO_COVER, LAYER_IN_THE_WAY, LAYER_TO_CLEAR, MOST_STEPS, SPECIAL_TO_FIRE, STEP_TO_EXIT,
    TILE_TO_COLLECT,
};
use crate::engine::{Bits, Board, Classic, Hit, KindSet, POINTS, Plan, Wear};
use crate::{Goal, Piece, Special};

/// The `left` of a rate whose hits meet no goal.
const NEVER_MET: u32 = u32::MAX;

impl<const W: usize> Prices<W> {
    #[inline(always)]
    pub(super) fn of_classic(game: &Classic<W>) -> Self {
        let Classic { common, left, crates, .. } = game;
        let mut prices = Self::new(game.exposure(), common.rules.specials);
        for color in game.wanted_colors() {
            prices.collect(color, left.get(Goal::Collect(color)));
        }
        let wanted = |kind| match left.get(Goal::Clear(kind)) {
            0 => (0, NEVER_MET),
            layers => (LAYER_TO_CLEAR, layers),
        };
        let (jelly, crate_goal) = (wanted(Piece::JELLY), wanted(Piece::CRATE));
        prices.add(Hit::Under, Bits::ALL, jelly.0, jelly.1);
        prices.add(Hit::Top, crates.cells(), LAYER_IN_THE_WAY + crate_goal.0, crate_goal.1);
        match left.get(Goal::Score) {
            0 if common.has_goals => {}
            0 => prices.add_for_each_tile(POINTS.into(), NEVER_MET),
            points => prices.add_for_each_tile(POINTS.into(), points.div_ceil(POINTS)),
        }
        prices
    }

    /// `board` must be without the hidden pieces that a player does not know of.
    #[inline(always)]
    pub(super) fn of_board(board: &Board<W>, plan: Plan<'_, W>) -> Self {
        let kinds = &plan.kinds;
        let mut prices = Self::new(board.exposure(plan), board.common.rules.specials);
        let (mut counts_points, mut is_open) = (!board.common.has_goals, !board.common.has_goals);
        let (mut in_the_way, mut spreading) = (board.top.cells(), kinds.spreading_under_runs);
        for &(goal, needed) in &plan.goals {
            let left = board.left(plan, goal, needed);
            is_open |= left > 0;
            match goal {
                Goal::Floor(kind) if left > 0 && prices.cover(board, plan, kind, left) => {
                    spreading = KindSet::default();
                }
                // Wearing a floor undoes its goal, even one that is met.
                Goal::Floor(kind) => prices.exposure.eventful[Hit::Under] |= board.of_kind(kind),
                _ if left == 0 => {}
                Goal::Collect(color) => prices.collect(color, left),
                Goal::Score => {
                    prices.cap(1, left);
                    counts_points = true;
                }
                Goal::Fire(sort) => prices.fire(sort, left, board.of_sort(sort).count()),
                // What counts for pairings is where the special tiles lie.
                Goal::Pair(_) => {
                    prices.made[..4].fill(TOO_HIGH);
                    prices.fired.fill(TOO_HIGH);
                    prices.exposure.loose &= !prices.exposure.specials;
                }
                Goal::Clear(kind) | Goal::Remove(kind) | Goal::Layers(kind) => {
                    if kinds.exiting.has(kind) {
                        prices.lead_out(board, plan, kind, left);
                    } else {
                        prices.wear_down(board, plan, (goal, left), kind, &mut in_the_way);
                    }
                }
            }
        }
        let Wear { within, beside, blasted } = prices.exposure.top;
        prices.add(Hit::Top, in_the_way & (within | beside | blasted), LAYER_IN_THE_WAY, NEVER_MET);
        prices.exposure.eventful[Hit::Reached] |= board.all_of(plan, spreading);
        prices.exposure.loose = prices.exposure.loose.when(is_open);
        if !plan.leaves_as_usual {
            prices.made[..4].fill(TOO_HIGH);
        }
        if counts_points {
            prices.score(board, plan);
        }
        if !board.common.rules.specials {
            prices.made.fill(0);
        }
        prices
    }

    #[inline(always)]
    fn collect(&mut self, color: u8, left: u32) {
        let tiles = self.exposure.tiles.of_color(color).when(left > 0);
        self.add(Hit::Gone, tiles, TILE_TO_COLLECT, left);
    }

    /// Prices the layers of a `kind` that a goal asks for. If they are also `in_the_way`, one rate
    /// pays for both, so their cells are taken out of that set.
    #[inline(always)]
    fn wear_down(
        &mut self,
        board: &Board<W>,
        plan: Plan<'_, W>,
        (goal, left): (Goal, u32),
        kind: u8,
        in_the_way: &mut Bits<W>,
    ) {
        let (cells, is_top) = (board.of_kind(kind), plan.kinds.top.has(kind));
        let hit = if is_top { Hit::Top } else { Hit::Under };
        let more = if is_top && (cells & *in_the_way).any() { LAYER_IN_THE_WAY } else { 0 };
        *in_the_way &= !cells.when(is_top);
        let mut counted = cells;
        if goal == Goal::Remove(kind) {
            counted &= board.layers(plan, kind).among(1 << 1);
            self.add(hit, cells & !counted, more + LAYER_IN_THE_WAY, NEVER_MET);
        }
        self.add(hit, counted, more + LAYER_TO_CLEAR, left);
        if plan.kinds.hidden.has(kind) {
            // It may lie beneath any piece of its stack.
            self.add(hit, Bits::ALL, LAYER_IN_THE_WAY, NEVER_MET);
            self.exposure.eventful[hit] |= cells;
        }
    }

    /// Prices the points of tiles, special tiles and layers.
    #[inline(always)]
    fn score(&mut self, board: &Board<W>, plan: Plan<'_, W>) {
        let points = &plan.rules.points;
        self.add_for_each_tile(points.tile.into(), NEVER_MET);
        if !plan.is_extended {
            return;
        }
        for sort in 0..4 {
            self.made[sort] += i64::from(points.made[sort]);
            self.fired[sort] += i64::from(points.fired[sort]);
        }
        for (hit, kinds) in [(Hit::Under, plan.kinds.under), (Hit::Top, plan.kinds.top)] {
            for kind in kinds {
                let each = plan.traits(kind).points.unwrap_or(points.layer);
                self.add(hit, board.of_kind(kind), each.into(), NEVER_MET);
            }
        }
    }

    /// Prices the special tiles for a goal of firing `left` more, of which so many are `ready`.
    #[inline(always)]
    fn fire(&mut self, wanted: Option<Special>, left: u32, ready: u32) {
        // One swap can make two, of which the second might not count.
        let more = [0, TOO_HIGH, SPECIAL_TO_FIRE / 2][left.saturating_sub(ready).min(2) as usize];
        for sort in Special::ALL.into_iter().filter(|&sort| wanted.is_none_or(|it| it == sort)) {
            self.made[sort as usize] += more;
            self.fired[sort as usize] += if left == 1 { TOO_HIGH } else { SPECIAL_TO_FIRE / 2 };
        }
        self.cap(SPECIAL_TO_FIRE / 2, left.max(2));
    }

    /// Prices the spreading of a floor that is to cover `left` more cells, if it is the only piece
    /// on the floor and does nothing else.
    #[inline(always)]
    fn cover(&mut self, board: &Board<W>, plan: Plan<'_, W>, kind: u8, left: u32) -> bool {
        let (kinds, laid) = (&plan.kinds, board.of_kind(kind));
        let Wear { within, beside, blasted } = self.exposure.under;
        let is_plain = [kinds.under, kinds.spreading_under_runs] == [KindSet::only(kind); 2]
            && !(kinds.stateful | kinds.hidden).has(kind)
            && !(within | beside | blasted).any()
            && plan.goals.iter().all(|(goal, _)| goal.piece() != Some(kind));
        if is_plain {
            self.spread(laid, plan.floor & !laid);
            self.cap(CELL_TO_COVER, left);
        }
        is_plain
    }

    /// Prices the holes beneath the pieces of a `kind`, of which `left` more must reach an exit.
    #[inline(always)]
    fn lead_out(&mut self, board: &Board<W>, plan: Plan<'_, W>, kind: u8, left: u32) {
        let (pieces, bare) = (board.of_kind(kind), self.exposure.bare);
        let hole_makers = self.exposure.hole_makers();
        for cell in pieces.singles() {
            let way = plan.way_out(cell);
            let steps = way.steps.map_or(MOST_STEPS, i64::from);
            let is_linear = pieces.count() <= left
                && (i64::from(way.beneath.count())..=MOST_STEPS).contains(&steps);
            let each = if is_linear { STEP_TO_EXIT } else { TOO_HIGH };
            self.add(Hit::Reached, way.beneath & bare, each, NEVER_MET);
            self.exposure.eventful[Hit::Top] |= way.beneath & hole_makers;
        }
        self.counts_holes = board.common.rules.specials;
        if plan.kinds.hidden.has(kind) {
            self.add(Hit::Top, Bits::ALL, LAYER_IN_THE_WAY, NEVER_MET);
        }
    }
}
