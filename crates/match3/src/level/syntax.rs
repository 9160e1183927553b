//! The errors of the TOML parser and of serde, as messages in a designer's terms.
//!
//! Those libraries give only an English sentence, so its parts are read back out of it. A sentence
//! of any other form is passed on as it is.

use gridplay_core::Message;
use gridplay_core::text::{abridged, quoted};

use super::words;
use crate::Preset;

/// The message for the parser's `sentence`, and advice if the likely intent is known.
pub(super) fn explain(sentence: &str) -> (Message, Option<Message>) {
    if let Some((key, known)) = unknown("unknown field `", sentence) {
        let help = help_for_unknown_key(key, &known);
        return (words::unknown_key(quoted(key), choices(known)), help);
    }
    let message = if let Some((value, known)) = unknown("unknown variant `", sentence) {
        Some(words::unknown_value(quoted(value), choices(known)))
    } else if let Some(key) = sentence.strip_prefix("missing field ") {
        Some(words::missing_key(key))
    } else if let Some(types) = sentence.strip_prefix("invalid type: ") {
        wrong_type(types)
    } else {
        with_english(
            sentence,
            [words::duplicate_key, words::bad_amount, words::bad_names, words::bad_tint],
        )
    };
    (message.unwrap_or_else(|| words::bad_toml(abridged(sentence))), None)
}

/// The name that follows `start` in `sentence`, and the names that were expected, in backticks.
fn unknown<'a>(start: &str, sentence: &'a str) -> Option<(&'a str, Vec<String>)> {
    let (name, known) = sentence.strip_prefix(start)?.rsplit_once("`, expected ")?;
    Some((name, known.split('`').skip(1).step_by(2).map(quoted).collect()))
}

fn choices(names: Vec<String>) -> Message {
    if names.len() > 2 { words::one_of(names) } else { words::either(names) }
}

/// The keys that were expected tell in which table `key` stands.
fn help_for_unknown_key(key: &str, known: &[String]) -> Option<Message> {
    let expects = |name: &str| known.contains(&quoted(name));
    match (expects("collect"), expects("worn_by"), Preset::named(key)) {
        (true, _, Some(_)) => Some(words::write_piece_goal(key)),
        (true, _, None) => Some(words::move_above_goals()),
        (_, true, _) if expects("like") => Some(words::move_above_pieces()),
        (.., preset) => preset.filter(|_| expects("format")).map(|_| words::draw_under_pieces(key)),
    }
}

/// `types` is such as ``integer `3`, expected a string``.
fn wrong_type(types: &str) -> Option<Message> {
    let (found, expected) = types.rsplit_once(", expected ")?;
    let value = |kind: &str| found.strip_prefix(kind).map(abridged);
    let found = (value("string ").map(words::found_string))
        .or_else(|| value("integer ").map(words::found_integer))
        .or_else(|| value("floating point ").map(words::found_float))
        .or_else(|| value("boolean ").map(words::found_boolean))
        .or_else(|| with_english(found, [words::found_list, words::found_table]))?;
    let others = [
        words::a_portal,
        words::a_drop,
        words::a_goal_table,
        words::a_piece_table,
        words::a_drawing,
        words::a_row,
        words::a_mark,
    ];
    let expected = match expected {
        "i64" => words::a_whole_number(),
        "f64" => words::a_number(),
        "a boolean" => words::a_boolean(),
        "a string" => words::a_string(),
        "a sequence" => words::a_list(),
        "a map" => words::a_table(),
        other => with_english(other, others)?,
    };
    Some(words::wrong_type(found, expected))
}

fn with_english<const N: usize>(text: &str, messages: [fn() -> Message; N]) -> Option<Message> {
    messages.into_iter().map(|message| message()).find(|message| message.english() == text)
}
