//! Two special tiles that are swapped with each other, or a color bomb with any tile.

use super::blast::{Damage, Sortie};
use super::board::Board;
use super::plan::Plan;
use crate::engine::bits::Bits;
use crate::engine::blast::commonest;
use crate::engine::runs::Made;
use crate::{Special, Tile};

impl<const W: usize> Board<W> {
    /// The tiles that can be tapped or paired: those without a piece, or with one that allows it.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn pairable(&self, plan: Plan<'_, W>) -> Bits<W> {
        if plan.rare(plan.kinds.pairing).is_empty() {
            return self.bare();
        }
        let marked = self.of_kinds(plan.kinds.pairing) & self.tiles.open;
        self.bare() | (marked & !self.beneath(plan, plan.kinds.top & plan.kinds.buried))
    }

    /// The color bombs that pair with any tile.
    #[inline(always)]
    pub(super) fn wild(&self, plan: Plan<'_, W>) -> Bits<W> {
        self.color_bombs().when(plan.rules.special(Special::ColorBomb).by_swap)
    }

    /// Whether swapping `pair` sets it off by itself.
    #[inline(always)]
    pub(super) fn is_pairing(&self, plan: Plan<'_, W>, pair: Bits<W>) -> bool {
        let specials = pair & self.specials();
        specials.any()
            && ((pair & self.wild(plan)).any() || specials == pair)
            && !(pair & !self.pairable(plan)).any()
            && pair != pair.first()
    }

    /// Sets off a `pair`, and returns the flights that it makes before any other propeller's.
    #[inline(never)]
    pub(super) fn pairing(
        &mut self,
        plan: Plan<'_, W>,
        damage: &mut Damage<W>,
        pair: Bits<W>,
    ) -> Sortie<W> {
        // The second is a color bomb if there is one, and otherwise a propeller if there is one.
        let mut cells = [pair.first(), pair ^ pair.first()];
        if (cells[0] & (pair & self.color_bombs()).or_else(self.propellers)).any() {
            cells.reverse();
        }
        let (partner, lead) = (self.tile(cells[0]), self.tile(cells[1]));
        let mut sortie = Sortie { from: cells[1], flights: 0, cargo: None };
        self.shoot(plan, damage, pair, pair);
        if lead == Tile::ColorBomb && partner != Tile::ColorBomb {
            self.convert(plan, damage, pair, cells[0]);
        }
        let Some(sorts) = partner.special().zip(lead.special()) else { return sortie };
        let index = Special::pair_index(sorts.into());
        let center = if plan.rules.pairs_on_both { pair } else { pair.first() };
        let area = plan.pairings[index].around(center, self.stripe_stops(plan));
        self.shoot(plan, damage, pair, area);
        let rule = &plan.rules.pairings[index];
        if sorts.1 == Special::Propeller {
            sortie.flights = rule.flights;
            sortie.cargo = Some(partner).filter(|_| sorts.0 != Special::Propeller);
        }
        if plan.is_extended {
            self.extra.pairings[index] += 1;
            self.extra.pending = (damage.struck & plan.floor).when(rule.again);
            self.common.score += u64::from(plan.rules.points.pairing);
        }
        sortie
    }

    /// A color bomb takes the tiles of its `partner`'s color, or of the commonest if that has none.
    /// The partner and the plain ones go off as the partner would.
    fn convert(
        &mut self,
        plan: Plan<'_, W>,
        damage: &mut Damage<W>,
        pair: Bits<W>,
        partner: Bits<W>,
    ) {
        let (matchable, tile) = (self.matchable(plan), self.tile(partner));
        let chosen = match tile.color() {
            Some(color) => matchable.of_color(color),
            None => commonest(&matchable, self.common.rules.colors),
        };
        self.take_color(plan, damage, pair, chosen);
        let (copies, mut tiles) = ((chosen & !self.specials()) | partner, Made::NONE);
        match tile.special() {
            Some(Special::Stripe) => {
                (tiles.sideways, tiles.upright) =
                    (copies & !Bits::CHECKERED, copies & Bits::CHECKERED);
            }
            Some(Special::Bomb) => (tiles.sideways, tiles.upright) = (copies, copies),
            Some(Special::Propeller) => tiles.propellers = (copies & self.bare()) | partner,
            Some(Special::ColorBomb) | None => {}
        }
        self.go_off(plan, damage, &tiles);
    }
}
