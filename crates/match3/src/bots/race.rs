//! Finding the best of some swaps by imagining what follows each.
//!
//! A race has rounds. After each, only the best few go on, so most of the work goes to telling those
//! apart. All swaps of a round meet the same refills, so that a difference between two is not due
//! to luck.

use gridplay_core::Random;

use super::Worth;
use super::effort::Effort;
use super::rank::greedy;
use crate::engine::kernel::{Kernel, enter};
use crate::engine::{Bits, ENDLESS};

/// So many of the best swaps so far are each played out under so many sets of refills.
#[derive(Clone, Copy)]
pub(super) struct Round {
    pub(super) swaps: usize,
    pub(super) futures: usize,
}

/// The swaps of the `field` that reach the last round, the best first. `judge` says what a swap is
/// worth under some refills, or ends the race with `None`.
pub(super) fn race<const W: usize>(
    field: &[Bits<W>],
    rounds: &[Round],
    random: &mut Random,
    judge: &mut dyn FnMut(Bits<W>, &Random) -> Option<i64>,
) -> Vec<Bits<W>> {
    let mut totals = Vec::from_iter(field.iter().map(|&pair| (pair, 0)));
    'race: for round in rounds {
        totals.truncate(round.swaps);
        for _ in 0..if totals.len() > 1 { round.futures } else { 0 } {
            let future = Random::new(random.bits());
            for (pair, total) in &mut totals {
                let Some(worth) = judge(*pair, &future) else { break 'race };
                *total += worth;
            }
            sort_best_first(&mut totals);
        }
    }
    totals.iter().map(|&(pair, _)| pair).collect()
}

/// A stable sort by insertion. The field is small and mostly in order, and the standard sort would
/// add 2 KB to what a browser downloads.
fn sort_best_first<const W: usize>(totals: &mut [(Bits<W>, i64)]) {
    for mut place in 1..totals.len() {
        while place > 0 && totals[place - 1].1 < totals[place].1 {
            totals.swap(place - 1, place);
            place -= 1;
        }
    }
}

/// Plays `pair` under the refills of `future`, and greedy moves after it up to so many `moves`.
/// Returns the worth at the end, and the sum over the moves of what the best reply would leave.
#[inline(always)]
pub(super) fn imagine<const W: usize>(
    game: &impl Worth<W>,
    kernel: impl Kernel,
    (mut pair, future): (Bits<W>, &Random),
    moves: usize,
    effort: &mut Effort,
) -> Option<[i64; 2]> {
    enter!(kernel, {
        let (mut game, mut ties) = (game.imagined(future.clone()), future.clone());
        game.common_mut().rules.moves = ENDLESS;
        let (mut total, mut worth, mut gain) = (0, 0, 0);
        // A win counts for all the moves after it, so an early one is best.
        for _ in 0..moves {
            if game.is_playing() {
                if effort.is_spent() {
                    return None;
                }
                effort.play(&mut game, kernel, pair);
                worth = game.worth();
                (pair, gain) = match game.is_playing() {
                    true => greedy(&game, kernel, &mut ties, effort),
                    false => (pair, 0),
                };
            }
            total += worth + gain;
        }
        Some([worth, total])
    })
}
