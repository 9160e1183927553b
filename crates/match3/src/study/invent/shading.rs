//! The layers of the pieces in a figure: even, or rising towards its core, its rim or its foot.

use gridplay_core::{Cell, Random};

use super::example::Example;
use super::mask::{Mask, from_middle};
use crate::Piece;
use crate::piece::MAX_LAYERS;

/// Of so many shadings, the one whose mean is nearest to the wanted one is taken.
const TRIES: usize = 6;
/// From this load on, pieces may have one layer more than any in the example.
const HEAVY: f64 = 1.8;

/// The layers for each of `cells`, in reading order. They are about as many as the example's
/// `pieces` have, and more under a larger `load`.
pub(super) fn layers(
    example: &Example,
    pieces: &[Piece],
    cells: Mask,
    load: f64,
    random: &mut Random,
) -> Vec<u8> {
    let before = Vec::from_iter(pieces.iter().map(|piece| piece.layers));
    let (least, most) = before.iter().fold((MAX_LAYERS, 1), |(a, b), &it| (a.min(it), b.max(it)));
    let traits = example.level().traits(pieces[0].kind);
    let may_thicken = load >= HEAVY && traits.wears() && traits.spreads == crate::Spreading::Never;
    let range =
        [(least - u8::from(load < 1.0)).max(1), (most + u8::from(may_thicken)).min(MAX_LAYERS)];
    let [thinnest, thickest] = range.map(usize::from);

    let mean =
        |layers: &[u8]| layers.iter().map(|&it| f64::from(it)).sum::<f64>() / layers.len() as f64;
    let wanted = mean(&before) * load.sqrt();
    let cost = |layers: &Vec<u8>| {
        let is_even = layers.iter().all(|&it| it == layers[0]);
        (mean(layers) - wanted).abs() + if is_even && least < most { 0.3 } else { 0.0 }
    };
    let shadings = (0..TRIES).map(|_| {
        let ranks = ranks(example, cells, random.below(5));
        let mut steps = ranks.clone();
        steps.sort_unstable();
        steps.dedup();
        let ends = [(); 2].map(|()| random.within(thinnest..=thickest));
        let (low, high) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        let count = (high - low + 1).min(steps.len());
        let step = |rank: &isize| steps.partition_point(|it| it < rank);
        Vec::from_iter(ranks.iter().map(|rank| (low + step(rank) * count / steps.len()) as u8))
    });
    shadings.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or_default()
}

/// For each of `cells`, a number that is higher where this `style` puts more layers.
fn ranks(example: &Example, cells: Mask, style: usize) -> Vec<isize> {
    let cores =
        std::iter::successors(Some(cells), |it| Some(it.core()).filter(|it| !it.is_empty()));
    let cores = Vec::from_iter(cores);
    let rank = |cell: Cell| {
        let bounds = (cells & example.frame_of(cell).mask()).bounds();
        let y = from_middle(cell.row - bounds.top, bounds.rows) as isize;
        let x = from_middle(cell.col - bounds.left, bounds.cols) as isize;
        let depth = cores.iter().filter(|core| core.has(cell)).count() as isize;
        match style {
            0..=2 if cores.len() > 1 => depth,
            0 | 1 => -(x + y),
            2 | 3 if cores.len() == 1 => x + y,
            3 => -depth,
            _ => cell.row as isize,
        }
    };
    cells.cells().map(rank).collect()
}
