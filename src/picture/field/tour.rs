//! One unbroken line through the main strokes of an outline, since a field has no pencil lifts.
//!
//! Each further stroke is a side trip from the nearest point so far, and back by the same way:
//!
//! ```text
//! +-----+  +--+
//! |     +==+  |
//! +-----+  +--+
//! ```

use kurbo::Point;

use crate::picture::curve::{Curve, diagonal, least};
use crate::picture::outline::Outline;

/// These are shares of the figure's diagonal.
const SMALLEST: f64 = 0.14;
const LONGEST_BRIDGE: f64 = 0.15;

/// Takes in strokes until it would grow over `longest`.
pub(super) fn tour(outline: &Outline, longest: f64) -> Curve {
    let size = diagonal(outline.frame);
    let mut tour = outline.strokes[0].curve.resampled(0.5);
    if tour.is_loop() {
        // The last dot cannot stand on the first. At the far left it can stand in the next row.
        tour = tour.starting_at(least(tour.0.iter().map(|point| point.x)));
    }
    for stroke in &outline.strokes[1..] {
        if !stroke.is_outer
            || stroke.curve.extent() < SMALLEST * size
            || tour.length() + stroke.curve.length() > longest
        {
            continue;
        }
        let curve = stroke.curve.resampled(0.5);
        let nearest =
            |point: Point| least(tour.0.iter().map(|other| other.distance_squared(point)));
        let entry = least(curve.0.iter().map(|&point| tour.0[nearest(point)].distance(point)));
        let exit = nearest(curve.0[entry]);
        if tour.0[exit].distance(curve.0[entry]) <= LONGEST_BRIDGE * size {
            tour.0 = [&tour.0[..=exit], &round_trip(&curve, entry), &tour.0[exit..]].concat();
        }
    }
    tour
}

fn round_trip(curve: &Curve, entry: usize) -> Vec<Point> {
    if curve.is_loop() {
        return curve.starting_at(entry).0;
    }
    let points = &curve.0;
    points[entry..].iter().chain(points.iter().rev()).chain(&points[..=entry]).copied().collect()
}
