//! Comparing an output with the expected one.

use std::borrow::Cow;

use gridplay_core::Cell;
use serde_json::Value;

/// What counts as the same output.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Comparison {
    /// Space at the end of a line or of the output does not count, and CRLF is LF.
    #[default]
    Lenient,
    /// Every character counts.
    Exact,
    /// The same words must come, with any space or line breaks between them.
    Words(Leeway),
    /// Both outputs are JSON, and must be the same value.
    Json(Leeway),
}

/// How two words or values may differ and still be the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Leeway {
    /// A number may be off by this much, unless both are written as whole numbers.
    pub absolute: f64,
    /// Or it may be off by this share of the expected number.
    pub relative: f64,
    /// Whether `YES` is `Yes`.
    pub ignores_case: bool,
    /// Whether the lines, or the items of the outermost list, may come in any order.
    pub ignores_order: bool,
    /// Whether the words of a line, or the items of the inner lists, may come in any order.
    pub ignores_inner_order: bool,
}

/// Where two outputs first differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The line, and the character in it.
    pub at: Cell,
    /// What should stand there, or `None` for the end of the output.
    pub expected: Option<char>,
    /// What stands there, or `None` for the end of the output.
    pub got: Option<char>,
}

impl Comparison {
    /// Whether `got` is as good as `expected`.
    pub fn accepts(self, expected: &str, got: &str) -> bool {
        match self {
            _ if expected == got => true,
            Self::Lenient | Self::Exact => self.tidy(expected) == self.tidy(got),
            Self::Words(leeway) => leeway.mismatch(expected, got).is_none(),
            Self::Json(leeway) => match [expected, got].map(serde_json::from_str::<Value>) {
                [Ok(due), Ok(given)] if !has_long_integer(expected) => {
                    leeway.is_same(&leeway.ordered(due, 0), &leeway.ordered(given, 0))
                }
                _ => Self::Lenient.accepts(expected, got),
            },
        }
    }

    /// The first character that differs, unless the outputs count as the same.
    ///
    /// ```
    /// # mod gridplay { pub use {gridplay_core::*, gridplay_exercise as exercise}; }
    /// use gridplay::{Cell, exercise::Comparison};
    ///
    /// assert_eq!(Comparison::Lenient.difference("1 2 \n3 4 \n", "1 2\r\n3 4"), None);
    /// let difference = Comparison::Exact.difference("1 2 \n", "1 2\n").unwrap();
    /// assert_eq!((difference.at, difference.got), (Cell::new(0, 3), Some('\n')));
    /// ```
    pub fn difference(self, expected: &str, got: &str) -> Option<Difference> {
        if self.accepts(expected, got) {
            return None;
        }
        let (expected, got) = (self.tidy(expected), self.tidy(got));
        let (mut expected, mut got) = (expected.chars(), got.chars());
        let mut at = Cell::default();
        loop {
            match (expected.next(), got.next()) {
                (expected, got) if expected != got => {
                    return Some(Difference { at, expected, got });
                }
                (None, _) => return None,
                (Some('\n'), _) => at = Cell::new(at.row + 1, 0),
                _ => at.col += 1,
            }
        }
    }

    fn tidy(self, text: &str) -> Cow<'_, str> {
        const SPACE: [char; 4] = [' ', '\t', '\r', '\n'];
        match self {
            Self::Exact => text.into(),
            _ => (text.trim_end_matches(SPACE).lines())
                .flat_map(|line| [line.trim_end_matches(SPACE), "\n"])
                .collect(),
        }
    }
}

/// Whether `json` has a whole number beyond 64 bits, which would be read as a rounded one.
fn has_long_integer(json: &str) -> bool {
    let mut words =
        json.split(['[', ',', ']', '\n']).map(|word| word.trim().trim_start_matches('-'));
    words.any(|word| word.len() > 18 && word.bytes().all(|it| it.is_ascii_digit()))
}

/// The number of the first word that differs, from 0, with the expected one and the one given.
pub(super) type Mismatch<'a> = (usize, Option<&'a str>, Option<&'a str>);

impl Leeway {
    pub(super) fn is_unordered(self) -> bool {
        self.ignores_order || self.ignores_inner_order
    }

    pub(super) fn mismatch<'a>(self, expected: &'a str, got: &'a str) -> Option<Mismatch<'a>> {
        let (expected, got) = (self.words(expected), self.words(got));
        let mut pairs = (0..expected.len().max(got.len()))
            .map(|index| (index, expected.get(index).copied(), got.get(index).copied()));
        pairs.find(|&(_, due, got)| !due.zip(got).is_some_and(|it| self.is_same_word(it.0, it.1)))
    }

    fn words(self, text: &str) -> Vec<&str> {
        let key = |word: &&str| match self.ignores_case {
            true => word.to_ascii_lowercase(),
            false => (*word).to_owned(),
        };
        let mut lines =
            Vec::from_iter(text.lines().map(|it| Vec::from_iter(it.split_whitespace())));
        if self.ignores_inner_order {
            lines.iter_mut().for_each(|line| line.sort_by_cached_key(key));
        }
        if self.ignores_order {
            lines.sort_by_cached_key(|line| Vec::from_iter(line.iter().map(key)));
        }
        lines.concat()
    }

    fn is_same_word(self, expected: &str, got: &str) -> bool {
        if expected == got || self.ignores_case && expected.eq_ignore_ascii_case(got) {
            return true;
        }
        let is_whole = |word: &str| word.bytes().all(|it| it.is_ascii_digit() || it == b'-');
        let has_tolerance = self.absolute > 0.0 || self.relative > 0.0;
        let (Ok(due), Ok(number)) = (expected.parse::<f64>(), got.parse::<f64>()) else {
            return false;
        };
        has_tolerance
            && !(is_whole(expected) && is_whole(got))
            && due.is_finite()
            && (due - number).abs() <= self.absolute.max(self.relative * due.abs())
    }

    /// `value`, which is inside `depth` lists, with those lists sorted whose order does not count.
    fn ordered(self, value: Value, depth: usize) -> Value {
        let Value::Array(items) = value else { return value };
        let mut items = Vec::from_iter(items.into_iter().map(|it| self.ordered(it, depth + 1)));
        if [self.ignores_order, self.ignores_inner_order][depth.min(1)] {
            items.sort_by_cached_key(Value::to_string);
        }
        Value::Array(items)
    }

    fn is_same(self, expected: &Value, got: &Value) -> bool {
        match (expected, got) {
            (Value::Array(due), Value::Array(got)) => {
                due.len() == got.len() && due.iter().zip(got).all(|(a, b)| self.is_same(a, b))
            }
            _ if expected == got => true,
            // A whole number is mostly a count, which is not nearly right by being large.
            (Value::Number(due), Value::Number(got)) => {
                let relative = if due.is_f64() { self.relative } else { 0.0 };
                Self { relative, ..self }.is_same_word(&due.to_string(), &got.to_string())
            }
            (Value::String(due), Value::String(got)) => {
                self.ignores_case && due.eq_ignore_ascii_case(got)
            }
            _ => false,
        }
    }
}
