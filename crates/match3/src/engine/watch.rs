//! Turning what a move does into events, at no cost when nobody watches.

use gridplay_core::Cell;

use super::bits::Bits;
use crate::{Contents, Event, Piece, Position, Square, Tally};

/// Receives each step of a move. A step that concerns no cell makes no event.
pub(super) trait Watcher {
    fn recorder(&mut self) -> Option<&mut Recorder>;

    #[inline(always)]
    fn cells<const W: usize>(&mut self, event: fn(Vec<Cell>) -> Event, cells: Bits<W>) {
        if let Some(recorder) = self.recorder() {
            recorder.cells(event, cells);
        }
    }

    /// Each of `cells`, with what it `holds`.
    #[inline(always)]
    fn each<const W: usize, T>(
        &mut self,
        event: fn(Vec<(Cell, T)>) -> Event,
        cells: Bits<W>,
        holds: impl Fn(Bits<W>) -> T,
    ) {
        if let Some(recorder) = self.recorder() {
            recorder.each(event, cells, &holds);
        }
    }

    /// The events so far have brought the game to this `tally`.
    #[inline(always)]
    fn tally(&mut self, tally: impl FnOnce() -> Tally) {
        if let Some(recorder) = self.recorder() {
            recorder.tally(tally());
        }
    }

    /// What was on `from` went to `to`, in order.
    #[inline(always)]
    fn moved<const W: usize>(&mut self, event: PathsEvent, from: Bits<W>, to: Bits<W>) {
        if let Some(recorder) = self.recorder() {
            recorder.moved(event, from, to);
        }
    }
}

type PathsEvent = fn(Vec<(Cell, Cell)>) -> Event;

pub(super) struct Unwatched;

impl Watcher for Unwatched {
    #[inline(always)]
    fn recorder(&mut self) -> Option<&mut Recorder> {
        None
    }
}

impl Watcher for Recorder {
    fn recorder(&mut self) -> Option<&mut Recorder> {
        Some(self)
    }
}

/// The recorder, if there is one. The full tier tests for it at run time, so that its code is
/// compiled once and not twice.
pub(super) type Watch<'a> = Option<&'a mut Recorder>;

impl Watcher for Watch<'_> {
    #[inline(always)]
    fn recorder(&mut self) -> Option<&mut Recorder> {
        self.as_deref_mut()
    }
}

pub(crate) struct Recorder {
    pub(crate) rows: usize,
    pub(crate) events: Vec<Event>,
    /// Each new tally, with the number of events that came before it.
    pub(crate) tallies: Vec<(usize, Tally)>,
    /// The board as the first so many events leave it, if [`Recorder::catch_up`] is to be used.
    told: Option<(Position, usize)>,
}

impl Recorder {
    pub(crate) fn new(rows: usize, first: Event) -> Self {
        Self { rows, events: vec![first], tallies: Vec::new(), told: None }
    }

    #[cold]
    pub(crate) fn tally(&mut self, tally: Tally) {
        if self.tallies.last().is_none_or(|last| last.1 != tally) {
            self.tallies.push((self.events.len(), tally));
        }
    }

    /// `position` is the board before the first event.
    pub(super) fn follow(&mut self, position: Position) {
        self.told = Some((position, 0));
    }

    /// Records as changed each cell whose `contents` are not what the events so far leave. So the
    /// rules of pieces need no event each.
    #[cold]
    pub(super) fn catch_up(&mut self, contents: &dyn Fn(Cell, &mut Vec<Piece>) -> Square) {
        let Some((told, count)) = &mut self.told else { return };
        self.events[*count..].iter().for_each(|event| told.apply(event));
        *count = self.events.len();
        let (mut changes, mut pieces) = (Vec::new(), Vec::new());
        for cell in told.cells() {
            let square = contents(cell, &mut pieces);
            if (Some(square), &pieces[..]) != (told.get(cell), told.stack(cell)) {
                changes.push((cell, Contents { square, pieces: pieces.clone() }));
            }
        }
        self.record(Event::Changed, changes.into_iter());
    }

    pub(super) fn record<T>(&mut self, event: fn(Vec<T>) -> Event, items: impl Iterator<Item = T>) {
        let items: Vec<T> = items.collect();
        if !items.is_empty() {
            self.events.push(event(items));
        }
    }

    #[cold]
    fn cells<const W: usize>(&mut self, event: fn(Vec<Cell>) -> Event, cells: Bits<W>) {
        self.record(event, cells.cells(self.rows));
    }

    #[cold]
    fn each<const W: usize, T>(
        &mut self,
        event: fn(Vec<(Cell, T)>) -> Event,
        cells: Bits<W>,
        holds: &dyn Fn(Bits<W>) -> T,
    ) {
        self.record(event, cells.cells(self.rows).zip(cells.singles().map(holds)));
    }

    /// Flights, slides and passages of portals that follow each other make one event, as long as
    /// nothing moves twice in it.
    #[cold]
    fn moved<const W: usize>(&mut self, event: PathsEvent, from: Bits<W>, to: Bits<W>) {
        let paths = from.cells(self.rows).zip(to.cells(self.rows));
        self.record(event, paths.filter(|(from, to)| from != to));
        let unmerged = self.told.as_ref().map_or(0, |told| told.1);
        if let [.., Event::Flew(first), Event::Flew(more)]
        | [.., Event::Slid(first), Event::Slid(more)]
        | [.., Event::Teleported(first), Event::Teleported(more)] = &mut self.events[unmerged..]
            && more.iter().all(|path| first.iter().all(|earlier| earlier.1 != path.0))
        {
            first.append(more);
            self.events.pop();
        }
    }
}
