//! A match-3 position as it is drawn.

use gridplay::Cell;
use gridplay::match3::{Level, Piece, PieceKind, Position, Preset, Special, Square, Tile};
use serde::Serialize;
use tsify::Tsify;

use crate::At;

/// Something with a picture of its own, and a rule that a player must be told.
#[derive(Clone, Copy, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Look {
    Stripe,
    Bomb,
    ColorBomb,
    Propeller,
    Jelly,
    Crate,
    Chain,
    Ice,
    Cover,
    Stack,
    Barrel,
    Moss,
    Fruit,
    Carpet,
    Portal,
    Slide,
}

impl From<Preset> for Look {
    fn from(preset: Preset) -> Self {
        match preset {
            Preset::Jelly => Self::Jelly,
            Preset::Chain => Self::Chain,
            Preset::Ice => Self::Ice,
            Preset::Cover => Self::Cover,
            Preset::Stack => Self::Stack,
            Preset::Barrel => Self::Barrel,
            Preset::Moss => Self::Moss,
            Preset::Fruit => Self::Fruit,
            Preset::Carpet => Self::Carpet,
            _ => Self::Crate,
        }
    }
}

impl From<Special> for Look {
    fn from(special: Special) -> Self {
        match special {
            Special::Stripe => Self::Stripe,
            Special::ColorBomb => Self::ColorBomb,
            Special::Propeller => Self::Propeller,
            _ => Self::Bomb,
        }
    }
}

#[derive(Default, Serialize, Tsify)]
pub struct TileView {
    pub color: Option<u8>,
    pub special: Option<Look>,
    /// Whether a stripe clears its column, and not its row.
    pub upright: bool,
}

impl From<Tile> for TileView {
    fn from(tile: Tile) -> Self {
        let special = match tile {
            Tile::RowStripe(_) | Tile::ColumnStripe(_) => Some(Look::Stripe),
            Tile::Bomb(_) => Some(Look::Bomb),
            Tile::ColorBomb => Some(Look::ColorBomb),
            Tile::Propeller(_) => Some(Look::Propeller),
            _ => None,
        };
        Self { color: tile.color(), special, upright: matches!(tile, Tile::ColumnStripe(_)) }
    }
}

#[derive(Serialize, Tsify)]
pub struct PieceView {
    look: Look,
    layers: u8,
    /// The one color that wears it.
    color: Option<u8>,
    /// Its name, if it is the level's own and no preset.
    pub own: Option<String>,
}

impl PieceView {
    pub fn new(kind: &PieceKind, layers: u8) -> Self {
        let mut preset = kind.like.kind();
        preset.traits.layers = kind.traits.layers;
        let own = (*kind != preset).then(|| kind.name.clone());
        Self { look: kind.like.into(), layers, color: kind.traits.color, own }
    }
}

/// What is in a cell, from the floor up.
#[derive(Default, Serialize, Tsify)]
pub struct Contents {
    pub under: Option<PieceView>,
    pub tile: Option<TileView>,
    pub top: Option<PieceView>,
}

/// The rows of a board, with nothing for a gap in it.
#[derive(Serialize, Tsify)]
pub struct Cells(Vec<Vec<Option<Contents>>>);

impl Cells {
    pub fn new(level: &Level, position: &Position) -> Self {
        let piece = |it: Piece| PieceView::new(&level.pieces()[usize::from(it.kind)], it.layers);
        let contents = |cell: Cell| {
            let tile = match position.get(cell)? {
                Square::Gap => return None,
                Square::Tile(tile) => Some(tile.into()),
                _ => None,
            };
            let (under, top) = (position.under(cell).map(piece), position.top(cell).map(piece));
            Some(Contents { under, tile, top })
        };
        let row = |row| (0..position.cols()).map(|col| contents(Cell::new(row, col))).collect();
        Self((0..position.rows()).map(row).collect())
    }
}

/// What is built into a board.
#[derive(Serialize, Tsify)]
pub struct Fittings {
    exits: Vec<At>,
    /// The cell before each portal, and the one behind it.
    portals: Vec<(At, At)>,
}

impl Fittings {
    pub fn of(level: &Level) -> Self {
        Self {
            exits: level.exits().iter().map(|&cell| cell.into()).collect(),
            portals: level.portals().iter().map(|&(from, to)| (from.into(), to.into())).collect(),
        }
    }
}
