//! Where a pen would go to copy the subject.
//!
//! What is long and thin was a line to begin with, and is followed down its middle. What is broad
//! is followed round its rim, and wherever its color changes:
//!
//! ```text
//!  #####                +---+
//!  ###########    ->    |   +------
//!  #####                +---+
//! ```
//!
//! How thin is thin depends on the drawing: if most of it has one width, that is its pen.

use super::gaps::Coast;
use super::mask::Mask;
use super::outlined::Outlines;
use super::spots::spots;
use super::subject::Subject;
use super::widths::{OUTLINING_PEN, THIN, pen, pen_of_outlines, thin_parts};
use crate::trace::source::Source;

/// Up to this contrast, two shades of one hue may be light and shadow.
const SHADING: u8 = 46;

pub(super) struct Ink {
    /// Bands of any width, whose middles are the lines.
    pub(super) bands: Mask,
    /// Small dark patches, such as eyes.
    pub(super) spots: Mask,
    pub(super) coast: Option<Coast>,
}

impl Ink {
    pub(super) fn of(subject: &Subject, source: &Source) -> Self {
        let dark = subject.mask.filter(|pixel| {
            let [red, green, blue, alpha] = subject.colors[pixel];
            alpha > 128 && red.max(green).max(blue) < alpha / 5 * 2
        });
        let Self { bands, spots, coast } = match Outlines::find(subject, &dark) {
            Some(outlines) => {
                let spots = spots(subject, &outlines.ink, outlines.pen);
                let fine = subject.with_fine_pen(source);
                Self {
                    bands: outlines.bands(fine.as_ref().unwrap_or(subject), &spots),
                    spots,
                    coast: Some(outlines.coast(subject)),
                }
            }
            None => Self::of_areas(subject, &dark),
        };
        let slivers = bands.filled().without(&bands);
        let deep = slivers.shrunk(3.45);
        let slivers = slivers.keep(|hole| !hole.iter().any(|&pixel| deep.has(pixel)));
        Self { bands: bands.with(&slivers), spots, coast }
    }

    fn of_areas(subject: &Subject, dark: &Mask) -> Self {
        let (mask, side) = (&subject.mask, subject.side());
        let own_pen = pen(mask, side);
        let (ink, pen) = match own_pen {
            Some(pen) if dark.count() * 2 < mask.count() || pen > OUTLINING_PEN * side => {
                (mask, Some(pen))
            }
            _ => match pen_of_outlines(dark, side) {
                Some(pen) if dark.count() * 10 < mask.count() * 9 => (dark, Some(pen)),
                _ => (if own_pen.is_some() { mask } else { dark }, own_pen),
            },
        };
        let spots = spots(subject, ink, pen.unwrap_or(0.0));
        let rest = mask.without(&spots);
        let mut lines = thin_parts(&rest, THIN * side / 2.0, 3.0 * THIN * side);
        if let Some(pen) = pen {
            let radius = (pen + 1.0).max(THIN * side / 2.0);
            lines = lines.with(&thin_parts(&ink.without(&spots), radius, 1.5 * radius));
        }

        let blur = subject.blur as f64;
        let lines = lines.grown(blur.min(3.0));
        let broad = rest.with(&spots.keep(|spot| rest.touches(spot))).closed(2.5);
        let body = broad.without(&lines);
        let edges = color_edges(subject, &body.without(&spots));
        Self { bands: lines.with(&body.rim()).with(&edges), spots, coast: None }
    }
}

/// Nothing, if the subject is so textured that its edges would be a scribble.
fn color_edges(subject: &Subject, body: &Mask) -> Mask {
    let (edges, depths) = (subject.edges(body, 0), body.depths());
    // The body's own edge fades inward over some pixels, and would be drawn a second time.
    let mut votes = [0_isize; 48];
    for pixel in body.pixels() {
        if let Some(vote) = votes.get_mut(depths[pixel] as usize) {
            *vote += if edges.has(pixel) { 2 } else { -1 };
        }
    }
    let fade = (subject.blur..votes.len()).find(|&depth| votes[depth] <= 0).unwrap_or(votes.len());
    let inside = body.shrunk(1.3 * fade as f64 + 1.0);
    let edges = edges.within(&inside).closed(3.0);
    let is_textured = edges.count() * 2 > subject.mask.count()
        || !subject.is_flat(&inside.without(&edges.grown(2.0)));
    let edges = without_shadows(subject, &edges);
    // A short edge that encloses nothing is a scrap of one that is too faint elsewhere.
    let rings = edges.filled();
    let rings = rings.keep(|ring| ring.len() as f64 > 0.3 * rings.span(ring).powi(2));
    let shortest = |edge: &[usize]| if rings.has(edge[0]) { THIN } else { 3.0 * THIN };
    edges.keep(|edge| !is_textured && edges.span(edge) > shortest(edge) * subject.side())
}

/// An edge between two near shades is a shadow's, unless it curls round, as a wing or a shell does.
fn without_shadows(subject: &Subject, edges: &Mask) -> Mask {
    let clear = subject.edges(edges, SHADING).grown(subject.blur as f64);
    let faint = edges.without(&clear);
    let sides = faint.rim();
    let shadows = faint.keep(|edge| {
        let (span, length) =
            (faint.span(edge), edge.iter().filter(|&&at| sides.has(at)).count() / 2);
        (length as f64) < 1.9 * span || span > 0.6 * subject.side()
    });
    edges.without(&shadows)
}
