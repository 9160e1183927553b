//! Levels in JSON.
//!
//! The text becomes the tree that the TOML parser gives, in which each key and value has its span.
//! So both notations share all that follows: the keys, the errors and their places, and `tune`.

use std::ops::Range;

use gridplay_core::Message;
use gridplay_core::text::{fold, json_fault};
use toml::Spanned;
use toml::de::{DeArray, DeTable, DeValue};

use super::words;

/// Editors read this key to find the schema. It is no part of the level.
const SCHEMA_KEY: &str = "$schema";

/// What is wrong, and at which bytes.
pub(super) type Fault = (Range<usize>, Message);

/// Whether `text` starts with an object, a list of objects or a comment of JavaScript, as no TOML
/// file can.
pub(super) fn is_json(text: &str) -> bool {
    let mut marks = text.chars().map(fold).filter(|c| !c.is_whitespace());
    matches!(
        [marks.next(), marks.next()],
        [Some('{'), _] | [Some('['), Some('{')] | [Some('/'), Some('/' | '*')]
    )
}

/// `text` with unusual spaces, digits and punctuation made plain, except in its strings.
pub(super) fn cleaned(text: &str) -> String {
    let (mut in_string, mut is_escaped) = (false, false);
    let clean = |c: char| {
        let plain = if in_string { c } else { fold(c) };
        in_string ^= plain == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        plain
    };
    text.chars().map(clean).collect()
}

/// The strings, brackets and other values of a text, which need not be valid.
struct Tokens<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (&'a str, Range<usize>);

    fn next(&mut self) -> Option<Self::Item> {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ':');
        let is_bracket = |c: char| matches!(c, '{' | '}' | '[' | ']');
        let rest = self.text[self.at..].trim_start_matches(is_gap);
        let mut is_escaped = true;
        let length = match rest.chars().next()? {
            '"' => rest
                .bytes()
                .position(|byte| {
                    let ends = byte == b'"' && !is_escaped;
                    is_escaped = byte == b'\\' && !is_escaped;
                    ends
                })
                .map(|quote| quote + 1),
            c if is_bracket(c) => Some(1),
            _ => rest.find(|c| is_gap(c) || is_bracket(c)),
        };
        let start = self.text.len() - rest.len();
        self.at = start + length.unwrap_or(rest.len());
        Some((&self.text[start..self.at], start..self.at))
    }
}

/// The keys of the object that a text starts with, as far as they can be made out.
pub(super) struct Outline<'a> {
    /// Each key, and where its value starts.
    keys: Vec<(&'a str, Range<usize>)>,
    /// Whether the object has an end.
    pub(super) is_closed: bool,
}

impl<'a> Outline<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let (mut keys, mut key, mut depth) = (Vec::new(), None, 0);
        // A comment may stand before the object.
        let tokens = Tokens { text, at: 0 }.skip_while(|token| !matches!(token.0, "{" | "["));
        for (token, span) in tokens {
            match key.take() {
                Some(key) => keys.push((key, span)),
                None if depth == 1 => key = Some(token.trim_matches(['"', '\''])),
                None => {}
            }
            depth += i32::from(matches!(token, "{" | "[")) - i32::from(matches!(token, "}" | "]"));
            if depth <= 0 {
                return Self { keys, is_closed: true };
            }
            key = key.filter(|_| depth == 1);
        }
        Self { keys, is_closed: false }
    }

    /// The first token of the value of the key `name`.
    pub(super) fn value(&self, name: &str) -> Option<Range<usize>> {
        self.keys.iter().find(|key| key.0 == name).map(|key| key.1.clone())
    }
}

/// The object in `text`, without the keys whose value is `null`.
pub(super) fn parse(text: &str) -> Result<Spanned<DeTable<'_>>, Fault> {
    // This also limits the depth, and lets all that follows rely on the syntax.
    if let Err(error) = serde_json::from_str::<serde_json::Value>(text) {
        let before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let at = (before.map(str::len).sum::<usize>() + error.column()).saturating_sub(1);
        let at = if error.is_eof() { text.trim_end().len() } else { at };
        let is_next_level = text[..text.floor_char_boundary(at)].trim_end().ends_with('}')
            && text.as_bytes().get(at) == Some(&b'{')
            && json_fault(&error).starts_with("trailing");
        let why = if is_next_level {
            words::several_levels()
        } else if matches!(text.as_bytes().get(at..at + 2), Some(b"//" | b"/*")) {
            words::comment_in_json()
        } else {
            words::bad_json(json_fault(&error))
        };
        return Err((at..at, why));
    }
    let root = Tokens { text, at: 0 }.value(false)?;
    let span = root.as_ref().map_or(0..0, Spanned::span);
    match root.map(Spanned::into_inner) {
        Some(DeValue::Table(mut table)) => {
            table.remove(SCHEMA_KEY);
            Ok(Spanned::new(span, table))
        }
        _ => Err((span.start..span.start, words::several_levels())),
    }
}

impl<'a> Tokens<'a> {
    /// The next value, or `None` for `null`. Outside `meta`, `20.0` is the whole number 20.
    fn value(&mut self, in_meta: bool) -> Result<Option<Spanned<DeValue<'a>>>, Fault> {
        let Some((token, span)) = self.next() else { return Ok(None) };
        let value = match token {
            "null" => return Ok(None),
            "{" => DeValue::Table(self.table(in_meta)?),
            "[" => DeValue::Array(self.list(in_meta)?),
            _ if token.starts_with('"') => DeValue::String(string(token).into()),
            _ => {
                let whole = token.trim_end_matches('0').strip_suffix('.').filter(|_| !in_meta);
                // TOML writes numbers and booleans as JSON does.
                let value = DeValue::parse(whole.unwrap_or(token));
                value
                    .map_err(|error| (span.clone(), words::bad_json(error.message())))?
                    .into_inner()
            }
        };
        Ok(Some(Spanned::new(span.start..self.at, value)))
    }

    fn table(&mut self, in_meta: bool) -> Result<DeTable<'a>, Fault> {
        let mut table = DeTable::new();
        while let Some((token, span)) = self.next().filter(|token| token.0 != "}") {
            let key = string(token);
            if table.contains_key(key.as_str()) {
                return Err((span, words::duplicate_key()));
            }
            if let Some(value) = self.value(in_meta || key == "meta")? {
                table.insert(Spanned::new(span, key.into()), value);
            }
        }
        Ok(table)
    }

    fn list(&mut self, in_meta: bool) -> Result<DeArray<'a>, Fault> {
        let mut list = DeArray::new();
        while let Some((_, span)) = self.next().filter(|token| token.0 != "]") {
            self.at = span.start;
            list.push(self.value(in_meta)?.ok_or_else(|| (span, words::null_in_list()))?);
        }
        Ok(list)
    }
}

fn string(token: &str) -> String {
    serde_json::from_str(token).unwrap_or_default()
}
