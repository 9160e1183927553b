//! The text of a level file: made fit for TOML, and the home of every error's place.

use std::ops::{Range, RangeInclusive};

use serde::de::DeserializeOwned;
use toml::Spanned;

use crate::InputError;
use crate::text::{Line, abridged, fold, lines};

const MAX_BYTES: usize = 1 << 20;

pub(super) struct Source(String);

impl Source {
    /// TOML knows neither a lone CR nor unusual spaces and digits, so those are made plain,
    /// except behind a quote, where they may be part of the name.
    pub(super) fn new(text: &str) -> Result<Self, InputError> {
        if text.len() > MAX_BYTES {
            return Err(InputError::new("the level is over the limit of 1 MiB"));
        }
        let mut plain = String::new();
        for Line { text, .. } in lines(text) {
            let text = text.trim_end();
            let (bare, quoted) = text.split_at(text.find(['"', '\'']).unwrap_or(text.len()));
            plain.extend(bare.chars().map(fold).chain(quoted.chars()).chain(['\n']));
        }
        if plain.trim().is_empty() {
            return Err(InputError::new("the level is empty"));
        }
        Ok(Self(plain))
    }

    pub(super) fn deserialize<T: DeserializeOwned>(&self) -> Result<T, InputError> {
        toml::from_str(&self.0).map_err(|error| {
            self.error(
                error.span().unwrap_or(0..0),
                abridged(&error.message().replace(" field ", " key ")),
            )
        })
    }

    /// The value of `key`, which must be in `range`.
    pub(super) fn number(
        &self,
        key: &str,
        value: &Spanned<i64>,
        range: RangeInclusive<u32>,
    ) -> Result<u32, InputError> {
        let number = u32::try_from(*value.get_ref()).ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            let (low, high) = range.into_inner();
            self.error(value.span(), format!("{key} must be from {low} to the limit of {high}"))
        })
    }

    /// An error on the first line of `span`.
    pub(super) fn error(&self, span: Range<usize>, message: impl Into<String>) -> InputError {
        match self.pieces(span).next() {
            Some((line, piece)) => line.error(piece, message),
            None => InputError::new(message),
        }
    }

    /// Each line that `span` touches, with its part of the span.
    pub(super) fn pieces(
        &self,
        span: Range<usize>,
    ) -> impl Iterator<Item = (Line<'_>, Range<usize>)> {
        let mut next = 0;
        lines(&self.0).filter_map(move |line| {
            let (start, end) = (next, next + line.text.len());
            next = end + 1;
            let within = |at: usize| line.text.floor_char_boundary(at.clamp(start, end) - start);
            (span.start <= end && start <= span.end)
                .then(|| (line, within(span.start)..within(span.end)))
        })
    }
}
