//! The table of a kind of piece.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{PortalSpec, RuleSpec, is_default};
use crate::{Heading, Leaving, Placement, Preset, Spreading};

/// A kind of piece: where it is drawn, and the traits in which it differs from a preset.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(hashmap_as_object))]
#[serde(default, deny_unknown_fields, expecting = "a table with a `layout`, or with traits")]
#[non_exhaustive]
pub struct PieceSpec {
    /// The preset that it is based on, if its name is not a preset's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub like: Option<Preset>,
    /// Where in a cell it lies. Its key in the file is `where`.
    #[serde(rename = "where", skip_serializing_if = "Option::is_none")]
    pub placement: Option<Placement>,
    /// The layers of one that is dropped, spreads, or is drawn as `x`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layers: Option<i64>,
    /// What removes one of its layers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worn_by: Option<Vec<Wear>>,
    /// The one color of a run beside it that counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<i64>,
    /// Whether a tile that it is on can be swapped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile_swaps: Option<bool>,
    /// Whether that tile falls.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile_falls: Option<bool>,
    /// Whether that tile can be in a run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile_matches: Option<bool>,
    /// Whether that tile vanishes when a layer goes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile_vanishes: Option<bool>,
    /// How a piece in place of a tile moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Motion>,
    /// How it spreads to other cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spreads: Option<Spreading>,
    /// How it leaves the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leaves: Option<Leaving>,
    /// Of two pieces with one placement in a cell, the higher is the outer one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<i64>,
    /// Whether a hit leaves it all its layers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lasts: Option<bool>,
    /// Whether its tile can be tapped, fired by a swap, or paired.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile_pairs: Option<bool>,
    /// Whether the tile that vanishes in it comes back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile_returns: Option<bool>,
    /// Whether a stripe's blast ends at it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stops_stripes: Option<bool>,
    /// Whether it stops a diagonal fall while it is fixed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stops_fall: Option<bool>,
    /// The rows and columns that it covers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<Vec<i64>>,
    /// Whether each of its cells is worn by itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worn_in_parts: Option<bool>,
    /// The colors of which each layer needs a run beside it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub needs: Option<Vec<i64>>,
    /// What its counter starts from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counter: Option<i64>,
    /// The way that it steps.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heading: Option<Heading>,
    /// Whether players do not see it while it lies beneath another piece.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hidden: Option<bool>,
    /// Whether its rules hold while it lies beneath another piece.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub acts_covered: Option<bool>,
    /// The points for each of its layers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<i64>,
    /// Other traits for some layers, by their number or `outer`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layer: Option<BTreeMap<String, LayerSpec>>,
    /// What it does, and when. They take the place of the preset's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Vec<RuleSpec>>,
    /// The cells at which it leaves, if it steps there and does not fall.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exits: Option<Vec<Vec<i64>>>,
    /// Where a conveyor's track jumps.
    #[serde(skip_serializing_if = "is_default")]
    pub links: Vec<PortalSpec>,
    /// How many are placed at random: on the cells that `layout` marks, or on any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub random: Option<i64>,
    /// Single pieces at the start, besides those of `layout`.
    #[serde(skip_serializing_if = "is_default")]
    pub at: Vec<PlacedSpec>,
    /// A drawing of its layers at the start.
    #[serde(
        default,
        deserialize_with = "super::drawing::read",
        skip_serializing_if = "Option::is_none"
    )]
    pub layout: Option<String>,
}

/// The traits in which one layer differs from its piece.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields, expecting = "a map")]
#[non_exhaustive]
pub struct LayerSpec {
    /// What removes this layer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worn_by: Option<Vec<Wear>>,
    /// The one color of a run beside it that counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<i64>,
    /// Whether its tile can be swapped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile_swaps: Option<bool>,
    /// Whether its tile falls.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile_falls: Option<bool>,
    /// Whether its tile can be in a run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile_matches: Option<bool>,
    /// How a piece in place of a tile moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Motion>,
    /// Whether a stripe's blast ends at it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stops_stripes: Option<bool>,
}

/// One piece at the start. What is not given is as for its kind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields, expecting = "a map")]
#[non_exhaustive]
pub struct PlacedSpec {
    /// `[row, col]` from 1; the top left one of a larger piece.
    pub cell: Vec<i64>,
    /// Its layers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layers: Option<i64>,
    /// What its counter starts from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counter: Option<i64>,
    /// Its color.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<i64>,
    /// The way that it steps or carries.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heading: Option<Heading>,
}

/// What can take a layer from a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Wear {
    /// A run that its own tile is in.
    Run,
    /// A run beside it.
    Beside,
    /// A special tile.
    Blast,
}

/// How a piece in place of a tile moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Motion {
    /// It never moves.
    Stays,
    /// It falls.
    Falls,
    /// It falls, and can be swapped.
    Swaps,
}
