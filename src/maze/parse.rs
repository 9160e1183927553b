//! Reading a maze: one pass to measure and check it, and one to fill it in.

use std::str::FromStr;

use super::{Maze, Tile};
use crate::grid::{Grid, check_size};
use crate::text::{Line, fold, lines, quoted};
use crate::{Cell, InputError};

const LEGEND: &str = "a maze has walls `#`, balls `o`, holes `@` and spaces";

/// The tile of each byte. A table has no branch for the walls of a large maze to upset.
const TILES: [Tile; 256] = {
    let mut tiles = [Tile::Empty; 256];
    tiles[Tile::Wall as usize] = Tile::Wall;
    tiles[Tile::Hole as usize] = Tile::Hole;
    tiles[Tile::Ball as usize] = Tile::Ball;
    tiles
};

impl FromStr for Maze {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (mut first, mut last) = (Cell::new(usize::MAX, usize::MAX), Cell::new(0, 0));
        for_each_stretch(text, |cell, signs| {
            first = Cell::new(first.row.min(cell.row), first.col.min(cell.col));
            last = Cell::new(cell.row, last.col.max(cell.col + signs.len() - 1));
        })?;
        if first > last {
            return Err(InputError::new("the input is empty").with_help(LEGEND));
        }
        let (rows, cols) = (last.row - first.row + 1, last.col - first.col + 1);
        check_size("maze", rows, cols)?;

        let mut tiles = Grid::filled(rows, cols, Tile::Empty);
        for_each_stretch(text, |cell, signs| {
            let start = (cell.row - first.row) * cols + cell.col - first.col;
            for (tile, &sign) in tiles.values_mut()[start..].iter_mut().zip(signs) {
                *tile = TILES[usize::from(sign)];
            }
        })?;
        if !tiles.values().contains(&Tile::Ball) {
            return Err(InputError::new("the maze has no ball").with_help(LEGEND));
        }
        Ok(Self { tiles })
    }
}

/// Visits stretches of signs and spaces that begin and end with a sign, and cover every sign.
fn for_each_stretch(text: &str, mut visit: impl FnMut(Cell, &[u8])) -> Result<(), InputError> {
    for line in lines(text) {
        let bytes = line.text.as_bytes();
        // Without an early exit the check runs on many bytes at once.
        if bytes.iter().fold(true, |plain, &byte| plain & (is_sign(byte) | (byte == b' '))) {
            let unindented = bytes.trim_ascii_start();
            if !unindented.is_empty() {
                let indent = bytes.len() - unindented.len();
                visit(Cell::new(line.number, indent), unindented.trim_ascii_end());
            }
            continue;
        }
        for glyph in line.glyphs().filter(|glyph| !glyph.is_blank()) {
            if !is_sign(bytes[glyph.at]) {
                return Err(stray(line, glyph.at, glyph.written));
            }
            visit(Cell::new(line.number, glyph.col), &bytes[glyph.at..=glyph.at]);
        }
    }
    Ok(())
}

fn is_sign(byte: u8) -> bool {
    (byte == Tile::Wall as u8) | (byte == Tile::Hole as u8) | (byte == Tile::Ball as u8)
}

fn stray(line: Line<'_>, at: usize, symbol: char) -> InputError {
    let message = format!("{} is no part of a maze", quoted(&symbol.to_string()));
    line.error_at(at, message).with_help(match fold(symbol) {
        '#' | '@' | 'o' => "a full-width sign could be one cell or two: use ASCII",
        '1' | '2' => "turns come on standard input, after an empty line if the maze does too",
        _ => LEGEND,
    })
}
