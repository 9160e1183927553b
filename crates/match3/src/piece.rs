//! Pieces: all that lies on a board besides tiles. A kind of piece is a set of traits, and the
//! engine plays every kind by its traits alone.

use serde::{Deserialize, Serialize};

use crate::spec::RuleSpec;

/// The most kinds in a level, with jelly and crates, which every level has as its first two.
pub(super) const MAX_KINDS: usize = 16;
pub(super) const MAX_LAYERS: u8 = 7;

/// One piece on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Piece {
    /// Its index in [`Level::pieces`](super::Level::pieces).
    pub kind: u8,
    /// Where in its cell it lies.
    pub placement: Placement,
    /// The layers that it has left, from 1. A worn-out part of a larger piece has 0.
    pub layers: u8,
    /// What else tells it from others of its kind.
    #[serde(skip_serializing_if = "PieceState::is_blank")]
    pub state: PieceState,
}

/// What a piece has besides layers. It is blank for kinds that are only worn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct PieceState {
    /// What its counter shows.
    pub counter: Option<u16>,
    /// Its own color.
    pub color: Option<u8>,
    /// The way that it steps or carries.
    pub heading: Option<Heading>,
    /// Bit c is set if it still needs a run of color c.
    pub needs: u16,
    /// The row and column of this cell within a piece of several cells, from 0.
    pub part: [u8; 2],
}

impl PieceState {
    pub(super) fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// The colors of which it still needs a run.
    pub fn needed_colors(self) -> impl Iterator<Item = u8> {
        (1..=9).filter(move |color| self.needs >> color & 1 == 1)
    }
}

/// A direction on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Heading {
    /// `^`
    Up,
    /// `>`
    Right,
    /// `v`
    Down,
    /// `<`
    Left,
}

impl Heading {
    /// Clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// As a drawing writes it.
    pub fn arrow(self) -> char {
        ['^', '>', 'v', '<'][self as usize]
    }

    /// The opposite direction.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The cell beside `cell` in this direction, which may lie outside any board.
    pub fn step(self, cell: gridplay_core::Cell) -> gridplay_core::Cell {
        let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize];
        let (row, col) = (cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right));
        gridplay_core::Cell::new(row, col)
    }
}

impl Piece {
    /// The `kind` of jelly in every level.
    pub const JELLY: u8 = 0;
    /// The `kind` of a crate in every level.
    pub const CRATE: u8 = 1;

    /// A crate, which is the one piece that a level's `layout` draws.
    pub(super) fn crate_of(layers: u8) -> Self {
        Self::new(Self::CRATE, Placement::Instead, layers)
    }

    /// A piece with a blank state.
    pub fn new(kind: u8, placement: Placement, layers: u8) -> Self {
        Self { kind, placement, layers, state: PieceState::default() }
    }

    /// The piece with one layer fewer, unless that was its last.
    pub(super) fn peeled(self) -> Option<Self> {
        (self.layers > 1).then(|| Self { layers: self.layers - 1, ..self })
    }
}

/// A kind of piece in a level.
///
/// ```
/// # mod gridplay { pub use gridplay_match3 as match3; }
/// use gridplay::match3::{Level, Placement, Preset};
///
/// let level = &Level::pack()[0];
/// let jelly = &level.pieces()[0];
/// assert_eq!((jelly.like, jelly.traits.placement), (Preset::Jelly, Placement::Under));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PieceKind {
    /// Letters, digits, `-` and `_`.
    pub name: String,
    /// The preset that it looks like, and that has the same placement.
    pub like: Preset,
    /// How it plays.
    pub traits: Traits,
    /// Its traits with 1 to 7 layers left. It is empty if they are always the same.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub layer_traits: Vec<Traits>,
    /// What it does, and when.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<RuleSpec>,
}

impl PieceKind {
    /// How one of these plays while it has so many `layers`.
    pub fn traits_with(&self, layers: u8) -> &Traits {
        self.layer_traits.get(usize::from(layers.max(1)) - 1).unwrap_or(&self.traits)
    }

    /// The color of one of these that has so many `layers`. A layer's own color hides the piece's.
    pub fn color_with(&self, layers: u8, state: PieceState) -> Option<u8> {
        let color = self.traits_with(layers).color;
        state.color.filter(|_| color == self.traits.color).or(color)
    }

    /// Whether it `has` a trait with any number of layers.
    pub(crate) fn in_any_layer(&self, has: fn(&Traits) -> bool) -> bool {
        (1..=MAX_LAYERS).any(|layers| has(self.traits_with(layers)))
    }

    /// The state in which one of these comes into being.
    pub fn first_state(&self) -> PieceState {
        let Traits { counter, color, heading, needs, .. } = self.traits;
        let color = color.filter(|_| self.has_state());
        PieceState { counter, color, heading, needs, part: [0, 0] }
    }

    /// Whether each piece of this kind is followed by itself, and not only as layers on a cell.
    pub(super) fn has_state(&self) -> bool {
        let traits = &self.traits;
        let is_marked = traits.counter.is_some() || traits.heading.is_some() || traits.needs != 0;
        !self.carries() && (is_marked || traits.area() > 1 || !self.rules.is_empty())
    }

    /// Whether it has the name of its preset and plays as that does, but for numbers that each piece
    /// shows: its layers, counter, size, heading and the colors that it needs.
    pub fn plays_as_preset(&self) -> bool {
        let (ours, preset) = (self.traits, self.like.kind());
        let Traits { layers, counter, size, heading, needs, height, points, .. } = ours;
        let traits =
            Traits { layers, counter, size, heading, needs, height, points, ..preset.traits };
        (&self.name, ours, &self.rules) == (&preset.name, traits, &preset.rules)
            && !self.has_own_layer_traits()
    }

    /// Whether it is a conveyor.
    pub fn carries(&self) -> bool {
        self.rules.iter().any(|rule| rule.then == crate::spec::Action::Carry)
    }

    /// Pieces of one cell lie in this order, from the floor up. No two have the same rank.
    pub(super) fn rank(&self) -> (u8, u8) {
        let group = match self.traits.placement {
            Placement::Under => 0,
            Placement::Instead => 1,
            Placement::On => 2,
        };
        (group, self.traits.height)
    }
}

/// How a kind of piece plays. `docs/pieces.md` shows each trait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Traits {
    /// Where in a cell it lies.
    pub placement: Placement,
    /// The layers of one that is dropped or spreads.
    pub layers: u8,
    /// Whether it loses a layer when its tile is in a run.
    pub worn_by_run: bool,
    /// Whether it loses a layer to a run beside it.
    pub worn_beside: bool,
    /// The one color that such a run must have.
    pub color: Option<u8>,
    /// Whether it loses a layer to a blast.
    pub worn_by_blast: bool,
    /// Whether it can be swapped, with the tile that it is on if there is one.
    pub swaps: bool,
    /// Whether it falls, with the tile that it is on if there is one.
    pub falls: bool,
    /// Whether a tile that it is on can be in a run.
    pub tile_matches: bool,
    /// Whether a tile that it is on vanishes when a layer goes.
    pub tile_vanishes: bool,
    /// How it multiplies.
    pub spreads: Spreading,
    /// How it leaves the board.
    pub leaves: Leaving,
    /// Of two pieces with one placement in a cell, the higher is the outer one.
    pub height: u8,
    /// Whether a hit leaves it all its layers.
    pub lasts: bool,
    /// Whether a tile that it is on can be tapped, fired by a swap, or paired.
    pub tile_pairs: bool,
    /// Whether the tile that vanishes in it comes back, and not a random one.
    pub tile_returns: bool,
    /// Whether a stripe's blast ends at it.
    pub stops_stripes: bool,
    /// Whether it stops a diagonal fall while it is fixed.
    pub stops_fall: bool,
    /// The rows and columns that it covers.
    pub size: [u8; 2],
    /// Whether each of its cells is worn by itself.
    pub worn_in_parts: bool,
    /// Bit c is set if each layer needs a run of color c beside it.
    pub needs: u16,
    /// What its counter starts from.
    pub counter: Option<u16>,
    /// The way that it steps.
    pub heading: Option<Heading>,
    /// Whether players do not see it while it lies beneath another piece.
    pub hidden: bool,
    /// Whether its rules hold while it lies beneath another piece.
    pub acts_covered: bool,
    /// The points for each of its layers, in place of the level's.
    pub points: Option<u32>,
}

/// A built-in kind of piece: a name, a set of traits and a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Preset {
    /// Lies under tiles, and loses a layer when one vanishes.
    Jelly,
    /// Stays in place of a tile, and is broken from beside.
    Crate,
    /// Holds a tile in place until it is matched.
    Chain,
    /// Falls with its tile, which cannot be swapped.
    Ice,
    /// Hides a tile, and is broken from beside.
    Cover,
    /// Several tiles in one cell, each shown when the one above it vanishes.
    Stack,
    /// A crate that falls.
    Barrel,
    /// A crate that grows when it is left alone.
    Moss,
    /// Is brought down to an exit.
    Fruit,
    /// Spreads under the runs that touch it.
    Carpet,
    /// Carries what lies on it one cell along its track after each move.
    Conveyor,
    /// Counts the moves down on its tile, and loses the game at 0.
    Countdown,
    /// Puts a piece on a neighbor after each move.
    Generator,
    /// Gives random tiles its color when its tile vanishes.
    Paint,
    /// Is worn only by blasts, and leaves a special tile.
    Shell,
    /// Turns into a random thing when its tile vanishes.
    Mystery,
    /// Is moved up to an exit by marks.
    Climber,
    /// Moves a climber when its tile vanishes.
    Mark,
    /// Wears a lock when its tile vanishes.
    Key,
    /// Is worn only by keys.
    Lock,
    /// Is charged by tiles of its color, and then clears its row and column.
    Cannon,
    /// Covers four cells, is worn part by part, and then blasts the board.
    Cake,
    /// Holds a tile that comes back whenever it is cleared.
    Dispenser,
    /// A crate whose outer layer needs a blast.
    Armor,
    /// Covers four cells, needs a run of each of its colors, and then blasts the board.
    Wheel,
    /// Moss that tiles fall through.
    Vine,
    /// Changes the color of its tile at each hit and move.
    Chameleon,
    /// Lies hidden beneath jelly, and goes when it is wholly uncovered.
    Treasure,
}

/// Where in a cell a piece lies. A cell can hold several of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Placement {
    /// On the floor, under whatever else is there.
    Under,
    /// On a tile.
    On,
    /// In place of a tile.
    Instead,
}

/// How a kind of piece multiplies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Spreading {
    /// It does not.
    Never,
    /// To one neighboring cell, after a move in which none was hit.
    Neighbor,
    /// Under every run that has a tile above one.
    Runs,
}

/// How a piece leaves the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Leaving {
    /// With its last layer.
    Worn,
    /// When it lies on an exit.
    Exit,
}

impl Traits {
    /// Whether anything wears it.
    pub(super) fn wears(&self) -> bool {
        self.worn_by_run || self.worn_beside || self.worn_by_blast
    }

    /// How many cells it covers.
    pub fn area(&self) -> u32 {
        u32::from(self.size[0]) * u32::from(self.size[1])
    }

    /// Whether it stays in its cell, whatever runs and blasts do.
    pub fn is_wall(&self) -> bool {
        self.placement != Placement::Under && !(self.wears() || self.falls || self.swaps)
    }
}
