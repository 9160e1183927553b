//! The built-in bots.
//!
//! Two of them compare states by one number, their worth: less for all that the goals still
//! ask for, and more for special tiles in hand. Neither draws from the game's own stream, and
//! neither looks at the moves left, so a game goes the same way under any move limit.

use super::bits::Bits;
use super::kernel::Kernel;
use super::runs::Runs;
use super::state::State;
use super::watch::Unwatched;
use crate::Random;
use crate::match3::{Goal, Strategy};

/// How many sets of refills the lookahead bot imagines for each swap.
const SAMPLES: usize = 4;
/// Worth is in points of score. These are the rates for everything else.
const TILE_TO_COLLECT: i64 = 60;
const LAYER_TO_CLEAR: i64 = 100;
const CRATE_IN_THE_WAY: i64 = 40;
const STRIPE: i64 = 80;
const BOMB: i64 = 100;
const COLOR_BOMB: i64 = 300;
const WIN: i64 = 2000;

impl<const W: usize> State<W> {
    /// The swap that `strategy` picks in a game that is not over.
    #[inline(always)]
    pub(in crate::match3) fn choose(
        &self,
        kernel: impl Kernel,
        strategy: Strategy,
        random: &mut Random,
    ) -> Bits<W> {
        match strategy {
            Strategy::Random => {
                self.swaps.nth(kernel, random.below(self.swaps.count() as usize) as u32)
            }
            Strategy::Greedy => self.greedy(kernel, random).0,
            Strategy::Lookahead => self.lookahead(kernel, random),
        }
    }

    /// The swap whose first stage leaves the most worth, and that worth.
    #[inline(always)]
    fn greedy(&self, kernel: impl Kernel, random: &mut Random) -> (Bits<W>, i64) {
        self.best(
            kernel,
            random,
            #[inline(always)]
            |pair| {
                let mut after = self.clone();
                after.tiles.exchange(pair, true);
                let runs = Runs::find(&after.tiles);
                let holes = match self.rules.specials {
                    true => after.clear::<true>(runs, pair, 1, &mut Unwatched),
                    false => after.clear::<false>(runs, pair, 1, &mut Unwatched),
                };
                after.worth(!holes)
            },
        )
    }

    /// Plays each swap out under imagined refills, and adds most of what the best reply gains.
    #[inline(always)]
    fn lookahead(&self, kernel: impl Kernel, random: &mut Random) -> Bits<W> {
        // Every swap meets the same luck, so that a difference between two is their own.
        let futures: [Random; SAMPLES] = std::array::from_fn(|_| Random::new(random.bits()));
        let (pair, _) = self.best(
            kernel,
            random,
            #[inline(always)]
            |pair| {
                let mut total = 0;
                for future in &futures {
                    let mut after = self.clone();
                    (after.random, after.rules.moves) = (future.clone(), u32::MAX);
                    after.play(kernel, pair, &mut Unwatched);
                    let now = after.worth(Bits::ALL);
                    let next = match after.is_playing() {
                        true => after.greedy(kernel, &mut future.clone()).1,
                        false => now,
                    };
                    total += now + 2 * next;
                }
                total
            },
        );
        pair
    }

    /// The swap with the highest `value`. The search starts anywhere, which settles ties.
    #[inline(always)]
    fn best(
        &self,
        kernel: impl Kernel,
        random: &mut Random,
        value: impl Fn(Bits<W>) -> i64,
    ) -> (Bits<W>, i64) {
        kernel.enter(
            #[inline(always)]
            || {
                let count = self.swaps.count();
                let start = random.below(count as usize) as u32;
                let mut best = (Bits::NONE, i64::MIN);
                for n in start..start + count {
                    let pair = self.swaps.nth(kernel, if n < count { n } else { n - count });
                    let value = value(pair);
                    if value > best.1 {
                        best = (pair, value);
                    }
                }
                best
            },
        )
    }

    /// Only the tiles on `kept` count as in hand.
    #[inline(always)]
    fn worth(&self, kept: Bits<W>) -> i64 {
        if self.goals_are_met() {
            return WIN;
        }
        let (tiles, left) = (&self.tiles, &self.left);
        let count = |cells: Bits<W>| i64::from((cells & kept).count());
        let in_hand = STRIPE * count(tiles.sideways ^ tiles.upright)
            + BOMB * count(tiles.sideways & tiles.upright)
            + COLOR_BOMB * count(tiles.color_bombs());
        let owed = TILE_TO_COLLECT * i64::from(left.to_collect())
            + LAYER_TO_CLEAR * i64::from(left.get(Goal::Jelly) + left.get(Goal::Crates))
            + CRATE_IN_THE_WAY * i64::from(self.crates.total())
            + i64::from(left.get(Goal::Score));
        in_hand - owed + if self.has_goals { 0 } else { self.score as i64 }
    }
}
