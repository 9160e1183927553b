//! Changing values in a level's file, and leaving every other byte as it is.

use std::fmt::{self, Debug};

use serde::Serialize;
use toml::de::{DeTable, DeValue};

use crate::InputError;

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
    /// For numbers and lists of them, which Rust and TOML write alike.
    pub(super) fn new<T: Debug>(path: Vec<String>, from: Option<T>, to: T) -> Self {
        let from = from.map(|from| format!("{from:?}"));
        Self { key: path.join("."), from, to: format!("{to:?}"), path }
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

/// `text` must be plain TOML. A new key goes on the line below `colors`.
pub(super) fn rewrite(text: &str, changes: &[Change]) -> Result<String, InputError> {
    let mut text = text.to_owned();
    for Change { key, to, path, .. } in changes {
        let unplain = || InputError::new(format!("cannot rewrite {key}: the level is not TOML"));
        let table = DeTable::parse(&text).map_err(|_| unplain())?.into_inner();
        let span = |path: &[String]| {
            let first = table.get(path[0].as_str())?;
            let last = path[1..].iter().try_fold(first, |value, part| match value.get_ref() {
                DeValue::Table(table) => table.get(part.as_str()),
                _ => None,
            });
            last.map(|value| value.span())
        };
        let (old, colors) = (span(path), span(&["colors".into()]).ok_or_else(unplain)?);
        drop(table);
        if let Some(old) = old {
            text.replace_range(old, to);
        } else {
            let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
            let end =
                text[colors.end..].find(['\r', '\n']).map_or(text.len(), |at| colors.end + at);
            text.insert_str(end, &format!("{ending}{key} = {to}"));
        }
    }
    Ok(text)
}
