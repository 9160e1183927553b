//! Which level of a new pack is which of the old one, and whether the two play alike.

use std::collections::{HashMap, HashSet};

use gridplay_core::InputError;
use gridplay_core::text::quoted;

use crate::Level;
use crate::study::words;

/// A level with its path.
type Entry = (String, Level);

/// For each of the `new` levels, the index of the `old` one that is the same level.
///
/// Two levels are paired if they have one path. Of the rest, two are paired if their paths differ only
/// in the ending, `.toml` or `.json`, and then if they have one name, as after a file was renamed.
pub(super) fn partners(old: &[Entry], new: &[Entry]) -> Result<Vec<Option<usize>>, InputError> {
    for pack in [old, new] {
        let mut seen = HashSet::new();
        if let Some((path, _)) = pack.iter().find(|(path, _)| !seen.insert(path)) {
            return Err(InputError::new(words::named_twice(quoted(path))));
        }
    }
    let keys: [fn(&Entry) -> Option<&str>; 3] =
        [|(path, _)| Some(path), |(path, _)| Some(stem(path)), |(_, level)| level.name()];
    let (mut partners, mut is_taken) = (vec![None; new.len()], vec![false; old.len()]);
    for key in keys {
        let old_ones = by_key(old, key, |at| !is_taken[at]);
        for (key, new_ones) in by_key(new, key, |at| partners[at].is_none()) {
            // A key that several levels share does not tell which is which.
            if let (&[at], Some(&[before])) = (&*new_ones, old_ones.get(key).map(Vec::as_slice)) {
                (partners[at], is_taken[before]) = (Some(before), true);
            }
        }
    }
    Ok(partners)
}

/// The indices of the levels that are still free, under their keys.
fn by_key(
    pack: &[Entry],
    key: fn(&Entry) -> Option<&str>,
    is_free: impl Fn(usize) -> bool,
) -> HashMap<&str, Vec<usize>> {
    let mut indices = HashMap::<_, Vec<_>>::new();
    for (at, entry) in pack.iter().enumerate().filter(|&(at, _)| is_free(at)) {
        if let Some(key) = key(entry) {
            indices.entry(key).or_default().push(at);
        }
    }
    indices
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
