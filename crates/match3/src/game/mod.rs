//! A level in play.

pub mod saving;
pub(crate) mod words;

use std::hash::{DefaultHasher, Hash, Hasher};

use gridplay_core::{Message, Random};

use super::engine::kernel::{Portable, with_kernel};
use super::engine::{AnyState, Engine, Recorder, with_state};
use super::level::Rules;
use super::{Event, Level, Position, Progress, Status, Swap, Tally};

/// A level in play. Cloning it copies about a kilobyte. It allocates only if the level has stacks,
/// counters or rules of its own.
///
/// ```
/// # mod gridplay { pub use gridplay_match3 as match3; }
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

/// What happened in one move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// What happened on the board.
    pub events: Vec<Event>,
    /// Each new tally, with the number of events that came before it. The first only counts the
    /// move, and the last is the game's.
    pub tallies: Vec<(usize, Tally)>,
}

/// A swap that the rules do not allow now. The game is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Message::from(*self))]
#[non_exhaustive]
pub struct IllegalSwap {
    /// The swap that was asked for.
    pub swap: Swap,
}

impl From<IllegalSwap> for Message {
    fn from(error: IllegalSwap) -> Self {
        words::illegal_swap(error.swap.to_string())
    }
}

impl Game {
    /// Deals `level`. The seed decides the board and every refill.
    pub fn new(level: &Level, seed: u64) -> Self {
        Self::dealt(level, Random::new(seed))
    }

    pub(super) fn dealt(level: &Level, random: Random) -> Self {
        let mut state = AnyState::new(level);
        with_state!(&mut state, |state| state.deal(Portable, random));
        Self { state }
    }

    /// The legal swaps and taps, in reading order; none once the game is over.
    pub fn swaps(&self) -> Vec<Swap> {
        self.iter_swaps().collect()
    }

    /// [`Game::swaps`] without allocating. The iterator does not borrow the game.
    pub fn iter_swaps(&self) -> impl Iterator<Item = Swap> + Clone + use<> {
        with_state!(&self.state, |state| {
            state.common().swaps.list(state.taps(), state.common().rules.rows)
        })
    }

    /// Plays one move to its end, with a shuffle if no legal swap is then left.
    pub fn play(&mut self, swap: Swap) -> Result<(), IllegalSwap> {
        with_state!(&mut self.state, |state| {
            let pair = state.legal_pair(swap).ok_or(IllegalSwap { swap })?;
            with_kernel!(|kernel| state.play(kernel, pair));
        });
        Ok(())
    }

    /// Plays like [`Game::play`], and returns what happened. See [`Position`] for an example.
    pub fn play_with_events(&mut self, swap: Swap) -> Result<Vec<Event>, IllegalSwap> {
        Ok(self.play_with_tallies(swap)?.events)
    }

    /// Plays like [`Game::play_with_events`], and also returns how the figures changed on the way.
    pub fn play_with_tallies(&mut self, swap: Swap) -> Result<Played, IllegalSwap> {
        let before = self.tally();
        let mut recorder = with_state!(&mut self.state, |state| {
            let pair = state.legal_pair(swap).ok_or(IllegalSwap { swap })?;
            let mut recorder = Recorder::new(state.common().rules.rows, Event::Swapped(swap));
            recorder.tally(Tally { moves_left: before.moves_left - 1, ..before });
            state.record(pair, &mut recorder);
            recorder
        });
        recorder.tally(self.tally());
        Ok(Played { events: recorder.events, tallies: recorder.tallies })
    }

    /// The same position with other refills to come, for a bot to try moves on. Hidden pieces of
    /// which nothing shows are left out of it.
    ///
    /// ```
    /// # mod gridplay { pub use {gridplay_core::*, gridplay_match3 as match3}; }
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
        with_state!(&mut other.state, |state| *state = state.imagined(Random::new(random.bits())));
        other
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        with_state!(&self.state, |state| state.status())
    }

    /// Whether the rule of a piece, such as a countdown's, has lost the game.
    pub fn is_lost_by_rule(&self) -> bool {
        with_state!(&self.state, |state| state.is_lost())
    }

    /// What every cell holds, but for hidden pieces.
    pub fn position(&self) -> Position {
        with_state!(&self.state, |state| state.position())
    }

    /// Makes `position` equal to [`Game::position`], in the memory that it has if it has that size.
    pub fn write_position(&self, position: &mut Position) {
        if (position.rows(), position.cols()) != (self.rules().rows, self.rules().cols) {
            return *position = self.position();
        }
        with_state!(&self.state, |state| state.write_position(position));
    }

    /// A hash of what a player sees: the board, the goals and the moves left. The refills to come
    /// have no part in it. It is for tables in memory, and may differ between builds.
    ///
    /// ```
    /// # mod gridplay { pub use {gridplay_core::*, gridplay_match3 as match3}; }
    /// use gridplay::Random;
    /// use gridplay::match3::{Game, Level};
    ///
    /// let mut game = Game::new(&Level::pack()[0], 1);
    /// let before = game.fingerprint();
    /// assert_eq!(game.with_other_refills(&mut Random::new(2)).fingerprint(), before);
    /// game.play(game.iter_swaps().next().unwrap())?;
    /// assert_ne!(game.fingerprint(), before);
    /// # Ok::<(), gridplay::match3::IllegalSwap>(())
    /// ```
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        hasher.finish()
    }

    pub(super) fn rules(&self) -> &Rules {
        with_state!(&self.state, |state| &state.common().rules)
    }

    /// Each goal of the level, with how much of it is done.
    pub fn goals(&self) -> Vec<Progress> {
        with_state!(&self.state, |state| state.goals().collect())
    }

    /// The score, the moves left and what is left of each goal, as a front shows them.
    pub fn tally(&self) -> Tally {
        let tally = with_state!(&self.state, |state| state.tally());
        let is_paid = self.rules().move_left > 0 && self.status() == Status::Won;
        Tally { moves_left: if is_paid { 0 } else { tally.moves_left }, ..tally }
    }

    /// How many moves were played.
    pub fn moves_played(&self) -> u32 {
        with_state!(&self.state, |state| state.common().moves)
    }

    /// How many more moves the level allows.
    pub fn moves_left(&self) -> u32 {
        self.rules().moves - self.moves_played()
    }

    /// How many tiles were cleared.
    pub fn cleared(&self) -> u64 {
        with_state!(&self.state, |state| state.common().cleared)
    }

    /// The points scored.
    pub fn score(&self) -> u64 {
        with_state!(&self.state, |state| state.common().score)
    }
}

/// It hashes what [`Game::fingerprint`] does.
impl Hash for Game {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.moves_left().hash(hasher);
        with_state!(&self.state, |state| {
            state.hash_board(hasher);
            state.goals().for_each(|goal| goal.done.hash(hasher));
        });
    }
}
