//! A player of some skill, who errs as people do.
//!
//! ```text
//! 0 ------------------------ 50 ------------------------ 100
//!   notices few of the swaps    notices all, but often takes
//!   and takes the best of them  the obvious one without thinking on
//! ```

use gridplay_core::Random;

use super::effort::Effort;
use super::rank::{Start, any, greedy, runner_up};
use super::{Worth, lookahead};
use crate::engine::Bits;
use crate::engine::kernel::Kernel;

const MIDDLE: usize = 50;

#[inline(always)]
pub(super) fn choose<const W: usize>(
    game: &impl Worth<W>,
    kernel: impl Kernel,
    skill: u8,
    random: &mut Random,
) -> Bits<W> {
    // A chance of none or all draws no random number, so the skills 0, 50 and 100 play exactly the
    // games of the random, greedy and lookahead bots.
    let happens = |chance: usize, of: usize, random: &mut Random| {
        chance >= of || (chance > 0 && random.below(of) < chance)
    };
    let skill = usize::from(skill);
    match skill {
        0 => any(game, kernel, random),
        1..MIDDLE => {
            let start = Start::draw(game, random);
            match (0..game.move_count()).find(|_| happens(skill, MIDDLE, random)) {
                Some(overlooked) => runner_up(game, kernel, start, overlooked),
                None => any(game, kernel, random),
            }
        }
        // Looking ahead now and then already wins much more, so its chance grows as a square.
        _ if happens((skill - MIDDLE).pow(2), MIDDLE.pow(2), random) => {
            lookahead::choose(game, kernel, random)
        }
        _ => greedy(game, kernel, random, &mut Effort::new()).0,
    }
}
