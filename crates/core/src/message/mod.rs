//! Everything that gridplay says, as data: a stable code with its arguments.
//!
//! A [`Message`] becomes a sentence only when a front shows it, in English or in Chinese. The
//! sentences stand side by side in each crate's `words` module, which [`catalog!`](crate::catalog)
//! writes. A program links only those that it can say.

mod argument;
mod catalog;
pub mod coded;
mod locale;
mod template;

use std::fmt;
use std::sync::{Arc, OnceLock};

pub use argument::Argument;
pub use catalog::Entry;
pub use locale::Locale;
use serde::{Serialize, Serializer};

/// An error, a note or a hint. It is displayed and serialized in English.
#[derive(Clone)]
pub struct Message(Arc<Parts>);

struct Parts {
    entry: &'static Entry,
    arguments: Vec<Argument>,
    english: OnceLock<String>,
}

impl Message {
    /// `entry` with a value for each of its names. The functions of a catalog call this.
    #[doc(hidden)]
    pub fn new(entry: &'static Entry, arguments: Vec<Argument>) -> Self {
        Self(Arc::new(Parts { entry, arguments, english: OnceLock::new() }))
    }

    /// What tells it from every other message, such as `maze.no-ball`. Its words may change
    /// between releases; this does not.
    ///
    /// A message that only adds a place or a remark to another has the other's code and arguments.
    pub fn code(&self) -> String {
        self.innermost().0.entry.code.replace('_', "-")
    }

    /// The values that go into its sentence, by name.
    pub fn arguments(&self) -> impl Iterator<Item = (&'static str, &Argument)> {
        self.innermost().own_arguments()
    }

    /// Its code with all its values, and theirs. Two messages that have the same one say the same,
    /// however their words may change.
    pub fn identity(&self) -> String {
        fn of_all(arguments: &[Argument]) -> String {
            let of_one = |argument: &Argument| match argument {
                Argument::Number(number) => format!("{number},"),
                Argument::Text(text) => format!("{text},"),
                Argument::Message(message) => message.identity(),
                Argument::List(items) => format!("[{}]", of_all(items)),
            };
            arguments.iter().map(of_one).collect()
        }
        format!("{}({})", self.0.entry.code, of_all(&self.0.arguments))
    }

    /// Its sentence.
    pub fn text(&self, locale: Locale) -> String {
        template::fill(self.0.entry, &self.0.arguments, locale)
    }

    /// Its sentence in English.
    pub fn english(&self) -> &str {
        self.0.english.get_or_init(|| self.text(Locale::En))
    }

    fn own_arguments(&self) -> impl Iterator<Item = (&'static str, &Argument)> {
        self.0.entry.names.iter().copied().zip(&self.0.arguments)
    }

    /// A message that wraps another takes it as the argument `inner`.
    fn innermost(&self) -> &Self {
        match self.own_arguments().find(|&(name, _)| name == "inner") {
            Some((_, Argument::Message(inner))) => inner.innermost(),
            _ => self,
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.english())
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {:?}", self.code(), self.english())
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.0.entry.code == other.0.entry.code && self.0.arguments == other.0.arguments
    }
}

impl Eq for Message {}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.english())
    }
}

impl From<&Message> for Message {
    fn from(message: &Message) -> Self {
        message.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    crate::catalog! {
        catalog "test";
        has_rows(name, count) => "{name} has {count} {count|row|rows}, as in { 1 = 2 } or {}", "{name} 有 {count} 行";
        choose(choices) => "{choices}; {choices:or}; {choices:and}", "{choices}；{choices:or}；{choices:and}";
        in_file(path, inner) => "{path}: {inner}", "{path}：{inner}";
    }

    #[test]
    fn arguments_stay_text_and_numbers_choose_the_plural() {
        assert_eq!(has_rows("{count}", 1).english(), "{count} has 1 row, as in { 1 = 2 } or {}");
        assert!(has_rows("a", 0).english().starts_with("a has 0 rows,"));
        assert_eq!(has_rows("a", 2).text(Locale::Zh), "a 有 2 行");
    }

    #[test]
    fn lists_are_joined_in_each_language() {
        assert_eq!(choose(vec![1]).english(), "1; 1; 1");
        assert_eq!(choose(vec![1, 2, 3]).english(), "1, 2, 3; 1, 2 or 3; 1, 2 and 3");
        assert_eq!(choose(vec![1, 2, 3]).text(Locale::Zh), "1、2、3；1、2 或 3；1、2 和 3");
    }

    #[test]
    fn a_wrapped_message_keeps_its_code_and_arguments() {
        #[derive(Serialize)]
        struct Report {
            #[serde(flatten, serialize_with = "coded::notes")]
            notes: Vec<Message>,
        }
        let message = in_file("a.txt", has_rows("b", 2));
        assert_eq!(message.text(Locale::Zh), "a.txt：b 有 2 行");
        let code = serde_json::json!({"code": "test.has-rows", "args": {"name": "b", "count": 2}});
        assert_eq!(
            serde_json::to_value(Report { notes: vec![message.clone()] }).unwrap(),
            serde_json::json!({"notes": [message.english()], "note_codes": [code]})
        );
    }
}
