//! The single edits that a layout allows.

use gridplay_core::{Cell, Message};
use serde::Serialize;

use super::words;
use crate::level::placing::{footprint, fresh};
use crate::piece::MAX_LAYERS;
use crate::study::canvas::{Canvas, Original};
use crate::{Level, Piece, Placement, Square};

/// What an edit does to its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EditKind {
    /// Adds a piece of a kind that the layout has.
    Add,
    /// Removes a piece with all its layers.
    Remove,
    /// Adds a layer to a piece.
    Thicken,
    /// Takes a layer off a piece that has several.
    Thin,
    /// Makes a gap of a cell that has nothing drawn on it.
    MakeGap,
    /// Makes a gap a part of the board.
    FillGap,
    /// Leaves a fixed tile to the deal.
    RemoveTile,
}

#[derive(Clone, Copy)]
pub(super) struct Edit {
    pub(super) kind: EditKind,
    /// The top left cell of what it changes.
    pub(super) cell: Cell,
    /// The piece that it is about, with the layers that it has afterwards.
    pub(super) piece: Option<Piece>,
}

impl Edit {
    /// All edits of `original`, of which some make it invalid. Those of a symmetric level are only
    /// in its left half, since their mirror images would say the same.
    pub(super) fn all(original: &Original) -> Vec<Self> {
        let (level, layout) = (&original.level, original.level.layout());
        let cols = if is_symmetric(original) { layout.cols().div_ceil(2) } else { layout.cols() };
        let is_editable = |kind: u8| !level.pieces()[usize::from(kind)].carries();
        let drawn = (0..)
            .zip(level.pieces())
            .filter(|&(index, _)| is_editable(index) && layout.pieces_of(index).next().is_some());
        let new_pieces = Vec::from_iter(drawn.map(|(index, kind)| fresh(index, kind)));

        let mut edits = Vec::new();
        for cell in layout.cells().filter(|cell| cell.col < cols) {
            let mut add = |kind, piece| edits.push(Self { kind, cell, piece });
            match layout.get(cell) {
                Some(Square::Gap) => add(EditKind::FillGap, None),
                Some(Square::Tile(_)) => add(EditKind::RemoveTile, None),
                _ if level.is_dealt(cell) && layout.stack(cell).is_empty() => {
                    add(EditKind::MakeGap, None)
                }
                _ => {}
            }
            for piece in
                layout.pieces(cell).filter(|it| is_editable(it.kind) && it.state.part == [0, 0])
            {
                let with = |layers: u8| Some(Piece { layers, ..piece });
                add(EditKind::Remove, with(0));
                if piece.layers > 1 {
                    add(EditKind::Thin, with(piece.layers - 1));
                }
                if piece.layers < MAX_LAYERS && level.traits(piece.kind).wears() {
                    add(EditKind::Thicken, with(piece.layers + 1));
                }
            }
            for &piece in new_pieces.iter().filter(|&&piece| has_room(level, cell, piece)) {
                add(EditKind::Add, Some(piece));
            }
        }
        edits
    }

    /// The board of `original` after this edit.
    pub(super) fn applied(self, original: &Original) -> Canvas {
        let (level, mut canvas) = (&original.level, original.canvas());
        match (self.kind, self.piece) {
            (EditKind::MakeGap, _) => canvas.layout.squares[self.cell] = Square::Gap,
            (_, None) => canvas.layout.squares[self.cell] = Square::Empty,
            (_, Some(piece)) => {
                for (cell, _) in footprint(self.cell, level.traits(piece.kind).size) {
                    canvas.layout.restack(cell, |stack| stack.retain(|it| it.kind != piece.kind));
                }
                if piece.layers > 0 {
                    canvas.put(level, self.cell, piece);
                }
            }
        }
        canvas
    }

    pub(super) fn describe(self, level: &Level) -> Message {
        let (row, col) = (self.cell.row + 1, self.cell.col + 1);
        let piece = self.piece.map(|piece| level.pieces()[usize::from(piece.kind)].label());
        match (self.kind, piece) {
            (EditKind::Add, Some(piece)) => words::add(piece, row, col),
            (EditKind::Thicken, Some(piece)) => words::thicken(piece, row, col),
            (EditKind::Thin, Some(piece)) => words::thin(piece, row, col),
            (_, Some(piece)) => words::remove(piece, row, col),
            (EditKind::MakeGap, None) => words::make_gap(row, col),
            (EditKind::FillGap, None) => words::fill_gap(row, col),
            (_, None) => words::remove_tile(row, col),
        }
    }
}

/// Whether `piece` fits at `corner` without displacing anything, or lying on its like.
fn has_room(level: &Level, corner: Cell, piece: Piece) -> bool {
    let (layout, is_under) = (level.layout(), |it: &Piece| it.placement == Placement::Under);
    let rank = |it: &Piece| level.pieces()[usize::from(it.kind)].rank();
    footprint(corner, level.traits(piece.kind).size).all(|(cell, _)| match layout.get(cell) {
        None | Some(Square::Gap) => false,
        _ if is_under(&piece) => layout.stack(cell).iter().all(|it| rank(it) != rank(&piece)),
        Some(Square::Tile(_)) if piece.placement == Placement::Instead => false,
        _ => layout.top(cell).is_none(),
    })
}

fn is_symmetric(Original { level, spec }: &Original) -> bool {
    let layout = level.layout();
    let is_mirrored = |cell: Cell| {
        let other = Cell::new(cell.row, layout.cols() - 1 - cell.col);
        (layout.get(cell), layout.stack(cell)) == (layout.get(other), layout.stack(other))
            && level.is_dealt(cell) == level.is_dealt(other)
            && layout.stack(cell).iter().all(|piece| piece.state.heading.is_none())
    };
    let names_cells = spec.spawners.is_some()
        || spec.exits.is_some()
        || !spec.portals.is_empty()
        || spec.drops.iter().any(|drop| drop.from.is_some())
        || spec.pieces.values().any(|piece| piece.random.is_some() && piece.layout.is_some());
    !names_cells && layout.cells().all(is_mirrored)
}
