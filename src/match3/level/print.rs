//! A level as TOML.

use std::fmt;

use super::parse::FORMAT;
use super::{Level, Rules};
use crate::match3::{Goal, Square};

/// Text that parses as the same level.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "format = {FORMAT}")?;
        if let Some(name) = &self.name {
            let escape = |c: char| match c.is_control() || matches!(c, '"' | '\\') {
                true => format!("\\u{:04X}", u32::from(c)),
                false => c.to_string(),
            };
            writeln!(f, "name = \"{}\"", name.chars().map(escape).collect::<String>())?;
        }
        let Rules { rows, cols, colors, moves, specials, goals } = self.rules;
        writeln!(f, "rows = {rows}\ncols = {cols}\ncolors = {colors}\nmoves = {moves}")?;
        writeln!(f, "specials = {specials}")?;
        if self.layout.squares.values().iter().any(|&square| square != Square::Empty) {
            writeln!(f, "layout = '''\n{}'''", self.layout)?;
        }
        if self.layout.jelly.values().iter().any(|&layers| layers > 0) {
            writeln!(f, "jelly = '''")?;
            for line in self.layout.jelly.lines() {
                let marks: Vec<&str> =
                    line.iter().map(|&layers| [".", "1", "2", "3"][usize::from(layers)]).collect();
                writeln!(f, "{}", marks.join(" "))?;
            }
            writeln!(f, "'''")?;
        }
        goals.iter().try_for_each(|(goal, amount)| match goal {
            Goal::Collect(color) => writeln!(f, "goals.collect.{color} = {amount}"),
            Goal::Jelly => writeln!(f, "goals.jelly = true"),
            Goal::Crates => writeln!(f, "goals.crates = true"),
            Goal::Score => writeln!(f, "goals.score = {amount}"),
        })
    }
}
