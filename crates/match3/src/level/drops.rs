//! What spawners give besides plain tiles.

use gridplay_core::Cell;

use super::error::{Key, SpecError, address};
use super::flow::{self, Flow};
use super::spec::DropSpec;
use super::{Rules, kinds, words};
use crate::{PieceKind, Position, Special};

pub(crate) const MAX_DROPS: usize = 16;
/// Chances are stored as whole millionths, so this is a chance of 1.
pub(crate) const CERTAIN: u32 = 1_000_000;
const MAX_COUNT: u32 = 1_000_000;

/// What is dropped: a piece of some kind, or a special tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DropItem {
    Piece(u8),
    Special(Special),
}

/// A [`DropSpec`] that has been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DropRule {
    pub(crate) item: DropItem,
    pub(crate) chance: u32,
    pub(crate) most: Option<u32>,
    pub(crate) total: Option<u32>,
    pub(crate) least: Option<u32>,
    /// In each move whose number is a multiple of the first, the second are due.
    pub(crate) schedule: Option<(u32, u8)>,
    /// The spawners that give it.
    pub(crate) from: Vec<Cell>,
}

pub(super) fn read(
    specs: &[DropSpec],
    rules: &Rules,
    kinds: &[PieceKind],
    layout: &Position,
    flow: &Flow,
) -> Result<Vec<DropRule>, SpecError> {
    let one = |(n, spec): (usize, &DropSpec)| {
        let key = Key::new("drops").then(n);
        if n == MAX_DROPS {
            return Err(key.over_limit(words::too_many_drops(MAX_DROPS)));
        }
        let item = item(&key.then("what"), &spec.what, rules, kinds)?;
        let chance = (spec.chance * f64::from(CERTAIN)).round();
        let needs_chance = spec.every.is_none() && spec.least.is_none();
        if spec.chance == 0.0 && needs_chance {
            return Err(key.error(words::missing_key("`chance`")).with_help(words::drop_when()));
        }
        if spec.chance != 0.0 && !(1.0..=CERTAIN.into()).contains(&chance) {
            let error = key.then("chance").error(words::bad_chance());
            return Err(error.with_help(words::write_chance()));
        }
        let count = |name: &str, value: Option<i64>| key.optional(name, value, 1..=MAX_COUNT);
        if spec.count.is_some() && spec.every.is_none() {
            return Err(key.error(words::missing_key("`every`")));
        }
        let at_once = key.optional("count", spec.count, 1..=u8::MAX.into())?.unwrap_or(1);
        let schedule = count("every", spec.every)?.map(|every| (every, at_once));
        let from = match &spec.from {
            Some(list) => flow::cells(&key.then("from"), list, layout)?,
            None => flow.spawners.clone(),
        };
        if let Some(&cell) = from.iter().find(|cell| !flow.spawners.contains(cell)) {
            let message = words::not_spawner(address(cell));
            return Err(key.then("from").error(message).at(cell));
        }
        if from.is_empty() {
            return Err(key.error(words::drop_without_spawner()));
        }
        let (most, total) = (count("most", spec.most)?, count("total", spec.total)?);
        let least = count("least", spec.least)?;
        if most.is_some() && least > most {
            return Err(key.then("least").error(words::least_above_most()));
        }
        Ok(DropRule { item, chance: chance as u32, most, total, least, schedule, from })
    };
    specs.iter().enumerate().map(one).collect()
}

fn item(key: &Key, name: &str, rules: &Rules, kinds: &[PieceKind]) -> Result<DropItem, SpecError> {
    if let Some(special) = Special::named(name) {
        return rules.allow(key, Some(special)).map(|()| DropItem::Special(special));
    }
    let kind = kinds::find(key, name, kinds)?;
    let piece = &kinds[usize::from(kind)];
    // It arrives with all its layers, and the outer one may have traits of its own.
    match piece.traits_with(piece.traits.layers).falls {
        true => Ok(DropItem::Piece(kind)),
        false => Err(key.error(words::drop_does_not_fall(piece.label()))),
    }
}

impl Rules {
    /// Refuses a special tile, or any at all, if the level cannot have it.
    pub(super) fn allow(&self, key: &Key, special: Option<Special>) -> Result<(), SpecError> {
        match special {
            _ if !self.specials => Err(key.error(words::specials_off())),
            Some(Special::Propeller) if !self.propellers => Err(key.error(words::propellers_off())),
            _ => Ok(()),
        }
    }
}
