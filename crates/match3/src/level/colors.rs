//! How often each color comes: its weight, and the least and the most of it on the board.

use std::collections::BTreeMap;

use gridplay_core::text::quoted;

use super::error::{Key, Part, SpecError};
use super::spec::LevelSpec;
use super::{Rules, words};

pub(super) const MAX_WEIGHT: u32 = 1000;
pub(super) const MAX_TILES: u32 = 256;

/// Colors in rising order, each with a number of tiles.
pub(crate) type Quotas = Vec<(u8, u32)>;

pub(super) fn weights(spec: &LevelSpec, rules: &Rules) -> Result<Vec<u32>, SpecError> {
    let (key, Some(given)) = (Key::new("weights"), &spec.weights) else { return Ok(Vec::new()) };
    if given.len() != usize::from(rules.colors) {
        return Err(key.error(words::weight_count(given.len(), rules.colors)));
    }
    let weight = |(n, &weight)| key.then(n).number(words::a_weight(), weight, 0..=MAX_WEIGHT);
    let weights: Vec<u32> = given.iter().enumerate().map(weight).collect::<Result<_, _>>()?;
    match weights.iter().filter(|&&weight| weight > 0).count() {
        ..2 => Err(key.error(words::too_few_weights())),
        _ => Ok(weights),
    }
}

/// The color whose digit is `name`, which is the last step of `key`.
pub(super) fn named(key: &Key, name: &str, colors: u8) -> Result<u8, SpecError> {
    (1..=colors).find(|color| color.to_string() == name).ok_or_else(|| {
        key.error(words::goal_color_unknown(quoted(name), colors)).in_part(Part::Name)
    })
}

/// The tables `least` and `most`.
pub(super) fn quotas(spec: &LevelSpec, rules: &Rules) -> Result<[Quotas; 2], SpecError> {
    let read = |table: &str, given: &BTreeMap<String, i64>| {
        let quota = |(name, &count): (&String, _)| {
            let key = Key::new(table).then(name);
            Ok((named(&key, name, rules.colors)?, key.number(table, count, 1..=MAX_TILES)?))
        };
        given.iter().map(quota).collect::<Result<Quotas, SpecError>>()
    };
    let (least, most) = (read("least", &spec.least)?, read("most", &spec.most)?);
    let is_above = |it: &&(u8, u32)| most.iter().any(|most| most.0 == it.0 && most.1 < it.1);
    match least.iter().find(is_above) {
        Some((color, _)) => Err(Key::new("least").then(color).error(words::least_above_most())),
        None => Ok([least, most]),
    }
}
