//! The rules of pieces, checked, with each name turned into what it stands for.

use serde_json::json;

use super::error::{Key, SpecError};
use super::shape::Shape;
use super::spec::{Action, Blocked, Leftover, RuleSpec, Tint, Trigger};
use super::{MAX_MOVES, Rules, kinds, words};
use crate::{PieceKind, Placement, Special};

pub(super) const MAX_RULES: usize = 8;
const MAX_ITEMS: usize = 100;
const MAX_PICKS: u32 = 256;

/// What a rule can put on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Piece(u8),
    /// [`Leftover::None`] stands for a plain tile.
    Tile(Leftover),
}

/// A [`RuleSpec`] that has been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Act {
    pub(crate) kind: u8,
    pub(crate) when: Trigger,
    pub(crate) every: u32,
    pub(crate) color: Option<u8>,
    pub(crate) then: Action,
    /// Without one, the rule concerns the piece's own cells.
    pub(crate) shape: Option<Shape>,
    pub(crate) count: Option<u32>,
    pub(crate) what: Vec<Item>,
    /// Bit k stands for kind k. Without this, the rule concerns the piece itself.
    pub(crate) whom: Option<u16>,
    pub(crate) to: Tint,
    pub(crate) blocked: Blocked,
}

impl Act {
    /// Whether it acts on pieces of `kind`.
    pub(crate) fn concerns(&self, kind: u8) -> bool {
        self.whom.map_or(self.kind == kind, |kinds| kinds >> kind & 1 == 1)
    }
}

/// The rules of all kinds, in the order of the kinds and then as written.
pub(super) fn read(kinds: &[PieceKind], rules: &Rules) -> Result<Vec<Act>, SpecError> {
    let mut acts = Vec::new();
    for (index, kind) in (0..).zip(kinds) {
        let key = Key::new("pieces").then(&kind.name).then("rules");
        if kind.rules.len() > MAX_RULES {
            return Err(key.over_limit(words::list_too_long(MAX_RULES)));
        }
        for (n, spec) in kind.rules.iter().enumerate() {
            check_keys(&key.then(n), spec)?;
            let act = act(&key.then(n), index, spec, kinds, rules)?;
            check_sense(&key.then(n), &act, kinds)?;
            acts.push(act);
        }
    }
    Ok(acts)
}

/// Refuses a key that this trigger or action would ignore.
fn check_keys(key: &Key, spec: &RuleSpec) -> Result<(), SpecError> {
    use Action::{Blast, Carry, Count, Lose, Put, Recolor, Reset, Step, Wear};
    let is_periodic = matches!(spec.when, Trigger::Move | Trigger::Quiet);
    let of_trigger = [
        ("every", spec.every.is_some() && !is_periodic),
        ("color", spec.color.is_some() && spec.when != Trigger::Vanish),
    ];
    key.refuse_idle(&of_trigger, format!("when = {}", json!(spec.when)))?;
    let is_aimed = matches!(spec.then, Wear | Step | Count | Reset);
    let has_area = matches!(spec.then, Blast | Recolor | Put) || (is_aimed && spec.whom.is_some());
    let of_action = [
        ("shape", spec.shape.is_some() && !has_area),
        ("count", spec.count.is_some() && !has_area),
        ("what", spec.what.is_some() && spec.then != Put),
        ("whom", spec.whom.is_some() && !is_aimed),
        ("to", spec.to.is_some() && !matches!(spec.then, Recolor | Put)),
        ("blocked", spec.blocked.is_some() && spec.then != Step),
    ];
    key.refuse_idle(&of_action, format!("then = {}", json!(spec.then)))?;
    match spec.then {
        Put if spec.what.as_ref().is_none_or(|what| what.as_slice().is_empty()) => {
            Err(key.error(words::missing_key("`what`")))
        }
        Carry if spec.when != Trigger::Move => Err(key.then("when").error(words::odd_conveyor())),
        Blast | Carry | Count | Lose | Put | Recolor | Reset | Step | Wear => Ok(()),
    }
}

fn act(
    key: &Key,
    kind: u8,
    spec: &RuleSpec,
    kinds: &[PieceKind],
    rules: &Rules,
) -> Result<Act, SpecError> {
    let colors = 1..=rules.colors.into();
    if let Some(Tint::Color(color)) = spec.to {
        key.then("to").number("color", color, colors.clone())?;
    }
    let names = spec.what.as_ref().map_or(&[][..], |what| what.as_slice());
    if names.len() > MAX_ITEMS {
        return Err(key.then("what").over_limit(words::list_too_long(MAX_ITEMS)));
    }
    let whom = spec.whom.as_ref().map(|name| kinds::called(&key.then("whom"), name, kinds));
    let shape = spec.shape.as_deref().or(spec.whom.as_ref().map(|_| "board"));
    let what = names.iter().map(|name| item(&key.then("what"), name, kinds, rules));
    Ok(Act {
        kind,
        when: spec.when,
        every: key.optional("every", spec.every, 1..=MAX_MOVES)?.unwrap_or(1),
        color: key.optional("color", spec.color, colors)?,
        then: spec.then,
        shape: shape.map(|text| Shape::read(&key.then("shape"), text)).transpose()?,
        count: key.optional("count", spec.count, 1..=MAX_PICKS)?,
        what: what.collect::<Result<_, _>>()?,
        whom: whom.transpose()?,
        to: spec.to.unwrap_or(Tint::Own),
        blocked: spec.blocked.unwrap_or(Blocked::Wait),
    })
}

fn item(key: &Key, name: &str, kinds: &[PieceKind], rules: &Rules) -> Result<Item, SpecError> {
    let is_piece = kinds.iter().any(|kind| kind.name == name);
    let (tile, sort) = match name {
        "tile" if !is_piece => return Ok(Item::Tile(Leftover::None)),
        "stripe" => (Leftover::Stripe, Special::Stripe),
        "row_stripe" if !is_piece => (Leftover::RowStripe, Special::Stripe),
        "column_stripe" if !is_piece => (Leftover::ColumnStripe, Special::Stripe),
        "bomb" => (Leftover::Bomb, Special::Bomb),
        "color_bomb" => (Leftover::ColorBomb, Special::ColorBomb),
        "propeller" => (Leftover::Propeller, Special::Propeller),
        _ => {
            let index = kinds::find(key, name, kinds)?;
            let kind = &kinds[usize::from(index)];
            if kind.traits.area() > 1 || kind.carries() {
                return Err(key.error(words::cannot_be_put(kind.label())));
            }
            return Ok(Item::Piece(index));
        }
    };
    rules.allow(key, Some(sort)).map(|()| Item::Tile(tile))
}

/// Refuses a rule that needs a counter that is not there, or moves what cannot move.
fn check_sense(key: &Key, act: &Act, kinds: &[PieceKind]) -> Result<(), SpecError> {
    let own = &kinds[usize::from(act.kind)];
    if act.when == Trigger::Zero && own.traits.counter.is_none() {
        return Err(key.then("when").error(words::no_counter(own.label())));
    }
    for (_, kind) in (0..).zip(kinds).filter(|&(index, _)| act.concerns(index)) {
        let is_rooted = kind.traits.placement == Placement::Under || kind.traits.area() > 1;
        let why = match act.then {
            Action::Count | Action::Reset if kind.traits.counter.is_none() => words::no_counter,
            Action::Step if is_rooted || !kind.has_state() => words::cannot_step,
            Action::Wear if kind.carries() => words::piece_never_worn,
            _ => continue,
        };
        return Err(key.then("then").error(why(kind.label())));
    }
    Ok(())
}
