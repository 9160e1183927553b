//! A move as a row of still pictures, for a front that can draw only whole cells.

use std::time::Duration;

use gridplay_core::Cell;
use gridplay_match3::{Event, Position, Tally};

use crate::effects::{self, Effect, Step, Track};

const FLASH: Duration = Duration::from_millis(130);
const FALL: Duration = Duration::from_millis(35);
const PAUSE: Duration = Duration::from_millis(90);
const SHUFFLE: Duration = Duration::from_millis(600);
/// A long cascade is sped up to fit in this.
const LONGEST: Duration = Duration::from_millis(2500);

/// A swap that was played.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SwapAnimation {
    /// The board as it was.
    pub before: Position,
    /// What happened to it.
    pub events: Vec<Event>,
    /// As [`Played`](gridplay_match3::Played) has them.
    pub(super) tallies: Vec<(usize, Tally)>,
}

/// One still of a [`SwapAnimation`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SwapStill {
    /// What to draw.
    pub position: Position,
    /// The cells that light up.
    pub marked: Vec<Cell>,
}

impl SwapAnimation {
    /// Whether the board was reshuffled, which a player should be told.
    pub fn has_shuffle(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Shuffled(_)))
    }

    /// The effects to draw, each with the board that it leaves.
    pub fn steps(&self) -> Vec<Step> {
        effects::steps(&self.before, &self.events)
    }

    /// The same as stills, each with the time to show it. The last is the board after the move.
    pub fn stills(&self) -> Vec<(SwapStill, Duration)> {
        let mut stills = Vec::new();
        let mut show = |position: &Position, marked: Vec<Cell>, time: Duration| {
            stills.push((SwapStill { position: position.clone(), marked }, time));
        };
        let mut before = self.before.clone();
        for Step { effect, after } in self.steps() {
            match effect {
                Effect::Moved { tracks, .. } => {
                    let longest = tracks.iter().map(Track::length).fold(0.0, f64::max);
                    for along in (1..).map(f64::from).take_while(|&along| along < longest) {
                        let things = tracks.iter().map(|track| (track.end, track.cell_at(along)));
                        show(&after.displaced(&Vec::from_iter(things)), Vec::new(), FALL);
                    }
                    show(&after, Vec::new(), PAUSE);
                }
                Effect::Vanished { cells }
                | Effect::Blasted { cells }
                | Effect::Changed { cells }
                | Effect::Exited { cells } => show(&before, cells, FLASH),
                Effect::Appeared { cells } => show(&after, cells, FLASH),
                Effect::Shuffled { .. } => show(&before, Vec::new(), SHUFFLE),
                Effect::Flew { flights } => {
                    show(&before, flights.iter().map(|flight| flight.from).collect(), PAUSE);
                    show(&before, flights.iter().map(|flight| flight.to).collect(), PAUSE);
                }
            }
            before = after;
        }
        show(&before, Vec::new(), Duration::ZERO);
        let total: Duration = stills.iter().map(|&(_, time)| time).sum();
        let pace = LONGEST.div_duration_f64(total).min(1.0);
        stills.into_iter().map(|(still, time)| (still, time.mul_f64(pace))).collect()
    }
}
