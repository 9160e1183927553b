//! The level of the day. A `date` is written as 2031-05-09.

use bridge::{Problem, Said, send};
use gridplay::play::Day;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::MatchPlay;

/// The game of that day, as a save with no moves.
#[wasm_bindgen(js_name = matchOfDay)]
pub fn match_of_day(date: &str) -> Result<String, Problem> {
    Ok(date.parse::<Day>()?.start()?.to_save())
}

#[wasm_bindgen]
impl MatchPlay {
    /// The text to share, if this is the game of that day.
    pub fn result(&self, date: &str) -> Result<Ts<Said>, Problem> {
        Ok(send(&date.parse::<Day>()?.result(self.session.history()).into()))
    }
}
