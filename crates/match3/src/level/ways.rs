//! The ways of pieces that move by a rule: the tracks of conveyors, and steps towards an exit.

use gridplay_core::Cell;

use super::error::{Key, SpecError, address};
use super::spec::{PieceSpec, PortalSpec};
use super::{Level, flow, words};
use crate::{Heading, Leaving, Placement, Square};

/// All the cells of one kind of conveyor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Track {
    pub(crate) kind: u8,
    /// Each cell, and the one to which it carries. Each cell is a second one exactly once.
    pub(crate) moves: Vec<(Cell, Cell)>,
    /// Those of the moves that the file lists.
    pub(super) links: Vec<(Cell, Cell)>,
}

impl Track {
    /// A cell leads along its link or its arrow. The end of a line leads back to its start.
    pub(super) fn read(level: &Level, kind: u8, links: &[PortalSpec]) -> Result<Self, SpecError> {
        let (layout, piece) = (&level.layout, &level.kinds[usize::from(kind)]);
        let key = Key::new("pieces").then(&piece.name);
        let cells =
            Vec::from_iter(layout.pieces_of(kind).map(|(cell, it)| (cell, it.state.heading)));
        let is_on_track = |cell: &Cell| cells.iter().any(|it| it.0 == *cell);
        let mut moves: Vec<(Cell, Cell)> = Vec::new();
        for (n, link) in links.iter().enumerate() {
            let key = key.then("links").then(n);
            let from = flow::cell(&key.then("from"), &link.from, layout)?;
            let to = flow::cell(&key.then("to"), &link.to, layout)?;
            if !is_on_track(&from) || !is_on_track(&to) || moves.iter().any(|it| it.0 == from) {
                return Err(key.error(words::bad_link()).at(from));
            }
            moves.push((from, to));
        }
        let (links, key) = (moves.clone(), key.then("layout"));
        for &(cell, heading) in &cells {
            let is_large = |it: &crate::Piece| {
                it.placement != Placement::Under && level.traits(it.kind).area() > 1
            };
            let fault = match heading {
                _ if layout.stack(cell).iter().any(is_large) => words::large_on_conveyor,
                None => words::conveyor_without_arrow,
                Some(_) if links.iter().any(|link| link.0 == cell) => continue,
                Some(heading) => {
                    moves.extend(Some(heading.step(cell)).filter(is_on_track).map(|to| (cell, to)));
                    continue;
                }
            };
            return Err(key.error(fault(address(cell))).at(cell));
        }
        let is_taken = |n: &usize| moves[..*n].iter().any(|earlier| earlier.1 == moves[*n].1);
        if let Some((from, to)) = (0..moves.len()).find(is_taken).map(|n| moves[n]) {
            let error = key.error(words::tracks_merge(address(to)));
            return Err(error.at(from).with_help(words::split_tracks()));
        }
        for &(end, _) in &cells {
            if moves.iter().all(|it| it.0 != end) {
                let before = |cell: &Cell| moves.iter().find(|it| it.1 == *cell).map(|it| it.0);
                let start = std::iter::successors(Some(end), before).last().unwrap_or(end);
                moves.push((end, start));
            }
        }
        Ok(Self { kind, moves, links })
    }
}

impl Level {
    pub(super) fn is_carried(&self, cell: Cell) -> bool {
        self.tracks.iter().flat_map(|track| &track.moves).any(|it| it.0 == cell)
    }

    /// The way that pieces go as they leave at the exit in `cell`: that of a climber, or else down.
    pub fn exit_heading(&self, cell: Cell) -> Heading {
        let own = self.own_exits.iter().find(|exits| exits.1.contains(&cell));
        let heading = own.and_then(|&(kind, _)| {
            let mut drawn =
                self.layout.pieces_of(kind).filter_map(|(at, it)| Some((at, it.state.heading?)));
            let arriving = drawn.find(|&(at, heading)| self.way(at, heading).any(|it| it == cell));
            arriving.map(|it| it.1).or(self.traits(kind).heading)
        });
        heading.unwrap_or(Heading::Down)
    }

    /// The cell to which a step leads: past gaps, down through a portal, and up through it backwards.
    pub(crate) fn ahead(&self, cell: Cell, heading: Heading) -> Option<Cell> {
        let mut portals = self.flow.portals.iter();
        let through = match heading {
            Heading::Down => portals.find(|portal| portal.0 == cell).map(|portal| portal.1),
            Heading::Up => portals.find(|portal| portal.1 == cell).map(|portal| portal.0),
            Heading::Left | Heading::Right => None,
        };
        let line = std::iter::successors(Some(cell), |&cell| Some(heading.step(cell))).skip(1);
        let mut line = line.map_while(|cell| Some((cell, self.layout.get(cell)?)));
        through.or_else(|| line.find(|it| it.1 != Square::Gap).map(|it| it.0))
    }

    /// The cells that a piece passes as it steps on from `cell`, with that one first.
    pub(super) fn way(&self, cell: Cell, heading: Heading) -> impl Iterator<Item = Cell> {
        let steps = std::iter::successors(Some(cell), move |&cell| self.ahead(cell, heading));
        steps.take(self.rules.rows * self.rules.cols)
    }

    /// The exits of a `kind` that steps to them, if it is such a kind: those that its table lists,
    /// or else those that the level lists, or else the ends of its ways.
    pub(super) fn read_own_exits(
        &self,
        kind: u8,
        spec: &PieceSpec,
    ) -> Result<Option<Vec<Cell>>, SpecError> {
        let (piece, traits) = (&self.kinds[usize::from(kind)], self.traits(kind));
        let key = Key::new("pieces").then(&piece.name);
        let heading = traits.heading.filter(|_| traits.leaves == Leaving::Exit && !traits.falls);
        let Some(heading) = heading else {
            return key.refuse_idle(&[("exits", spec.exits.is_some())], &piece.name).map(|()| None);
        };
        if let Some(list) = &spec.exits {
            return flow::cells(&key.then("exits"), list, &self.layout).map(Some);
        }
        if self.flow.exits != self.flow.usual_exits() {
            return Ok(Some(self.flow.exits.clone()));
        }
        let drawn = self.layout.pieces_of(kind);
        let mut starts =
            Vec::from_iter(drawn.map(|(at, it)| (at, it.state.heading.unwrap_or(heading))));
        if spec.random.is_some() || self.is_put(kind) {
            let floor = self.layout.cells().filter(|&at| self.layout.squares[at] != Square::Gap);
            starts.extend(floor.map(|cell| (cell, heading)));
        }
        let ends = Vec::from_iter(starts.iter().filter_map(|&(at, way)| self.way(at, way).last()));
        Ok(Some(self.layout.cells().filter(|cell| ends.contains(cell)).collect()))
    }
}
