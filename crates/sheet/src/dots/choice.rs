//! Finding the stretches that are most worth their dots.
//!
//! The lines are laid end to end as one row of places. A dynamic program spends the dots on them
//! for the most worth: a chord that keeps close to its line earns its length, a short one pays for
//! crowding, and each new stretch pays for a lift of the pencil. So few dots go to the long, simple
//! parts of the outline, and many spill over onto details. Where the pencil may not be lifted, the
//! same program finds the one best stretch.
//!
//! ```text
//!   /\_/\
//!  ( o o )-o      o      o      o
//!   \_-_/                         \___
//! ```

use std::ops::RangeInclusive;

use kurbo::Line;

use super::chords;
use super::survey::{Place, Sizes};
use crate::trace::curve::LineFit;

/// The length that a further stretch must gain, as a share of the figure's diagonal.
const LIFT: f64 = 0.22;
/// Below this step, in points or else in spacings, the dots begin to crowd.
const EASY_STEP: f64 = 17.0;
const EASY_SPACINGS: f64 = 2.0;
/// The penalty for a step of half that length.
const CROWDING: f64 = 25.0;
/// The share of its worth that a chord loses by straying as far as it may.
const STRAYING: f64 = 0.15;
/// The most that a line may be longer than its chord, as a ratio. A longer one has a detail on it,
/// such as an ear or a wheel, which the chord would cut off.
const WINDING: f64 = 1.026;
/// What a chord pays for each point that it is shorter than its line.
const DETOUR: f64 = 3.0;

/// The first and last of some places in a row.
pub(super) type Stretch = RangeInclusive<usize>;

/// What the stretches must meet.
#[derive(Clone, Copy)]
pub(super) struct Demand {
    /// The exact number of dots on all of them together.
    pub(super) dots: usize,
    /// Whether there may be more than one.
    pub(super) may_lift: bool,
}

/// For each place, the chords that end there: where each starts, and what it earns.
fn chords_to(places: &[Place], dots: usize, sizes: Sizes) -> Vec<Vec<(usize, f32)>> {
    let line_fit = LineFit::new(places.iter().map(|place| place.at).collect(), sizes.pitch);
    let reach = 6 * places.len() / dots + 20;
    let easy_step = EASY_STEP.max(EASY_SPACINGS * sizes.spacing);
    let mut chords = vec![Vec::new(); places.len()];
    for (from, start) in places.iter().enumerate().filter(|(_, place)| place.is_open) {
        let onward = places[from + 1..].iter().take(reach);
        let onward = onward.take_while(|place| place.is_open && place.candidate == start.candidate);
        let fits = chords::fits(start.at, onward.map(|place| (place.at, place.slack)));
        let (mut worth, mut way) = (0.0, 0.0);
        for (to, fits) in (from + 1..).zip(fits) {
            worth += places[to].worth * sizes.pitch;
            let chord = Line::new(start.at, places[to].at);
            way += places[to].at.distance(places[to - 1].at);
            let length = chord.length();
            if fits && length >= sizes.spacing && way <= WINDING * length + 0.7 * sizes.pitch {
                // The mean square of a bow's distance is about half that of its greatest.
                let straying =
                    2.0 * STRAYING * line_fit.misfit(from, to, chord) / sizes.slack.powi(2);
                let crowding = CROWDING * (easy_step / length - 1.0).max(0.0).powi(2);
                chords[to]
                    .push((from, (worth - DETOUR * (way - length) - straying - crowding) as f32));
            }
        }
    }
    chords
}

/// `None` if there is no room for so many dots.
pub(super) fn choose(places: &[Place], demand: Demand, sizes: Sizes) -> Option<Vec<Stretch>> {
    let Demand { dots, may_lift } = demand;
    let chords = chords_to(places, dots, sizes);
    let lift = (LIFT * sizes.diagonal) as f32;
    // The most worth for each number of dots: `down[at]` with the last of them at that place, and
    // `up[at]` with the pencil lifted before it.
    let none = vec![f32::NEG_INFINITY; dots + 1];
    let (mut down, mut up): (Vec<Vec<f32>>, _) = (Vec::new(), vec![none.clone()]);
    up[0][0] = 0.0;
    let raise = |best: &mut [f32], before: &[f32], gain: f32| {
        for (best, before) in best.iter_mut().zip(before) {
            *best = if before + gain > *best { before + gain } else { *best };
        }
    };
    for at in 0..places.len() {
        let (mut here, mut lifted) = (none.clone(), up[at].clone());
        chords[at].iter().for_each(|&(from, gain)| raise(&mut here[1..], &down[from], gain));
        raise(&mut lifted, &here, 0.0);
        // Without lifts, a stretch can begin only while no dot has been spent, as in `up[0]`.
        raise(&mut here[1..], &up[if may_lift { at } else { 0 }], -lift);
        down.push(here);
        up.push(lifted);
    }

    let (mut at, mut left, mut stretches) = (places.len(), dots, Vec::new());
    while left > 0 {
        let mut worth = Some(up[at][left]).filter(|worth| worth.is_finite())?;
        at = (0..at).rfind(|&at| up[at][left] != worth)?;
        let end = at;
        while let Some(&(from, _)) =
            chords[at].iter().find(|&&(from, gain)| down[from][left - 1] + gain == worth)
        {
            (at, left, worth) = (from, left - 1, down[from][left - 1]);
        }
        left -= 1;
        stretches.push(at..=end);
    }
    stretches.reverse();
    Some(stretches)
}
