//! What is learned from an example: which parts of its board must stay, what is drawn on it, and
//! how those things lie to each other.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use gridplay_core::{Cell, Random};

use super::anchors;
use super::mask::{Frame, Mask};
use crate::level::MAX_MOVES;
use crate::spec::FallRule;
use crate::study::canvas::Original;
use crate::{Leaving, Level, Piece, Placement, Position, Spreading, Square, Tile};

/// A part of a board with at least this many cells is a room, in which tiles can be matched.
const ROOM: usize = 9;
/// More fixed tiles than this are a prepared deal, which stays where it is.
const MOST_LOOSE_TILES: usize = 12;

pub(super) struct Example {
    pub(super) original: Original,
    /// The cells that a new board is cut from.
    pub(super) ground: Mask,
    /// The cells that the file names as portals, spawners or exits.
    pub(super) anchors: Mask,
    /// Figures are symmetric in each of these: the board, or else each room of an uneven board.
    pub(super) frames: Vec<Frame>,
    /// The rectangles of the parts of the ground in which tiles can be matched.
    pub(super) rooms: Vec<Frame>,
    /// In the order in which they are drawn.
    pub(super) layers: Vec<Layer>,
    /// The tiles of a prepared deal.
    pub(super) deal: Vec<(Cell, Tile)>,
}

/// All of one thing on the example's board.
pub(super) struct Layer {
    pub(super) matter: Matter,
    pub(super) cells: Mask,
}

/// What a layer consists of, which decides how it is drawn.
pub(super) enum Matter {
    /// Pieces that differ only in their layers, and so can fill a figure of any size.
    Filling(Vec<Piece>),
    /// Pieces that are placed one by one, since each acts, leaves or stays for good.
    Tokens(Vec<Piece>),
    /// The cells of a conveyor.
    Track(Piece),
    /// Fixed tiles of one sort.
    Tiles(Vec<Tile>),
    /// Cells that start without a tile.
    Vacancies,
    /// The same, where they all lie below something that keeps falling tiles out.
    Cellar,
}

impl Layer {
    /// One of its pieces, if it is a layer of pieces.
    pub(super) fn piece(&self) -> Option<Piece> {
        match &self.matter {
            Matter::Filling(pieces) | Matter::Tokens(pieces) => pieces.first().copied(),
            Matter::Track(piece) => Some(*piece),
            Matter::Tiles(_) | Matter::Vacancies | Matter::Cellar => None,
        }
    }

    fn of_kind(level: &Level, index: u8) -> Option<Self> {
        let (kind, drawn) = (&level.pieces()[usize::from(index)], || level.layout.pieces_of(index));
        let pieces = Vec::from_iter(drawn().map(|it| it.1).filter(|it| it.state.part == [0, 0]));
        let (first, traits) = (*pieces.first()?, &kind.traits);
        let fills = (traits.wears() || traits.spreads == Spreading::Runs)
            && !(kind.has_state() || traits.lasts || traits.leaves == Leaving::Exit);
        let matter = match fills {
            _ if kind.carries() => Matter::Track(first),
            true => Matter::Filling(pieces),
            false => Matter::Tokens(pieces),
        };
        Some(Self { matter, cells: drawn().map(|it| it.0).collect() })
    }

    /// Whether it keeps tiles from being swapped.
    pub(super) fn blocks(&self, level: &Level) -> bool {
        self.piece()
            .is_some_and(|it| it.placement != Placement::Under && !level.traits(it.kind).swaps)
    }
}

impl Example {
    pub(super) fn new(level: &Level) -> Self {
        let (original, layout) = (Original::new(level), level.layout());
        let board = Frame { top: 0, left: 0, rows: layout.rows(), cols: layout.cols() };
        let (open, anchors) = (open_cells(level), anchors::of(&original.spec));
        let rooms_of = |cells: Mask| {
            Vec::from_iter(
                cells.parts().into_iter().filter(|it| it.count() >= ROOM).map(Mask::bounds),
            )
        };
        // Gaps are kept where the flow of the tiles was designed round them.
        let keeps_gaps = rooms_of(open).len() > 1
            || !level.portals().is_empty()
            || original.spec.spawners.is_some()
            || anchors.meets(board.select(|row, _| row > 0 && row + 1 < board.rows));
        let ground = if keeps_gaps { open } else { board.mask() };
        let rooms = rooms_of(ground);
        let frames = match board.mirrored(ground) == ground || rooms.is_empty() {
            true => vec![board],
            false => rooms.clone(),
        };

        let kinds = 0..level.pieces().len() as u8;
        let mut layers = Vec::from_iter(kinds.filter_map(|kind| Layer::of_kind(level, kind)));
        let mut deal = Vec::from_iter(layout.cells().filter_map(|cell| match layout.get(cell) {
            Some(Square::Tile(tile)) => Some((cell, tile)),
            _ => None,
        }));
        if deal.len() <= MOST_LOOSE_TILES {
            deal.sort_by_key(|it| it.1.special());
            for sort in std::mem::take(&mut deal).chunk_by(|a, b| a.1.special() == b.1.special()) {
                let (cells, tiles): (Vec<Cell>, _) = sort.iter().copied().unzip();
                layers.push(Layer { matter: Matter::Tiles(tiles), cells: Mask::from_iter(cells) });
            }
        }
        let cells = Mask::from_iter(level.vacant.iter().copied());
        let is_cellar = original.spec.fall == FallRule::Diagonal
            && (cells - sheltered(level, &level.layout)).is_empty();
        layers.push(Layer {
            matter: if is_cellar { Matter::Cellar } else { Matter::Vacancies },
            cells,
        });
        layers.retain(|layer| !layer.cells.is_empty());
        layers.sort_by_key(|layer| match layer.matter {
            Matter::Track(_) => (0, Reverse(0)),
            Matter::Vacancies | Matter::Cellar => (2, Reverse(0)),
            _ => (1, Reverse(layer.cells.count())),
        });
        Self { original, ground, anchors, frames, rooms, layers, deal }
    }

    pub(super) fn level(&self) -> &Level {
        &self.original.level
    }

    /// The move limits that count as about the example's: within a fifth, or two moves.
    pub(super) fn moves(&self) -> RangeInclusive<u32> {
        let moves = self.level().moves();
        let leeway = (moves / 5).max(2);
        moves.saturating_sub(leeway).max(1)..=(moves + leeway).min(MAX_MOVES)
    }

    /// The frame in which `cell` lies.
    pub(super) fn frame_of(&self, cell: Cell) -> Frame {
        let mut frames = self.frames.iter().copied();
        frames.find(|frame| frame.mask().has(cell)).unwrap_or(Mask::from_iter([cell]).bounds())
    }
}

/// What `draw` makes of each of `frames`. Frames of one size get the same.
pub(super) fn in_each(
    frames: &[Frame],
    random: &mut Random,
    draw: impl Fn(Frame, &mut Random) -> Option<Mask>,
) -> Option<Mask> {
    let seed = random.bits();
    frames.iter().map(|&frame| draw(frame, &mut Random::new(seed))).sum()
}

/// The cells of `layout` that lie below a fixed piece, and that tiles cannot slide into from above.
/// Its pieces are of the kinds of `level`.
pub(super) fn sheltered(level: &Level, layout: &Position) -> Mask {
    let stops = |piece: Piece| {
        let traits = level.traits(piece.kind);
        traits.stops_fall && !traits.falls
    };
    let passable = layout.cells().filter(|&cell| layout.get(cell) != Some(Square::Gap));
    let passable = Mask::from_iter(passable.filter(|&cell| !layout.top(cell).is_some_and(stops)));
    let roofs = Mask::from_iter(layout.cells().filter(|&cell| layout.top(cell).is_some_and(stops)));
    let below_roofs: Mask = (1..layout.rows() as isize).map(|rows| roofs.shifted(rows, 0)).sum();
    let mut reached = passable - below_roofs;
    for _ in 0..layout.rows() {
        let onward: Mask = (-1..=1).map(|right| reached.shifted(1, right)).sum();
        reached = reached | (onward & passable);
    }
    passable - reached
}

pub(super) fn open_cells(level: &Level) -> Mask {
    let layout = level.layout();
    layout.cells().filter(|&cell| layout.get(cell) != Some(Square::Gap)).collect()
}
