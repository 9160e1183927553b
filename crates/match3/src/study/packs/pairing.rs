//! Which level of a new pack is which of the old one, and whether the two play alike.

use std::collections::{HashMap, HashSet};

use gridplay_core::InputError;
use gridplay_core::text::quoted;

use crate::Level;
use crate::study::words;

/// For each of the `new` paths, the index of the `old` one that is the same level. A path is paired
/// with itself, or else with one that differs only in its ending, `.toml` or `.json`.
pub(super) fn partners(old: &[&str], new: &[&str]) -> Result<Vec<Option<usize>>, InputError> {
    for paths in [old, new] {
        let mut seen = HashSet::new();
        if let Some(path) = paths.iter().find(|path| !seen.insert(**path)) {
            return Err(InputError::new(words::named_twice(quoted(path))));
        }
    }
    let mut by_path: HashMap<&str, usize> = old.iter().copied().zip(0..).collect();
    let mut partners = Vec::from_iter(new.iter().map(|path| by_path.remove(path)));
    let unpaired = old.iter().zip(0..).filter(|(path, _)| by_path.contains_key(**path));
    let mut by_stem: HashMap<&str, usize> = unpaired.map(|(path, at)| (stem(path), at)).collect();
    for (partner, path) in partners.iter_mut().zip(new).filter(|(partner, _)| partner.is_none()) {
        *partner = by_stem.remove(stem(path));
    }
    Ok(partners)
}

fn stem(path: &str) -> &str {
    match path.rsplit_once('.') {
        Some((stem, ending)) if matches!(&*ending.to_lowercase(), "toml" | "json") => stem,
        _ => path,
    }
}

/// Whether every game goes the same way in both. The name, the notes, the stars and the way in which
/// the rules are written have no part in a game.
pub(super) fn play_alike(old: &Level, new: &Level) -> bool {
    let mut relabeled = Level {
        name: old.name.clone(),
        stars: old.stars,
        meta: old.meta.clone(),
        rules_spec: old.rules_spec.clone(),
        ..new.clone()
    };
    // Formats 1 and 2 have the same rules.
    if old.rules.format.max(new.rules.format) <= 2 {
        relabeled.rules.format = old.rules.format;
    }
    relabeled == *old
}
