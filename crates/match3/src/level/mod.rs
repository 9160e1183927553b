//! Levels: the size, colors, layout, pieces and goals of a game.
//!
//! `source` reads TOML or JSON into a [`LevelSpec`], `check` turns a spec into a [`Level`], and `print`
//! writes a level as a spec and as text again. `draft` edits the text in place.

mod acts;
mod check;
mod colors;
mod describe;
#[cfg(feature = "edit")]
pub mod draft;
mod drawing;
mod drops;
mod error;
mod exits;
mod files;
mod flow;
mod goals;
mod idle;
mod json;
mod kinds;
mod pack;
pub(crate) mod placing;
mod presets;
mod print;
mod reachable;
mod rules;
mod ruleset;
pub(crate) mod scatter;
mod shape;
mod shared;
mod source;
pub mod spec;
mod stray;
mod supply;
mod syntax;
mod traits;
mod ways;
mod words;

use std::sync::Arc;

pub(super) use acts::{Act, Item};
pub(super) use colors::Quotas;
use drawing::Drawing;
pub(super) use drops::{CERTAIN, DropItem, DropRule, MAX_DROPS};
use error::Key;
pub use error::SpecError;
pub(super) use flow::Flow;
pub(super) use goals::MAX_SCORE;
use gridplay_core::{Cell, InputError};
pub(super) use rules::Rules;
pub(super) use ruleset::{Aim, Ruleset, SpecialRule};
pub(super) use shape::Shape;
pub use shared::SharedRules;
pub(super) use source::Source;
pub use spec::LevelSpec;

use super::{Goal, Leaving, PieceKind, Placement, Position, Special, Square, Traits};

/// The most moves that a level may allow.
pub(super) const MAX_MOVES: u32 = 10_000;

/// A playable level, parsed from TOML or JSON and displayed as TOML. `docs/levels.md` describes the file.
///
/// ```
/// # mod gridplay { pub use {gridplay_core::*, gridplay_match3 as match3}; }
/// let level: gridplay::match3::Level = r#"
///     format = 1
///     name = "Reds"
///     rows = 8
///     cols = 8
///     colors = 5
///     moves = 20
///     goals = { collect = { 1 = 30 } }
/// "#.parse()?;
/// assert_eq!((level.name(), level.moves(), level.has_goals()), (Some("Reds"), 20, true));
/// # Ok::<(), gridplay::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(super) name: Option<String>,
    pub(super) stars: Option<[u32; 3]>,
    pub(super) meta: serde_json::Map<String, serde_json::Value>,
    pub(super) rules: Rules,
    /// The `[rules]` table as written, and what it comes to.
    pub(super) rules_spec: spec::RulesSpec,
    pub(super) ruleset: Arc<Ruleset>,
    pub(super) layout: Position,
    /// Whether the layout has a run, or an empty cell that things can get to.
    pub(super) settles: bool,
    pub(super) scatters: Vec<scatter::Scatter>,
    pub(super) least: Quotas,
    pub(super) most: Quotas,
    /// The rules of all kinds of piece.
    pub(super) acts: Vec<Act>,
    pub(super) tracks: Vec<ways::Track>,
    /// The exits of each kind that steps to them, and those of all kinds.
    pub(super) own_exits: Vec<(u8, Vec<Cell>)>,
    pub(super) all_exits: Vec<Cell>,
    /// The empty cells of the layout that are not dealt a tile.
    pub(super) vacant: Vec<Cell>,
    /// The weight of each color in a random draw. It is empty if all colors are equally likely.
    pub(super) weights: Vec<u32>,
    pub(super) kinds: Vec<PieceKind>,
    pub(super) flow: Flow,
    pub(super) drops: Vec<DropRule>,
    /// Each goal with the amount that it needs: colors, jelly, crates, score, and then the others.
    pub(super) goals: Vec<(Goal, u32)>,
}

impl Level {
    /// This level with every tile fixed as `tiles` draws it.
    pub(super) fn with_tiles(&self, tiles: &str) -> Result<Self, InputError> {
        let tiles = Drawing::read(Key::new("tiles"), tiles, &self.rules)?;
        let mut level = self.clone();
        for cell in self.layout.cells() {
            let drawn = self.layout.squares[cell];
            let fits = if self.is_dealt(cell) || matches!(drawn, Square::Tile(_)) {
                level.layout.squares[cell] = tiles.square(cell, &self.rules)?;
                matches!(level.layout.squares[cell], Square::Tile(_))
            } else {
                tiles.marks[cell].text() == drawn.to_string()
            };
            if !fits {
                return Err(InputError::new(words::tiles_misfit()));
            }
        }
        match level.fixed_runs().first() {
            Some(&cell) => Err(tiles.error(cell, words::starts_run).into()),
            None => Ok(level),
        }
    }

    /// Whether pieces can lie on each other, or do more than be worn, fall and spread. What such a
    /// level allows is hard to foresee, so few of its goals are refused as impossible.
    pub(super) fn has_lively_pieces(&self) -> bool {
        let is_lively = |kind: &PieceKind| {
            let it = &kind.traits;
            (kind.has_state() || kind.carries() || !kind.layer_traits.is_empty())
                || (it.lasts || it.tile_pairs || it.tile_returns || it.stops_stripes)
                || (!it.stops_fall || it.hidden || it.points.is_some())
        };
        self.kinds.iter().any(is_lively) || !self.scatters.is_empty() || self.buried_kinds() != 0
    }

    /// The kinds that can lie beneath another piece on the floor, or above it. Bit k is kind k.
    pub(super) fn buried_kinds(&self) -> u16 {
        let is_under = |kind: u8| self.traits(kind).placement == Placement::Under;
        let rank = |kind: u8| self.kinds[usize::from(kind)].rank();
        let covers = |upper, lower| is_under(upper) == is_under(lower) && rank(upper) > rank(lower);
        let mut buried = 0;
        for pair in self.layout.cells().flat_map(|cell| self.layout.stack(cell).windows(2)) {
            buried |= u16::from(covers(pair[1].kind, pair[0].kind)) << pair[0].kind;
        }
        // In play, a piece is laid over another only on the floor.
        let all = || 0..self.kinds.len() as u8;
        for lower in all().filter(|&kind| is_under(kind) || !self.scatters.is_empty()) {
            buried |= u16::from(all().any(|upper| covers(upper, lower))) << lower;
        }
        buried
    }

    /// Whether a rule puts pieces of this `kind` on the board.
    pub(super) fn is_put(&self, kind: u8) -> bool {
        self.acts.iter().any(|act| act.what.contains(&Item::Piece(kind)))
    }

    /// Whether pieces of this `kind` are placed at random, or put by a rule.
    pub(super) fn is_placed_later(&self, kind: u8) -> bool {
        self.scatters.iter().any(|scatter| scatter.kind == kind) || self.is_put(kind)
    }

    /// The layers of a new piece of this `kind`, and those of each that the level starts with.
    pub(super) fn layer_counts(&self, kind: u8) -> impl Iterator<Item = u8> {
        self.layout.pieces_of(kind).map(|(_, piece)| piece.layers).chain([self.traits(kind).layers])
    }

    /// The traits of this `kind` with each number of layers that it can have here, from one up.
    pub(super) fn traits_by_layer(&self, kind: u8) -> impl Iterator<Item = &Traits> {
        let (piece, most) = (&self.kinds[usize::from(kind)], self.layer_counts(kind).max());
        (1..=most.unwrap_or(1)).map(|layers| piece.traits_with(layers))
    }

    /// Whether this `kind` `has` a trait with some number of layers that it can have here.
    pub(super) fn in_any_used_layer(&self, kind: u8, has: fn(&Traits) -> bool) -> bool {
        self.traits_by_layer(kind).any(has)
    }

    /// Whether the rule `act` can hit pieces of this `kind`, whatever their `worn_by` says.
    pub(super) fn is_hit_by(&self, kind: u8, act: &Act) -> bool {
        let Traits { placement, leaves, .. } = *self.traits(kind);
        let breaks = placement != Placement::Under && leaves != Leaving::Exit;
        (act.then == spec::Action::Wear && act.concerns(kind))
            || (breaks && act.blocked == spec::Blocked::Break)
    }

    /// Whether pieces of this `kind` take up their cells for the whole game.
    pub fn is_wall(&self, kind: u8) -> bool {
        use spec::Action::{Carry, Step, Wear};
        let piece = &self.kinds[usize::from(kind)];
        let shifts = |act: &Act| match act.then {
            Wear => act.concerns(kind),
            Step => act.concerns(kind) || act.blocked == spec::Blocked::Break,
            then => then == Carry,
        };
        !piece.in_any_layer(|it| !it.is_wall()) && !self.acts.iter().any(shifts)
    }

    /// Whether a move can be a [tap](crate::Swap::tap) on a special tile.
    pub fn has_taps(&self) -> bool {
        self.rules.specials && self.ruleset.specials.iter().any(|special| special.by_tap)
    }

    /// Whether it plays by the usual core rules. It may still pay for unused moves.
    pub fn has_usual_rules(&self) -> bool {
        self.ruleset.is_usual()
    }

    /// Whether special tiles of this `sort` have a color, and so can be in a run.
    pub fn is_colored(&self, sort: Special) -> bool {
        self.ruleset.special(sort).is_colored
    }

    /// Whether a thing may slide into a cell that has fewer portals before it.
    pub fn slides_back(&self) -> bool {
        self.flow.slides_back
    }

    /// Whether a tile may be swapped into an empty cell.
    pub fn swaps_into_empty(&self) -> bool {
        self.ruleset.swap_into_empty
    }

    /// The kinds of piece that the deal places at random, each with their number.
    pub fn scattered(&self) -> impl Iterator<Item = (u8, u32)> {
        self.scatters.iter().map(|scatter| (scatter.kind, scatter.count))
    }

    pub(super) fn traits(&self, kind: u8) -> &Traits {
        &self.kinds[usize::from(kind)].traits
    }

    /// The name, if the file gives one. It is the user's text, unescaped.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The move limit.
    pub fn moves(&self) -> u32 {
        self.rules.moves
    }

    /// Whether there is anything to achieve. Without goals, all moves are played.
    pub fn has_goals(&self) -> bool {
        !self.goals.is_empty()
    }

    /// Each goal with the amount that it needs, in the order of [`Game::goals`](super::Game::goals).
    pub fn goals(&self) -> &[(Goal, u32)] {
        &self.goals
    }

    /// The scores for one, two and three stars.
    pub fn stars(&self) -> Option<[u32; 3]> {
        self.stars
    }

    /// The stars that a game won with `score` earns: at least one, and three if the level sets no
    /// scores for them.
    ///
    /// ```
    /// # mod gridplay { pub use {gridplay_core::*, gridplay_match3 as match3}; }
    /// let text = "format = 2\nrows = 8\ncols = 8\ncolors = 5\nmoves = 9\nstars = [10, 20, 30]";
    /// let level: gridplay::match3::Level = text.parse()?;
    /// assert_eq!([0, 20, 29, 30].map(|score| level.stars_for(score)), [1, 2, 2, 3]);
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn stars_for(&self, score: u64) -> u8 {
        let [_, two, three] = self.stars.unwrap_or_default().map(|least| score >= least.into());
        1 + u8::from(two) + u8::from(three)
    }

    /// The designer's own notes.
    pub fn meta(&self) -> &serde_json::Map<String, serde_json::Value> {
        &self.meta
    }

    /// The board before the deal.
    pub fn layout(&self) -> &Position {
        &self.layout
    }

    /// Whether the deal puts a random tile on `cell`.
    pub fn is_dealt(&self, cell: Cell) -> bool {
        self.layout.get(cell) == Some(Square::Empty) && !self.vacant.contains(&cell)
    }

    /// The kinds of piece: jelly, crate, and then the level's own in the order of their names.
    pub fn pieces(&self) -> &[PieceKind] {
        &self.kinds
    }

    /// The kinds that are drawn, dealt, dropped or put, each with its index.
    pub fn pieces_in_play(&self) -> impl Iterator<Item = (u8, &PieceKind)> {
        (0..).zip(&self.kinds).filter(|&(kind, _)| {
            self.layout.pieces_of(kind).next().is_some()
                || self.drops.iter().any(|drop| drop.item == DropItem::Piece(kind))
                || self.is_placed_later(kind)
        })
    }

    /// The cells that feed the board.
    pub fn spawners(&self) -> &[Cell] {
        &self.flow.spawners
    }

    /// The cells at which pieces leave; none if the level has no piece that does.
    pub fn exits(&self) -> &[Cell] {
        &self.all_exits
    }

    /// The cells at which a `kind` leaves, if it is one that leaves at an exit.
    pub fn exits_of(&self, kind: u8) -> &[Cell] {
        self.own_exits.iter().find(|it| it.0 == kind).map_or(&self.flow.exits, |it| &it.1)
    }

    /// The entrance and the exit of each portal.
    pub fn portals(&self) -> &[(Cell, Cell)] {
        &self.flow.portals
    }
}
