//! Reading a level file.

use std::str::FromStr;

use serde::Deserialize;
use toml::Spanned;

use super::goals::Goals;
use super::source::Source;
use super::{Level, MAX_MOVES, Rules, drawing};
use crate::InputError;
use crate::grid::Grid;
use crate::match3::goal::Amounts;
use crate::match3::{Game, Position, Square, Status};

pub(super) const FORMAT: i64 = 1;
const MAX_SIDE: u32 = 16;
const MAX_COLORS: u32 = 9;
const MAX_NAME_CHARS: usize = 100;

/// Read first and alone, since a newer format may have keys that this one does not know.
#[derive(Deserialize)]
struct Version {
    format: Spanned<i64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: i64,
    name: Option<Spanned<String>>,
    rows: Spanned<i64>,
    cols: Spanned<i64>,
    colors: Spanned<i64>,
    moves: Spanned<i64>,
    specials: Option<bool>,
    layout: Option<Spanned<String>>,
    jelly: Option<Spanned<String>>,
    #[serde(default)]
    goals: Goals,
}

impl FromStr for Level {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let source = Source::new(text)?;
        check_format(&source)?;
        let file: File = source.deserialize().map_err(|error| {
            let is_below_goals = error.message().contains("`collect`");
            if is_below_goals {
                error.with_help("all keys but the goals must stand above `[goals]`")
            } else {
                error
            }
        })?;
        let mut rules = Rules {
            rows: source.number("rows", &file.rows, 1..=MAX_SIDE)? as usize,
            cols: source.number("cols", &file.cols, 1..=MAX_SIDE)? as usize,
            colors: source.number("colors", &file.colors, 2..=MAX_COLORS)? as u8,
            moves: source.number("moves", &file.moves, 1..=MAX_MOVES)?,
            specials: file.specials.unwrap_or(true),
            goals: Amounts::default(),
        };
        if let Some(name) = &file.name
            && name.get_ref().chars().count() > MAX_NAME_CHARS
        {
            let message = format!("the name is over the limit of {MAX_NAME_CHARS} characters");
            return Err(source.error(name.span(), message));
        }

        let squares = match &file.layout {
            Some(text) => drawing::squares(&source, text.span(), &rules)?,
            None => Grid::filled(rules.rows, rules.cols, Square::Empty),
        };
        let jelly = match &file.jelly {
            Some(text) => drawing::jelly(&source, text.span(), &squares)?,
            None => Grid::filled(rules.rows, rules.cols, 0),
        };
        let layout = Position { squares, jelly };
        rules.goals = file.goals.amounts(&source, &rules, &layout)?;

        let name = file.name.map(Spanned::into_inner).filter(|name| !name.trim().is_empty());
        let level = Self { name, rules, layout };
        if Game::new(&level, 0).status() == Status::Stuck {
            let span = file.layout.map_or(file.rows.span(), |text| text.span());
            let message =
                "the level cannot be played: no deal was found with a legal swap and no run";
            let help = "give it more open cells side by side, or another number of colors";
            return Err(source.error(span, message).with_help(help));
        }
        Ok(level)
    }
}

fn check_format(source: &Source) -> Result<(), InputError> {
    let Version { format } = source.deserialize()?;
    let message = match *format.get_ref() {
        FORMAT => return Ok(()),
        newer if newer > FORMAT => {
            format!("format {newer} needs a newer gridplay: this one reads {FORMAT}")
        }
        other => format!("there is no format {other}: the first is 1"),
    };
    Err(source.error(format.span(), message))
}
