//! Comparing the legal swaps of a position by what they do before anything falls.

use gridplay_core::Random;

use super::Worth;
use super::effort::Effort;
use crate::engine::kernel::{Kernel, Portable, enter};
use crate::engine::{Bits, IS_BUILT_FOR_SIZE};
use crate::sorting::sorted;

/// A swap and its gain in one number. Of two that gain the same, the higher is the one that
/// comes sooner after a random swap, so that chance settles ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rating(i64);

/// More than the legal swaps and taps of any board.
const MOVES: i64 = 1024;
/// The gain of a swap that was not played because the effort was spent. Only a loss gains less.
const UNKNOWN: i64 = -(1 << 39);

/// The number of the swap from which ties are counted.
#[derive(Clone, Copy)]
pub(super) struct Start(i64);

impl Start {
    #[inline(always)]
    pub(super) fn draw<const W: usize>(game: &impl Worth<W>, random: &mut Random) -> Self {
        Self(random.below(game.move_count() as usize) as i64)
    }

    /// The number of a rated swap.
    #[inline(always)]
    fn number(self, Rating(rating): Rating) -> u32 {
        (self.0 - 1 - rating).rem_euclid(MOVES) as u32
    }
}

/// A legal swap, picked uniformly at random.
#[inline(always)]
pub(super) fn any<const W: usize>(
    game: &impl Worth<W>,
    kernel: impl Kernel,
    random: &mut Random,
) -> Bits<W> {
    game.nth_move(kernel, random.below(game.move_count() as usize) as u32)
}

/// The swap whose first stage gains the most worth, and that gain.
#[inline(always)]
pub(super) fn greedy<const W: usize>(
    game: &impl Worth<W>,
    kernel: impl Kernel,
    random: &mut Random,
    effort: &mut Effort,
) -> (Bits<W>, i64) {
    let start = Start::draw(game, random);
    let best = rate(game, kernel, start, effort, None);
    (game.nth_move(kernel, start.number(best)), best.0.div_euclid(MOVES))
}

/// The best swap that is left when so many `better` ones are overlooked.
#[inline(always)]
pub(super) fn runner_up<const W: usize>(
    game: &impl Worth<W>,
    kernel: impl Kernel,
    start: Start,
    better: u32,
) -> Bits<W> {
    let mut all = Vec::with_capacity(if better > 0 { game.move_count() as usize } else { 0 });
    let best = rate(game, kernel, start, &mut Effort::new(), (better > 0).then_some(&mut all));
    let next = |last: Rating| all.iter().copied().filter(|&rating| rating < last).max();
    let chosen = (0..better).fold(best, |last, _| next(last).unwrap_or(last));
    game.nth_move(kernel, start.number(chosen))
}

/// The swaps, from the one whose first stage leaves the most worth.
pub(super) fn ranked<const W: usize>(
    game: &impl Worth<W>,
    kernel: impl Kernel,
    random: &mut Random,
    effort: &mut Effort,
) -> Vec<Bits<W>> {
    let mut all = Vec::with_capacity(game.move_count() as usize);
    let start = Start::draw(game, random);
    rate(game, kernel, start, effort, Some(&mut all));
    let all = sorted(all);
    enter!(kernel, {
        let mut pairs = Vec::with_capacity(all.len());
        for &rating in all.iter().rev() {
            pairs.push(game.nth_move(kernel, start.number(rating)));
        }
        pairs
    })
}

/// Rates the swaps, adds them to `all`, and returns the best. Those without a price are played on a
/// copy, for as long as the `effort` lasts.
#[inline(always)]
fn rate<const W: usize>(
    game: &impl Worth<W>,
    kernel: impl Kernel,
    start: Start,
    effort: &mut Effort,
    mut all: Option<&mut Vec<Rating>>,
) -> Rating {
    enter!(kernel, {
        let (mut best, mut before, wants_all) = (i64::MIN, None, all.is_some());
        let mut note = |best: &mut i64, number: u32, gain: i64| {
            let rating = gain * MOVES + (start.0 - 1 - i64::from(number)).rem_euclid(MOVES);
            *best = rating.max(*best);
            all.iter_mut().for_each(|all| all.push(Rating(rating)));
        };
        let mut play = |pair: Bits<W>| match effort.is_spent() {
            true => UNKNOWN,
            false => {
                let before = *before.get_or_insert_with(|| enter!(kernel, game.known_worth()));
                game.worth_of_swap(kernel, pair, effort) - before
            }
        };
        let priced = if IS_BUILT_FOR_SIZE { 0 } else { game.common().swaps.count() };
        if priced > 0 {
            let swaps = game.common().swaps;
            let (idle, gain) =
                game.prices().rate(swaps, |number, gain| note(&mut best, number, gain), &mut play);
            if wants_all || best < (gain + 1) * MOVES {
                idle.each(swaps, |slot| note(&mut best, slot.number, gain));
            }
        }
        for number in priced..game.move_count() {
            note(&mut best, number, play(game.nth_move(kernel, number)));
        }
        Rating(best)
    })
}

/// For each legal swap in turn: its gain by the prices if it has one, and the gain of playing it.
pub(crate) fn prices_and_gains<const W: usize>(game: &impl Worth<W>) -> Vec<(Option<i64>, i64)> {
    let (swaps, before) = (game.common().swaps, game.known_worth());
    let play =
        |number| game.worth_of_swap(Portable, swaps.nth(Portable, number), &mut Effort::new());
    let mut all = Vec::from_iter((0..swaps.count()).map(|number| (None, play(number) - before)));
    let mut note =
        |number: u32, gain| all[number as usize].0 = Some(gain).filter(|&it| it != UNKNOWN);
    let (idle, gain) = game.prices().rate(swaps, &mut note, |_| UNKNOWN);
    idle.each(swaps, |slot| note(slot.number, gain));
    all
}
