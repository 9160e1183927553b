//! Tiles, and stacks of pieces, on plain maps.

use std::collections::{BTreeMap, BTreeSet};

use gridplay_core::Cell;
use gridplay_match3::{Piece, PieceKind, Placement, Position, Square, Tile, Traits};

use super::Plain;

/// Column, then height above the bottom row: the order in which ties are settled.
pub(super) type Spot = (i32, i32);
pub(super) type Spots = BTreeSet<Spot>;
/// The tile and the pieces of each spot, as a player sees them.
pub(crate) type Seen = BTreeMap<Spot, (Option<Tile>, Vec<Piece>)>;

/// One cell of a piece. All cells of a larger piece have the same `id`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub(super) piece: Piece,
    pub(super) id: u32,
    /// What its counter starts from.
    pub(super) start: Option<u16>,
}

/// The stack of each spot, from the inside out.
pub(super) type Stacks = BTreeMap<Spot, Vec<Part>>;

#[derive(Clone, Debug, Default)]
pub(super) struct Board {
    pub(super) floor: Spots,
    pub(super) tiles: BTreeMap<Spot, Tile>,
    /// The special tiles that go off in the next stage.
    pub(super) lit: BTreeMap<Spot, ()>,
    /// On the floor, and above it.
    pub(super) stacks: [Stacks; 2],
}

pub(crate) fn seen(position: &Position) -> Seen {
    let spot = |cell: Cell| (cell.col as i32, (position.rows() - 1 - cell.row) as i32);
    let contents = |cell| {
        let tile = match position.get(cell).unwrap() {
            Square::Gap => return None,
            Square::Tile(tile) => Some(tile),
            Square::Empty | Square::Piece(_) => None,
        };
        Some((spot(cell), (tile, position.stack(cell).to_vec())))
    };
    position.cells().filter_map(contents).collect()
}

fn carry<T>(map: &mut BTreeMap<Spot, T>, moves: &[(Spot, Spot)]) {
    let lifted =
        Vec::from_iter(moves.iter().filter_map(|(from, to)| Some((*to, map.remove(from)?))));
    map.extend(lifted);
}

impl Board {
    /// Moves all that lies above the floor from each first spot to its second, all at once.
    pub(super) fn carry(&mut self, moves: &[(Spot, Spot)]) {
        carry(&mut self.tiles, moves);
        carry(&mut self.lit, moves);
        carry(&mut self.stacks[1], moves);
    }

    pub(super) fn exchange(&mut self, [a, b]: [Spot; 2]) {
        self.carry(&[(a, b), (b, a)]);
    }
}

pub(super) fn group(piece: Piece) -> usize {
    usize::from(piece.placement != Placement::Under)
}

impl<'a> Plain<'a> {
    pub(crate) fn seen(&self) -> Seen {
        let contents = |&spot: &Spot| {
            let mut pieces = Vec::new();
            for stack in [0, 1].map(|group| self.stack(group, spot)) {
                let shows = |n: usize| match n + 1 == stack.len() {
                    true => !self.is_veiled(spot, &stack[n]),
                    false => !self.of(&stack[n]).traits.hidden,
                };
                pieces.extend((0..stack.len()).filter(|&n| shows(n)).map(|n| stack[n].piece));
            }
            (spot, (self.board.tiles.get(&spot).copied(), pieces))
        };
        self.board.floor.iter().map(contents).collect()
    }

    /// Whether `part` is a hidden piece of the floor, beneath one that stands in place of a tile.
    pub(super) fn is_veiled(&self, spot: Spot, part: &Part) -> bool {
        self.of(part).traits.hidden && group(part.piece) == 0 && self.has_instead(spot)
    }

    pub(super) fn kind(&self, kind: u8) -> &'a PieceKind {
        &self.level.pieces()[usize::from(kind)]
    }

    pub(super) fn of(&self, part: &Part) -> &'a PieceKind {
        self.kind(part.piece.kind)
    }

    /// The traits of a piece with the layers that it has. A worn-out part counts as having one.
    pub(super) fn traits(&self, part: &Part) -> &'a Traits {
        self.of(part).traits_with(part.piece.layers)
    }

    pub(super) fn stack(&self, group: usize, spot: Spot) -> &[Part] {
        self.board.stacks[group].get(&spot).map_or(&[], |stack| stack)
    }

    pub(super) fn outer(&self, group: usize, spot: Spot) -> Option<Part> {
        self.stack(group, spot).last().copied()
    }

    pub(super) fn top(&self, spot: Spot) -> Option<&'a Traits> {
        self.outer(1, spot).map(|part| self.traits(&part))
    }

    /// Whether all pieces above the floor of `spot` allow something.
    pub(super) fn all_allow(&self, spot: Spot, allows: fn(&Traits) -> bool) -> bool {
        self.stack(1, spot).iter().all(|part| allows(self.traits(part)))
    }

    /// Every cell of every piece.
    pub(super) fn parts(&self) -> impl Iterator<Item = (Spot, Part)> {
        let stacks = self.board.stacks.iter().flatten();
        stacks.flat_map(|(&spot, stack)| stack.iter().map(move |&part| (spot, part)))
    }

    /// Each piece with its spots, oldest first.
    pub(super) fn pieces(&self) -> BTreeMap<u32, (Part, Spots)> {
        let mut pieces = BTreeMap::new();
        for (spot, part) in self.parts() {
            pieces.entry(part.id).or_insert((part, Spots::new())).1.insert(spot);
        }
        pieces
    }

    pub(super) fn piece(&self, id: u32) -> Option<(Part, Spots)> {
        let parts = Vec::from_iter(self.parts().filter(|it| it.1.id == id));
        Some((parts.first()?.1, parts.iter().map(|it| it.0).collect()))
    }

    pub(super) fn change(&mut self, id: u32, change: impl FnMut(&mut Part)) {
        let parts = self.board.stacks.iter_mut().flat_map(|stacks| stacks.values_mut().flatten());
        parts.filter(|part| part.id == id).for_each(change);
    }

    pub(super) fn is_outer(&self, part: &Part, spots: &Spots) -> bool {
        spots.iter().all(|&it| self.outer(group(part.piece), it).is_some_and(|it| it.id == part.id))
    }

    /// The spots that have a piece of this `kind`, outermost or not.
    pub(super) fn all_of(&self, kind: u8) -> Spots {
        self.parts().filter(|it| it.1.piece.kind == kind).map(|it| it.0).collect()
    }

    pub(super) fn outer_of(&self, kind: u8) -> Spots {
        self.spots(|spot| {
            (0..2).any(|n| self.outer(n, spot).is_some_and(|it| it.piece.kind == kind))
        })
    }

    pub(super) fn is_bare(&self, spot: Spot) -> bool {
        self.board.tiles.contains_key(&spot) && self.top(spot).is_none()
    }

    pub(super) fn is_plain(&self, spot: Spot) -> bool {
        self.is_bare(spot) && self.special(spot).is_none()
    }

    pub(super) fn is_empty(&self, spot: Spot) -> bool {
        !self.board.tiles.contains_key(&spot) && self.top(spot).is_none()
    }

    pub(super) fn has_instead(&self, spot: Spot) -> bool {
        self.stack(1, spot).iter().any(|part| part.piece.placement == Placement::Instead)
    }

    pub(super) fn has_floor_for(&self, spot: Spot, kind: u8) -> bool {
        let height = self.kind(kind).traits.height;
        self.outer(0, spot).is_none_or(|part| self.traits(&part).height < height)
    }

    /// Adds one cell of the piece `id` to the stack of `spot`.
    pub(super) fn insert(&mut self, spot: Spot, piece: Piece, id: u32) {
        if piece.placement == Placement::Instead {
            self.board.tiles.remove(&spot);
        }
        let level = self.level;
        let stack = self.board.stacks[group(piece)].entry(spot).or_default();
        stack.push(Part { piece, id, start: piece.state.counter });
        stack.sort_by_key(|Part { piece, .. }| {
            let height = level.pieces()[usize::from(piece.kind)].traits.height;
            (piece.placement == Placement::On, height)
        });
    }

    /// Adds a new piece whose top left cell is `(x, y)`.
    pub(super) fn lay(&mut self, (x, y): Spot, kind: u8) {
        let traits = self.kind(kind).traits;
        let mut piece = Piece::new(kind, traits.placement, traits.layers);
        piece.state = self.kind(kind).first_state();
        self.last_id += 1;
        for row in 0..traits.size[0] {
            for col in 0..traits.size[1] {
                piece.state.part = [row, col];
                self.insert((x + i32::from(col), y - i32::from(row)), piece, self.last_id);
            }
        }
    }
}
