//! The game on bitboards.
//!
//! There are two tiers. `classic` plays tiles, jelly and crates, and has a copy of its loop for
//! levels without special tiles. `full` plays everything, and tests for each mechanic at run time.
//!
//! Everything is generic over `W`, the words in a set of cells: 2 for the usual boards and 4
//! for the largest. The play of a level depends on neither `W`, the tier nor the kernel.

mod any;
mod bits;
mod blast;
mod classic;
mod common;
mod deal;
mod exposure;
mod full;
pub(super) mod kernel;
mod landing;
mod layers;
mod preview;
mod refill;
mod runs;
mod sink;
mod swaps;
mod tiles;
mod watch;

pub(super) use any::{AnyState, with_state};
pub(super) use bits::Bits;
pub(super) use classic::Classic;
pub(super) use common::{ENDLESS, Engine, POINTS, Workload};
pub(super) use exposure::{Exposure, Hit, Targets, Wear};
pub(super) use full::{Board, Full, KindSet, Plan};
pub(super) use preview::Preview;
pub(super) use swaps::Swaps;
pub(super) use tiles::Tiles;
pub(super) use watch::Recorder;

/// Whether this is a WebAssembly module without SIMD, which plays one move at a time.
pub(super) const IS_BUILT_FOR_SIZE: bool =
    cfg!(all(target_family = "wasm", not(target_feature = "simd128")));
