//! Match-3 in play.

mod animation;
mod day;
mod scoring;

pub use animation::{SwapAnimation, SwapStill};
pub use day::Day;
use gridplay_core::{InputError, Random};
use gridplay_match3::{Bot, Game, Level, Played, Status, Strategy, Swap, saving};
pub use scoring::{Gain, ScoredStep, star_meter};
use serde::{Deserialize, Serialize};

use super::playable::{Rules, illegal, rows};
use super::{History, Playable, Standing, words};

impl History<Game> {
    /// Deals `level` as [`Game::new`] does. It fails if that deal has no legal swap.
    ///
    /// ```
    /// # mod gridplay { pub use {gridplay_core::*, gridplay_match3 as match3, gridplay_play as play}; }
    /// use gridplay::{match3::Level, play::History};
    ///
    /// let mut history = History::of_level(&Level::pack()[0], 1)?;
    /// history.play(history.game().swaps()[0])?;
    /// assert_eq!(history.game().moves_played(), 1);
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn of_level(level: &Level, seed: u64) -> Result<Self, InputError> {
        Self::start(level, seed)
    }
}

impl Playable for Game {
    type Puzzle = Level;
    type Move = Swap;
    type Animation = SwapAnimation;
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Start {
    level: Vec<String>,
    tiles: Vec<String>,
    random: String,
}

impl Rules for Game {
    const NAME: &'static str = "match";
    const SKIPS_AHEAD: bool = false;
    type Start = Start;

    fn pack() -> Vec<Level> {
        Level::pack()
    }

    fn is_listed(game: &Level, listed: &Level) -> bool {
        game.is_edition_of(listed)
    }

    fn start(level: &Level, seed: u64) -> Result<Self, InputError> {
        let game = Some(Self::new(level, seed)).filter(|game| game.status() != Status::Stuck);
        game.ok_or_else(|| InputError::new(words::deal_has_no_swap()))
    }

    fn another(level: &Level, _: u64) -> Result<Level, InputError> {
        Ok(level.clone())
    }

    fn apply(&mut self, swap: Swap) -> Result<(), InputError> {
        self.play(swap).map_err(illegal)
    }

    fn animate(&mut self, swap: Swap) -> Result<SwapAnimation, InputError> {
        let before = self.position();
        let Played { events, tallies, .. } = self.play_with_tallies(swap).map_err(illegal)?;
        Ok(SwapAnimation { before, events, tallies })
    }

    fn standing(&self) -> Standing {
        match self.status() {
            Status::Playing => Standing::Playing,
            Status::Won => Standing::Won,
            Status::Lost => Standing::Lost,
            Status::Stuck => Standing::Stuck,
        }
    }

    fn par(&self) -> Option<usize> {
        None
    }

    fn hint(&self) -> Option<Swap> {
        Strategy::Lookahead.choose(self, &mut Random::new(self.moves_played().into()))
    }

    fn board_rows(&self) -> Vec<String> {
        rows(&saving::board_text(self))
    }

    fn write_start(&self, level: &Level) -> Start {
        Start {
            level: rows(level),
            tiles: rows(&self.position()),
            random: saving::random(self).to_hex(),
        }
    }

    fn read_start(start: Start) -> Result<(Level, Self), InputError> {
        let level: Level = start.level.join("\n").parse()?;
        let random = Random::from_hex(&start.random);
        let random = random.ok_or_else(|| InputError::new(words::bad_random()))?;
        let game = saving::restore(&level, &start.tiles.join("\n"), random)?;
        Ok((level, game))
    }
}
