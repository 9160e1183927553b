//! Match-3 elimination: every run of three or more tiles of one color vanishes.
//!
//! The exercise is CCF CSP 201512-2.

mod board;

pub use board::Board;
