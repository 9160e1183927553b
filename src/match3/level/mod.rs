//! Levels: the size, colors, layout and goals of a game.

mod drawing;
mod goals;
mod parse;
mod print;
mod source;

use super::goal::Amounts;
use super::{Position, Square};
use crate::InputError;

/// The most moves that a level may allow.
pub(super) const MAX_MOVES: u32 = 10_000;

const PACK: [&str; 6] = [
    include_str!("../../../levels/1-first-steps.toml"),
    include_str!("../../../levels/2-jelly-pond.toml"),
    include_str!("../../../levels/3-warehouse.toml"),
    include_str!("../../../levels/4-hourglass.toml"),
    include_str!("../../../levels/5-buried-jelly.toml"),
    include_str!("../../../levels/6-fortress.toml"),
];

/// A playable level, parsed from TOML and displayed as TOML. `docs/formats.md` describes the file.
///
/// ```
/// let level: gridplay::match3::Level = r#"
///     format = 1
///     name = "Reds"
///     rows = 8
///     cols = 8
///     colors = 5
///     moves = 20
///     goals = { collect = { 1 = 30 } }
/// "#.parse()?;
/// assert_eq!((level.name(), level.moves(), level.has_goals()), (Some("Reds"), 20, true));
/// # Ok::<(), gridplay::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    name: Option<String>,
    pub(super) rules: Rules,
    pub(super) layout: Position,
}

/// The numbers of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rules {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) colors: u8,
    pub(super) moves: u32,
    pub(super) specials: bool,
    pub(super) goals: Amounts,
}

impl Level {
    /// The built-in levels, from easy to hard.
    ///
    /// ```
    /// assert_eq!(gridplay::match3::Level::pack()[0].name(), Some("First steps"));
    /// ```
    pub fn pack() -> Vec<Self> {
        PACK.map(|text| text.parse().expect("the tests parse every built-in level")).into()
    }

    /// This level with every tile fixed as `tiles` draws it.
    pub(super) fn with_tiles(&self, tiles: &str) -> Result<Self, InputError> {
        let squares = drawing::squares(&source::Source::new(tiles)?, 0..usize::MAX, &self.rules)?;
        let fits = |pair: (&Square, &Square)| match pair {
            (Square::Empty | Square::Tile(_), dealt) => matches!(dealt, Square::Tile(_)),
            (drawn, dealt) => drawn == dealt,
        };
        if !self.layout.squares.values().iter().zip(squares.values()).all(fits) {
            return Err(InputError::new("the tiles do not fit the level's layout"));
        }
        let layout = Position { squares, jelly: self.layout.jelly.clone() };
        Ok(Self { layout, ..self.clone() })
    }

    /// The name, if the file gives one. It is the user's text, unescaped.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The move limit.
    pub fn moves(&self) -> u32 {
        self.rules.moves
    }

    /// Whether there is anything to achieve. Without goals, all moves are played.
    pub fn has_goals(&self) -> bool {
        !self.rules.goals.is_zero()
    }
}
