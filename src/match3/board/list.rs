//! Reading a board written as a nested list, or as one list a row.

use super::parse::Rows;
use super::row;
use crate::InputError;
use crate::text::{Line, Word};

const BRACKETS: [char; 4] = ['[', ']', '{', '}'];

fn opens(word: &Word<'_>) -> bool {
    matches!(word.chars().next(), Some('[' | '{'))
}

fn closes(word: &Word<'_>) -> bool {
    matches!(word.chars().next(), Some(']' | '}'))
}

/// The byte at which a list starts in `line`: at its beginning, or behind a name as in `board =`
/// or `array(`.
pub(super) fn start(line: Line<'_>) -> Option<usize> {
    let mut words = line.words(&BRACKETS).take(8);
    let mut named = true;
    for word in words.by_ref() {
        if opens(&word) {
            let holds_values = words.next().is_none_or(|next| opens(&next) || next.is_digits());
            return (named && holds_values).then_some(word.span.start);
        }
        named = matches!(word.chars().last(), Some('=' | ':' | '('));
    }
    None
}

pub(super) fn read<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    rows: &mut Rows<'_>,
) -> Result<(), InputError> {
    let mut lines = lines.peekable();
    let first = lines.peek().and_then(|line| start(*line)).unwrap_or(0);
    let words = lines.flat_map(|line| line.words(&BRACKETS));
    let mut words = words.skip_while(|word| word.span.start < first).peekable();
    let mut outer: Option<Word<'_>> = None;
    let mut at_start = true;
    while let Some(word) = words.next() {
        if closes(&word) && outer.take().is_some() {
            let extra = words.find(|word| word.text() != ")");
            return extra.map_or(Ok(()), |extra| Err(extra.error("follows the board")));
        } else if !opens(&word) {
            return Err(word.error("stands outside the rows of the list"));
        } else if at_start && words.peek().is_some_and(opens) {
            outer = Some(word);
        } else if let Some(text) =
            words.next_if(|next| outer.is_none() && next.is_quoted() && next.span.len() > 1)
        {
            let error = text.error("could be one color or a row of packed digits");
            return Err(error.with_help("write colors without quotes, or packed rows a line each"));
        } else {
            read_row(&word, &mut words, rows)?;
        }
        at_start = false;
    }
    outer.map_or(Ok(()), |word| Err(word.error("is never closed")))
}

fn read_row<'a>(
    opening: &Word<'a>,
    words: impl Iterator<Item = Word<'a>>,
    rows: &mut Rows<'_>,
) -> Result<(), InputError> {
    for word in words {
        if closes(&word) {
            return rows.end_row(word.line);
        } else if opens(&word) {
            return Err(word.error("opens a list inside a row"));
        }
        row::refuse_blank_cell(&word, word.commas_before)?;
        rows.colors.push(row::color(&word)?);
    }
    Err(opening.error("is never closed"))
}
