//! Conveyors and steps.

use std::collections::BTreeMap;

use gridplay_core::Cell;
use gridplay_match3::spec::Blocked;
use gridplay_match3::{Heading, Leaving};

use super::{Plain, Spot, Spots};

fn beside((x, y): Spot, heading: Heading) -> Spot {
    [(x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)][heading as usize]
}

impl Plain<'_> {
    /// Moves each conveyor whose turn it is, and says whether there was one.
    pub(super) fn carry(&mut self) -> bool {
        let is_turn = |&kind: &u8| {
            let kind = self.kind(kind);
            kind.carries() && i64::from(self.moves) % kind.rules[0].every.unwrap_or(1) == 0
        };
        let kinds = Vec::from_iter(self.kinds().filter(is_turn));
        for &kind in &kinds {
            let (track, mut next) = (self.all_of(kind), BTreeMap::new());
            for (spot, part) in self.parts().filter(|it| it.1.piece.kind == kind) {
                let to = beside(spot, part.piece.state.heading.unwrap());
                next.extend(track.contains(&to).then_some((spot, to)));
            }
            let spot = |at: &[i64]| self.spot(Cell::new(at[0] as usize - 1, at[1] as usize - 1));
            let links = &self.spec.pieces[&self.kind(kind).name].links;
            next.extend(links.iter().map(|link| (spot(&link.from), spot(&link.to))));
            let end = |start| std::iter::successors(Some(start), |it| next.get(it).copied()).last();
            let starts = track.iter().filter(|spot| next.values().all(|to| to != *spot));
            let mut moves = Vec::from_iter(starts.map(|&start| (end(start).unwrap(), start)));
            moves.extend(next);
            self.board.carry(&moves);
            self.done.insert("Carry".into());
        }
        !kinds.is_empty()
    }

    fn ahead(&self, spot: Spot, heading: Heading) -> Option<Spot> {
        for &(from, to) in self.level.portals() {
            match heading {
                Heading::Down if self.spot(from) == spot => return Some(self.spot(to)),
                Heading::Up if self.spot(to) == spot => return Some(self.spot(from)),
                _ => {}
            }
        }
        let line = std::iter::successors(Some(spot), |&spot| Some(beside(spot, heading)));
        line.skip(1).take(16).find(|spot| self.board.floor.contains(spot))
    }

    pub(super) fn step(&mut self, id: u32, blocked: Option<Blocked>) {
        let (part, spots) = self.piece(id).unwrap();
        let (from, is_free) = (*spots.first().unwrap(), self.is_outer(&part, &spots));
        let on_large = self.stack(1, from).iter().any(|it| self.of(it).traits.size != [1, 1]);
        let is_free = is_free && !on_large && !self.on_exits().contains(&from);
        let Some(heading) = part.piece.state.heading.filter(|_| is_free) else { return };
        let is_open =
            |it: &Self, spot| spot != from && (it.is_swappable(spot) || it.is_empty(spot));
        let mut to = self.ahead(from, heading);
        if blocked == Some(Blocked::Pass) {
            let way = std::iter::successors(to, |&spot| self.ahead(spot, heading));
            to = way.take(256).take_while(|&spot| spot != from).find(|&spot| is_open(self, spot));
        }
        let in_the_way = to.filter(|&to| to != from && !is_open(self, to));
        let in_the_way = in_the_way.filter(|&to| self.top(to).unwrap().leaves != Leaving::Exit);
        if let (Some(Blocked::Break), Some(spot)) = (blocked, in_the_way) {
            self.wear([Spots::new(), [spot].into()], &Spots::new(), &Spots::new());
        }
        match to.filter(|&to| is_open(self, to)) {
            Some(to) => self.board.exchange([from, to]),
            None if blocked == Some(Blocked::Turn) => {
                self.change(id, |part| part.piece.state.heading = Some(heading.reversed()));
            }
            None => {}
        }
    }
}
