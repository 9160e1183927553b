//! What a swap adds to the [worth](super::worth) of a game, as a sum over the cells that it hits.
//!
//! Most swaps only make tiles vanish and pieces lose a layer. Each such cell then adds a fixed
//! amount, so there is no need to play the swap. Whatever does more, or meets a goal, has no price
//! and is played on a copy. The tests hold each price equal to what playing gives.
//!
//! A *rate* is that fixed amount for one sort of hit on some cells, such as 100 for each jelly that
//! loses a layer. The *price* of a swap is the sum of the rates of all that it hits.

use super::worth::{BOMB, CELL_TO_COVER, COLOR_BOMB, PROPELLER, STRIPE};
use crate::Special;
use crate::engine::{Bits, Exposure, Hit, Preview, Swaps, Targets};

/// An amount that lifts any sum over the ceiling, so that the swap is played instead.
pub(super) const TOO_HIGH: i64 = 1 << 40;
/// The worth of each sort of special tile on the board.
const SPECIALS: [i64; 4] = [STRIPE, BOMB, COLOR_BOMB, PROPELLER];
/// The most rates of one position. A swap that hits the cells of any further one is played.
const RATES: usize = 6;

/// What one sort of hit is worth on `each` of some `cells`. A swap that hits `left` of them may meet
/// a goal, and so has no price.
#[derive(Clone, Copy)]
struct Rate<const W: usize> {
    cells: Bits<W>,
    targets: Targets<W>,
    each: i64,
    left: u32,
    hit: Hit,
}

impl<const W: usize> Rate<W> {
    const NONE: Self =
        Self { cells: Bits::NONE, targets: Targets::NONE, each: 0, left: 0, hit: Hit::Under };
}

/// The prices of one position.
pub(crate) struct Prices<const W: usize> {
    pub(super) exposure: Exposure<W>,
    rates: [Rate<W>; RATES],
    rate_count: usize,
    /// The targets of all rates, and what a line of three gains that misses them.
    all_targets: Targets<W>,
    idle_gain: i64,
    /// Whether a rate is for holes, which a special tile that is made would fill.
    pub(super) counts_holes: bool,
    /// A run that touches the first cells spreads a floor to the second.
    spread: Option<[Bits<W>; 2]>,
    /// What making each sort of special tile gains. The fifth entry is 0, for a run that makes none.
    pub(super) made: [i64; 5],
    /// What setting off each sort gains, before the worth of the tile itself is taken away.
    pub(super) fired: [i64; 4],
    /// A swap that reaches these cells has a price only if it makes just one line of three.
    lines_only: Bits<W>,
    /// A gain of this much may meet a goal that no rate watches.
    ceiling: i64,
}

impl<const W: usize> Prices<W> {
    #[inline(always)]
    pub(super) fn new(exposure: Exposure<W>, specials: bool) -> Self {
        Self {
            rates: [Rate::NONE; RATES],
            rate_count: 0,
            all_targets: Targets::NONE,
            idle_gain: 0,
            counts_holes: false,
            spread: None,
            made: if specials { [STRIPE, BOMB, COLOR_BOMB, PROPELLER, 0] } else { [0; 5] },
            fired: [0; 4],
            lines_only: exposure.loose & !exposure.bare,
            ceiling: TOO_HIGH,
            exposure,
        }
    }

    /// Adds a [`Rate`].
    #[inline(always)]
    pub(super) fn add(&mut self, hit: Hit, cells: Bits<W>, each: i64, left: u32) {
        if each == 0 || !cells.any() {
            return;
        }
        let targets = self.exposure.targets(hit, cells);
        self.all_targets = self.all_targets | targets;
        // Two equal rates are quicker as one. That keeps only the lower `left`, so with a goal that is
        // nearly met, it would leave even a line of three without a price.
        if let [.., last] = &mut self.rates[..self.rate_count]
            && (last.hit, last.each) == (hit, each)
            && !(last.cells & cells).any()
            && last.left.min(left) > 3
        {
            (last.cells, last.targets) = (last.cells | cells, last.targets | targets);
            last.left = last.left.min(left);
        } else if let Some(rate) = self.rates.get_mut(self.rate_count) {
            (*rate, self.rate_count) =
                (Rate { cells, targets, each, left, hit }, self.rate_count + 1);
        } else {
            self.exposure.eventful[hit] |= cells;
        }
    }

    /// Makes any tile that vanishes worth so much more, until as many as are `left` meet a goal.
    #[inline(always)]
    pub(super) fn add_for_each_tile(&mut self, each: i64, left: u32) {
        let others = self.all_targets;
        self.add(Hit::Gone, Bits::ALL, each, left);
        if left > 3 {
            (self.all_targets, self.idle_gain) = (others | self.exposure.staying(), 3 * each);
        }
    }

    /// Prices the cells of `room` in a run that touches a floor which is `laid`.
    #[inline(always)]
    pub(super) fn spread(&mut self, laid: Bits<W>, room: Bits<W>) {
        // A run that has cells of both has one of these.
        let edge = laid & room.with_neighbors();
        self.spread = Some([laid, room]);
        self.all_targets = self.all_targets | self.exposure.targets(Hit::Reached, edge);
        // Of two runs, only one might touch the floor.
        self.lines_only |= edge;
    }

    /// Lowers the ceiling for a goal that needs `left` more things, which gain `each`.
    #[inline(always)]
    pub(super) fn cap(&mut self, each: i64, left: u32) {
        self.ceiling = self.ceiling.min(each * i64::from(left));
    }

    /// Calls `visit` with the number and the gain of each of the `swaps`, and asks `play` for the gain
    /// of one without a price. Swaps that plainly miss all targets are not visited. They are
    /// returned, with the gain that they all have.
    #[inline(always)]
    pub(super) fn rate(
        &self,
        swaps: Swaps<W>,
        mut visit: impl FnMut(u32, i64),
        mut play: impl FnMut(Bits<W>) -> i64,
    ) -> (Swaps<W>, i64) {
        let (movable, eventful) = self.exposure.quiet();
        let may_idle = movable.when(self.idle_gain < self.ceiling);
        let (previews, idle) = self.exposure.previews(self.all_targets | eventful, may_idle);
        let others = swaps.without(idle);
        others.each(
            swaps,
            #[inline(always)]
            |slot| {
                let swap = previews.of(slot);
                let price = match (eventful.hit_by(&swap) | (swap.pair & !movable)).any() {
                    true => self.of_blasts(&swap),
                    false => self.sum(&swap, swap.cells, 0, |rate| rate.targets.hit_by(&swap)),
                };
                visit(slot.number, price.unwrap_or_else(|| play(swap.pair)));
            },
        );
        (swaps.without(others), self.idle_gain)
    }

    /// The price of a swap that may set off special tiles.
    #[inline(always)]
    fn of_blasts(&self, swap: &Preview<W>) -> Option<i64> {
        let swap = &if self.exposure.is_wild(swap) { swap.without_runs() } else { *swap };
        let (hits, fired) = self.exposure.of_blasts(swap)?;
        let of_fired = |rates: [i64; 4]| (0..3).map(|n| rates[n] * i64::from(fired[n])).sum();
        let gain = self.sum(swap, hits[Hit::Reached], of_fired(self.fired), |rate| {
            hits[rate.hit] & rate.cells
        })?;
        (!self.exposure.events(swap, &hits).any()).then_some(gain - of_fired(SPECIALS))
    }

    /// The price of a swap, on top of `gain`. Its runs and blasts have `reached` some cells, and
    /// `hit` tells which cells of a rate it hits.
    #[inline(always)]
    fn sum(
        &self,
        swap: &Preview<W>,
        reached: Bits<W>,
        mut gain: i64,
        hit: impl Fn(&Rate<W>) -> Bits<W>,
    ) -> Option<i64> {
        let (rates, mut is_unsure) = (&self.rates[..self.rate_count], false);
        for rate in rates {
            let count = hit(rate).count();
            gain += rate.each * i64::from(count);
            is_unsure |= count >= rate.left;
        }
        if let Some([laid, room]) = self.spread {
            let covered = (swap.cells & room).when((swap.cells & laid).any());
            gain += CELL_TO_COVER * i64::from(covered.count());
        }
        let price = |sort: Option<Special>| self.made[sort.map_or(4, |sort| sort as usize)];
        gain += price(swap.made()[0]) + price(swap.made()[1]);
        if self.lines_only.any() {
            is_unsure |= swap.is_large() & ((reached | swap.pair) & self.lines_only).any();
        }
        if self.counts_holes && swap.is_large() {
            // A special tile that is made leaves no hole.
            let holes = rates.iter().filter(|rate| rate.hit == Hit::Reached);
            let lost =
                |rate: &Rate<W>| rate.each * i64::from((rate.cells & swap.made_cells()).count());
            is_unsure |= gain >= self.ceiling;
            gain -= holes.map(lost).sum::<i64>();
        }
        (!is_unsure & (gain < self.ceiling)).then_some(gain)
    }
}
