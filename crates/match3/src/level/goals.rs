//! Reading a level's goals, and refusing those that it cannot meet.

use gridplay_core::text::quoted;
use gridplay_core::{Cell, Message};

use super::drops::DropItem;
use super::error::{Key, Part, SpecError, address};
use super::placing::footprint;
use super::reachable::Reachable;
use super::spec::{Action, Amount, GoalsSpec, Trigger};
use super::{Level, colors, kinds, ruleset, supply, words};
use crate::sorting::sorted;
use crate::{Goal, Heading, Leaving, Piece, Placement, Special, Spreading, Square, Traits};

pub(super) const MAX_COUNT: u32 = 1_000_000;
pub(crate) const MAX_SCORE: u32 = 1_000_000_000;
/// The key in `fire` that stands for every special tile.
pub(super) const ANY: &str = "any";

/// Each goal with the amount that it needs: colors, jelly, crates, score, and then the others.
pub(super) fn read(spec: &GoalsSpec, level: &Level) -> Result<Vec<(Goal, u32)>, SpecError> {
    let (key, reach) = (|name: &str| Key::new("goals").then(name), Reachable::new(level));
    let count = |key: &Key, count: i64| key.number(words::the_count(), count, 1..=MAX_COUNT);
    let (mut goals, mut collected) = (Vec::new(), 0);
    for (name, &amount) in &spec.collect {
        let key = key("collect").then(name);
        let (color, amount) =
            (colors::named(&key, name, level.rules.colors)?, count(&key, amount)?);
        collected += amount;
        check_supply(&key, level, None, collected)?;
        check_supply(&key, level, Some(color), amount)?;
        goals.push((Goal::Collect(color), amount));
    }
    if let Some(score) = spec.score {
        goals.push((Goal::Score, key("score").number("score", score, 1..=MAX_SCORE)?));
    }
    let flags = [("jelly", Piece::JELLY, spec.jelly), ("crates", Piece::CRATE, spec.crates)];
    for (name, kind, _) in flags.into_iter().filter(|flag| flag.2) {
        goals.push(pieces(&key(name), kind, None, level, &reach)?);
    }
    for (name, &amount) in &spec.pieces {
        let key = key("pieces").then(name);
        let kind = kinds::find(&key, name, &level.kinds).map_err(|e| e.in_part(Part::Name))?;
        let wanted = match amount {
            Amount::All => None,
            Amount::Count(amount) => Some(count(&key, amount)?),
        };
        goals.push(pieces(&key, kind, wanted, level, &reach)?);
    }
    for (name, &amount) in &spec.fire {
        let (key, special) = (key("fire").then(name), Special::named(name));
        if special.is_none() && name != ANY {
            let known = Vec::from_iter(Special::ALL.map(Special::name).into_iter().chain([ANY]));
            let error = key.error(words::goal_special_unknown(quoted(name), known));
            return Err(error.in_part(Part::Name));
        }
        level.rules.allow(&key, special)?;
        if !reach.has_blasts {
            return Err(impossible(&key, words::no_room_for_special()));
        }
        let amount = count(&key, amount)?;
        check_supply(&key, level, None, amount)?;
        goals.push((Goal::Fire(special), amount));
    }
    for (name, &amount) in &spec.layers {
        let key = key("layers").then(name);
        let kind = kinds::find(&key, name, &level.kinds).map_err(|e| e.in_part(Part::Name))?;
        goals.push(layers(&key, kind, count(&key, amount)?, level, &reach)?);
    }
    for (name, &amount) in &spec.pairings {
        let key = key("pairings").then(name);
        let sorts = (name != ANY).then(|| ruleset::pair(&key, name)).transpose()?;
        level.rules.allow(&key, sorts.map(|sorts| sorts[1]))?;
        if !reach.has_blasts {
            return Err(impossible(&key, words::no_room_for_special()));
        }
        if goals.iter().any(|goal| goal.0 == Goal::Pair(sorts)) {
            return Err(key.error(words::duplicate_key()).in_part(Part::Name));
        }
        goals.push((Goal::Pair(sorts), count(&key, amount)?));
    }
    if let Some(name) = &spec.floor {
        goals.push(floor(&key("floor"), name, level, &reach)?);
    }
    let keys = goals.iter().map(|&(goal, needed)| (!goal.is_listed_first(), goal, needed));
    let keys = sorted(keys.collect());
    let mut goals = Vec::from_iter(keys.into_iter().map(|(_, goal, needed)| (goal, needed)));
    goals.dedup();
    Ok(goals)
}

fn impossible(key: &Key, why: Message) -> SpecError {
    key.error(words::impossible_goal(why))
}

/// Refuses a goal for which more tiles must vanish, of one `color` or of any, than ever can.
fn check_supply(key: &Key, level: &Level, color: Option<u8>, needed: u32) -> Result<(), SpecError> {
    let Some(most) = supply::most_to_vanish(level, color).filter(|&most| most < needed) else {
        return Ok(());
    };
    Err(impossible(
        key,
        color.map_or(words::too_few_tiles(most), |it| words::too_few_of_color(it, most)),
    ))
}

/// The pieces of one kind that a game has: how many, and their layers as goals count them.
struct Stock {
    pieces: u32,
    layers: u32,
}

impl Stock {
    /// Those at the start, and those that are dropped, unless a drop has no end.
    fn of(level: &Level, kind: u8) -> Option<Self> {
        let traits = level.traits(kind);
        let drops = level.drops.iter().filter(|drop| drop.item == DropItem::Piece(kind));
        let dealt = level.scattered().filter(|it| it.0 == kind).map(|it| Some(it.1));
        let pieces = drops.map(|drop| drop.total).chain(dealt).sum::<Option<u32>>()?;
        let parts = if traits.worn_in_parts { traits.area() } else { 1 };
        let mut stock = Self { pieces, layers: pieces * parts * u32::from(traits.layers) };
        for (_, piece) in level.layout.pieces_of(kind) {
            let is_first = piece.state.part == [0, 0];
            stock.pieces += u32::from(is_first);
            stock.layers += u32::from(piece.layers) * u32::from(is_first || traits.worn_in_parts);
        }
        Some(stock)
    }

    /// The same, unless more can grow or be put.
    fn at_most(level: &Level, kind: u8) -> Option<Self> {
        let grows = level.traits(kind).spreads != Spreading::Never && is_hit(level, kind);
        Self::of(level, kind).filter(|_| !grows && !level.is_put(kind))
    }
}

/// Refuses a `kind` of which no piece can lose a layer. Returns the cells of those that cannot.
fn unreachable(
    key: &Key,
    kind: u8,
    level: &Level,
    reach: &Reachable,
) -> Result<Vec<Cell>, SpecError> {
    let piece = &level.kinds[usize::from(kind)];
    let (name, traits) = (&piece.label(), &piece.traits);
    if level.pieces_in_play().all(|it| it.0 != kind) {
        return Err(impossible(key, words::piece_not_drawn(name)));
    }
    let exits = traits.leaves == Leaving::Exit;
    if level.has_lively_pieces() {
        let does = |then| level.acts.iter().any(|act| act.then == then && act.concerns(kind));
        let leaves = exits && (traits.falls || does(Action::Step) || !level.tracks.is_empty());
        return match leaves || (is_hit(level, kind) && !traits.lasts) {
            true => Ok(Vec::new()),
            false => Err(impossible(key, words::piece_never_worn(name))),
        };
    }
    let is_worn_otherwise = traits.worn_by_run || (traits.worn_by_blast && reach.has_blasts);
    if let Some(color) =
        traits.color.filter(|&it| !is_worn_otherwise && !supply::has_run(level, it))
    {
        return Err(impossible(key, words::wearing_color_absent(color, name)));
    }
    let moves = traits.falls || traits.swaps;
    if moves && !exits && !level.layout.cells().any(|cell| reach.wears(cell, traits)) {
        return Err(impossible(key, words::piece_never_worn(name)));
    }
    let is_unreachable = |&at: &Cell| !moves && (is_walled(level, at) || !reach.wears(at, traits));
    Ok(level.layout.pieces_of(kind).map(|(cell, _)| cell).filter(is_unreachable).collect())
}

fn is_hit(level: &Level, kind: u8) -> bool {
    level.in_any_used_layer(kind, Traits::wears) || is_hit_by_rules(level, kind)
}

fn is_hit_by_rules(level: &Level, kind: u8) -> bool {
    level.acts.iter().any(|act| level.is_hit_by(kind, act))
}

/// Whether a layer that nothing wears stands in the way of removing all pieces of a `kind`, or
/// with `is_all` unset, of removing any.
fn has_stuck_layer(level: &Level, kind: u8, is_all: bool) -> bool {
    let piece = &level.kinds[usize::from(kind)];
    let is_stuck = |layers: u8| (1..=layers).any(|layer| !piece.traits_with(layer).wears());
    !piece.layer_traits.is_empty()
        && !is_hit_by_rules(level, kind)
        && (level.layer_counts(kind).all(is_stuck)
            || (is_all && level.layout.pieces_of(kind).any(|(_, it)| is_stuck(it.layers))))
}

fn is_walled(level: &Level, cell: Cell) -> bool {
    level.layout.top(cell).is_some_and(|top| level.is_wall(top.kind))
}

/// The first cell of each drawn piece of a floor `kind` that goes only when it is uncovered, and that
/// nothing lies over or can come to lie over.
fn never_uncovered(level: &Level, kind: u8) -> Vec<Cell> {
    let piece = &level.kinds[usize::from(kind)];
    let covers = |other: u8| {
        let other = level.traits(other);
        other.placement == Placement::Under && other.height > piece.traits.height
    };
    let may_come =
        |other: u8| level.traits(other).spreads != Spreading::Never || level.is_placed_later(other);
    let mut wearing = level.acts.iter().filter(|it| it.then == Action::Wear && it.concerns(kind));
    let waits = piece.traits.placement == Placement::Under
        && !level.in_any_used_layer(kind, Traits::wears)
        && wearing.all(|act| act.when == Trigger::Uncovered && act.whom.is_none());
    if !waits || level.pieces_in_play().any(|(other, _)| covers(other) && may_come(other)) {
        return Vec::new();
    }
    let is_bare = |&corner: &Cell| {
        let mut cells = footprint(corner, piece.traits.size);
        cells.all(|(cell, _)| !level.layout.stack(cell).iter().any(|it| covers(it.kind)))
    };
    let corners = level.layout.pieces_of(kind).filter(|(_, it)| it.state.part == [0, 0]);
    corners.map(|(cell, _)| cell).filter(is_bare).collect()
}

/// The goal of removing `wanted` pieces of a `kind`, or all.
fn pieces(
    key: &Key,
    kind: u8,
    wanted: Option<u32>,
    level: &Level,
    reach: &Reachable,
) -> Result<(Goal, u32), SpecError> {
    let name = &level.kinds[usize::from(kind)].label();
    let unreachable = unreachable(key, kind, level, reach)?;
    if has_stuck_layer(level, kind, wanted.is_none()) {
        return Err(impossible(key, words::layer_never_worn(name)));
    }
    let bare = never_uncovered(level, kind);
    if let Some(&cell) = bare.first() {
        let others = Stock::at_most(level, kind).map(|it| it.pieces - bare.len() as u32);
        if wanted.is_none_or(|wanted| others.is_some_and(|others| others < wanted)) {
            return Err(impossible(key, words::never_uncovered(name, address(cell))).at(cell));
        }
    }
    if let Some(wanted) = wanted {
        return match Stock::at_most(level, kind).map(|it| it.pieces - unreachable.len() as u32) {
            Some(most) if most < wanted => Err(impossible(key, words::too_few_pieces(name, most))),
            _ => Ok((Goal::Remove(kind), wanted)),
        };
    }
    match (unreachable.first(), Stock::of(level, kind)) {
        (Some(&cell), _) => {
            Err(impossible(key, words::piece_unreachable(name, address(cell))).at(cell))
        }
        (_, None) => Err(impossible(key, words::endless_drop(name)).with_help(words::limit_drop())),
        (_, Some(Stock { layers: 0, .. })) => Err(impossible(key, words::piece_not_drawn(name))),
        (_, Some(Stock { layers, .. })) => Ok((Goal::Clear(kind), layers)),
    }
}

/// The goal of taking `wanted` layers off pieces of a `kind`.
fn layers(
    key: &Key,
    kind: u8,
    wanted: u32,
    level: &Level,
    reach: &Reachable,
) -> Result<(Goal, u32), SpecError> {
    let piece = &level.kinds[usize::from(kind)];
    // Each hit on a piece that lasts counts as a layer, without end.
    if piece.traits.lasts && level.pieces_in_play().any(|it| it.0 == kind) {
        return Ok((Goal::Layers(kind), wanted));
    }
    unreachable(key, kind, level, reach)?;
    match Stock::at_most(level, kind) {
        Some(Stock { layers, .. }) if layers < wanted => {
            Err(impossible(key, words::too_few_layers(piece.label(), layers)))
        }
        _ => Ok((Goal::Layers(kind), wanted)),
    }
}

fn floor(
    key: &Key,
    name: &str,
    level: &Level,
    reach: &Reachable,
) -> Result<(Goal, u32), SpecError> {
    let (kind, layout) = (kinds::find(key, name, &level.kinds)?, &level.layout);
    let name = &level.kinds[usize::from(kind)].label();
    if level.traits(kind).spreads != Spreading::Runs {
        return Err(impossible(key, words::floor_does_not_spread(name)));
    }
    if level.pieces_in_play().all(|it| it.0 != kind) {
        return Err(impossible(key, words::piece_not_drawn(name)));
    }
    let is_bare = |&cell: &Cell| {
        layout.squares[cell] != Square::Gap && layout.stack(cell).iter().all(|it| it.kind != kind)
    };
    let is_unreachable = |&cell: &Cell| {
        let stays = |other: Piece| !reach.wears(cell, level.traits(other.kind));
        match level.has_lively_pieces() {
            false => is_walled(level, cell) || layout.under(cell).is_some_and(stays),
            // Neither a run nor a blast lays a floor beneath a piece in place of a tile.
            true => {
                let is_block =
                    |it: &Piece| it.placement == Placement::Instead && level.is_wall(it.kind);
                !level.is_placed_later(kind) && layout.stack(cell).iter().any(is_block)
            }
        }
    };
    if let Some(cell) = layout.cells().filter(is_bare).find(is_unreachable) {
        return Err(impossible(key, words::floor_unreachable(name, address(cell))).at(cell));
    }
    match layout.cells().filter(is_bare).count() {
        0 => Err(key.error(words::floor_covered(name))),
        bare => Ok((Goal::Floor(kind), bare as u32)),
    }
}

/// A note on a floor that cannot be laid, because no chain of runs leads to one of its cells.
pub(super) fn note_on_floor(level: &Level) -> Option<Message> {
    let kind = level.goals.iter().find_map(|goal| match goal.0 {
        Goal::Floor(kind) => Some(kind),
        _ => None,
    })?;
    let (layout, reach) = (&level.layout, Reachable::new(level));
    if level.is_placed_later(kind) || (level.ruleset.blasts_spread && reach.has_blasts) {
        return None;
    }
    let mut laid = Vec::from_iter(layout.pieces_of(kind).map(|(cell, _)| cell));
    let mut done = 0;
    while let Some(&cell) = laid.get(done) {
        let in_runs = |cell: &Cell| reach.in_runs.get(*cell) == Some(true);
        for next in Heading::ALL.map(|heading| heading.step(cell)) {
            if in_runs(&cell) && in_runs(&next) && !laid.contains(&next) {
                laid.push(next);
            }
        }
        done += 1;
    }
    let cell =
        layout.cells().find(|it| layout.squares[*it] != Square::Gap && !laid.contains(it))?;
    Some(words::floor_needs_blasts(level.kinds[usize::from(kind)].label(), address(cell)))
}
