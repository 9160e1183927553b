//! Telling levels from the other files that lie beside them.

use super::{Level, SharedRules, Source};

impl Level {
    /// Whether `text` is JSON that is meant as a level, though it may be a faulty one. A saved game,
    /// the index of a campaign and the results of a study are not.
    ///
    /// ```
    /// # mod gridplay { pub use gridplay_match3 as match3; }
    /// use gridplay::match3::Level;
    ///
    /// assert!(Level::is_json(r#"{"format": 3, "rows": 99}"#));
    /// assert!(!Level::is_json(r#"{"format": 1, "game": "match"}"#));
    /// ```
    pub fn is_json(text: &str) -> bool {
        // Too long a level must still count as one, so that it is refused and not passed over.
        let source = Source::new(&text[..text.floor_char_boundary(super::source::MAX_BYTES)]);
        source.ok().as_ref().and_then(Source::outline).is_some_and(|outline| {
            let has = |keys: &[&str]| keys.iter().any(|key| outline.value(key).is_some());
            (has(&["format", "rows", "cols"]) || !outline.is_closed) && !has(&["game", "levels"])
        })
    }

    /// Whether a file with this `name` and `text`, in a folder or an archive, is one of its levels.
    /// A faulty level is one.
    pub fn is_file(name: &str, text: &str) -> bool {
        let name = name.to_lowercase();
        let is_level = name.ends_with(".toml") || (name.ends_with(".json") && Self::is_json(text));
        is_level && !SharedRules::is_file(&name, text)
    }
}
