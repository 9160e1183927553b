//! Turning what a move does into events, at no cost when nobody watches.

use super::bits::Bits;
use super::tiles::Tiles;
use crate::Cell;
use crate::match3::{Event, Tile};

/// Is told each step of a move. A step with no cells did not happen.
pub(in crate::match3) trait Watcher {
    #[inline(always)]
    fn cells<const W: usize>(&mut self, _event: fn(Vec<Cell>) -> Event, _cells: Bits<W>) {}

    #[inline(always)]
    fn tiles<const W: usize>(
        &mut self,
        _event: fn(Vec<(Cell, Tile)>) -> Event,
        _cells: Bits<W>,
        _tiles: &Tiles<W>,
    ) {
    }

    /// The tiles on `from` went to `to`, in order.
    #[inline(always)]
    fn fell<const W: usize>(&mut self, _from: Bits<W>, _to: Bits<W>) {}
}

pub(in crate::match3) struct Unwatched;

impl Watcher for Unwatched {}

pub(in crate::match3) struct Recorder {
    pub(in crate::match3) rows: usize,
    pub(in crate::match3) events: Vec<Event>,
}

impl Recorder {
    fn record<T>(&mut self, event: fn(Vec<T>) -> Event, items: impl Iterator<Item = T>) {
        let items: Vec<T> = items.collect();
        if !items.is_empty() {
            self.events.push(event(items));
        }
    }
}

impl Watcher for Recorder {
    fn cells<const W: usize>(&mut self, event: fn(Vec<Cell>) -> Event, cells: Bits<W>) {
        self.record(event, cells.cells(self.rows));
    }

    fn tiles<const W: usize>(
        &mut self,
        event: fn(Vec<(Cell, Tile)>) -> Event,
        cells: Bits<W>,
        tiles: &Tiles<W>,
    ) {
        self.record(event, cells.cells(self.rows).zip(cells.singles().map(|cell| tiles.get(cell))));
    }

    fn fell<const W: usize>(&mut self, from: Bits<W>, to: Bits<W>) {
        let paths = from.cells(self.rows).zip(to.cells(self.rows));
        self.record(Event::Fell, paths.filter(|(from, to)| from != to));
    }
}
