//! The result of one simulated game.

use gridplay_core::Cell;
use serde::{Deserialize, Serialize};

use crate::engine::{Bits, Engine};
use crate::{Level, Status};

/// Why a simulated game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Loss {
    /// The moves ran out.
    OutOfMoves,
    /// The rule of a piece, such as a countdown's, lost the game, perhaps on its last move.
    Rule,
    /// No swap was left, and shuffling found none.
    Stuck,
    /// A bot of one's own picked no swap.
    GaveUp,
}

/// A simulated game at its end, or at its level's move limit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameRecord {
    /// Its number, from 0.
    pub game: u64,
    /// Whether it was won.
    pub won: bool,
    /// The moves played.
    pub moves: u32,
    /// The points scored.
    pub score: u64,
    /// The tiles cleared.
    pub cleared: u64,
    /// How often the board was shuffled.
    pub shuffles: u32,
    /// How much of each goal was left to do, in the order of the level's goals.
    pub goals_left: Vec<u32>,
    /// How many stripes, bombs, color bombs and propellers were made.
    pub specials_made: [u32; 4],
    /// How many of each went off.
    pub specials_fired: [u32; 4],
    /// The cells that still held what a missed goal asks for, each a row and a column from 1.
    pub left_over: Vec<[u8; 2]>,
    /// Why it was lost, if it was.
    pub loss: Option<Loss>,
    /// The name of the piece whose rule lost it, if one did.
    pub lost_to: Option<String>,
}

impl GameRecord {
    pub(super) fn of<const W: usize>(number: u64, game: &impl Engine<W>, level: &Level) -> Self {
        let state = game.common();
        let missed = game.goals().filter(|goal| goal.done < goal.needed);
        let cells = missed.fold(Bits::NONE, |cells, goal| cells | game.goal_cells(goal.goal));
        let place = |cell: Cell| [cell.row as u8 + 1, cell.col as u8 + 1];
        let loss = match game.status() {
            Status::Won => None,
            Status::Lost if game.is_lost() => Some(Loss::Rule),
            Status::Lost => Some(Loss::OutOfMoves),
            Status::Stuck => Some(Loss::Stuck),
            Status::Playing => Some(Loss::GaveUp),
        };
        Self {
            game: number,
            won: loss.is_none(),
            moves: state.moves,
            score: state.score,
            cleared: state.cleared,
            shuffles: state.counts.shuffles,
            goals_left: game.goals().map(|goal| goal.needed - goal.done).collect(),
            specials_made: state.counts.made,
            specials_fired: state.counts.fired,
            left_over: cells.cells(state.rules.rows).map(place).collect(),
            loss,
            lost_to: game.lost_to().map(|kind| level.pieces()[usize::from(kind)].name.clone()),
        }
    }
}
