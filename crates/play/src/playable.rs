//! What each game gives to a history and a session.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use gridplay_core::{ErrorKind, InputError, Message};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A game that can have a [`History`](super::History): [`maze::Game`](gridplay_maze::Game) or
/// [`match3::Game`](gridplay_match3::Game).
#[allow(private_bounds, reason = "the private supertrait seals it")]
pub trait Playable: Clone + Rules {
    /// What a game is started from.
    type Puzzle: Clone + Debug + PartialEq;
    /// One move, as a printable value.
    type Move: Copy + Debug + PartialEq + Display + FromStr<Err = InputError>;
    /// What there is to show of a move.
    type Animation;
}

/// Where a player stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "standing", rename_all = "kebab-case")]
pub enum Standing {
    /// The game goes on.
    Playing,
    /// It is won.
    Won,
    /// The moves ran out first.
    Lost,
    /// No move is left, and shuffling found none.
    Stuck,
    /// There are moves, but none leads to a win.
    DeadEnd {
        /// How many undos get out; `None` if the puzzle cannot be won at all.
        undos: Option<usize>,
    },
}

type Puzzle<G> = <G as Playable>::Puzzle;
type Move<G> = <G as Playable>::Move;

/// The rules of one game. Other crates cannot name this trait, so they cannot implement
/// [`Playable`], and it is free to change.
pub(super) trait Rules: Sized {
    /// The `game` of a save.
    const NAME: &'static str;
    /// Whether a new game is the next puzzle even if this one was not won.
    const SKIPS_AHEAD: bool;
    /// The `start` of a save.
    type Start: Serialize + DeserializeOwned;

    fn pack() -> Vec<Puzzle<Self>>
    where
        Self: Playable;

    /// Whether the puzzle of a `game` is the one that a pack has `listed`.
    fn is_listed(game: &Puzzle<Self>, listed: &Puzzle<Self>) -> bool
    where
        Self: Playable,
    {
        game == listed
    }

    fn start(puzzle: &Puzzle<Self>, seed: u64) -> Result<Self, InputError>
    where
        Self: Playable;

    /// What to play after `puzzle` when a pack has nothing next.
    fn another(puzzle: &Puzzle<Self>, seed: u64) -> Result<Puzzle<Self>, InputError>
    where
        Self: Playable;

    fn apply(&mut self, next: Move<Self>) -> Result<(), InputError>
    where
        Self: Playable;

    fn animate(&mut self, next: Move<Self>) -> Result<<Self as Playable>::Animation, InputError>
    where
        Self: Playable;

    /// For a dead end, `undos` is `None`: only the session can count them.
    fn standing(&self) -> Standing;

    /// The fewest moves that win from here, if that can be known.
    fn par(&self) -> Option<usize>;

    /// A good move. Asking again gives the same answer.
    fn hint(&self) -> Option<Move<Self>>
    where
        Self: Playable;

    /// The board as the `position` of a save.
    fn board_rows(&self) -> Vec<String>;

    fn write_start(&self, puzzle: &Puzzle<Self>) -> Self::Start
    where
        Self: Playable;

    fn read_start(start: Self::Start) -> Result<(Puzzle<Self>, Self), InputError>
    where
        Self: Playable;
}

pub(super) fn rows(text: &impl ToString) -> Vec<String> {
    text.to_string().lines().map(String::from).collect()
}

pub(super) fn illegal(why: impl Into<Message>) -> InputError {
    InputError::new(why).with_kind(ErrorKind::IllegalMove)
}
