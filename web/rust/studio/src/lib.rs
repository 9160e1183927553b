//! The level studio, for the browser. One worker edits and adds up, and others play the games.

#[allow(dead_code, reason = "the games use the rest")]
#[path = "../../games/src/match3/board.rs"]
mod board;
mod draft;
mod edit;
mod estimate;
mod jobs;
mod study;
