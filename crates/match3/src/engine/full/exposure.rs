//! The [`Exposure`] of a board with any pieces and rules.

use super::board::Board;
use super::kinds::KindSet;
use super::plan::Plan;
use crate::Special;
use crate::engine::bits::Bits;
use crate::engine::exposure::{Exposure, Hit, Hits, Wear};
use crate::spec::Trigger;

impl<const W: usize> Board<W> {
    /// How this board answers a swap. The caller must see to floors that spread under runs.
    #[inline(always)]
    pub(crate) fn exposure(&self, plan: Plan<'_, W>) -> Exposure<W> {
        let (kinds, tiles, bare) = (&plan.kinds, self.matchable(plan), self.bare());
        let (under, top) = (self.wear_of(plan, kinds.under), self.wear_of(plan, kinds.top));
        let vanishing = self.of_kinds(kinds.vanishing) & self.tiles.open;
        // A piece that moves with its tile could uncover a floor, or fill the way to an exit.
        let carried = (self.swappable(plan) & vanishing & top.within & !top.beside & tiles.open)
            .when(!under.beside.any() && kinds.exiting.is_empty());
        let mut exposure = Exposure {
            tiles,
            squares: plan.has_propellers,
            colors: self.common.rules.colors,
            bare,
            uncovered: !self.top.cells(),
            loose: (bare | carried).when(!self.on_exits(plan).any()),
            vanishing: [bare | (vanishing & top.within), bare | (vanishing & top.blasted)],
            under,
            top,
            specials: self.specials(),
            wild: self.wild(plan),
            unforeseen: self.propellers,
            color_bombs: self.color_bombs(),
            eventful: Hits::NONE,
        };
        exposure.eventful[Hit::Gone] = self.tiles.open & !tiles.open;
        exposure.eventful[Hit::Top] =
            (vanishing & top.beside) | self.of_kinds(kinds.exiting | kinds.climbing);
        for kind in kinds.worn_beside_one {
            // The tile that ends up beside the piece may come from one cell farther.
            let reach = self.of_kind(kind).with_neighbors().with_neighbors();
            exposure.eventful[Hit::Gone] |=
                reach & tiles.of_color(plan.traits(kind).color.unwrap_or(0));
            exposure.loose &= !self.of_kind(kind);
        }
        if plan.is_extended {
            self.expose_rules(plan, &mut exposure);
        }
        exposure
    }

    /// Pieces that mind the color of a run beside them count as worn by any.
    #[inline(always)]
    fn wear_of(&self, plan: Plan<'_, W>, group: KindSet) -> Wear<W> {
        let fussy = self.of_kinds(plan.rare(plan.kinds.fussy & group));
        Wear {
            within: self.having(plan, &plan.kinds.worn_by_run, group),
            beside: self.having(plan, &plan.kinds.worn_beside_any, group) | fussy,
            blasted: self.having(plan, &plan.kinds.worn_by_blast, group),
        }
    }

    /// Marks all that stacks, and the rules of pieces and of the level, can set off.
    #[inline(always)]
    fn expose_rules(&self, plan: Plan<'_, W>, exposure: &mut Exposure<W>) {
        let kinds = &plan.kinds;
        let lively = kinds.stateful | kinds.lasting | kinds.returning | kinds.fussy;
        for (hit, group) in [(Hit::Under, kinds.under), (Hit::Top, kinds.top)] {
            exposure.eventful[hit] |=
                self.of_kinds(lively & group) | self.beneath(plan, kinds.buried & group);
        }
        for actor in self.extra.actors.iter().filter(|actor| kinds.watching.has(actor.kind)) {
            for act in &plan.acts[plan.acts_of[usize::from(actor.kind)].clone()] {
                let color = act.color.or(actor.state.color);
                let tiles = color.map_or(Bits::ALL, |color| self.tiles.of_color(color));
                exposure.eventful[Hit::Gone] |= tiles.when(act.when == Trigger::Vanish);
            }
        }
        for (sort, is_plain) in Special::ALL.into_iter().zip(plan.are_plain_blasts) {
            exposure.unforeseen |= self.of_sort(Some(sort)).when(!is_plain);
        }
        exposure.loose &= !self.fired_by_swap(plan);
    }
}
