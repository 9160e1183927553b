//! Special tiles going off among pieces, in waves. Propellers fly one at a time, between waves.

use super::board::Board;
use super::plan::Plan;
use crate::engine::bits::Bits;
use crate::engine::blast::{commonest, swept_by};
use crate::engine::kernel::Kernel;
use crate::engine::runs::{Made, Runs};
use crate::engine::watch::Watch;
use crate::{Special, Tile};

/// What has been done so far in one stage.
#[derive(Clone, Copy)]
pub(super) struct Damage<const W: usize> {
    /// The tiles that vanish.
    pub(super) gone: Bits<W>,
    /// The cells that a blast has reached.
    pub(super) struck: Bits<W>,
    /// The pieces on top that runs have worn, and those on the floor that a color bomb has.
    pub(super) worn: Bits<W>,
    pub(super) worn_under: Bits<W>,
    /// The tiles that a color bomb takes, if those wear their neighbors.
    pub(super) rubbed: Bits<W>,
    /// The tiles that would vanish if a blast reached them.
    pub(super) exposed: Bits<W>,
    /// The pieces on top that would lose a layer if a blast reached them.
    pub(super) breakable: Bits<W>,
    /// The special tiles that cannot go off again: those of a pairing, and those that were lit.
    pub(super) single: Bits<W>,
    /// The propellers that are yet to fly.
    pub(super) waiting: Bits<W>,
}

impl<const W: usize> Damage<W> {
    #[inline(always)]
    pub(super) fn new(gone: Bits<W>, worn: Bits<W>, exposed: Bits<W>, breakable: Bits<W>) -> Self {
        let [struck, worn_under, rubbed, single, waiting] = [Bits::NONE; 5];
        Self { gone, struck, worn, worn_under, rubbed, exposed, breakable, single, waiting }
    }
}

/// What can start a blast, besides the special tiles in runs.
pub(super) struct Fuses<const W: usize> {
    /// The swapped cells if they are a pairing, and those of any swap or tap.
    pub(super) pair: Bits<W>,
    pub(super) swapped: Bits<W>,
    pub(super) runs: Runs<W>,
}

/// The flights that one propeller has left, and the tile that it carries.
#[derive(Clone, Copy)]
pub(super) struct Sortie<const W: usize> {
    pub(super) from: Bits<W>,
    pub(super) flights: u32,
    pub(super) cargo: Option<Tile>,
}

impl<const W: usize> Board<W> {
    /// Whether the level's own rules may start a blast in this stage.
    #[inline(always)]
    pub(super) fn may_ignite(&self, plan: Plan<'_, W>, swapped: Bits<W>) -> bool {
        plan.is_extended
            && (plan.fires_when_made
                || (self.extra.lit
                    | self.extra.pending
                    | (swapped & self.specials()).when(plan.fires_by_touch))
                .any())
    }

    /// Sets off the `fuses`, and every special tile that vanishes.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn blast(
        &mut self,
        kernel: impl Kernel,
        plan: Plan<'_, W>,
        mut damage: Damage<W>,
        fuses: &Fuses<W>,
        watch: &mut Watch<'_>,
    ) -> Damage<W> {
        let (specials, mut spent) = (self.specials(), fuses.pair);
        let mut sortie = Sortie { from: Bits::NONE, flights: 0, cargo: None };
        let lit = if plan.is_extended { self.ignite(plan, &mut damage, fuses) } else { Bits::NONE };
        if fuses.pair.any() {
            sortie = self.pairing(plan, &mut damage, fuses.pair);
        }
        loop {
            damage.gone |= damage.struck & damage.exposed;
            let mut wave = damage.gone & specials & !spent;
            if !plan.rules.propellers_wait {
                let is_flying = sortie.flights > 0 || damage.waiting.any();
                wave = (wave & self.propellers).or_else(wave.when(!is_flying));
            }
            if wave.any() {
                spent |= wave;
                self.go_off(plan, &mut damage, &self.sorted(wave));
                continue;
            }
            if sortie.flights == 0 {
                sortie = Sortie {
                    from: damage.waiting.first(),
                    flights: plan.rules.flights,
                    cargo: None,
                };
                if !sortie.from.any() {
                    break;
                }
                damage.waiting ^= sortie.from;
            }
            sortie.flights -= 1;
            let target = self.fly(kernel, plan, &damage, sortie.from, watch);
            let load =
                sortie.cargo.map(|tile| plan.stencil(tile).around(target, self.stripe_stops(plan)));
            self.shoot(plan, &mut damage, sortie.from, target | load.unwrap_or(Bits::NONE));
        }
        let fired = self.sorted(spent & !lit).counts();
        self.count_fired(plan, &fired);
        Damage { single: fuses.pair | lit, ..damage }
    }

    #[inline(always)]
    fn count_fired(&mut self, plan: Plan<'_, W>, fired: &[u32; 4]) {
        self.common.counts.fired.iter_mut().zip(fired).for_each(|(count, more)| *count += more);
        if plan.is_extended {
            self.pay(fired, &plan.rules.points.fired);
        }
    }

    /// Starts the blasts that the level's own rules ask for. Returns the tiles that were lit.
    #[inline(never)]
    fn ignite(&mut self, plan: Plan<'_, W>, damage: &mut Damage<W>, fuses: &Fuses<W>) -> Bits<W> {
        let [lit, pending] = [self.extra.lit, self.extra.pending];
        (self.extra.lit, self.extra.pending) = (Bits::NONE, Bits::NONE);
        let is_tap = fuses.swapped == fuses.swapped.first();
        let touched = if is_tap { !Bits::NONE } else { self.fired_by_swap(plan) };
        damage.struck |= lit | pending | (fuses.swapped & touched & !fuses.pair);
        if plan.fires_when_made && self.common.rules.specials {
            let made = plan.regrouped(&fuses.runs.made(fuses.swapped, !Bits::NONE), true);
            self.common.counts.make(&made);
            self.pay(&made.counts(), &plan.rules.points.made);
            self.count_fired(plan, &made.counts());
            self.go_off(plan, damage, &made);
        }
        lit
    }

    /// The special tiles on `cells`, by their sort.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    fn sorted(&self, cells: Bits<W>) -> Made<W> {
        Made {
            sideways: cells & self.tiles.sideways,
            upright: cells & self.tiles.upright,
            color_bombs: cells & self.color_bombs(),
            propellers: cells & self.propellers,
        }
    }

    /// The pieces at which a stripe's blast ends.
    #[inline(always)]
    pub(super) fn stripe_stops(&self, plan: Plan<'_, W>) -> Bits<W> {
        self.having(plan, &plan.kinds.stopping_stripes, plan.kinds.top)
    }

    /// Lets special tiles have their effect. Propellers only take off.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn go_off(&mut self, plan: Plan<'_, W>, damage: &mut Damage<W>, tiles: &Made<W>) {
        if plan.blasts_as_usual && !tiles.color_bombs.any() {
            damage.struck |= swept_by(tiles.sideways, tiles.upright);
            damage.waiting |= tiles.propellers;
        } else {
            self.go_off_singly(plan, damage, tiles);
        }
    }

    #[inline(never)]
    fn go_off_singly(&mut self, plan: Plan<'_, W>, damage: &mut Damage<W>, tiles: &Made<W>) {
        let &Made { sideways, upright, color_bombs, propellers } = tiles;
        let sorts = [
            (Tile::RowStripe(0), sideways & !upright),
            (Tile::ColumnStripe(0), upright & !sideways),
            (Tile::Bomb(0), sideways & upright),
            (Tile::ColorBomb, color_bombs),
            (Tile::Propeller(0), propellers),
        ];
        let stops = self.stripe_stops(plan);
        for (tile, cells) in sorts {
            for cell in cells.singles() {
                self.shoot(plan, damage, cell, plan.stencil(tile).around(cell, stops));
            }
        }
        if color_bombs.any() {
            let chosen = commonest(&self.matchable(plan), self.common.rules.colors);
            self.take_color(plan, damage, color_bombs, chosen);
        }
        damage.waiting |= propellers;
    }

    /// A color bomb on `from` strikes the `chosen` tiles.
    pub(super) fn take_color(
        &mut self,
        plan: Plan<'_, W>,
        damage: &mut Damage<W>,
        from: Bits<W>,
        chosen: Bits<W>,
    ) {
        self.shoot(plan, damage, from, chosen);
        if plan.rules.color_bomb_wears {
            let [under, top] = self.worn_beside(plan, chosen);
            (damage.worn_under, damage.worn) = (damage.worn_under | under, damage.worn | top);
            damage.gone |= top & self.of_kinds(plan.kinds.vanishing) & self.tiles.open;
            damage.rubbed |= chosen;
        }
    }

    /// A blast that starts on `from` reaches `area`.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn shoot(
        &mut self,
        plan: Plan<'_, W>,
        damage: &mut Damage<W>,
        from: Bits<W>,
        area: Bits<W>,
    ) {
        damage.struck |= area;
        if plan.is_extended {
            self.extra.single_cells += 1;
        }
        self.note_shot(plan, from, area);
    }

    /// Remembers a blast for the floor that it may lay.
    #[inline(always)]
    pub(super) fn note_shot(&mut self, plan: Plan<'_, W>, from: Bits<W>, area: Bits<W>) {
        if plan.blasts_spread && area.any() {
            self.extra.shots.push((from, area));
        }
    }

    /// The special tiles that go off when they are swapped with anything.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn fired_by_swap(&self, plan: Plan<'_, W>) -> Bits<W> {
        if !plan.fires_by_touch {
            return Bits::NONE;
        }
        let by_swap = self.such_specials(plan, |special| special.by_swap);
        by_swap & self.pairable(plan) & !self.of_sort(Some(Special::ColorBomb))
    }
}
