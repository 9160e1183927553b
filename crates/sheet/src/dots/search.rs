//! Finding a layout: place the dots, then their numbers, and move the dots whose numbers do not fit.
//! If some still do not fit after a few rounds, try smaller numbers.

use gridplay_core::{InputError, Message};
use gridplay_picture::draw::Text;
use kurbo::Rect;

use super::choice::Demand;
use super::layout::{Layout, dot_radius, meeting};
use super::options::SheetOptions;
use super::order::DotOrder;
use super::placer::Placer;
use super::plan::Plan;
use crate::trace::curve::{Curve, diagonal, fitting, frame_of};
use crate::trace::outline::Outline;
use crate::words;

/// The size of the numbers and the least distance between dots, in points, from easy to tight.
const GRADES: [(f64, f64); 7] = [
    (20.0, 26.0),
    (18.0, 22.0),
    (16.0, 19.0),
    (13.0, 14.0),
    (11.0, 13.0),
    (9.5, 11.5),
    (8.0, 10.0),
];
const SMALLEST_NUMBERS: f64 = 7.0;
const TIGHT_SPACING: f64 = 9.0;
/// A tenth of an inch, used only where the tightest grade has no room for the dots.
const CLOSE_SPACING: f64 = 7.2;
/// Just over two millimeters, about the least that a pencil can tell apart.
const LAST_SPACINGS: [f64; 2] = [6.2, 6.0];
/// What the smallest numbers leave unused of each side margin.
const SPARE_MARGIN: f64 = 12.0;
/// How far beyond the end of a number the next dot must stand, so as not to seem its own.
const OVERHANG: f64 = 3.6;
/// A field's dots cannot be moved, so they may stand closer.
const FIELD_SPACING: f64 = 6.0;
/// More than any page has room for.
const MAX_DOTS: usize = 1_000;
const ROUNDS_A_GRADE: usize = 5;
const LAST_ROUNDS: usize = 14;

/// The grades whose numbers are small enough for so many dots: up to 20 points for 10 dots, and up
/// to 11 points for 60.
fn grades(dots: usize) -> impl Iterator<Item = (f64, f64)> {
    GRADES.into_iter().filter(move |&(size, _)| size <= 44.0 * (dots as f64).powf(-0.305))
}

pub(super) fn of_outline(
    outline: &Outline,
    room: Rect,
    options: &SheetOptions,
) -> Result<Layout, InputError> {
    let [usual, wide] = [room, room.inflate(SPARE_MARGIN, 0.0)].map(|room| outline.fitted(room));
    let may_lift = options.may_lift();
    let attempt = |dots: usize| {
        let numbers = (3..=MAX_DOTS).contains(&dots).then(|| options.numbers(dots, 1.0))?;
        let search = |outline| Search { outline, room, numbers: &numbers, may_lift, best: None };
        search(&usual).roomy().or_else(|| search(&wide).crowded())
    };
    attempt(options.dot_count()).ok_or_else(|| {
        let (mut fit, mut too_many) = (0, options.dot_count().min(MAX_DOTS + 1));
        // Near the limit each attempt is slow, and the last few dots are not worth the wait.
        while too_many - fit > 1 + fit / 50 {
            let middle = fit.midpoint(too_many);
            *(if attempt(middle).is_some() { &mut fit } else { &mut too_many }) = middle;
        }
        let help = if may_lift { words::use_fewer_dots() } else { words::allow_lifts() };
        InputError::new(words::too_many_dots(options.dot_count(), fit)).with_help(help)
    })
}

pub(super) fn of_field(
    dots: &Curve,
    room: Rect,
    options: &SheetOptions,
) -> Result<Layout, InputError> {
    let count = dots.0.len();
    let refuse = |cause: Message| {
        InputError::over_limit(words::field_crowded(count, cause)).with_help(words::spread_dots())
    };
    if count > MAX_DOTS {
        return Err(refuse(words::limit_is(MAX_DOTS)));
    }
    let curve = dots.transformed(fitting(frame_of([dots]), room));
    let mut pairs = (0..count).flat_map(|b| (0..b).map(move |a| (a, b)));
    if let Some((a, b)) = pairs.find(|&(a, b)| curve.0[a].distance(curve.0[b]) < FIELD_SPACING) {
        return Err(refuse(words::dots_too_close(a + 1, b + 1)));
    }

    let attempts = grades(count).map(|(size, _)| size).chain([SMALLEST_NUMBERS]).map(|size| {
        let numbers = options.numbers(count, size);
        let dot_order = DotOrder::through(vec![curve.clone()], dot_radius(&numbers));
        Layout::new(dot_order, &numbers, Vec::new(), Vec::new(), room)
    });
    let best = attempts.min_by_key(|attempt| match attempt {
        Ok(layout) => layout.in_the_way().len(),
        Err(unplaced) => count + unplaced.len(),
    });
    best.expect("there are grades")
        .map_err(|unplaced| refuse(words::no_room_for_label(unplaced[0] + 1)))
}

struct Search<'a> {
    outline: &'a Outline,
    room: Rect,
    /// The labels, at a font size of one point.
    numbers: &'a [Text],
    may_lift: bool,
    /// The layout with the fewest numbers in the way.
    best: Option<Layout>,
}

impl Search<'_> {
    fn roomy(mut self) -> Option<Layout> {
        let dots = self.numbers.len();
        for (size, spacing) in grades(dots) {
            let least_step = size * ((size - 2.0) / 3.6).min(2.4);
            let plan = self.plan(spacing).filter(|plan| plan.length() >= least_step * dots as f64);
            if let Some(plan) = plan {
                self.run(&plan, Placer::new(&plan, dots, spacing), size, ROUNDS_A_GRADE);
            }
        }
        for spacing in [TIGHT_SPACING, CLOSE_SPACING] {
            let is_wanted = spacing == TIGHT_SPACING || self.best.is_none();
            if let Some(plan) = is_wanted.then(|| self.plan(spacing)).flatten() {
                self.run(&plan, Placer::new(&plan, dots, spacing), SMALLEST_NUMBERS, LAST_ROUNDS);
            }
        }
        self.best
    }

    /// The last resort, for a figure whose lines are short.
    fn crowded(mut self) -> Option<Layout> {
        let step = |text: &Text| SMALLEST_NUMBERS * text.width() / 2.0 + OVERHANG;
        let steps: Vec<f64> = self.numbers.iter().map(step).collect();
        LAST_SPACINGS.into_iter().find_map(|spacing| {
            let plan = self.plan(spacing)?;
            let placer = Placer::new(&plan, steps.len(), spacing).with_level_steps(steps.clone());
            self.run(&plan, placer, SMALLEST_NUMBERS, LAST_ROUNDS);
            self.best.take()
        })
    }

    fn in_the_way(&self) -> usize {
        self.best.as_ref().map_or(usize::MAX, |best| best.in_the_way().len())
    }

    /// `None` if the dots do not fit, or if a layout with no number in the way has been found already.
    fn plan(&self, spacing: f64) -> Option<Plan> {
        let demand = Demand { dots: self.numbers.len(), may_lift: self.may_lift };
        (self.in_the_way() > 0).then(|| Plan::new(self.outline, demand, spacing))?
    }

    fn run(&mut self, plan: &Plan, mut placer: Placer, size: f64, rounds: usize) -> Option<()> {
        let numbers: Vec<Text> = self.numbers.iter().map(|text| text.at_size(size)).collect();
        for _ in 0..rounds {
            let places = (self.in_the_way() > 0).then(|| placer.place_dots())??;
            let joined = placer.join(&places);
            let order =
                if placer.has_level_steps() { DotOrder::from_first } else { DotOrder::shortest };
            let dot_order = order(&joined, dot_radius(&numbers));
            let mut troubled = dot_order.crossings();
            if troubled.is_empty() {
                let drawn = plan.drawn.iter().map(|line| meeting(line, &plan.dotted, &joined));
                let (dots, spots) = (dot_order.dots.clone(), self.outline.spots.clone());
                match Layout::new(dot_order, &numbers, drawn.collect(), spots, self.room) {
                    Err(unplaced) => troubled.extend(unplaced.iter().map(|&dot| dots[dot].at)),
                    Ok(layout) => {
                        troubled = layout.in_the_way();
                        if troubled.len() < self.in_the_way() {
                            let distance = Some(self.distance(&joined, plan));
                            self.best = Some(Layout { distance, ..layout });
                        }
                    }
                }
            }
            placer.move_away(&places, &troubled);
        }
        Some(())
    }

    fn distance(&self, joined: &[Curve], plan: &Plan) -> f64 {
        let each = joined.iter().zip(&plan.dotted).map(|(joined, line)| joined.distance_from(line));
        each.fold(0.0, f64::max) / diagonal(self.outline.frame)
    }
}
