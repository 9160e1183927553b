//! The words of a line of values, as typed or as a spreadsheet saves them.

use std::ops::Range;

use super::{Line, fold, quoted};
use crate::InputError;

/// A stretch of a line between separators, without the quotes that may surround it.
#[derive(Clone, Debug)]
pub(crate) struct Word<'a> {
    pub(crate) line: Line<'a>,
    pub(crate) span: Range<usize>,
    /// How many commas or semicolons stand between it and the word before.
    pub(crate) commas_before: usize,
    pub(crate) tabs_before: usize,
}

impl<'a> Word<'a> {
    pub(crate) fn text(&self) -> &'a str {
        &self.line.text[self.span.clone()]
    }

    /// Its characters, with full-width forms folded.
    pub(crate) fn chars(&self) -> impl Iterator<Item = char> + Clone + use<'a> {
        self.text().chars().map(fold)
    }

    pub(crate) fn is_quoted(&self) -> bool {
        self.line.text[..self.span.start].ends_with('"')
    }

    pub(crate) fn is_digits(&self) -> bool {
        self.chars().all(|c| c.is_ascii_digit())
    }

    /// An error that quotes the word and goes on with `predicate`.
    pub(crate) fn error(&self, predicate: &str) -> InputError {
        let message = format!("{} {predicate}", quoted(self.text()));
        self.line.error(self.span.clone(), message)
    }
}

impl<'a> Line<'a> {
    /// Splits at spaces, commas and semicolons. Each of `signs` is a word by itself.
    pub(crate) fn words(self, signs: &'a [char]) -> impl Iterator<Item = Word<'a>> {
        let is_comma = |c: char| matches!(c, ',' | ';');
        let is_gap = move |c: char| c.is_ascii_whitespace() || is_comma(c);
        let folded = self.text.char_indices().map(|(at, c)| (at, fold(c)));
        let mut chars = folded.peekable();
        let (mut commas, mut tabs) = (0, 0);
        std::iter::from_fn(move || {
            loop {
                let (start, first) = chars.next()?;
                if is_gap(first) {
                    commas += usize::from(is_comma(first));
                    tabs += usize::from(first == '\t');
                    continue;
                }
                if !signs.contains(&first) {
                    let goes_on = |&(_, c): &(usize, char)| !is_gap(c) && !signs.contains(&c);
                    while chars.next_if(goes_on).is_some() {}
                }
                let end = chars.peek().map_or(self.text.len(), |&(at, _)| at);
                let inside = self.text[start..end].strip_prefix('"');
                let span = match inside.and_then(|text| text.strip_suffix('"')) {
                    Some("") => continue,
                    Some(_) => start + 1..end - 1,
                    None => start..end,
                };
                return Some(Word {
                    line: self,
                    span,
                    commas_before: std::mem::take(&mut commas),
                    tabs_before: std::mem::take(&mut tabs),
                });
            }
        })
    }

    /// Whether the line reads as a heading, such as `Sample input 2`, and not as values with
    /// a slip in them, such as `2 x 3`.
    pub(crate) fn is_title(self) -> bool {
        let (mut words, mut numbers, mut digits, mut letters) = (0, 0, 0, 0);
        for word in self.words(&[]).take(100) {
            words += 1;
            numbers += usize::from(word.is_digits());
            for c in word.chars().take(100) {
                digits += usize::from(c.is_ascii_digit());
                // A Chinese character is a word's worth.
                letters += usize::from(c.is_alphabetic()) * c.len_utf8().min(2);
            }
        }
        let wordy = letters > numbers.max(1) && 2 * numbers <= words;
        digits == 0 || (wordy && (words > 1 || letters > digits))
    }
}
