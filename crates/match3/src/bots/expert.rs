//! A search that shows what a level allows.
//!
//! Looking one move ahead picks a few swaps. Each of those is then followed by a line of greedy
//! moves under many imagined refills, and is judged by what the game is worth along the way. Short
//! lines tell swaps apart far sooner than whole games do, whose ends are mostly luck.

use gridplay_core::Random;

use super::effort::Effort;
use super::race::{Round, imagine, race};
use super::rank::ranked;
use super::{Worth, lookahead};
use crate::engine::Bits;
use crate::engine::kernel::Kernel;

/// The rounds that look one move ahead, and those that follow lines.
const HEATS: &[Round] = &[Round { swaps: 48, futures: 2 }, Round { swaps: 12, futures: 4 }];
const FINALS: &[Round] = &[
    Round { swaps: 8, futures: 12 },
    Round { swaps: 4, futures: 24 },
    Round { swaps: 2, futures: 48 },
];
/// The moves in one imagined line. For the same amount of work, 8 won more games than 4 or 14.
const DEPTH: usize = 8;

pub(super) fn choose<const W: usize>(
    game: &impl Worth<W>,
    kernel: impl Kernel,
    random: &mut Random,
) -> Bits<W> {
    choose_while(game, kernel, random, &mut || true).expect("nothing stops the search")
}

/// Searches like [`choose`], but asks `go_on` before each imagined line, and gives up if that says no.
pub(crate) fn choose_while<const W: usize>(
    game: &impl Worth<W>,
    kernel: impl Kernel,
    random: &mut Random,
    go_on: &mut dyn FnMut() -> bool,
) -> Option<Bits<W>> {
    let (mut effort, mut is_wanted) = (Effort::new(), true);
    let field = ranked(game, kernel, random, &mut effort);
    let finalists = race(&field, HEATS, random, &mut |pair, future| {
        lookahead::judge(game, kernel, (pair, future), &mut effort)
    });
    let result = race(&finalists, FINALS, random, &mut |pair, future| {
        is_wanted = go_on();
        is_wanted.then_some(())?;
        imagine(game, kernel, (pair, future), DEPTH, &mut effort).map(|[_, total]| total)
    });
    is_wanted.then_some(result[0])
}
