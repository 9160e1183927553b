//! A level's board while it is being redrawn, and the spec of the level with that board.

use gridplay_core::Cell;
use gridplay_core::grid::Grid;

use crate::level::placing::footprint;
use crate::{Level, LevelSpec, Piece, PieceState, Position, Square};

/// A level whose board is to be replaced, with all else that its file says.
#[derive(Clone)]
pub(super) struct Original {
    pub(super) level: Level,
    /// Its spec, which lists only those spawners and exits that do not follow from the board.
    pub(super) spec: LevelSpec,
}

impl Original {
    pub(super) fn new(level: &Level) -> Self {
        let mut spec = level.to_spec();
        let with_exits = spec.pieces.iter().filter(|(_, piece)| piece.exits.is_some());
        for name in Vec::from_iter(with_exits.map(|(name, _)| name.clone())) {
            let mut shorter = spec.clone();
            shorter.pieces.entry(name).or_default().exits = None;
            if Level::from_spec(&shorter).is_ok_and(|same| same == *level) {
                spec = shorter;
            }
        }
        Self { level: level.clone(), spec }
    }

    /// The level's own board.
    pub(super) fn canvas(&self) -> Canvas {
        Canvas { layout: self.level.layout.clone(), vacant: self.level.vacant.clone() }
    }

    /// The spec with the board of `canvas`. It need not be valid.
    pub(super) fn redrawn(&self, canvas: Canvas) -> LevelSpec {
        let Canvas { layout, vacant } = canvas;
        let drawn = Level { layout, vacant, ..self.level.clone() }.to_spec();
        let mut spec = LevelSpec { layout: drawn.layout, jelly: drawn.jelly, ..self.spec.clone() };
        for (name, drawn) in drawn.pieces {
            let piece = spec.pieces.entry(name).or_default();
            (piece.layout, piece.at) = (drawn.layout, drawn.at);
        }
        spec
    }
}

/// The gaps, fixed tiles and pieces of a board.
#[derive(Clone)]
pub(super) struct Canvas {
    pub(super) layout: Position,
    /// The cells that start without a tile.
    pub(super) vacant: Vec<Cell>,
}

impl Canvas {
    /// A board without pieces.
    pub(super) fn new(squares: Grid<Square>) -> Self {
        Self { layout: Position::new(squares), vacant: Vec::new() }
    }

    /// Puts `piece`, which is of a kind of `level`, with its top left cell on `corner`.
    pub(super) fn put(&mut self, level: &Level, corner: Cell, piece: Piece) {
        let kind = |piece: &Piece| &level.pieces()[usize::from(piece.kind)];
        for (cell, part) in footprint(corner, kind(&piece).traits.size) {
            self.layout.restack(cell, |stack| {
                let place = stack.partition_point(|other| kind(other).rank() < kind(&piece).rank());
                stack.insert(place, Piece { state: PieceState { part, ..piece.state }, ..piece });
            });
        }
    }
}
