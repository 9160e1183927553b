//! Changing values in a level's file, and leaving every other byte as it is.

use std::fmt::{self, Debug};
use std::ops::Range;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use gridplay_core::InputError;
use gridplay_core::text::{decode, encoding};
use serde::Serialize;

use super::words;
use crate::level::Source;

/// One value of a level that was changed. The values are as TOML writes them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// Such as `moves` or `goals.collect.1`.
    pub key: String,
    /// `None` if the key is new.
    pub from: Option<String>,
    /// The new value.
    pub to: String,
    #[serde(skip)]
    path: Vec<String>,
}

impl Change {
    /// For numbers and lists of them, which Rust, TOML and JSON write alike.
    pub(super) fn new<T: Debug>(path: Vec<String>, from: Option<T>, to: T) -> Self {
        let from = from.map(|from| format!("{from:?}"));
        Self { key: path.join("."), from, to: format!("{to:?}"), path }
    }

    /// The new number, or each number of the new list.
    fn numbers(&self) -> impl Iterator<Item = String> {
        self.to.trim_matches(['[', ']']).split(", ").map(Into::into)
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.from {
            Some(from) => write!(f, "{} {from} -> {}", self.key, self.to),
            None => write!(f, "{} = {}", self.key, self.to),
        }
    }
}

/// The spans of `text` to replace, in their order, each with the ASCII that takes its place. A list
/// is changed number by number, which keeps any comment in it. A new key goes below `colors`.
fn edits(text: &str, changes: &[Change]) -> Result<Vec<(Range<usize>, String)>, InputError> {
    let (source, mut edits) = (Source::new(text)?, Vec::new());
    for change in changes {
        let missing = || InputError::new(words::key_not_in_file(&change.key));
        if change.from.is_some() {
            let spans = source.value_spans(text, &change.path).ok_or_else(missing)?;
            edits.extend(spans.into_iter().zip(change.numbers()));
        } else {
            edits.push(source.insertion(text, &change.key, &change.to).ok_or_else(missing)?);
        }
    }
    edits.sort_by_key(|(span, _)| span.start);
    Ok(edits)
}

pub(super) fn rewrite(text: &str, changes: &[Change]) -> Result<String, InputError> {
    let mut rewritten = text.to_owned();
    for (span, new) in edits(text, changes)?.into_iter().rev() {
        rewritten.replace_range(span, &new);
    }
    Ok(rewritten)
}

/// The same for the bytes of a file. Its text is not encoded again, since some encodings spell one
/// character in two ways.
pub(super) fn rewrite_file(file: &[u8], changes: &[Change]) -> Result<Vec<u8>, InputError> {
    let (edits, encoding) = (edits(&decode(file)?, changes)?, encoding(file));
    let lengths = decoded_lengths(file, encoding);
    let byte_at = |offset: usize| lengths.partition_point(|&length| length < offset);
    let mut rewritten = file.to_vec();
    for (span, new) in edits.into_iter().rev() {
        rewritten.splice(byte_at(span.start)..byte_at(span.end), encode_ascii(&new, encoding));
    }
    Ok(rewritten)
}

/// At index n, the length of the text that the first n bytes of `file` decode to.
fn decoded_lengths(file: &[u8], encoding: &'static Encoding) -> Vec<usize> {
    let (mut decoder, mut buffer) = (encoding.new_decoder_with_bom_removal(), [0; 16]);
    let lengths = file.iter().scan(0, |length, &byte| {
        let (_, _, written, _) = decoder.decode_to_utf8(&[byte], &mut buffer, false);
        *length += written;
        Some(*length)
    });
    [0].into_iter().chain(lengths).collect()
}

fn encode_ascii(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    match encoding {
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::{Change, rewrite};

    #[test]
    fn a_new_key_is_written_as_the_file_writes_its_others() {
        let change = [Change::new(vec!["weights".into()], None, [2, 1])];
        for (old, new) in [
            ("colors = 2 # two\r\n", "colors = 2 # two\r\nweights = [2, 1]\r\n"),
            (r#"{"colors": 2}"#, r#"{"colors": 2, "weights": [2, 1]}"#),
            ("{\n\t\"colors\": 2\n}", "{\n\t\"colors\": 2,\n\t\"weights\": [2, 1]\n}"),
            (r#"{"weights": null, "colors": 2}"#, r#"{"weights": [2, 1], "colors": 2}"#),
        ] {
            assert_eq!(rewrite(old, &change).unwrap(), new);
        }
    }
}
