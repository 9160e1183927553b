//! A bot that looks one move ahead.

use gridplay_core::Random;

use super::Worth;
use super::effort::Effort;
use super::race::{Round, imagine, race};
use super::rank::ranked;
use crate::engine::Bits;
use crate::engine::kernel::Kernel;

/// With more legal swaps, as on a large board of few colors, it looks ahead only from the few
/// that do most at once. That bounds its work.
const CROWDED: usize = 48;
const CROWDED_ROUNDS: &[Round] = &[Round { swaps: 6, futures: 2 }, Round { swaps: 3, futures: 2 }];
/// This wins as often as four futures for every swap do, for less than half of the work.
const ROUNDS: &[Round] = &[
    Round { swaps: CROWDED, futures: 1 },
    Round { swaps: 6, futures: 1 },
    Round { swaps: 3, futures: 2 },
];

#[inline(never)]
pub(super) fn choose<const W: usize>(
    game: &impl Worth<W>,
    kernel: impl Kernel,
    random: &mut Random,
) -> Bits<W> {
    let mut effort = Effort::new();
    let field = ranked(game, kernel, random, &mut effort);
    let rounds = if field.len() > CROWDED { CROWDED_ROUNDS } else { ROUNDS };
    let result = race(&field, rounds, random, &mut |pair, future| {
        judge(game, kernel, (pair, future), &mut effort)
    });
    result[0]
}

/// What a swap is worth under some refills, with most of what the best reply gains.
pub(super) fn judge<const W: usize>(
    game: &impl Worth<W>,
    kernel: impl Kernel,
    line: (Bits<W>, &Random),
    effort: &mut Effort,
) -> Option<i64> {
    imagine(game, kernel, line, 1, effort).map(|[now, next]| now + 2 * next)
}
