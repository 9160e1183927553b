//! The level studio, for the browser. One worker edits and adds up the results, while others
//! play the games.

mod draft;
mod edit;
mod estimate;
mod jobs;
mod search;
mod study;
