//! Match-3.

mod day;
mod level;
mod steps;

use std::sync::LazyLock;

use bridge::board::Cells;
use bridge::status::{self, Command, Status};
use bridge::{At, Problem, receive, send};
use gridplay::match3::{Game, Level, Swap};
use gridplay::play::{History, Session, Standing};
use level::LevelView;
use serde::{Deserialize, Serialize};
use steps::{Figures, Steps};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

static PACK: LazyLock<Vec<Level>> = LazyLock::new(Level::pack);

#[derive(Serialize, Deserialize, Tsify)]
pub struct Pair(At, At);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MatchView {
    status: Status,
    level: LevelView,
    cells: Cells,
    figures: Figures,
    /// The special tiles that a tap sets off.
    taps: Vec<At>,
    is_lost_by_rule: bool,
    /// The moves that were not played, which a finale does not change.
    moves_left: u32,
    score: f64,
    /// It is 0 until the game is won.
    stars: u8,
}

#[derive(Serialize, Tsify)]
pub struct Campaign(Vec<LevelView>);

#[wasm_bindgen(js_name = matchPack)]
pub fn match_pack() -> Ts<Campaign> {
    send(&Campaign(PACK.iter().map(LevelView::of).collect()))
}

/// The text of the pack's level `number`, from 1.
#[wasm_bindgen(js_name = matchLevel)]
pub fn match_level(number: usize) -> Option<String> {
    PACK.get(number.checked_sub(1)?).map(Level::to_string)
}

#[wasm_bindgen]
pub struct MatchPlay {
    session: Session<Game>,
}

#[wasm_bindgen]
impl MatchPlay {
    /// Opens a save, or deals a level from `seed`.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, seed: u64) -> Result<Self, Problem> {
        let deal = |text: &str| History::of_level(&text.parse()?, seed);
        let history = if Level::is_json(text) { deal(text) } else { status::open(text, deal) }?;
        // Each level has a page of its own, so a session never goes on through the pack.
        let own = PACK.iter().filter(|it| history.puzzle().is_edition_of(it)).cloned().collect();
        Ok(Self { session: Session::with_pack(history, own) })
    }

    pub fn view(&self) -> Ts<MatchView> {
        let (level, game) = (self.level(), self.session.game());
        let place =
            PACK.iter().position(|it| level.is_edition_of(it)).map(|index| (index + 1, PACK.len()));
        let is_won = self.session.standing() == Standing::Won;
        send(&MatchView {
            status: Status::of(&self.session, place),
            level: LevelView::of(level),
            cells: Cells::new(level.pieces(), &game.position()),
            figures: Figures::new(level, game.tally()),
            taps: game
                .iter_swaps()
                .filter(|it| it.is_tap())
                .map(|it| it.cells()[0].into())
                .collect(),
            is_lost_by_rule: game.is_lost_by_rule(),
            moves_left: game.moves_left(),
            score: game.score() as f64,
            stars: if is_won { level.stars_for(game.score()) } else { 0 },
        })
    }

    pub fn obey(&mut self, command: Ts<Command>) -> bool {
        status::obey(&mut self.session, receive(command))
    }

    /// The text that starts this deal again: a save with no moves.
    pub fn puzzle(&self) -> String {
        self.session.history().unplayed().to_save()
    }

    /// Deals the level anew. Undo takes that back.
    pub fn deal(&mut self, seed: u64) -> Result<(), Problem> {
        Ok(self.session.new_game(seed)?)
    }

    /// Gives nothing for a swap that the rules do not allow.
    pub fn play(&mut self, pair: Ts<Pair>) -> Option<Ts<Steps>> {
        let Pair(a, b) = receive(pair);
        let animation = self.session.play(Swap::or_tap(a.into(), b.into())?).ok()?;
        Some(send(&Steps::new(self.level(), &animation)))
    }

    pub fn hint(&self) -> Option<Ts<Pair>> {
        let [a, b] = self.session.hint()?.cells();
        Some(send(&Pair(a.into(), b.into())))
    }

    fn level(&self) -> &Level {
        self.session.history().puzzle()
    }
}
