//! The amounts of a new level's goals.

use super::example::Example;
use crate::spec::{Amount, GoalsSpec};
use crate::{Position, Spreading};

/// Within this factor, a load is met by the layout alone and the amounts stay as they are.
const LAYOUT_ALONE: f64 = 1.4;
/// No amount changes by more than this factor for the sake of the load.
const MOST_CHANGE: f64 = 2.0;

/// The example's goals for a new `layout`. A goal for pieces that are only drawn asks for the same
/// share of them as before.
pub(super) fn scaled(example: &Example, layout: &Position, load: f64) -> GoalsSpec {
    let (level, mut goals) = (example.level(), example.original.spec.goals.clone());
    let factor = load / load.clamp(1.0 / LAYOUT_ALONE, LAYOUT_ALONE);
    let by_load = |amount: i64| match factor.clamp(1.0 / MOST_CHANGE, MOST_CHANGE) {
        1.0 => amount,
        factor => round(amount as f64 * factor),
    };
    let by_stock = |name: &str, amount: i64, counts_layers: bool| {
        let only_drawn = level.pieces_in_play().find(|(index, kind)| {
            kind.name == name
                && (kind.traits.spreads == Spreading::Never && !kind.traits.lasts)
                && !level.is_put(*index)
                && level.scattered().all(|it| it.0 != *index)
                && example.original.spec.drops.iter().all(|drop| drop.what != name)
        });
        let Some((kind, _)) = only_drawn else { return by_load(amount) };
        let stock = |layout: &Position| -> i64 {
            let pieces = layout.pieces_of(kind);
            pieces.map(|(_, it)| if counts_layers { it.layers.into() } else { 1 }).sum()
        };
        (amount * stock(layout) / stock(level.layout()).max(1)).max(1)
    };

    let plain = [&mut goals.collect, &mut goals.fire, &mut goals.pairings];
    for amount in plain.into_iter().flat_map(|it| it.values_mut()).chain(&mut goals.score) {
        *amount = by_load(*amount);
    }
    for (name, amount) in &mut goals.layers {
        *amount = by_stock(name, *amount, true);
    }
    for (name, amount) in &mut goals.pieces {
        if let Amount::Count(count) = amount {
            *count = by_stock(name, *count, false);
        }
    }
    goals
}

/// A number near `amount` that a designer would write.
fn round(amount: f64) -> i64 {
    let unit = match amount as i64 {
        ..30 => 1,
        30..200 => 5,
        large => 10_i64.pow(large.ilog10() - 1),
    };
    ((amount / unit as f64).round() as i64 * unit).max(1)
}
