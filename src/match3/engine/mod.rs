//! The game on bitboards.
//!
//! Everything is generic over `W`, the words in a set of cells: 2 for the usual boards and 4
//! for the largest. The play of a level does not depend on which is used, nor on the kernel.

mod bits;
mod blast;
mod bots;
mod deal;
mod fall;
pub(super) mod kernel;
mod layers;
mod play;
mod refill;
mod runs;
mod state;
mod swaps;
mod tiles;
mod watch;

pub(super) use state::{AnyState, State, with_state};
pub(super) use watch::{Recorder, Unwatched};
