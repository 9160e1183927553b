//! A level in play.

use super::engine::kernel::{Portable, with_kernel};
use super::engine::{AnyState, Recorder, State, Unwatched, with_state};
use super::{Event, Level, Position, Progress, Swap};
use crate::{InputError, Random};

/// A level in play. Cloning it copies a few hundred bytes and allocates nothing.
///
/// ```
/// use gridplay::match3::{Game, Level, Status};
///
/// let level: Level = "format = 1\nrows = 9\ncols = 9\ncolors = 6\nmoves = 5".parse()?;
/// let mut game = Game::new(&level, 7);
/// while game.status() == Status::Playing {
///     game.play(game.swaps()[0])?;
/// }
/// assert_eq!((game.moves_played(), game.moves_left()), (5, 0));
/// assert!(game.goals().is_empty());
/// assert!(game.cleared() >= 15 && game.score() >= 150);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) state: AnyState,
}

/// Whether a game goes on, or how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// There is a legal swap, and a move left for it.
    Playing,
    /// Every goal is met or, in a level without goals, every move is played.
    Won,
    /// The moves ran out first.
    Lost,
    /// No swap was left, and shuffling found none.
    Stuck,
}

/// A swap that the rules do not allow now. The game is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the swap {swap} is not legal")]
#[non_exhaustive]
pub struct IllegalSwap {
    /// The swap that was asked for.
    pub swap: Swap,
}

impl Game {
    /// Deals `level`. The seed decides the board and every refill.
    pub fn new(level: &Level, seed: u64) -> Self {
        Self::dealt(level, Random::new(seed))
    }

    /// The start of a game that was dealt `tiles`, with `random` as the deal left it.
    pub(crate) fn from_tiles(
        level: &Level,
        tiles: &str,
        random: Random,
    ) -> Result<Self, InputError> {
        let fixed = level.with_tiles(tiles)?;
        let game = Self::dealt(&fixed, random);
        if game.status() != Status::Playing || game.position() != fixed.layout {
            return Err(InputError::new("the tiles have no legal swap"));
        }
        Ok(game)
    }

    /// The stream of the refills to come.
    pub(crate) fn stream(&self) -> &Random {
        with_state!(&self.state, |state| &state.random)
    }

    pub(super) fn dealt(level: &Level, random: Random) -> Self {
        let mut state = AnyState::new(level.rules, &level.layout);
        with_state!(&mut state, |state| {
            state.random = random;
            state.deal(Portable, State::empty_cells(&level.layout));
        });
        Self { state }
    }

    /// The legal swaps, in reading order; none once the game is over.
    pub fn swaps(&self) -> Vec<Swap> {
        let mut swaps: Vec<Swap> = with_state!(&self.state, |state| state.swaps().collect());
        swaps.sort_unstable();
        swaps
    }

    /// Plays one move to its end, with a shuffle if the board is then dead.
    pub fn play(&mut self, swap: Swap) -> Result<(), IllegalSwap> {
        with_state!(&mut self.state, |state| {
            let pair = state.legal_pair(swap).ok_or(IllegalSwap { swap })?;
            with_kernel!(|kernel| state.play(kernel, pair, &mut Unwatched));
        });
        Ok(())
    }

    /// Plays like [`Game::play`], and tells each step. See [`Position`] for an example.
    pub fn play_with_events(&mut self, swap: Swap) -> Result<Vec<Event>, IllegalSwap> {
        with_state!(&mut self.state, |state| {
            let pair = state.legal_pair(swap).ok_or(IllegalSwap { swap })?;
            let mut recorder =
                Recorder { rows: state.rules.rows, events: vec![Event::Swapped(swap)] };
            state.play(Portable, pair, &mut recorder);
            Ok(recorder.events)
        })
    }

    /// The same position with other refills to come, for a bot to try moves on.
    ///
    /// ```
    /// use gridplay::Random;
    /// use gridplay::match3::{Game, Level};
    ///
    /// let game = Game::new(&Level::pack()[0], 1);
    /// let imagined = game.with_other_refills(&mut Random::new(2));
    /// assert_eq!(imagined.position(), game.position());
    /// assert_ne!(imagined, game);
    /// ```
    #[must_use]
    pub fn with_other_refills(&self, random: &mut Random) -> Self {
        let mut other = self.clone();
        with_state!(&mut other.state, |state| state.random = Random::new(random.bits()));
        other
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        with_state!(&self.state, |state| state.status())
    }

    /// What every cell holds.
    pub fn position(&self) -> Position {
        with_state!(&self.state, |state| state.position())
    }

    /// Each goal of the level, with how much of it is done.
    pub fn goals(&self) -> Vec<Progress> {
        with_state!(&self.state, |state| state.rules.goals.progress(&state.left).collect())
    }

    /// How many moves were played.
    pub fn moves_played(&self) -> u32 {
        with_state!(&self.state, |state| state.moves)
    }

    /// How many more moves the level allows.
    pub fn moves_left(&self) -> u32 {
        with_state!(&self.state, |state| state.rules.moves - state.moves)
    }

    /// How many tiles were cleared.
    pub fn cleared(&self) -> u64 {
        with_state!(&self.state, |state| state.cleared)
    }

    /// The points scored.
    pub fn score(&self) -> u64 {
        with_state!(&self.state, |state| state.score)
    }
}
