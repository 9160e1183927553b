//! Reading a field, and checking that its numbers can be joined.

use std::ops::Range;
use std::str::FromStr;

use super::field::steps;
use super::{Field, Slopes};
use crate::grid::check_size;
use crate::text::{Line, fold, lines, quoted};
use crate::{Cell, InputError};

const MAX_DOTS: usize = 1_000_000;
/// The most cells that all lines together may run over.
const MAX_INK: usize = 200_000_000;

/// A number as it stands in the text.
struct Label<'a> {
    number: usize,
    cell: Cell,
    line: Line<'a>,
    span: Range<usize>,
}

impl Label<'_> {
    fn error(&self, message: impl Into<String>) -> InputError {
        self.line.error(self.span.clone(), message)
    }

    fn position(&self) -> String {
        format!("line {}, column {}", self.line.number, self.cell.col + 1)
    }
}

impl FromStr for Field {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::parse_with(text, Slopes::Exact)
    }
}

impl Field {
    /// Parses a field whose lines must all have one of `slopes`.
    ///
    /// ```
    /// use gridplay::dots::{Field, Slopes};
    ///
    /// assert!(Field::parse_with("1\n      2", Slopes::Exact).is_err());
    /// assert_eq!(Field::parse_with("1\n      2", Slopes::Any)?.draw(), "+--\\\n    --+\n");
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn parse_with(text: &str, slopes: Slopes) -> Result<Self, InputError> {
        let mut labels = Vec::new();
        for line in lines(text) {
            read_labels(line, &mut labels)?;
        }
        labels.sort_by_key(|label| label.number);
        check_numbers(&labels)?;
        check_lines(&labels, slopes)?;
        let dots = labels.iter().map(|label| label.cell).collect();
        let field = Self { dots };
        let (rows, cols) = field.size();
        check_size("field", rows, cols)?;
        Ok(field)
    }
}

fn read_labels<'a>(line: Line<'a>, labels: &mut Vec<Label<'a>>) -> Result<(), InputError> {
    let mut glyphs = line.glyphs().peekable();
    while let Some(first) = glyphs.find(|glyph| !glyph.is_blank()) {
        let Some(digit) = fold(first.written).to_digit(10) else {
            let message = format!("{} is not a digit", quoted(&first.written.to_string()));
            let help = "a field holds only numbers and spaces, with no title or frame";
            return Err(line.error_at(first.at, message).with_help(help));
        };
        let mut number = digit as usize;
        while let Some(digit) = glyphs.peek().and_then(|next| fold(next.written).to_digit(10)) {
            number = number.saturating_mul(10).saturating_add(digit as usize);
            glyphs.next();
        }
        let span = first.at..glyphs.peek().map_or(line.text.len(), |next| next.at);
        if !(1..=MAX_DOTS).contains(&number) {
            let text = quoted(&line.text[span.clone()]);
            let message = format!("{text} is no dot: they run from 1 to the limit of {MAX_DOTS}");
            return Err(line.error(span, message));
        }
        if labels.len() == MAX_DOTS {
            return Err(line.error(span, format!("over the limit of {MAX_DOTS} dots")));
        }
        let cell = Cell::new(line.number - 1, first.col);
        labels.push(Label { number, cell, line, span });
    }
    Ok(())
}

fn check_numbers(sorted: &[Label<'_>]) -> Result<(), InputError> {
    let Some(highest) = sorted.last() else {
        return Err(InputError::new("the input is empty")
            .with_help("give a field of text with the numbers 1 to N in it"));
    };
    if let Some([first, again]) = sorted.windows(2).find(|pair| pair[0].number == pair[1].number) {
        let (number, earlier) = (again.number, first.position());
        return Err(again.error(format!("{number} appears twice: it is also at {earlier}")));
    }
    match (1..).zip(sorted).find(|(due, label)| label.number != *due) {
        Some((missing, next)) => Err(next
            .error(format!("{missing} is missing: the numbers skip to {}", next.number))
            .with_help(format!(
                "use each number up to {} once, with a space between neighbors",
                highest.number
            ))),
        None => Ok(()),
    }
}

fn check_lines(labels: &[Label<'_>], slopes: Slopes) -> Result<(), InputError> {
    let mut ink = 0_usize;
    for (from, to) in labels.iter().zip(&labels[1..]) {
        if !slopes.allow(from.cell, to.cell) {
            return Err(to.error(format!(
                "the line from {} (at {}) to {} is not level, upright or at 45 degrees",
                from.number,
                from.position(),
                to.number
            )));
        }
        ink = ink.saturating_add(steps(from.cell, to.cell));
        if ink > MAX_INK {
            return Err(to.error(format!("the lines are over the limit of {MAX_INK} cells in all")));
        }
    }
    Ok(())
}
