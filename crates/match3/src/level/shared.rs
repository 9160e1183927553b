//! A `[rules]` table that several levels share from one file.

use gridplay_core::InputError;
use gridplay_core::text::quoted;

use super::error::Key;
use super::spec::RulesSpec;
use super::{Level, LevelSpec, Ruleset, Source, ruleset, words};

/// The name of a file of rules ends in one of these.
const ENDINGS: [&str; 2] = ["rules.toml", "rules.json"];

/// The rules of a file that levels name in `rules.file`.
///
/// The library reads no file, so a front asks [`SharedRules::file_of`] which one a level needs.
///
/// ```
/// # mod gridplay { pub use {gridplay_core::*, gridplay_match3 as match3}; }
/// use gridplay::match3::{Level, SharedRules};
///
/// let text = "format = 3\nrows = 8\ncols = 8\ncolors = 5\nmoves = 9\nrules.file = 'rules.toml'";
/// assert_eq!(SharedRules::file_of(text)?.as_deref(), Some("rules.toml"));
/// let rules: SharedRules = "[rules]\nlike = 'tap'".parse()?;
/// assert!(Level::parse_with(text, &rules)?.has_taps());
/// # Ok::<(), gridplay::InputError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SharedRules(RulesSpec);

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    rules: RulesSpec,
}

impl std::str::FromStr for SharedRules {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let source = Source::new(text)?;
        let File { mut rules } = source.read()?;
        // Its aims may name the pieces of each level, so those are checked with the level.
        let aims = rules.propeller.aims.take();
        let checked = ruleset::move_left(&rules).and_then(|_| Ruleset::read(&rules, &[]));
        checked.map_err(|error| source.locate(&error))?;
        rules.propeller.aims = aims;
        Ok(Self(rules))
    }
}

impl SharedRules {
    /// Whether a file of rules may have this `name`.
    pub fn is_file_name(name: &str) -> bool {
        ENDINGS.iter().any(|ending| name.to_lowercase().ends_with(ending))
    }

    /// Whether a file with this `name` and `text` holds rules, which may be faulty. A level may have
    /// such a name too, so the text decides.
    pub fn is_file(name: &str, text: &str) -> bool {
        let has_only_rules = |source: Source| {
            source.root().is_ok_and(|root| {
                root.get_ref().contains_key("rules") && !root.get_ref().contains_key("format")
            })
        };
        Self::is_file_name(name) && Source::new(text).is_ok_and(has_only_rules)
    }

    /// The file that the text of a `level` takes its rules from. It lies in the same folder.
    pub fn file_of(level: &str) -> Result<Option<String>, InputError> {
        let source = Source::new(level)?;
        let file = source.spec()?.rules.file;
        match file
            .as_deref()
            .filter(|name| !Self::is_file_name(name) || name.contains(['/', '\\', ':']))
        {
            Some(name) => {
                let why = words::bad_rules_file(quoted(name), ENDINGS.map(quoted).to_vec());
                Err(source.locate(&Key::new("rules").then("file").error(why)))
            }
            None => Ok(file),
        }
    }

    /// `spec` with these rules in place of the name of their file, if it names one.
    #[must_use]
    pub fn inlined(&self, mut spec: LevelSpec) -> LevelSpec {
        if spec.rules.file.take().is_some() {
            spec.rules = spec.rules.over(&self.0);
        }
        spec
    }
}

impl Level {
    /// Reads a level whose `rules.file`, if it has one, holds `shared`. The level then has those
    /// rules as its own, and so do its text and its saves.
    pub fn parse_with(text: &str, shared: &SharedRules) -> Result<Self, InputError> {
        let source = Source::new(text)?;
        source.level(&shared.inlined(source.spec()?))
    }
}
