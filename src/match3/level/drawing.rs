//! Reading the two drawings of a level: its layout and its jelly.
//!
//! They are read from the file's own lines, not from the string that TOML makes of them, so
//! that an error can point at a cell.

use std::ops::Range;

use super::Rules;
use super::source::Source;
use crate::grid::{Grid, cells};
use crate::match3::{Square, Tile};
use crate::text::{Line, fold, plural, quoted};
use crate::{Cell, InputError};

const SQUARES: &str = "`.` is any tile, `1` to `9` a fixed one, `#` a gap, `A` to `C` a crate; \
                       `3-`, `3|`, `3*` and `@` are special tiles";

/// One cell of a drawing.
#[derive(Clone, Copy)]
struct Mark<'a> {
    line: Line<'a>,
    at: usize,
    symbol: char,
    suffix: Option<char>,
}

impl Mark<'_> {
    fn error(&self, predicate: &str) -> InputError {
        let text: String = [self.symbol].into_iter().chain(self.suffix).collect();
        self.line.error_at(self.at, format!("{} {predicate}", quoted(&text)))
    }
}

pub(super) fn squares(
    source: &Source,
    span: Range<usize>,
    rules: &Rules,
) -> Result<Grid<Square>, InputError> {
    let marks = read_marks(source, span, rules.rows, rules.cols)?;
    let squares = marks.values().iter().map(|mark| square(mark, rules));
    let squares = Grid::from_values(rules.cols, squares.collect::<Result<_, _>>()?);
    let color = |row: usize, col: usize| match squares.get(Cell::new(row, col)) {
        Some(Square::Tile(tile)) => tile.color(),
        _ => None,
    };
    let starts_run = |&Cell { row, col }: &Cell| {
        let along = |down: usize, right: usize| {
            (1..3).all(|n| color(row + n * down, col + n * right) == color(row, col))
        };
        color(row, col).is_some() && (along(0, 1) || along(1, 0))
    };
    match cells(rules.rows, rules.cols).find(starts_run) {
        Some(cell) => {
            Err(marks[cell].error("starts a run of fixed tiles, but a game starts with none"))
        }
        None => Ok(squares),
    }
}

fn square(mark: &Mark<'_>, rules: &Rules) -> Result<Square, InputError> {
    let color = (mark.symbol as u8).wrapping_sub(b'0');
    let tile = match (mark.symbol, mark.suffix) {
        ('.', _) => return Ok(Square::Empty),
        ('#', _) => return Ok(Square::Gap),
        ('A'..='C', _) => return Ok(Square::Crate(mark.symbol as u8 - b'@')),
        ('@', _) => Tile::ColorBomb,
        ('1'..='9', None) => Tile::Plain(color),
        ('1'..='9', Some('-')) => Tile::RowStripe(color),
        ('1'..='9', Some('|')) => Tile::ColumnStripe(color),
        ('1'..='9', Some(_)) => Tile::Bomb(color),
        _ => return Err(mark.error("is no part of a layout").with_help(SQUARES)),
    };
    if tile.color() > Some(rules.colors) {
        return Err(mark.error(&format!("is not one of the level's {} colors", rules.colors)));
    }
    if !rules.specials && !matches!(tile, Tile::Plain(_)) {
        return Err(mark.error("is a special tile, but the level has `specials = false`"));
    }
    Ok(Square::Tile(tile))
}

pub(super) fn jelly(
    source: &Source,
    span: Range<usize>,
    squares: &Grid<Square>,
) -> Result<Grid<u8>, InputError> {
    let marks = read_marks(source, span, squares.rows(), squares.cols())?;
    let layers = marks.values().iter().zip(squares.values()).map(|(mark, square)| {
        match (mark.symbol, mark.suffix, square) {
            ('.' | '0', None, _) | ('#', _, Square::Gap) => Ok(0),
            ('#', ..) => Err(mark.error("is a gap here, but not in the layout")),
            ('1'..='3', None, Square::Gap) => Err(mark.error("puts jelly on a gap")),
            ('1'..='3', None, _) => Ok(mark.symbol as u8 - b'0'),
            _ => Err(mark
                .error("is not jelly")
                .with_help("write `1` to `3` layers, or `.` for none")),
        }
    });
    Ok(Grid::from_values(squares.cols(), layers.collect::<Result<_, _>>()?))
}

fn read_marks(
    source: &Source,
    span: Range<usize>,
    rows: usize,
    cols: usize,
) -> Result<Grid<Mark<'_>>, InputError> {
    let mut marks = Vec::new();
    for (line, piece) in source.pieces(span.clone()) {
        let before = marks.len();
        let chars =
            line.text[piece.clone()].char_indices().map(|(at, c)| (piece.start + at, fold(c)));
        let mut chars = chars.peekable();
        while let Some((at, symbol)) = chars.find(|&(_, c)| !matches!(c, ' ' | '\t' | '"' | '\'')) {
            let suffix =
                chars.next_if(|&(_, c)| symbol.is_ascii_digit() && matches!(c, '-' | '|' | '*'));
            marks.push(Mark { line, at, symbol, suffix: suffix.map(|(_, c)| c) });
        }
        let length = marks.len() - before;
        if length > 0 && length != cols {
            return Err(line.error(
                piece,
                format!("this row has {}, but cols is {cols}", plural(length, "cell")),
            ));
        }
    }
    if marks.len() != rows * cols {
        let drawn = plural(marks.len() / cols, "row");
        return Err(source.error(span, format!("this drawing has {drawn}, but rows is {rows}")));
    }
    Ok(Grid::from_values(cols, marks))
}
