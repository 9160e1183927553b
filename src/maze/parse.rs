//! Reading a maze: one pass to measure and check it, and one to fill it in.

use std::str::FromStr;

use super::{Maze, Tile};
use crate::grid::{Grid, check_size};
use crate::text::{Line, fold, lines, quoted};
use crate::{Cell, InputError};

const LEGEND: &str = "a maze has walls `#`, balls `o`, holes `@` and spaces";

impl FromStr for Maze {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (mut first, mut last) = (Cell::new(usize::MAX, usize::MAX), Cell::new(0, 0));
        for_each_mark(text, |cell, _| {
            first = Cell::new(first.row.min(cell.row), first.col.min(cell.col));
            last = Cell::new(cell.row, last.col.max(cell.col));
        })?;
        if first > last {
            return Err(InputError::new("the input is empty").with_help(LEGEND));
        }
        let (rows, cols) = (last.row - first.row + 1, last.col - first.col + 1);
        check_size("maze", rows, cols)?;

        let mut tiles = Grid::filled(rows, cols, Tile::Empty);
        for_each_mark(text, |cell, tile| {
            tiles[Cell::new(cell.row - first.row, cell.col - first.col)] = tile;
        })?;
        if !tiles.values().contains(&Tile::Ball) {
            return Err(InputError::new("the maze has no ball").with_help(LEGEND));
        }
        Ok(Self { tiles })
    }
}

fn for_each_mark(text: &str, mut visit: impl FnMut(Cell, Tile)) -> Result<(), InputError> {
    for line in lines(text) {
        for glyph in line.glyphs().filter(|glyph| !glyph.is_blank()) {
            let tile = tile(glyph.written).ok_or_else(|| stray(line, glyph.at, glyph.written))?;
            visit(Cell::new(line.number, glyph.col), tile);
        }
    }
    Ok(())
}

fn tile(symbol: char) -> Option<Tile> {
    match symbol {
        '#' => Some(Tile::Wall),
        '@' => Some(Tile::Hole),
        'o' => Some(Tile::Ball),
        _ => None,
    }
}

fn stray(line: Line<'_>, at: usize, symbol: char) -> InputError {
    let message = format!("{} is no part of a maze", quoted(&symbol.to_string()));
    line.error_at(at, message).with_help(match fold(symbol) {
        plain if tile(plain).is_some() => "a full-width sign could be one cell or two: use ASCII",
        '1' | '2' => "turns come on standard input, after an empty line if the maze does too",
        _ => LEGEND,
    })
}
