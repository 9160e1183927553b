//! What a game holds beyond its planes, if its level has stacks, counters or rules of its own.
//!
//! Other levels never allocate it, and so do not pay for it when a bot copies the board.

use std::collections::VecDeque;
use std::ops::{Deref, DerefMut};

use gridplay_core::Random;

use crate::PieceState;
use crate::engine::bits::Bits;
use crate::engine::layers::Layers;
use crate::level::MAX_DROPS;
use crate::piece::MAX_KINDS;
use crate::tile::PAIRINGS;

/// A piece that is followed by itself, since it has a counter, a heading, rules or several cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Actor<const W: usize> {
    pub(crate) cells: Bits<W>,
    pub(crate) kind: u8,
    pub(crate) state: PieceState,
    /// What its counter starts from.
    pub(crate) start: u16,
    /// Older pieces have lower numbers.
    pub(super) id: u32,
}

/// A rule that has been set off, and waits for its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cue<const W: usize> {
    /// The index of the rule in the level.
    pub(super) act: u8,
    /// The piece as it was, and the color of its tile, since both may be gone by then.
    pub(super) actor: Actor<W>,
    pub(super) tile_color: u8,
    pub(super) times: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Extra<const W: usize> {
    /// From the oldest to the newest.
    pub(crate) actors: Vec<Actor<W>>,
    pub(super) next_id: u32,
    /// The actors from this number on have come during this move.
    pub(super) first_new_id: u32,
    /// For each kind, the layers of its pieces that lie beneath another.
    pub(super) buried: [Layers<W, 3>; MAX_KINDS],
    /// The parts of larger pieces that are worn out. The planes keep one layer for each.
    pub(crate) spent: Bits<W>,
    /// The special tiles that go off in the next stage, and the cells that are blasted then.
    pub(crate) lit: Bits<W>,
    pub(crate) pending: Bits<W>,
    /// The special tiles that can be tapped now.
    pub(super) taps: Bits<W>,
    pub(super) cues: VecDeque<Cue<W>>,
    /// How many more actions this move may have.
    pub(super) fuel: u32,
    /// How many cells the rules and blasts of this move have worked on one at a time.
    pub(super) single_cells: u32,
    /// Where each blast of this stage, or for the next, starts and what it hits, if blasts spread a
    /// floor.
    pub(super) shots: Vec<(Bits<W>, Bits<W>)>,
    /// Bit k is set if a piece of kind k was hit in this move.
    pub(super) hit: u16,
    /// For each kind, the layers that have come off, and those that a bot is not shown.
    pub(super) worn: [u32; MAX_KINDS],
    pub(super) unseen: [u16; MAX_KINDS],
    pub(super) pairings: [u32; PAIRINGS],
    /// How many of each scheduled drop are due.
    pub(super) due: [u8; MAX_DROPS],
    pub(crate) is_lost: bool,
    /// The kind of the piece whose rule lost the game, if `is_lost` is set.
    pub(super) lost_to: u8,
    /// Whether the goals were met. Nothing that a finale does can take that back.
    pub(super) is_won: bool,
    /// The stream as it was before the deal.
    pub(crate) dealt_from: Option<Random>,
}

impl<const W: usize> Extra<W> {
    const NONE: &'static Self = &Self {
        actors: Vec::new(),
        next_id: 0,
        first_new_id: 0,
        buried: [Layers::NONE; MAX_KINDS],
        spent: Bits::NONE,
        lit: Bits::NONE,
        pending: Bits::NONE,
        taps: Bits::NONE,
        cues: VecDeque::new(),
        fuel: 0,
        single_cells: 0,
        shots: Vec::new(),
        hit: 0,
        worn: [0; MAX_KINDS],
        unseen: [0; MAX_KINDS],
        pairings: [0; PAIRINGS],
        due: [0; MAX_DROPS],
        is_lost: false,
        lost_to: 0,
        is_won: false,
        dealt_from: None,
    };

    #[cold]
    fn boxed() -> Box<Self> {
        Box::new(Self::NONE.clone())
    }
}

/// An [`Extra`] that reads as empty until it is first written to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lazy<const W: usize>(Option<Box<Extra<W>>>);

impl<const W: usize> Lazy<W> {
    #[inline(always)]
    pub(super) fn get_mut(&mut self) -> Option<&mut Extra<W>> {
        self.0.as_deref_mut()
    }
}

impl<const W: usize> Deref for Lazy<W> {
    type Target = Extra<W>;

    #[inline(always)]
    fn deref(&self) -> &Extra<W> {
        self.0.as_deref().unwrap_or(Extra::NONE)
    }
}

impl<const W: usize> DerefMut for Lazy<W> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Extra<W> {
        self.0.get_or_insert_with(Extra::boxed)
    }
}
