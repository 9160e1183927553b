//! Choosing the stretches that get dots. The rest is printed ready drawn.

use kurbo::Point;

use super::choice::{Demand, Stretch, choose};
use super::survey::{Candidate, Place, Sizes, survey};
use crate::trace::curve::{Curve, diagonal, frame_of, least};
use crate::trace::outline::Outline;

/// These are shares of the figure's diagonal. A smaller line never gets dots.
const SMALLEST: f64 = 0.03;
const LARGEST_EYE: f64 = 0.15;
/// More spots or rings than this are a pattern.
const MOST_EYES: usize = 5;
/// How far a chord may stray at 10 dots. With more dots the finished figure is finer.
const SLACK: f64 = 0.0155;
/// In points.
const PITCH: f64 = 4.0;
const FINE_PITCH: f64 = 1.5;
/// The length of lines to choose among, unless the dots need more.
const ENOUGH: f64 = 7_000.0;

pub(super) struct Plan {
    /// No two ends are closer than the spacing.
    pub(super) dotted: Vec<Curve>,
    pub(super) drawn: Vec<Curve>,
    /// For each point of the dotted lines, how near it the dots can pass.
    pub(super) slacks: Vec<Vec<f64>>,
}

impl Plan {
    /// `None` if the lines have no room for so many dots, `spacing` apart.
    pub(super) fn new(outline: &Outline, demand: Demand, spacing: f64) -> Option<Self> {
        let (dots, diagonal) = (demand.dots, diagonal(outline.frame));
        let sizes = Sizes {
            diagonal,
            spacing,
            // A whole number of places just clears the spacing, so that no room goes to waste.
            pitch: 1.05 * spacing / (spacing / PITCH).ceil(),
            slack: SLACK * diagonal * (10.0 / dots as f64).powf(0.4).min(1.0),
        };
        let (mut candidates, mut drawn, mut length) = (Vec::new(), Vec::new(), 0.0);
        for stroke in &outline.strokes {
            let curve = stroke.curve.resampled(FINE_PITCH);
            let is_needed = length < ENOUGH.max(2.5 * spacing * dots as f64);
            if is_needed && curve.extent() >= SMALLEST * diagonal {
                length += curve.length();
                let curve =
                    if curve.is_loop() { curve.starting_at(sharpest(&curve)) } else { curve };
                candidates.push(Candidate { curve, is_outer: stroke.is_outer });
            } else {
                drawn.push(curve);
            }
        }

        let eyes = eyes(outline);
        let mut places = survey(&candidates, &eyes, sizes);
        let mut stretches = choose(&places, demand, sizes)?;
        // No stretch can pass the place where a loop was cut open, so it is cut again elsewhere.
        if recut(&mut candidates, &places, &stretches, sizes) {
            places = survey(&candidates, &eyes, sizes);
            stretches = choose(&places, demand, sizes)?;
        }
        let mut plan = Self { dotted: Vec::new(), drawn, slacks: Vec::new() };
        for (number, candidate) in candidates.iter().enumerate() {
            let spans = spans(number, &candidate.curve, &places, &stretches);
            plan.add(&candidate.curve, &slacks(number, &candidate.curve, &places), spans, spacing);
        }
        (!plan.dotted.is_empty()).then_some(plan)
    }

    pub(super) fn length(&self) -> f64 {
        self.dotted.iter().map(Curve::length).sum()
    }

    /// Dots the `spans` of `curve`, cut short where an end would crowd another.
    fn add(&mut self, curve: &Curve, slacks: &[f64], spans: Vec<Stretch>, spacing: f64) {
        let points = &curve.0;
        let mut done = 0;
        for span in spans {
            let ends = self.dotted.iter().flat_map(Curve::ends);
            let is_clear = |at: usize, also: Option<Point>| {
                ends.clone().chain(also).all(|end| end.distance(points[at]) > 1.02 * spacing)
            };
            let Some(first) = span.clone().find(|&at| is_clear(at, None)) else { continue };
            let last = (first..=*span.end()).rfind(|&at| is_clear(at, Some(points[first])));
            let Some(last) = last else { continue };
            self.drawn.extend((first > done).then(|| Curve(points[done..=first].to_vec())));
            self.dotted.push(Curve(points[first..=last].to_vec()));
            self.slacks.push(slacks[first..=last].to_vec());
            done = last;
        }
        self.drawn.extend((done + 1 < points.len()).then(|| Curve(points[done..].to_vec())));
    }
}

/// The middles of the spots and of the small rings.
fn eyes(outline: &Outline) -> Vec<Point> {
    let largest = LARGEST_EYE * diagonal(outline.frame);
    let inner = outline.strokes.iter().filter(|stroke| !stroke.is_outer).map(|inner| &inner.curve);
    let rings = inner.filter(|ring| ring.is_loop() && ring.extent() < largest);
    let kinds = [rings.collect(), Vec::from_iter(&outline.spots)];
    let eyes = kinds.iter().filter(|kind| kind.len() <= MOST_EYES).flatten();
    eyes.map(|eye| frame_of([*eye]).center()).collect()
}

/// The sharpest corner of a loop, or for want of one its top.
fn sharpest(curve: &Curve) -> usize {
    let (points, count) = (&curve.0, curve.0.len() - 1);
    let span = |at: usize| points[(at + 5) % count].distance(points[(at + 5 * count - 5) % count]);
    least((0..count).map(|at| span(at) + points[at].y / 200.0))
}

/// The stretches of one candidate, as points of its curve.
fn spans(candidate: usize, curve: &Curve, places: &[Place], stretches: &[Stretch]) -> Vec<Stretch> {
    let point =
        |place: &usize| (places[*place].along * (curve.0.len() - 1) as f64).round() as usize;
    let own = stretches.iter().filter(|stretch| places[*stretch.start()].candidate == candidate);
    own.map(|stretch| point(stretch.start())..=point(stretch.end())).collect()
}

/// For each point of a candidate. The dots will not fall on the places exactly, and need a little more.
fn slacks(candidate: usize, curve: &Curve, places: &[Place]) -> Vec<f64> {
    let own = places.iter().filter(|place| place.candidate == candidate);
    let own: Vec<f64> = own.map(|place| 1.1 * place.slack + 1.0).collect();
    spread(&own, curve.0.len()).collect()
}

/// So many `values`, picked evenly from the first to the last.
pub(super) fn spread(values: &[f64], count: usize) -> impl Iterator<Item = f64> {
    (0..count).map(move |at| values[(at * (values.len() - 1) + (count - 1) / 2) / (count - 1)])
}

/// Opens each loop in its longest printed part, if that is worth it. Returns whether any changed.
fn recut(
    candidates: &mut [Candidate],
    places: &[Place],
    stretches: &[Stretch],
    sizes: Sizes,
) -> bool {
    let mut has_changed = false;
    for (number, Candidate { curve, .. }) in candidates.iter_mut().enumerate() {
        let (spans, lap) = (spans(number, curve, places, stretches), curve.0.len() - 1);
        let starts = spans.iter().skip(1).map(|span| *span.start());
        let starts = starts.chain(spans.first().map(|span| span.start() + lap));
        let gaps = spans.iter().zip(starts).map(|(span, next)| (next - span.end(), *span.end()));
        if let Some((gap, end)) = gaps.max()
            && curve.is_loop()
            && gap as f64 * FINE_PITCH > 3.0 * sizes.spacing
        {
            // The cut goes a little past the middle of the gap, since no dot may stand just before it.
            *curve = curve.starting_at((end + gap / 2 + gap / 8) % lap);
            has_changed = true;
        }
    }
    has_changed
}
