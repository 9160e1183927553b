//! The built-in bots.
//!
//! All but the random one compare games by one number, their [`Worth`]. None draws from the game's
//! own stream, and none looks at the moves left, so a game goes the same way under any move limit.

mod effort;
pub(super) mod expert;
mod lookahead;
mod prices;
mod pricing;
mod prospects;
mod race;
mod rank;
mod skill;
mod worth;

use effort::Effort;
use gridplay_core::Random;
pub(super) use rank::prices_and_gains;
pub(super) use worth::Worth;

use super::engine::Bits;
use super::engine::kernel::Kernel;
use super::player::Kind;
use super::{Player, Strategy};

/// The swap that `player` picks in a game that is not over.
#[inline(always)]
pub(super) fn choose<const W: usize>(
    game: &impl Worth<W>,
    kernel: impl Kernel,
    player: Player,
    random: &mut Random,
) -> Bits<W> {
    match player.0 {
        Kind::Bot(Strategy::Random) => rank::any(game, kernel, random),
        Kind::Bot(Strategy::Greedy) => rank::greedy(game, kernel, random, &mut Effort::new()).0,
        Kind::Bot(Strategy::Lookahead) => lookahead::choose(game, kernel, random),
        Kind::Bot(Strategy::Expert) => expert::choose(game, kernel, random),
        Kind::Skill(skill) => skill::choose(game, kernel, skill, random),
    }
}
