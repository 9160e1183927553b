//! A match-3 position as it is drawn.

use gridplay::Cell;
use gridplay::match3::{
    Heading, Level, Piece, PieceKind, Placement, Position, Preset, Special, Square, Tile,
};
use serde::Serialize;
use tsify::Tsify;

use crate::{At, Said};

/// What the special tiles, some kinds of piece and their presets are called, each beside the name
/// that a level file has for it. A special tile or a preset also has its summary.
#[derive(Serialize, Tsify)]
pub struct Labels(Vec<(String, Said, Option<Said>)>);

impl Labels {
    pub fn new(kinds: &[PieceKind]) -> Self {
        let specials = Special::ALL.map(|it| (it.name(), it.label(), Some(it.summary())));
        let kinds = kinds.iter().flat_map(|kind @ PieceKind { name, like, .. }| {
            [(name.as_str(), kind.label(), None), (like.name(), like.label(), Some(like.summary()))]
        });
        let all = specials.into_iter().chain(kinds);
        Self(
            all.map(|(name, label, about)| (name.into(), label.into(), about.map(Said::from)))
                .collect(),
        )
    }
}

#[derive(Default, Serialize, Tsify)]
pub struct TileView {
    pub color: Option<u8>,
    pub special: Option<Special>,
    /// Whether a stripe clears its column, and not its row.
    pub upright: bool,
}

impl From<Tile> for TileView {
    fn from(tile: Tile) -> Self {
        let upright = matches!(tile, Tile::ColumnStripe(_));
        Self { color: tile.color(), special: tile.special(), upright }
    }
}

#[derive(Serialize, Tsify)]
pub struct PieceView {
    /// The preset whose picture it has.
    look: Preset,
    layers: u8,
    /// The color that a run must have to take a layer from it, if only one does.
    color: Option<u8>,
    /// Its name, if the level defines it or has changed a preset's traits.
    pub own: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    counter: Option<u16>,
    /// The quarter turns from up, clockwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    heading: Option<u8>,
    /// The colors of which it still needs a run.
    #[serde(skip_serializing_if = "Option::is_none")]
    needs: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<Part>,
}

/// Which cell of a larger piece this is, from 0, and the size of the whole.
#[derive(Serialize, Tsify)]
pub struct Part {
    row: u8,
    col: u8,
    rows: u8,
    cols: u8,
    /// Whether each cell has layers of its own.
    apart: bool,
}

impl PieceView {
    pub fn new(kind: &PieceKind, layers: u8) -> Self {
        let (look, color) = (kind.like, kind.traits_with(layers).color);
        let own = (!kind.plays_as_preset()).then(|| kind.name.clone());
        let needs = (kind.traits.needs != 0).then(|| kind.first_state().needed_colors().collect());
        Self { look, layers, color, own, counter: None, heading: None, needs, part: None }
    }

    /// A piece of this `kind` as it lies on a board.
    fn of(kind: &PieceKind, Piece { layers, state, .. }: Piece) -> Self {
        let (view, [row, col], [rows, cols]) =
            (Self::new(kind, layers), state.part, kind.traits.size);
        let apart = kind.traits.worn_in_parts;
        Self {
            color: kind.color_with(layers, state),
            counter: state.counter,
            heading: state.heading.map(|heading: Heading| heading as u8),
            needs: (state.needs != 0).then(|| state.needed_colors().collect()),
            part: (kind.traits.area() > 1).then_some(Part { row, col, rows, cols, apart }),
            ..view
        }
    }
}

/// What is in a cell, from the floor up.
#[derive(Default, Serialize, Tsify)]
pub struct Contents {
    pub under: Option<PieceView>,
    pub tile: Option<TileView>,
    pub top: Option<PieceView>,
    /// The pieces beneath `under`, and those beneath `top`, from the inside out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lower: Option<Vec<PieceView>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inner: Option<Vec<PieceView>>,
}

impl Contents {
    /// What `cell` holds, unless it is a gap. `kinds` are the level's kinds of piece.
    pub fn at(kinds: &[PieceKind], position: &Position, cell: Cell) -> Option<Self> {
        let piece = |it: Piece| PieceView::of(&kinds[usize::from(it.kind)], it);
        let tile = match position.get(cell)? {
            Square::Gap => return None,
            Square::Tile(tile) => Some(tile.into()),
            Square::Empty | Square::Piece(_) => None,
        };
        let [(under, lower), (top, inner)] = [true, false].map(|is_floor| {
            let is_here = |it: &Piece| (it.placement == Placement::Under) == is_floor;
            let mut stack = Vec::from_iter(position.pieces(cell).filter(is_here).map(piece));
            (stack.pop(), Some(stack).filter(|rest| !rest.is_empty()))
        });
        Some(Self { under, tile, top, lower, inner })
    }
}

/// The rows of a board, with nothing for a gap in it.
#[derive(Serialize, Tsify)]
pub struct Cells(Vec<Vec<Option<Contents>>>);

impl Cells {
    /// `kinds` are the level's kinds of piece.
    pub fn new(kinds: &[PieceKind], position: &Position) -> Self {
        let contents = |cell| Contents::at(kinds, position, cell);
        let row = |row| (0..position.cols()).map(|col| contents(Cell::new(row, col))).collect();
        Self((0..position.rows()).map(row).collect())
    }
}

/// A board's exits and portals, which stay as they are for a whole game.
#[derive(Serialize, Tsify)]
pub struct Fixtures {
    exits: Vec<At>,
    /// The way out of each exit, in quarter turns from up. Without these, all lead down.
    #[tsify(optional)]
    headings: Vec<u8>,
    /// The cell before each portal, and the one behind it.
    portals: Vec<(At, At)>,
}

impl Fixtures {
    pub fn of(level: &Level) -> Self {
        Self {
            exits: level.exits().iter().map(|&cell| cell.into()).collect(),
            headings: exit_headings(level),
            portals: level.portals().iter().map(|&(from, to)| (from.into(), to.into())).collect(),
        }
    }
}

/// The way out of each of a level's exits, in quarter turns from up.
pub fn exit_headings(level: &Level) -> Vec<u8> {
    level.exits().iter().map(|&cell| level.exit_heading(cell) as u8).collect()
}
