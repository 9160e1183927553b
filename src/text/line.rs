//! Numbered lines, and the columns within one.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use super::fold;
use crate::{InputError, Place};

const TAB_STOP: usize = 8;

/// One line of the input, without its ending.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Line<'a> {
    /// Counted from 1.
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

/// A character as an editor shows it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glyph {
    /// The byte offset in its line.
    pub(crate) at: usize,
    /// The screen column, from 0.
    pub(crate) col: usize,
    /// The character as written.
    pub(crate) written: char,
}

impl Glyph {
    pub(crate) fn is_blank(self) -> bool {
        matches!(fold(self.written), ' ' | '\t')
    }
}

/// Splits at LF, CRLF or CR. A final line ending starts no further line.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut rest = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    (1..).map_while(move |number| {
        if rest.is_empty() {
            return None;
        }
        let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        let (text, ending) = rest.split_at(end);
        rest = (ending.strip_prefix("\r\n").or(ending.get(1..))).unwrap_or("");
        Some(Line { number, text })
    })
}

impl<'a> Line<'a> {
    /// A tab runs to the next multiple of 8 columns, and a full-width character takes two.
    pub(crate) fn glyphs(self) -> impl Iterator<Item = Glyph> + 'a {
        let mut next = 0;
        self.text.char_indices().map(move |(at, written)| {
            let col = next;
            next += match written {
                '\t' => TAB_STOP - col % TAB_STOP,
                ' '..='~' => 1,
                _ => written.width().unwrap_or(1),
            };
            Glyph { at, col, written }
        })
    }

    /// An error about the bytes `span` of this line.
    pub(crate) fn error(self, span: Range<usize>, message: impl Into<String>) -> InputError {
        InputError::new(message).at(Place::new(self, span))
    }

    /// An error about the one character at byte `at`.
    pub(crate) fn error_at(self, at: usize, message: impl Into<String>) -> InputError {
        self.error(at..at, message)
    }

    /// An error about all of this line.
    pub(crate) fn error_here(self, message: impl Into<String>) -> InputError {
        self.error(0..self.text.trim_end().len(), message)
    }
}
