//! Reading a board as people paste it: titles, a header or none, and rows in any style.

use std::str::FromStr;

use super::{Board, list, row};
use crate::InputError;
use crate::grid::{Grid, MAX_SIDE, check_size};
use crate::text::{Line, Word, lines, plural, quoted};

const MAX_TITLE_LINES: usize = 5;

impl FromStr for Board {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::parse_with_notes(text).map(|(board, _)| board)
    }
}

impl Board {
    /// Parses a board, and returns with it what a user should be told about the reading.
    ///
    /// ```
    /// let (board, notes) = gridplay::match3::Board::parse_with_notes("Sample\n1 2 3")?;
    /// assert_eq!(board.cols(), 3);
    /// assert_eq!(notes, ["line 1 was skipped as a title: `Sample`"]);
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn parse_with_notes(text: &str) -> Result<(Self, Vec<String>), InputError> {
        let mut rest = lines(text).filter(|line| !is_blank(*line)).peekable();
        let Some(&first) = rest.peek() else {
            return Err(InputError::new("the input is empty")
                .with_help("give `rows cols`, then a line of colors for each row"));
        };

        let mut notes = Vec::new();
        let is_title = |line: &Line<'_>| list::start(*line).is_none() && line.is_title();
        while notes.len() < MAX_TITLE_LINES
            && let Some(title) = rest.next_if(is_title)
        {
            let (number, text) = (title.number, quoted(title.text.trim()));
            notes.push(format!("line {number} was skipped as a title: {text}"));
        }
        let Some(&top) = rest.peek() else {
            return Err(first.error_here("the input has no row of colors"));
        };

        let header = Header::read(top)?;
        if header.is_some() {
            rest.next();
        }
        let mut rows = Rows::new(header, text.len());
        let read = if rest.peek().is_some_and(|line| list::start(*line).is_some()) {
            list::read(rest, &mut rows)
        } else if is_packed(rest.clone(), header, &mut notes)? {
            rest.try_for_each(|line| {
                (line.words(&[])).try_for_each(|word| row::read_packed(&word, &mut rows.colors))?;
                rows.end_row(line)
            })
        } else {
            let margin = rest.peek().map_or(0, |line| row::margin(*line));
            rest.try_for_each(|line| {
                row::check_margin(line, margin)?;
                row::read_spaced(line, &mut rows.colors)?;
                rows.end_row(line)
            })
        };
        read?;
        let board = rows.finish()?;
        if let (None, 1, [rows, cols, tiles @ ..]) = (header, board.rows(), board.grid.values())
            && tiles.len() == usize::from(*rows) * usize::from(*cols)
            && tiles.len() > 2
        {
            notes.push(format!("this was read as one row; if `{rows} {cols}` is a header, put each row on its own line"));
        }
        Ok((board, notes))
    }
}

fn is_blank(line: Line<'_>) -> bool {
    line.words(&[]).next().is_none()
}

fn only_word(line: Line<'_>) -> Option<Word<'_>> {
    let mut words = line.words(&[]);
    words.next().filter(|_| words.next().is_none())
}

/// Whether lines of one number each are rows of packed digits, and not a single column.
fn is_packed<'a>(
    rows: impl Iterator<Item = Line<'a>> + Clone,
    header: Option<Header<'_>>,
    notes: &mut Vec<String>,
) -> Result<bool, InputError> {
    let width = |line: Line<'_>| only_word(line).map(|word| word.chars().count());
    let Some((top, Some(cols))) = rows.clone().next().map(|top| (top, width(top))) else {
        return Ok(false);
    };
    if let Some(header) = header {
        return Ok(header.cols > 1 && cols > 1);
    }
    // More rows than a board may have say nothing more.
    let rows = rows.take(MAX_SIDE + 1);
    let is_color = |line: Line<'_>| only_word(line).is_some_and(|word| row::color(&word).is_ok());
    if !rows.clone().all(is_color) {
        return Ok(cols > 1);
    }
    let is_even = rows.clone().all(|line| width(line) == Some(cols));
    // Our own output ends each row with a space, and is never packed.
    let is_ours = rows.clone().all(|line| line.text.ends_with(' '));
    let advice = format!("for one column, put the header `{} 1` first", rows.count());
    match (cols, is_even, is_ours) {
        (1, true, _) | (_, false, true) => Ok(false),
        (2.., _, false) => {
            notes.push(format!("each digit was read as a tile; {advice}"));
            Ok(true)
        }
        _ => Err(top
            .error_here("each line could be one color or a row of packed digits")
            .with_help(format!("{advice}; for packed digits, a header `rows cols` on one line"))),
    }
}

/// A first numeric line of exactly two numbers.
#[derive(Clone, Copy)]
struct Header<'a> {
    line: Line<'a>,
    rows: usize,
    cols: usize,
}

impl<'a> Header<'a> {
    fn read(line: Line<'a>) -> Result<Option<Self>, InputError> {
        let words: Vec<Word<'_>> = line.words(&[]).take(3).collect();
        if words.len() != 2 || !words.iter().all(Word::is_digits) {
            return Ok(None);
        }
        let explain = |error: InputError| error.with_help(header_help(line));
        let side = |word: &Word<'_>| {
            let number = word.chars().collect::<String>().parse::<usize>();
            number.map_err(|_| explain(word.error("is too long a side for a board")))
        };
        let (rows, cols) = (side(&words[0])?, side(&words[1])?);
        check_size("board", rows, cols)
            .map_err(|error| explain(line.error_here(error.message())))?;
        Ok(Some(Self { line, rows, cols }))
    }
}

fn header_help(line: Line<'_>) -> String {
    format!(
        "line {} has exactly two numbers, so it is the header `rows cols`; \
         if it is a row, put a header above it",
        line.number
    )
}

/// The rows read so far, held to the header or else to the first row.
pub(super) struct Rows<'a> {
    header: Option<Header<'a>>,
    cols: Option<usize>,
    count: usize,
    /// A row is appended here, and then ended with [`Rows::end_row`].
    pub(super) colors: Vec<u16>,
}

impl<'a> Rows<'a> {
    fn new(header: Option<Header<'a>>, text_length: usize) -> Self {
        Self {
            header,
            cols: header.map(|header| header.cols),
            count: 0,
            // Sized by the text that is there, never by what the header promises.
            colors: Vec::with_capacity(text_length / 2 + 1),
        }
    }

    pub(super) fn end_row(&mut self, line: Line<'_>) -> Result<(), InputError> {
        let cols = *self.cols.get_or_insert(self.colors.len());
        let length = self.colors.len() - self.count * cols;
        self.count += 1;
        let row = self.count;
        let message = match self.header {
            Some(header) if row > header.rows => {
                format!("row {row} is extra: the header gives {}", plural(header.rows, "row"))
            }
            _ if length == 0 => format!("row {row} is empty"),
            _ if length != cols => {
                let source = self.header.map_or("row 1 has", |_| "the header gives");
                format!("row {row} has {}, but {source} {cols}", plural(length, "tile"))
            }
            _ => {
                let fits = check_size("board", row, cols);
                return fits.map_err(|error| line.error_here(error.message()));
            }
        };
        let error = line.error_here(message);
        Err(match self.header {
            Some(header) => error.with_help(header_help(header.line)),
            None => error,
        })
    }

    fn finish(self) -> Result<Board, InputError> {
        if let Some(Header { line, rows, .. }) = self.header
            && self.count < rows
        {
            let (rows, count) = (plural(rows, "row"), self.count);
            let message = format!("the header gives {rows}, but the board has {count}");
            return Err(line.error_here(message).with_help(header_help(line)));
        }
        let cols = (self.cols).ok_or_else(|| InputError::new("the board is empty"))?;
        let grid = Grid::from_values(cols, self.colors);
        Ok(Board { grid })
    }
}
