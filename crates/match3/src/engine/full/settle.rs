//! After a clearing: fall, pass portals, refill and slide, until nothing moves.
//!
//! The loop ends because things move only down or on through a portal. The two ways back, round a
//! loop of portals and by a slide to a cell with fewer portals before it, close after some rounds.

use super::board::Board;
use super::plan::Plan;
use crate::Event;
use crate::engine::bits::Bits;
use crate::engine::kernel::Kernel;
use crate::engine::landing::landing;
use crate::engine::sink::{Planes, sink};
use crate::engine::watch::{Watch, Watcher};

/// The rounds of slides in one fall during which things may go back.
const BACKWARD_ROUNDS: u32 = 64;

/// The board as falling things meet it.
#[derive(Clone, Copy)]
struct Terrain<const W: usize> {
    /// The cells that are empty, or hold something that falls.
    open: Bits<W>,
    /// The fixed pieces that stop a fall.
    blocks: Bits<W>,
    /// Those, and all the cells below them.
    shadow: Bits<W>,
    /// The cells from which a fall goes on to the one below.
    linked: Bits<W>,
    /// The cells that new tiles get to.
    fed: Bits<W>,
}

impl<const W: usize> Board<W> {
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    pub(super) fn settle<K: Kernel>(
        &mut self,
        kernel: K,
        plan: Plan<'_, W>,
        watch: &mut Watch<'_>,
    ) {
        let mut stacks = self.of_kinds(plan.kinds.refilling) & !self.tiles.open;
        if stacks.any() {
            stacks &= !self.beneath(plan, plan.kinds.instead & plan.kinds.buried);
        }
        if stacks.any() {
            self.draw_tiles(kernel, plan, stacks);
            watch.each(Event::Revealed, stacks, |cell| self.tile(cell));
        }
        if plan.is_extended && !self.empty(plan).any() {
            return;
        }
        let terrain = self.terrain(plan);
        let Terrain { open, linked, fed, .. } = terrain;
        let (mut empty, mut left_first) = (self.empty(plan), self.common.moves % 2 == 1);
        let mut rounds = 0;
        loop {
            let may_go_back = rounds < BACKWARD_ROUNDS;
            let before = empty;
            empty = match K::TRANSFERS && plan.lanes.are_columns {
                true => self.fall_at_once(kernel, plan, empty, &terrain),
                false => sink(&mut self.moving(plan), empty, open, linked),
            };
            watch.moved(Event::Fell, open & !before, open & !empty);
            if (empty & plan.lanes.behind_portals).any()
                && self.pass_portals(plan, &terrain, &mut empty, may_go_back, watch)
            {
                continue;
            }
            if (empty & fed).any() {
                self.feed(kernel, plan, empty & fed, watch);
                empty &= !fed;
            }
            let ways = if may_go_back { &plan.lanes.slides } else { &plan.lanes.onward_slides };
            let (from_left, from_right) = slides(ways, empty, open, left_first);
            if !(from_left | from_right).any() {
                return;
            }
            let (lefts, rights) = (from_left.at(-1, 1), from_right.at(-1, -1));
            self.moving(plan).change(
                lefts | rights,
                #[inline(always)]
                |plane| {
                    (plane & !(lefts | rights))
                        | (plane & lefts).at(1, -1)
                        | (plane & rights).at(1, 1)
                },
            );
            watch.moved(Event::Slid, lefts, from_left);
            watch.moved(Event::Slid, rights, from_right);
            (empty, left_first) = (empty ^ from_left ^ from_right ^ lefts ^ rights, !left_first);
            rounds += 1;
        }
    }

    /// What [`sink`] does, in one transfer of bits for each plane.
    #[inline(always)]
    fn fall_at_once(
        &mut self,
        kernel: impl Kernel,
        plan: Plan<'_, W>,
        empty: Bits<W>,
        terrain: &Terrain<W>,
    ) -> Bits<W> {
        let (open, kept) = (terrain.open, terrain.open & !empty);
        let mut landed = Bits::NONE;
        for word in 0..W {
            landed.0[word] = landing::<W>(kernel, word, open.0[word], empty.0[word]);
        }
        self.moving(plan).change(
            kept & empty.whole_columns(),
            #[inline(always)]
            |plane| {
                let mut fallen = plane & !kept;
                for word in 0..W {
                    fallen.0[word] |=
                        kernel.transfer([plane.0[word]], kept.0[word], landed.0[word])[0];
                }
                fallen
            },
        );
        open ^ landed
    }

    /// The empty cells that settling would fill first.
    pub(super) fn about_to_fill(&self, plan: Plan<'_, W>) -> Bits<W> {
        let (terrain, empty) = (self.terrain(plan), self.empty(plan));
        let mut copy = self.clone();
        let mut after = sink(&mut copy.moving(plan), empty, terrain.open, terrain.linked);
        copy.pass_portals(plan, &terrain, &mut after, true, &mut None);
        let (from_left, from_right) = slides(&plan.lanes.slides, empty, terrain.open, true);
        (empty & (terrain.fed | !after)) | from_left | from_right
    }

    #[inline(always)]
    pub(crate) fn empty(&self, plan: Plan<'_, W>) -> Bits<W> {
        plan.floor & !self.tiles.open & !self.top.cells()
    }

    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    fn terrain(&self, plan: Plan<'_, W>) -> Terrain<W> {
        let (lanes, kinds) = (&plan.lanes, &plan.kinds);
        let falling = self.having(plan, &kinds.falling, kinds.top);
        let fixed = (self.top.cells() & !falling) | self.beneath_having(plan, &kinds.fixed_beneath);
        let blocks =
            fixed.when(lanes.is_diagonal) & !self.of_kinds(plan.rare(kinds.porous & kinds.top));
        let shadow = if blocks.any() { lanes.shadow(blocks) } else { Bits::NONE };
        Terrain {
            open: plan.floor & !fixed,
            blocks,
            shadow,
            linked: lanes.linked & !blocks,
            fed: lanes.fed(shadow),
        }
    }

    /// In each lane, fills the last stretch that can be filled through its portal. Everything
    /// must have fallen already. Returns whether anything moved.
    #[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
    fn pass_portals(
        &mut self,
        plan: Plan<'_, W>,
        terrain: &Terrain<W>,
        empty: &mut Bits<W>,
        may_go_back: bool,
        watch: &mut Watch<'_>,
    ) -> bool {
        let before = *empty;
        for chain in &plan.lanes.chains {
            let goes_round = may_go_back && (chain.looped & terrain.blocks).any();
            let chain = &chain.stretches;
            for (index, &stretch) in chain.iter().enumerate() {
                let wanted = stretch & *empty & !terrain.shadow;
                let mut room = wanted;
                for place in index + 1..chain.len() + if goes_round { index + 1 } else { 0 } {
                    let source =
                        chain[if place < chain.len() { place } else { place - chain.len() }];
                    let block = (source & terrain.blocks).first();
                    let below_block = Bits::by_word(|word| block.0[word].wrapping_sub(1));
                    let mut supply = source & below_block & terrain.open & !*empty;
                    while room.any() && supply.any() {
                        let (from, to) = (supply.first(), room.first());
                        self.moving(plan).change(
                            from,
                            #[inline(always)]
                            |plane| plane ^ (from | to).when((plane & from).any()),
                        );
                        watch.moved(Event::Teleported, from, to);
                        (supply, room, *empty) = (supply ^ from, room ^ to, *empty ^ from ^ to);
                    }
                    if block.any() || !room.any() {
                        break;
                    }
                }
                if room != wanted {
                    break;
                }
            }
        }
        *empty != before
    }
}

/// The empty cells that take what lies above left, and those that take what lies above right.
/// If a thing could slide both ways, or a cell could be filled from both sides, `left_first`
/// decides.
#[cfg_attr(any(not(target_family = "wasm"), target_feature = "simd128"), inline(always))]
fn slides<const W: usize>(
    &[from_left, from_right]: &[Bits<W>; 2],
    empty: Bits<W>,
    open: Bits<W>,
    left_first: bool,
) -> (Bits<W>, Bits<W>) {
    let loose = open & !empty;
    let left = empty & from_left & loose.at(1, -1);
    let right = empty & from_right & loose.at(1, 1);
    match left_first {
        true => (left, right & !left & !left.at(0, 2)),
        false => (left & !right & !right.at(0, -2), right),
    }
}
