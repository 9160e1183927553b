//! A drawing as a program would write it: a list of rows, each a string or a list of cells.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, SeqAccess, Unexpected, Visitor};

use crate::level::drawing::is_one_mark;
use crate::level::words;

/// Reads any form of a drawing as its text.
pub(super) fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    from.deserialize_option(Whole)
}

struct Whole;

impl<'de> Visitor<'de> for Whole {
    type Value = Option<String>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Part::Drawing.expecting(f)
    }

    fn visit_none<E>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_some<D: Deserializer<'de>>(self, from: D) -> Result<Self::Value, D::Error> {
        Part::Drawing.deserialize(from).map(Some)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Drawing,
    Row,
    Cell,
}

impl<'de> DeserializeSeed<'de> for Part {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<String, D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Part {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self {
            Self::Drawing => words::a_drawing(),
            Self::Row => words::a_row(),
            Self::Cell => words::a_mark(),
        };
        f.write_str(name.english())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<String, E> {
        // Anything else would shift the cells behind it, and the drawing might still have its size.
        let fits = match self {
            Self::Drawing => true,
            Self::Row => !text.trim().is_empty() && !text.trim().contains(['\n', '\r']),
            Self::Cell => is_one_mark(text),
        };
        match self {
            _ if !fits => Err(E::invalid_type(Unexpected::Str(text), &self)),
            Self::Row => Ok(text.trim().into()),
            Self::Drawing | Self::Cell => Ok(text.into()),
        }
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<String, E> {
        match (self, number) {
            (Self::Cell, 0..=9) => Ok(number.to_string()),
            _ => Err(E::invalid_type(Unexpected::Signed(number), &self)),
        }
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<String, E> {
        self.visit_i64(number.try_into().unwrap_or(i64::MAX))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<String, A::Error> {
        let (part, end) = match self {
            Self::Drawing => (Self::Row, "\n"),
            Self::Row => (Self::Cell, " "),
            Self::Cell => return Err(Error::invalid_type(Unexpected::Seq, &self)),
        };
        let mut text = String::new();
        while let Some(item) = items.next_element_seed(part)? {
            text.extend([item.trim_end(), end]);
        }
        match self == Self::Row && text.is_empty() {
            true => Err(Error::invalid_type(Unexpected::Seq, &self)),
            false => Ok(text),
        }
    }
}
