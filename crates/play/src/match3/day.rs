//! The level of the day.
//!
//! The days take turns through a few levels of their own, whose pieces are placed anew by each
//! day's seed. They are no part of the pack, so that can grow or be tuned and change no day.

use std::fmt;
use std::str::FromStr;

use gridplay_core::text::quoted;
use gridplay_core::{InputError, Message};
use gridplay_match3::{Game, Level, Status};

use crate::{History, words};

macro_rules! files {
    ($($name:literal)*) => { [$(include_str!(concat!("../../days/", $name, ".toml"))),*] };
}

/// An edit of this list or its files would change past days. New levels need a second list, which
/// holds from a day after their release.
const LEVELS: [&str; 14] = files! {
    "01-jelly-drops" "02-moving-day" "03-frost" "04-picnic" "05-loose-links" "06-cargo"
    "07-sparklers" "08-weeding" "09-breakfast" "10-lost-keys" "11-surprises" "12-tea-party"
    "13-thaw" "14-low-tide"
};

/// A day of the calendar, written as `2031-05-09`. It has no time zone: everyone gets the same
/// game when their own calendar shows that date.
///
/// ```
/// # mod gridplay { pub use {gridplay_core::*, gridplay_play as play}; }
/// let day: gridplay::play::Day = "2031-05-09".parse()?;
/// let mut history = day.start()?;
/// while let Some(swap) = history.game().iter_swaps().next() {
///     history.play(swap)?;
/// }
/// assert!(day.result(&history).english().starts_with("gridplay level of the day, 2031-05-09\n"));
/// # Ok::<(), gridplay::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day {
    year: u32,
    month: u32,
    day: u32,
}

impl Day {
    /// The level that this day deals.
    pub fn level(self) -> Level {
        LEVELS[self.number() as usize % LEVELS.len()].parse().expect("the tests parse each")
    }

    /// The seed of the deal, which is YYYYMMDD.
    pub fn seed(self) -> u64 {
        (10_000 * self.year + 100 * self.month + self.day).into()
    }

    /// This day's game, with no move played.
    pub fn start(self) -> Result<History<Game>, InputError> {
        History::of_level(&self.level(), self.seed())
    }

    /// A few lines to share about this day's game. They give no move away: each is a square, whose
    /// color says how many tiles it cleared.
    pub fn result(self, history: &History<Game>) -> Message {
        let (level, game, moves) = (history.puzzle(), history.game(), history.moves().len());
        let earned = if game.status() == Status::Won { level.stars_for(game.score()) } else { 0 };
        let stars = String::from_iter((0..3).map(|star| if star < earned { '★' } else { '☆' }));
        let (mut squares, mut before) = (String::new(), 0);
        for played in 1..=moves {
            let cleared = history.game_after(played).cleared();
            squares.push(match cleared - before {
                ..6 => '🟦',
                6..12 => '🟩',
                12..24 => '🟨',
                24.. => '🟥',
            });
            if played % 10 == 0 && played < moves {
                squares.push('\n');
            }
            before = cleared;
        }
        words::day_result(self.to_string(), stars, game.score(), moves, level.moves(), squares)
    }

    /// How many days have passed since 1 January of the year 1.
    fn number(self) -> u32 {
        let years = self.year - 1;
        let in_months: u32 = (1..self.month).map(|month| days_in(self.year, month)).sum();
        365 * years + years / 4 - years / 100 + years / 400 + in_months + self.day - 1
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl FromStr for Day {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let number = |start: usize, end: usize| text.get(start..end)?.parse().ok();
        let read = || Some(Self { year: number(0, 4)?, month: number(5, 7)?, day: number(8, 10)? });
        let exists = |&Self { year, month, day }: &Self| {
            year > 0 && (1..=12).contains(&month) && (1..=days_in(year, month)).contains(&day)
        };
        let day = read().filter(exists).filter(|day| day.to_string() == text);
        day.ok_or_else(|| InputError::new(words::no_such_day(quoted(text))))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
