//! Players that are programs.

use gridplay_core::Random;

use super::engine::kernel::with_kernel;
use super::engine::{Engine, with_state};
use super::{Game, Player, Status, Strategy, Swap, bots};

/// Anything that can pick a swap.
///
/// ```
/// # mod gridplay { pub use {gridplay_core::*, gridplay_match3 as match3}; }
/// use gridplay::Random;
/// use gridplay::match3::{Bot, Game, Level, Simulation, Swap};
///
/// struct Lowest;
///
/// impl Bot for Lowest {
///     fn choose(&mut self, game: &Game, _: &mut Random) -> Option<Swap> {
///         game.swaps().pop()
///     }
/// }
///
/// let totals = Simulation::new(&Level::pack()[0], 1).run_bot(&mut Lowest, 0..20)?;
/// assert_eq!(totals.games(), 20);
/// # Ok::<(), gridplay::match3::IllegalSwap>(())
/// ```
pub trait Bot {
    /// One of [`Game::swaps`], or `None` if there is none.
    ///
    /// In a simulation `game` has other refills than the real one, so trying moves on a clone is
    /// fair play. A bot that takes all its chance from `random` plays the same for a seed.
    fn choose(&mut self, game: &Game, random: &mut Random) -> Option<Swap>;
}

impl Bot for Strategy {
    fn choose(&mut self, game: &Game, random: &mut Random) -> Option<Swap> {
        Player::from(*self).choose(game, random)
    }
}

impl Player {
    /// Like [`Bot::choose`], but the expert, whose search is the longest, keeps asking `go_on`.
    /// If that says no, there is no swap.
    pub fn choose_while(
        mut self,
        game: &Game,
        random: &mut Random,
        mut go_on: impl FnMut() -> bool,
    ) -> Option<Swap> {
        if self != Strategy::Expert.into() || game.status() != Status::Playing {
            return self.choose(game, random);
        }
        with_state!(&game.state, |state| {
            let pair = with_kernel!(|kernel| bots::expert::choose_while(
                state, kernel, random, &mut go_on
            ));
            state.swap_of(pair?)
        })
    }
}

impl Game {
    /// For the tests: what the bots take each legal swap to gain without playing it, if they
    /// can tell, and what playing it gives.
    #[doc(hidden)]
    pub fn prices_and_gains(&self) -> Vec<(Option<i64>, i64)> {
        with_state!(&self.state, |state| bots::prices_and_gains(state))
    }
}

impl Bot for Player {
    fn choose(&mut self, game: &Game, random: &mut Random) -> Option<Swap> {
        with_state!(&game.state, |state| {
            let pair = state
                .is_playing()
                .then(|| with_kernel!(|kernel| bots::choose(state, kernel, *self, random)));
            state.swap_of(pair?)
        })
    }
}
