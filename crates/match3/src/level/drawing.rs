//! Reading the drawings of a level: its layout, and the layers of each piece.

use gridplay_core::grid::{Grid, cells};
use gridplay_core::text::{fold, quoted};
use gridplay_core::{Cell, Message};

use super::error::{Key, Part, SpecError};
use super::{Rules, words};
use crate::{Piece, Square, Tile};

/// The symbol of a cell that starts without a tile.
pub(super) const VACANT: char = '_';

/// One cell of a drawing.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    /// The byte offset in the text of the drawing.
    pub(super) at: usize,
    pub(super) symbol: char,
    pub(super) suffix: Option<char>,
}

impl Mark {
    pub(super) fn text(self) -> String {
        [self.symbol].into_iter().chain(self.suffix).collect()
    }
}

/// A drawing of the level's size.
pub(super) struct Drawing {
    pub(super) key: Key,
    pub(super) marks: Grid<Mark>,
}

/// Whether a drawing ignores `c`, as it does spaces and quotes.
pub(super) fn is_spacing(c: char) -> bool {
    c.is_whitespace() || matches!(fold(c), ' ' | '"' | '\'')
}

/// Whether `text` is what a drawing has for one cell, such as `#` or `3*`.
pub(super) fn is_one_mark(text: &str) -> bool {
    let mut chars = text.chars().filter(|&c| !is_spacing(c)).map(fold);
    matches!(
        [chars.next(), chars.next(), chars.next()],
        [Some(_), None, _] | [Some('.' | '1'..='9'), Some('-' | '|' | '*' | '^'), None]
    )
}

/// The marks of a `line` that begins at byte `start` of the drawing at `key`.
pub(super) fn marks<'a>(
    key: &Key,
    line: &'a str,
    start: usize,
) -> impl Iterator<Item = Mark> + use<'a> {
    // In the drawing of a piece, `^` is a mark of its own.
    let of_tiles = key.0[0] != "pieces";
    let mut chars = line.char_indices().map(move |(at, c)| (start + at, fold(c))).peekable();
    std::iter::from_fn(move || {
        let (at, symbol) = chars.find(|&(_, c)| !is_spacing(c))?;
        let is_tile = of_tiles && (symbol.is_ascii_digit() || symbol == '.');
        let suffix = chars.next_if(|&(_, c)| is_tile && "-|*^".contains(c)).map(|(_, c)| c);
        Some(Mark { at, symbol, suffix })
    })
}

impl Drawing {
    pub(super) fn read(key: Key, text: &str, rules: &Rules) -> Result<Self, SpecError> {
        let &Rules { rows, cols, .. } = rules;
        let (mut marks, mut start) = (Vec::new(), 0);
        for line in text.split(['\n', '\r']) {
            let before = marks.len();
            marks.extend(self::marks(&key, line, start));
            let (length, bytes) = (marks.len() - before, start..start + line.len());
            if length > 0 && length != cols {
                let error = key.error(words::row_length(length, cols)).in_part(Part::Bytes(bytes));
                let row = before / cols;
                return Err(if row < rows { error.at(Cell::new(row, 0)) } else { error });
            }
            start = bytes.end + 1;
        }
        if marks.len() != rows * cols {
            return Err(key.error(words::row_count(marks.len() / cols, rows)));
        }
        Ok(Self { key, marks: Grid::from_values(cols, marks) })
    }

    /// An error at `cell`. `say` is given the cell's mark in quotes.
    pub(super) fn error(&self, cell: Cell, say: impl FnOnce(String) -> Message) -> SpecError {
        let mark = self.marks[cell];
        let error = self.key.error(say(quoted(&mark.text())));
        error.in_part(Part::Bytes(mark.at..mark.at)).at(cell)
    }

    /// What a layout puts on each cell.
    pub(super) fn squares(&self, rules: &Rules) -> Result<Grid<Square>, SpecError> {
        let squares = cells(rules.rows, rules.cols).map(|cell| self.square(cell, rules));
        Ok(Grid::from_values(rules.cols, squares.collect::<Result<_, _>>()?))
    }

    pub(super) fn square(&self, cell: Cell, rules: &Rules) -> Result<Square, SpecError> {
        let Mark { symbol, suffix, .. } = self.marks[cell];
        let color = if symbol == '.' { 0 } else { (symbol as u8).wrapping_sub(b'0') };
        let tile = match (symbol, suffix) {
            ('.' | VACANT, None) => return Ok(Square::Empty),
            ('#', _) => return Ok(Square::Gap),
            ('A'..='G', _) => {
                return Ok(Square::Piece(Piece::crate_of(symbol as u8 - b'@')));
            }
            ('@', _) => Tile::ColorBomb,
            ('1'..='9', None) => Tile::Plain(color),
            ('.' | '1'..='9', Some('-')) => Tile::RowStripe(color),
            ('.' | '1'..='9', Some('|')) => Tile::ColumnStripe(color),
            ('.' | '1'..='9', Some('*')) => Tile::Bomb(color),
            ('.' | '1'..='9', Some(_)) if rules.propellers => Tile::Propeller(color),
            ('.' | '1'..='9', Some(_)) => return Err(self.error(cell, words::drawn_propeller_off)),
            _ => {
                return Err(self.error(cell, words::unknown_mark).with_help(words::layout_marks()));
            }
        };
        if tile.color() > Some(rules.colors) {
            return Err(self.error(cell, |mark| words::drawn_color_unknown(mark, rules.colors)));
        }
        if !rules.specials && !matches!(tile, Tile::Plain(_)) {
            return Err(self.error(cell, words::drawn_special_off));
        }
        Ok(Square::Tile(tile))
    }

    /// Whether it has more than a blank for `cell`.
    pub(super) fn is_marked(&self, cell: Cell) -> bool {
        !".0#".contains(self.marks[cell].symbol)
    }
}
