//! Putting pieces on a level's layout: from drawings and lists, in stacks, and over several cells.

use gridplay_core::grid::{Grid, cells};
use gridplay_core::text::quoted;
use gridplay_core::{Cell, Message};

use super::drawing::{Drawing, Mark};
use super::error::{Key, SpecError};
use super::spec::PlacedSpec;
use super::traits::MAX_COUNTER;
use super::{flow, words};
use crate::piece::MAX_LAYERS;
use crate::{Heading, Piece, PieceKind, PieceState, Placement, Position, Square, Traits};

/// A new piece of a `kind`.
pub(crate) fn fresh(index: u8, kind: &PieceKind) -> Piece {
    let Traits { placement, layers, .. } = kind.traits;
    Piece { kind: index, placement, layers, state: kind.first_state() }
}

/// The cells of a piece of this `size` whose top left cell is `corner`, each with its part.
pub(crate) fn footprint(corner: Cell, size: [u8; 2]) -> impl Iterator<Item = (Cell, [u8; 2])> {
    cells(size[0].into(), size[1].into()).map(move |Cell { row, col }| {
        (Cell::new(corner.row + row, corner.col + col), [row as u8, col as u8])
    })
}

/// Why a piece of a `kind` cannot lie on `cell`, if it cannot. `mark` is what asks for it.
pub(super) fn obstacle(
    layout: &Position,
    kinds: &[PieceKind],
    kind: &PieceKind,
    cell: Cell,
    mark: &str,
) -> Option<Message> {
    let of = |piece: &Piece| &kinds[usize::from(piece.kind)];
    let rival = layout.stack(cell).iter().map(of).find(|other| other.rank() == kind.rank());
    match (layout.get(cell), rival) {
        (None, _) => Some(words::piece_off_board(mark, kind.label())),
        (Some(Square::Gap), _) => Some(words::piece_on_gap(mark, kind.label())),
        (_, Some(other)) => Some(words::piece_on_piece(mark, kind.label(), other.label())),
        (Some(Square::Tile(_)), _) if kind.traits.placement == Placement::Instead => {
            Some(words::piece_on_tile(mark, kind.label()))
        }
        _ => None,
    }
}

/// Puts `piece` into the stack of `cell`, at the place that its rank gives it.
fn insert(layout: &mut Position, kinds: &[PieceKind], cell: Cell, piece: Piece) {
    let rank = |piece: &Piece| kinds[usize::from(piece.kind)].rank();
    layout.restack(cell, |stack| {
        stack.insert(stack.partition_point(|other| rank(other) < rank(&piece)), piece);
    });
}

impl Drawing {
    /// The piece that this drawing of a `kind` has on `cell`, if any.
    pub(super) fn piece(
        &self,
        cell: Cell,
        (index, kind): (u8, &PieceKind),
        layout: &Position,
    ) -> Result<Option<Piece>, SpecError> {
        let (Mark { symbol, suffix, .. }, mut piece) = (self.marks[cell], fresh(index, kind));
        let heading = Heading::ALL.into_iter().find(|heading| heading.arrow() == symbol);
        match (symbol, suffix) {
            ('.' | '0', None) => return Ok(None),
            ('#', _) if layout.squares[cell] == Square::Gap => return Ok(None),
            ('#', _) => return Err(self.error(cell, words::gap_misfit)),
            ('x', _) => {}
            ('1'..='9', None) if symbol as u8 - b'0' <= MAX_LAYERS => {
                piece.layers = symbol as u8 - b'0';
            }
            _ if heading.is_some()
                && kind.traits.area() == 1
                && (kind.has_state() || kind.carries()) =>
            {
                piece.state.heading = heading;
            }
            _ => {
                let error = self.error(cell, |mark| words::not_layers(mark, kind.label()));
                return Err(error.with_help(words::write_layers(MAX_LAYERS)));
            }
        }
        Ok(Some(piece))
    }

    /// Puts the pieces of a drawing of layers on `layout`.
    pub(super) fn lay(
        &self,
        index: u8,
        kinds: &[PieceKind],
        layout: &mut Position,
    ) -> Result<(), SpecError> {
        let kind = &kinds[usize::from(index)];
        let mut is_laid = Grid::filled(layout.rows(), layout.cols(), false);
        for corner in layout.cells() {
            let first = self.piece(corner, (index, kind), layout)?;
            let Some(first) = first.filter(|_| !is_laid[corner]) else { continue };
            for (cell, part) in footprint(corner, kind.traits.size) {
                let is_free = is_laid.get(cell) == Some(false);
                let drawn = if is_free { self.piece(cell, (index, kind), layout)? } else { None };
                let fits = |it: &Piece| kind.traits.worn_in_parts || it.layers == first.layers;
                let Some(Piece { layers, .. }) = drawn.filter(fits) else {
                    let [rows, cols] = kind.traits.size;
                    let say = |mark| words::part_missing(mark, kind.label(), rows, cols);
                    return Err(self.error(corner, say));
                };
                let mark = quoted(&self.marks[cell].text());
                if let Some(why) = obstacle(layout, kinds, kind, cell, &mark) {
                    return Err(self.error(cell, |_| why));
                }
                let state = PieceState { part, ..first.state };
                insert(layout, kinds, cell, Piece { layers, state, ..first });
                is_laid[cell] = true;
            }
        }
        Ok(())
    }
}

/// Puts the pieces of the list `at` of one kind on `layout`.
pub(super) fn lay_listed(
    list: &[PlacedSpec],
    index: u8,
    kinds: &[PieceKind],
    colors: u8,
    layout: &mut Position,
) -> Result<(), SpecError> {
    let kind = &kinds[usize::from(index)];
    for (n, spec) in list.iter().enumerate() {
        let key = Key::new("pieces").then(&kind.name).then("at").then(n);
        let idle = [
            ("counter", spec.counter.is_some() && kind.traits.counter.is_none()),
            ("color", spec.color.is_some() && !kind.has_state()),
            ("heading", spec.heading.is_some() && !kind.has_state() && !kind.carries()),
        ];
        key.refuse_idle(&idle, &kind.name).map_err(|error| {
            match error.key().ends_with(".color") {
                true => error.with_help(words::kind_for_each_color()),
                false => error,
            }
        })?;
        let Piece { layers, mut state, placement, .. } = fresh(index, kind);
        let layers = key.optional("layers", spec.layers, 1..=MAX_LAYERS.into())?.unwrap_or(layers);
        state.counter = key.optional("counter", spec.counter, 1..=MAX_COUNTER)?.or(state.counter);
        state.color = key.optional("color", spec.color, 1..=colors.into())?.or(state.color);
        state.heading = spec.heading.or(state.heading);
        let corner = flow::cell(&key.then("cell"), &spec.cell, layout)?;
        for (cell, part) in footprint(corner, kind.traits.size) {
            if let Some(why) = obstacle(layout, kinds, kind, cell, "`at`") {
                return Err(key.error(why).at(corner));
            }
            let state = PieceState { part, ..state };
            insert(layout, kinds, cell, Piece { kind: index, placement, layers, state });
        }
    }
    Ok(())
}
