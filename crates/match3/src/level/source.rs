//! Reading a level file. This alone knows where in the text a key or a cell stands.

use std::ops::Range;
use std::str::FromStr;

use gridplay_core::text::{Line, fold, lines, unfenced};
use gridplay_core::{ErrorKind, InputError, Message};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::drawing::{self, is_spacing};
use super::error::{Key, Part, SpecError};
use super::idle::idle;
use super::json::{self, Outline};
use super::spec::LevelSpec;
use super::{Level, check, syntax, words};

pub(super) const MAX_BYTES: usize = 1 << 20;

/// The format is read before the rest, since a newer format may have keys that this one does not
/// know.
#[derive(Deserialize)]
struct Version {
    format: i64,
}

impl FromStr for Level {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let source = Source::new(text)?;
        source.level(&source.spec()?)
    }
}

/// Reads TOML or JSON as [`Level`] does, but checks only the names and types of its keys.
impl FromStr for LevelSpec {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Source::new(text)?.spec()
    }
}

/// One of the files in `data/`.
pub(super) fn built_in<T: DeserializeOwned>(text: &str) -> T {
    Source(text.into()).read().expect("the tests read every built-in table")
}

/// The text of a level, cleaned so that its parser accepts it. Every line keeps its number.
pub(crate) struct Source(String);

impl Source {
    /// TOML knows neither a lone CR nor unusual spaces and digits, so those are made plain,
    /// except behind a quote, where they may be part of the name.
    pub(crate) fn new(text: &str) -> Result<Self, InputError> {
        if text.len() > MAX_BYTES {
            return Err(InputError::over_limit(words::too_long()));
        }
        let (mut written, mut plain) = (String::new(), String::new());
        for Line { text, .. } in lines(&unfenced(text)) {
            let text = text.trim_end();
            let (bare, quoted) = text.split_at(text.find(['"', '\'']).unwrap_or(text.len()));
            written.extend([text, "\n"]);
            plain.extend(bare.chars().map(fold).chain(quoted.chars()).chain(['\n']));
        }
        if plain.trim().is_empty() {
            return Err(InputError::new(words::empty()).with_kind(ErrorKind::Empty));
        }
        if json::is_json(&written) {
            return Ok(Self(json::cleaned(&written)));
        }
        // Text that is valid as written is kept, since the cleaning would also change the
        // characters of comments and of strings that span several lines.
        let is_toml = written != plain && DeTable::parse(&written).is_ok();
        Ok(Self(if is_toml { written } else { plain }))
    }

    /// The keys that the text starts with, if it is JSON.
    pub(super) fn outline(&self) -> Option<Outline<'_>> {
        json::is_json(&self.0).then(|| Outline::of(&self.0))
    }

    /// Every key and value, with its span.
    pub(super) fn root(&self) -> Result<Spanned<DeTable<'_>>, InputError> {
        match json::is_json(&self.0) {
            true => json::parse(&self.0).map_err(|(span, why)| self.error(span, why)),
            false => DeTable::parse(&self.0).map_err(|error| self.refusal(&error)),
        }
    }

    /// `text` itself if it is valid as written, and otherwise its cleaned form.
    #[cfg(feature = "edit")]
    pub(super) fn editable_text(text: &str) -> Result<String, InputError> {
        match Self(text.into()).root() {
            Ok(_) => Ok(text.into()),
            Err(_) => Ok(Self::new(text)?.0.trim_start().into()),
        }
    }

    /// Where the value of the key `path` stands in `written`, the text that this was made from.
    /// A list has a span for each item.
    pub(crate) fn value_spans(&self, written: &str, path: &[String]) -> Option<Vec<Range<usize>>> {
        let root = self.root().ok()?;
        let (first, rest) = path.split_first()?;
        let top = root.get_ref().get(first.as_str())?;
        let value = rest.iter().try_fold(top, |table, key| table.get_ref().get(key.as_str()))?;
        let spans = match value.get_ref() {
            DeValue::Array(items) => items.iter().map(|item| item.span()).collect(),
            _ => vec![value.span()],
        };
        let place = |at: usize| self.offset_in(written, at);
        spans.into_iter().map(|span| Some(place(span.start)?..place(span.end)?)).collect()
    }

    /// The bytes of `written` to replace, and their new text, to give the level a `key` that it lacks.
    /// The key comes after `colors`, and its `value` must be the same in TOML and in JSON.
    pub(crate) fn insertion(
        &self,
        written: &str,
        key: &str,
        value: &str,
    ) -> Option<(Range<usize>, String)> {
        let colors = self.value_spans(written, &["colors".into()])?.pop()?;
        let ending = ["\r\n", "\r"].into_iter().find(|it| written.contains(it)).unwrap_or("\n");
        let Some(outline) = self.outline() else {
            let end = written[colors.end..].find(['\r', '\n']);
            let end = end.map_or(written.len(), |at| colors.end + at);
            return Some((end..end, format!("{ending}{key} = {value}")));
        };
        if let Some(null) = outline.value(key) {
            let span = self.offset_in(written, null.start)?..self.offset_in(written, null.end)?;
            return Some((span, value.into()));
        }
        let line = written[..colors.start].rsplit(['\r', '\n']).next()?;
        let indent = line.split_once("\"colors\"").map(|it| it.0);
        let indent = indent.filter(|indent| indent.bytes().all(|byte| byte.is_ascii_whitespace()));
        let gap = indent.map_or(" ".into(), |indent| format!("{ending}{indent}"));
        Some((colors.end..colors.end, format!(",{gap}\"{key}\": {value}")))
    }

    /// The byte of `written` that became byte `at`. Each character has kept its line and column.
    fn offset_in(&self, written: &str, at: usize) -> Option<usize> {
        let before = &self.0[..at];
        let column = before.chars().rev().take_while(|&c| c != '\n').count();
        let line = lines(written).nth(before.matches('\n').count())?.text;
        let line_start = line.as_ptr().addr() - written.as_ptr().addr();
        Some(line_start + line.chars().take(column).map(char::len_utf8).sum::<usize>())
    }

    fn refusal(&self, error: &toml::de::Error) -> InputError {
        let (message, help) = syntax::explain(error.message());
        let error = self.error(error.span().unwrap_or(0..0), message);
        // The advice is about the tables of TOML.
        help.into_iter().filter(|_| !json::is_json(&self.0)).fold(error, InputError::with_help)
    }

    /// The text as any other file than a level.
    pub(super) fn read<T: DeserializeOwned>(&self) -> Result<T, InputError> {
        T::deserialize(Deserializer::from(self.root()?)).map_err(|error| self.refusal(&error))
    }

    pub(super) fn spec(&self) -> Result<LevelSpec, InputError> {
        let refuse = |error: toml::de::Error| self.refusal(&error);
        let mut table = self.root()?;
        if ["game", "start"].iter().all(|&key| table.get_ref().contains_key(key)) {
            return Err(InputError::new(words::saved_game()));
        }
        let Version { format } =
            Version::deserialize(Deserializer::from(table.clone())).map_err(refuse)?;
        check::format(format).map_err(|error| self.locate(&error))?;
        table
            .get_mut()
            .get_mut("meta")
            .into_iter()
            .for_each(|meta| dates_to_strings(meta.get_mut()));
        LevelSpec::deserialize(Deserializer::from(table)).map_err(refuse)
    }

    /// The level of `spec`, which was read from this text.
    pub(super) fn level(&self, spec: &LevelSpec) -> Result<Level, InputError> {
        let level = Level::from_spec(spec).map_err(|error| self.locate(&error))?;
        // Only the text tells `propellers = false` from a missing key.
        let is_overruled = spec.format >= 3 && level.rules.propellers && !spec.propellers;
        if is_overruled && self.root()?.get_ref().contains_key("propellers") {
            let error = idle(&Key::new("propellers"), words::squares_by_rules());
            return Err(self.locate(&error.with_help(words::write_no_squares())));
        }
        Ok(level)
    }

    /// `error` at the line of its key, or of the nearest table above a key that is not written.
    pub(super) fn locate(&self, error: &SpecError) -> InputError {
        let root = self.root().map(|table| DeValue::Table(table.into_inner()));
        let (mut value, mut span) = (root.as_ref().ok(), 0..0);
        for step in &error.0.key.0 {
            let (name, next) = match value {
                Some(DeValue::Table(table)) => table.get_key_value(step.as_str()).unzip(),
                Some(DeValue::Array(list)) => {
                    (None, step.parse().ok().and_then(|n: usize| list.get(n)))
                }
                _ => break,
            };
            let name = name.filter(|_| error.0.part == Part::Name).map(|name| name.span());
            span = name.or(next.map(|next| next.span())).unwrap_or(span);
            value = next.map(|next| next.get_ref());
        }
        let finer = match (&error.0.part, value, error.cell()) {
            (Part::Bytes(bytes), Some(DeValue::String(drawing)), _) => {
                self.within(span.clone(), drawing, bytes)
            }
            (Part::Bytes(bytes), Some(DeValue::Array(rows)), Some(cell)) => {
                rows.get(cell.row).map(|row| match bytes.is_empty() {
                    true => self.within_row(row, cell.col, &error.0.key).unwrap_or(row.span()),
                    false => row.span(),
                })
            }
            _ => None,
        };
        let span = finer.unwrap_or(span);
        error.with_same_kind_and_help(self.error(span, error.cause().cause().clone()))
    }

    /// Where the mark of column `col` stands in a `row` of the drawing at `key`, which is a list.
    fn within_row(
        &self,
        row: &Spanned<DeValue<'_>>,
        col: usize,
        key: &Key,
    ) -> Option<Range<usize>> {
        match row.get_ref() {
            DeValue::String(text) => {
                let at = drawing::marks(key, text, 0).nth(col)?.at;
                self.within(row.span(), text, &(at..at))
            }
            cells => cells.get(col).map(Spanned::span),
        }
    }

    /// Where `bytes` of a `drawing` stand in the string at `span` that spells it.
    fn within(
        &self,
        span: Range<usize>,
        drawing: &str,
        bytes: &Range<usize>,
    ) -> Option<Range<usize>> {
        let written = &self.0[span.clone()];
        let (has_escapes, mut is_escaped) = (written.starts_with('"'), false);
        let marks = written.char_indices().filter(|&(_, c)| {
            let starts_escape = has_escapes && c == '\\' && !is_escaped;
            !std::mem::replace(&mut is_escaped, starts_escape) && !starts_escape && !is_spacing(c)
        });
        let marks: Vec<(usize, char)> = marks.collect();
        let count = |end: usize| drawing[..end].chars().filter(|&c| !is_spacing(c)).count();
        let (first, end) = (count(bytes.start), count(bytes.end));
        let start = marks.get(first).filter(|_| marks.len() == count(drawing.len()))?.0;
        let end = marks[first..end].last().map_or(start, |(at, c)| at + c.len_utf8());
        Some(span.start + start..span.start + end)
    }

    /// An error on the first line of `span`.
    fn error(&self, span: Range<usize>, message: Message) -> InputError {
        let mut start = 0;
        for line in lines(&self.0) {
            let end = start + line.text.len();
            if span.start <= end {
                let within =
                    |at: usize| line.text.floor_char_boundary(at.clamp(start, end) - start);
                return line.error(within(span.start)..within(span.end), message);
            }
            start = end + 1;
        }
        InputError::new(message)
    }
}

/// Replaces each TOML date by a string, since a spec must also fit formats without dates.
fn dates_to_strings(value: &mut DeValue<'_>) {
    match value {
        DeValue::Datetime(date) => *value = DeValue::String(date.to_string().into()),
        DeValue::Array(list) => list.iter_mut().for_each(|item| dates_to_strings(item.get_mut())),
        DeValue::Table(table) => {
            table.iter_mut().for_each(|(_, item)| dates_to_strings(item.get_mut()))
        }
        _ => {}
    }
}
