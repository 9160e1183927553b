//! A level as plain data, with the keys of its file. [`Level::from_spec`](crate::Level::from_spec)
//! checks it.
//!
//! With the feature `typescript`, wasm-bindgen also declares these types in TypeScript. With
//! `schema`, they make the JSON Schema of a level.

mod drawing;
mod piece;
mod rule;
mod rules;
#[cfg(feature = "schema")]
mod schema;

use std::collections::BTreeMap;

pub use piece::{LayerSpec, Motion, PieceSpec, PlacedSpec, Wear};
pub use rule::{Action, Blocked, Names, RuleSpec, Tint, Trigger};
pub use rules::{
    Firing, GapRule, GroupsSpec, Leftover, PairingCenter, PairingSpec, PointsSpec, RuleSet,
    RulesSpec, SpecialSpec,
};
use serde::{Deserialize, Serialize};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What a level file says, for any serde format. `docs/levels.md` describes each key.
///
/// ```
/// # mod gridplay { pub use {gridplay_core::*, gridplay_match3 as match3}; }
/// use gridplay::match3::{Level, LevelSpec};
///
/// let mut spec = LevelSpec::new(3, 4, 5, 20);
/// spec.layout = Some("....\n.x..\n....".into());
/// let error = Level::from_spec(&spec).unwrap_err();
/// assert_eq!((error.key(), error.cell()), ("layout".into(), Some(gridplay::Cell::new(1, 1))));
///
/// spec.layout = None;
/// spec.goals.score = Some(500);
/// assert_eq!(Level::from_spec(&spec)?.to_spec().goals, spec.goals);
/// # Ok::<(), gridplay::InputError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(hashmap_as_object))]
#[serde(deny_unknown_fields, expecting = "a level")]
#[non_exhaustive]
pub struct LevelSpec {
    /// The version of the file format: 1, 2 or 3, which all have the same keys.
    pub format: i64,
    /// The level's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The height.
    pub rows: i64,
    /// The width.
    pub cols: i64,
    /// How many colors there are.
    pub colors: i64,
    /// The move limit.
    pub moves: i64,
    /// Whether runs leave special tiles, as they do if this is not given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub specials: Option<bool>,
    /// Whether a square of four is a match.
    #[serde(default, skip_serializing_if = "is_default")]
    pub propellers: bool,
    /// The weight of each color. Its chance is its share of their sum.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weights: Option<Vec<i64>>,
    /// The fewest tiles of a color that refills keep on the board, by its digit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub least: BTreeMap<String, i64>,
    /// The most tiles of a color that the deal and refills bring onto the board.
    #[serde(default, skip_serializing_if = "is_default")]
    pub most: BTreeMap<String, i64>,
    /// Whether tiles fall past a fixed piece, or slide around it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fall: FallRule,
    /// The scores for one, two and three stars.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stars: Option<Vec<i64>>,
    /// The cells that feed the board, each `[row, col]` from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spawners: Option<Vec<Vec<i64>>>,
    /// The cells at which pieces leave.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exits: Option<Vec<Vec<i64>>>,
    /// The portals, each of which leads falling things from one cell to another.
    #[serde(default, skip_serializing_if = "is_default")]
    pub portals: Vec<PortalSpec>,
    /// What spawners give besides plain tiles.
    #[serde(default, skip_serializing_if = "is_default")]
    pub drops: Vec<DropSpec>,
    /// A drawing of gaps, crates and fixed tiles.
    #[serde(default, deserialize_with = "drawing::read", skip_serializing_if = "Option::is_none")]
    pub layout: Option<String>,
    /// A drawing of the layers of jelly.
    #[serde(default, deserialize_with = "drawing::read", skip_serializing_if = "Option::is_none")]
    pub jelly: Option<String>,
    /// The core rules, where they differ from the usual ones.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules: RulesSpec,
    /// The other kinds of piece, by name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pieces: BTreeMap<String, PieceSpec>,
    /// What wins the game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub goals: GoalsSpec,
    /// The designer's own notes. They are kept, and never read.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, unknown>"))]
    pub meta: serde_json::Map<String, serde_json::Value>,
}

impl LevelSpec {
    /// An open board without goals, in format 2.
    pub fn new(rows: i64, cols: i64, colors: i64, moves: i64) -> Self {
        Self { format: 2, rows, cols, colors, moves, ..Self::default() }
    }
}

/// What falling tiles do when they meet a fixed piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum FallRule {
    /// They fall straight past it.
    #[default]
    Straight,
    /// They stop, and others slide in below it from the left and right.
    Diagonal,
}

/// A portal: whatever falls out of one cell continues in another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields, expecting = "a portal, such as { from = [9, 1], to = [1, 5] }")]
#[non_exhaustive]
pub struct PortalSpec {
    /// The last cell before the portal, as `[row, col]` from 1.
    pub from: Vec<i64>,
    /// The first cell behind it.
    pub to: Vec<i64>,
}

/// Something that spawners give now and then.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields, expecting = "a drop, such as { what = \"fruit\", chance = 0.1 }")]
#[non_exhaustive]
pub struct DropSpec {
    /// The name of a piece or of a special tile.
    pub what: String,
    /// The share of new tiles that it replaces, up to 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub chance: f64,
    /// It is due in every move whose number is a multiple of this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub every: Option<i64>,
    /// How many are due then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<i64>,
    /// It comes for certain while fewer are on the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub least: Option<i64>,
    /// None is dropped while this many are on the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub most: Option<i64>,
    /// The most that are dropped in a game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub total: Option<i64>,
    /// The spawners that give it; all, if this is not given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Vec<Vec<i64>>>,
}

/// The goals of a level. All must be met.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(hashmap_as_object))]
#[serde(default, deny_unknown_fields, expecting = "a table of goals")]
#[non_exhaustive]
pub struct GoalsSpec {
    /// The tiles to clear of each color, whose key is its digit.
    #[serde(skip_serializing_if = "is_default")]
    pub collect: BTreeMap<String, i64>,
    /// Whether all jelly must go.
    #[serde(skip_serializing_if = "is_default")]
    pub jelly: bool,
    /// Whether all crates must go.
    #[serde(skip_serializing_if = "is_default")]
    pub crates: bool,
    /// The score to reach.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<i64>,
    /// How many pieces must go, by their name.
    #[serde(skip_serializing_if = "is_default")]
    pub pieces: BTreeMap<String, Amount>,
    /// How many special tiles must go off, by their name or `any`.
    #[serde(skip_serializing_if = "is_default")]
    pub fire: BTreeMap<String, i64>,
    /// How many layers must come off, by the name of their piece.
    #[serde(skip_serializing_if = "is_default")]
    pub layers: BTreeMap<String, i64>,
    /// How many pairings must be made, by a name such as `stripe+bomb`, or `any`.
    #[serde(skip_serializing_if = "is_default")]
    pub pairings: BTreeMap<String, i64>,
    /// The name of a piece that must lie under every cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub floor: Option<String>,
}

/// How many pieces a goal asks for: `"all"`, or a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "number | \"all\""))]
#[serde(rename_all = "lowercase", expecting = "write a number of pieces, or \"all\"")]
pub enum Amount {
    /// Those on the board, and those still to be dropped.
    All,
    /// This number of pieces.
    #[serde(untagged)]
    Count(i64),
}
