//! A rule of a piece: when something happens, then the piece acts.

use serde::{Deserialize, Serialize};

/// One rule of a kind of piece. `docs/pieces.md` shows each key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields, expecting = "a map")]
#[non_exhaustive]
pub struct RuleSpec {
    /// What sets it off.
    pub when: Trigger,
    /// With `move` or `quiet`: only moves whose number is a multiple of this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub every: Option<i64>,
    /// With `vanish`: the color that counts, in place of the piece's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<i64>,
    /// What it does.
    pub then: Action,
    /// The cells around the piece that it concerns, as a name or a drawing.
    #[serde(
        default,
        deserialize_with = "super::drawing::read",
        skip_serializing_if = "Option::is_none"
    )]
    pub shape: Option<String>,
    /// How many of those are picked at random; all, if this is not given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<i64>,
    /// With `put`: the thing, or a list of which one is picked for each cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub what: Option<Names>,
    /// With `wear`, `step`, `count` and `reset`: the kind of piece, in place of itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub whom: Option<String>,
    /// With `recolor` and `put`: the color.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<Tint>,
    /// With `step`: what happens at a fixed piece or at the edge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blocked: Option<Blocked>,
}

/// What sets a rule off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Trigger {
    /// A move ends.
    Move,
    /// A move ends in which no piece of this kind was hit.
    Quiet,
    /// The piece is hit.
    Hit,
    /// A tile of its color vanishes anywhere.
    Vanish,
    /// Its counter runs out.
    Zero,
    /// It loses its last layer, or leaves at an exit.
    Gone,
    /// The last piece over it goes.
    Uncovered,
}

/// What a rule does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Takes one off a counter.
    Count,
    /// Sets a counter back to its start.
    Reset,
    /// Blasts cells, once all has fallen.
    Blast,
    /// Gives tiles a color.
    Recolor,
    /// Puts pieces or tiles on cells.
    Put,
    /// Moves a piece one cell along its heading.
    Step,
    /// Moves all that lies on a track one cell along.
    Carry,
    /// Hits pieces, whatever else wears them.
    Wear,
    /// Loses the game.
    Lose,
}

/// What a piece does whose step is blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Blocked {
    /// It stays.
    Wait,
    /// It stays, and turns round.
    Turn,
    /// It goes on to the first free cell behind fixed pieces.
    Pass,
    /// It hits the piece in its way, and steps if that goes.
    Break,
}

/// One name, or a list of names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged, expecting = "write a name, or a list of names")]
pub enum Names {
    /// One.
    One(String),
    /// Several. A name that is repeated is picked more often.
    Many(Vec<String>),
}

impl Names {
    /// All of them.
    pub fn as_slice(&self) -> &[String] {
        match self {
            Self::One(name) => std::slice::from_ref(name),
            Self::Many(names) => names,
        }
    }
}

/// The color that a rule gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(type = "number | \"own\" | \"next\" | \"random\"")
)]
#[serde(rename_all = "lowercase", expecting = "write a color, \"own\", \"next\" or \"random\"")]
pub enum Tint {
    /// That of the piece, or else of its tile, or else a random one.
    Own,
    /// The color after the one that is there.
    Next,
    /// A random one.
    Random,
    /// This one.
    #[serde(untagged)]
    Color(i64),
}
