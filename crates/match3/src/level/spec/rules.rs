//! The `[rules]` table: how special tiles are made and fired, how things fall, and what scores.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::Special;

/// The core rules. `docs/rules.md` shows each key.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(hashmap_as_object))]
#[serde(deny_unknown_fields, expecting = "a map")]
#[non_exhaustive]
pub struct RulesSpec {
    /// The name of a file beside the level, whose `[rules]` these start from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The ready set that they start from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub like: Option<RuleSet>,
    /// Whether a square of four is a match, as with `propellers = true`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub squares: Option<bool>,
    /// Whether things fall past gaps.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gaps: Option<GapRule>,
    /// Whether a tile may be swapped into an empty cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub swap_into_empty: Option<bool>,
    /// Whether blasts that start on a spreading floor lay it where they hit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blasts_spread: Option<bool>,
    /// Around which cells a pairing's blast lies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pairing_center: Option<PairingCenter>,
    /// The special tile that each unused move sets off after a win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finale: Option<Leftover>,
    /// What each group of runs leaves.
    #[serde(default, skip_serializing_if = "is_default")]
    pub groups: GroupsSpec,
    /// Stripes. The blast is that of a row stripe.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stripe: SpecialSpec,
    /// Bombs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bomb: SpecialSpec,
    /// Color bombs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub color_bomb: SpecialSpec,
    /// Propellers. The blast is that at their start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub propeller: SpecialSpec,
    /// Pairings, by a name such as `stripe+bomb`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pairings: BTreeMap<String, PairingSpec>,
    /// What scores.
    #[serde(default, skip_serializing_if = "is_default")]
    pub points: PointsSpec,
}

/// A built-in set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RuleSet {
    /// The usual rules.
    Classic,
    /// Special tiles have a color and fire in runs, and bombs go off twice.
    Runs,
    /// Special tiles have no color, and fire by a tap or any swap.
    Tap,
}

/// What falling things do at a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum GapRule {
    /// They fall past it.
    Pass,
    /// They stop.
    Stop,
}

/// Where a pairing's blast lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PairingCenter {
    /// Around each of the two cells.
    Both,
    /// Around the lower or left one.
    One,
}

/// The tile that a group or an unused move turns into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Leftover {
    /// No tile.
    None,
    /// A row stripe or a column stripe, alternating like a checkerboard.
    Stripe,
    /// A row stripe.
    RowStripe,
    /// A column stripe.
    ColumnStripe,
    /// A bomb.
    Bomb,
    /// A color bomb.
    ColorBomb,
    /// A propeller.
    Propeller,
}

/// What each group of runs leaves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields, expecting = "a map")]
#[non_exhaustive]
pub struct GroupsSpec {
    /// Five or more in a line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub five: Option<Leftover>,
    /// An L, a T or a cross.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cross: Option<Leftover>,
    /// Four in a row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row_of_four: Option<Leftover>,
    /// Four in a column.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column_of_four: Option<Leftover>,
    /// A square.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub square: Option<Leftover>,
}

/// One sort of special tile.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields, expecting = "a map")]
#[non_exhaustive]
pub struct SpecialSpec {
    /// What sets it off, besides a blast. Without `run` it has no color.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fires: Option<Vec<Firing>>,
    /// The cells that it blasts, as a name or a drawing.
    #[serde(
        default,
        deserialize_with = "super::drawing::read",
        skip_serializing_if = "Option::is_none"
    )]
    pub blast: Option<String>,
    /// Whether it stays, falls and goes off once more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub again: Option<bool>,
    /// Whether the tiles that a color bomb takes wear their neighbors, as a run does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wears_beside: Option<bool>,
    /// Whether a propeller waits for all other blasts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waits: Option<bool>,
    /// How many cells a propeller flies to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flights: Option<i64>,
    /// What a propeller aims at, from first to last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aims: Option<Vec<String>>,
}

/// What sets a special tile off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Firing {
    /// A run of its color that it is in.
    Run,
    /// Any swap.
    Swap,
    /// A tap, which is a move.
    Tap,
    /// Nothing: it goes off as it is made.
    Made,
}

/// Two special tiles that are swapped with each other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields, expecting = "a map")]
#[non_exhaustive]
pub struct PairingSpec {
    /// The cells that they blast, as a name or a drawing.
    #[serde(
        default,
        deserialize_with = "super::drawing::read",
        skip_serializing_if = "Option::is_none"
    )]
    pub blast: Option<String>,
    /// Whether those cells are blasted once more after the fall.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub again: Option<bool>,
    /// How many flights a pairing with a propeller makes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flights: Option<i64>,
}

/// The points for each event.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(hashmap_as_object))]
#[serde(deny_unknown_fields, expecting = "a map")]
#[non_exhaustive]
pub struct PointsSpec {
    /// For a tile that vanishes in the first stage.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile: Option<i64>,
    /// What each further stage adds to that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cascade: Option<i64>,
    /// For a layer of a piece, and for a piece that leaves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layer: Option<i64>,
    /// For a pairing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pairing: Option<i64>,
    /// For each unused move after a win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub move_left: Option<i64>,
    /// For making each sort of special tile.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    pub made: BTreeMap<Special, i64>,
    /// For setting each sort off.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    pub fired: BTreeMap<Special, i64>,
}

/// Gives `$ours` the value that `$theirs` has for each of the keys that it lacks.
macro_rules! inherit {
    ($ours:expr, $theirs:expr; $($key:ident)*) => {
        $($ours.$key = $ours.$key.take().or_else(|| $theirs.$key.clone());)*
    };
}

impl RulesSpec {
    /// These rules, with each key that they lack taken from `base`.
    #[must_use]
    pub fn over(mut self, base: &Self) -> Self {
        inherit!(self, base; like squares gaps swap_into_empty blasts_spread pairing_center finale);
        inherit!(self.groups, base.groups; five cross row_of_four column_of_four square);
        let ours = [&mut self.stripe, &mut self.bomb, &mut self.color_bomb, &mut self.propeller];
        for (ours, sort) in ours.into_iter().zip(Special::ALL) {
            inherit!(ours, base.special(sort); fires blast again wears_beside waits flights aims);
        }
        for (name, theirs) in &base.pairings {
            let is_same = |ours: &&String| Special::pair_named(ours) == Special::pair_named(name);
            let name = self.pairings.keys().find(is_same).unwrap_or(name).clone();
            let ours = self.pairings.entry(name).or_default();
            inherit!(ours, theirs; blast again flights);
        }
        let (ours, theirs) = (&mut self.points, &base.points);
        inherit!(ours, theirs; tile cascade layer pairing move_left);
        for (ours, theirs) in [(&mut ours.made, &theirs.made), (&mut ours.fired, &theirs.fired)] {
            for (&sort, &points) in theirs {
                ours.entry(sort).or_insert(points);
            }
        }
        self
    }

    /// The table of one `sort` of special tile.
    pub fn special(&self, sort: Special) -> &SpecialSpec {
        [&self.stripe, &self.bomb, &self.color_bomb, &self.propeller][sort as usize]
    }
}
