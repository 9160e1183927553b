//! Finding the cells of one layer on a new board.
//!
//! A layer keeps the relations that it has in the example. What lay on another layer lies on it
//! again, as all of it, its core, its rim or a part. What lay apart stays apart, and is often drawn
//! round the main figure, inside it, or as a lid on it.

use gridplay_core::Random;

use super::anchors;
use super::dice::Dice;
use super::example::{Example, Layer, Matter, in_each};
use super::figure::{Motif, formation};
use super::mask::{Frame, Mask};
use crate::{Goal, Leaving, Placement};

/// So many motifs are tried for a layer, each in so many sizes and places.
const MOTIFS: usize = 12;
const SIZES: usize = 12;
/// The largest share of a board that is filled with something that blocks, unless the example has
/// more.
const MOST_BLOCKED: f64 = 0.4;
/// A layer with this [`Mask::cohesion`] is solid, and is not drawn as a pattern of single cells.
const SOLID: f64 = 0.7;

/// What the cells of a layer must be like.
pub(super) struct Brief<'a> {
    example: &'a Example,
    layer: &'a Layer,
    open: Mask,
    /// The rectangles in which its figures are symmetric.
    frames: Vec<Frame>,
    /// The cells that it may have.
    free: Mask,
    /// The cells of the layer that it lies on.
    host: Option<Mask>,
    /// Whether the example has it on all of that layer.
    covers_host: bool,
    /// The cells of the first layer, unless it is that one.
    main: Option<Mask>,
    /// About how many cells it should have.
    size: f64,
    load: f64,
}

impl<'a> Brief<'a> {
    /// The brief for the layer that follows those which were `drawn` on the `open` cells. A larger
    /// `load` asks for a harder level.
    pub(super) fn new(example: &'a Example, open: Mask, drawn: &[Mask], load: f64) -> Self {
        let (level, layer) = (example.level(), &example.layers[drawn.len()]);
        let (mut free, mut host, mut covers_host) = (open, None, false);
        for (earlier, &cells) in example.layers.iter().zip(drawn) {
            match (earlier.cells & layer.cells).count() {
                0 => free = free - cells,
                shared if 2 * shared > layer.cells.count() => {
                    (host, covers_host) = (Some(cells), earlier.cells == layer.cells);
                }
                _ => {}
            }
        }
        // Rooms, portals and the row where tiles come in stay free of it, if they were.
        let rooms = example.frames.iter().map(|it| it.mask()).filter(|it| it.meets(layer.cells));
        let frames =
            Vec::from_iter(rooms.filter(|it| it.meets(open)).map(|it| (it & open).bounds()));
        free = free & frames.iter().map(|frame| frame.mask()).sum();
        if layer.blocks(level) && !layer.cells.meets(example.anchors) {
            let anchors = example.anchors.cells();
            let anchors = anchors.filter_map(|cell| anchors::moved(cell, example.ground, open));
            free = free - frames.iter().fold(anchors.collect(), |all, frame| frame.mirrored(all));
        }
        if layer.blocks(level) && layer.cells.bounds().top > 0 {
            free = free - frames.iter().map(|frame| frame.select(|row, _| row == 0)).sum();
        }

        let kind = layer.piece().map(|piece| piece.kind);
        let goal = level.goals().iter().map(|it| it.0).find(|goal| goal.subject() == kind);
        let growth = match (goal.filter(|_| kind.is_some()), &layer.matter) {
            (Some(Goal::Floor(_)), _) => 1.0 / load.sqrt(),
            (Some(_), _) | (_, Matter::Filling(_)) => load.sqrt(),
            _ => 1.0,
        };
        let (before, share) = (layer.cells.count() as f64, |it| it * open.count() as f64);
        let most = if layer.blocks(level) { share(MOST_BLOCKED).max(before) } else { share(1.0) };
        let size = (before * growth).min(most);
        Self {
            example,
            layer,
            open,
            frames,
            free,
            host,
            covers_host,
            main: drawn.first().copied(),
            size,
            load,
        }
    }

    /// Cells for a layer of things that take one cell each.
    pub(super) fn cells(&self, random: &mut Random) -> Option<Mask> {
        if self.covers_host {
            return self.host.filter(|&host| (host - self.free).is_empty());
        }
        let follows = random.chance(match (self.host, self.main) {
            (Some(_), _) => 80,
            (_, Some(_)) => 60,
            _ => 12,
        });
        let mut relatives = if follows { self.relatives() } else { Vec::new() };
        random.shuffle(&mut relatives);
        let relative = relatives.into_iter().find_map(|cells| self.fitted(cells, 0.5));
        relative.or_else(|| {
            (0..MOTIFS).find_map(|_| {
                let motif = random.pick(&Motif::WEIGHTED);
                (0..SIZES).find_map(|_| self.fitted(self.figure(motif, random)?, 0.3))
            })
        })
    }

    /// The cells of each of several pieces of this `size`.
    pub(super) fn large_pieces(&self, size: [u8; 2], random: &mut Random) -> Option<Vec<Mask>> {
        let (room, size) = (self.host.unwrap_or(self.free) & self.free, size.map(usize::from));
        let leeway = (0.3 * self.size).max((size[0] * size[1]) as f64);
        (0..MOTIFS * SIZES).find_map(|_| {
            let seed = random.bits();
            let each = self.frames.iter().map(|&it| formation(it, size, &mut Random::new(seed)));
            let pieces = each.collect::<Option<Vec<_>>>()?.concat();
            let cells: Mask = pieces.iter().copied().sum();
            let suits = !cells.is_empty()
                && (cells - room).is_empty()
                && cells.count() == pieces.len() * size[0] * size[1]
                && (cells.count() as f64 - self.size).abs() <= leeway
                && self.has_height(cells)
                && self.keeps_order(cells);
            suits.then_some(pieces)
        })
    }

    /// Rings or straight lines for a conveyor, each of which is one track.
    pub(super) fn tracks(&self, random: &mut Random) -> Option<Vec<Mask>> {
        (0..MOTIFS * SIZES).find_map(|_| {
            let motif = random.pick(&[Motif::Ring, Motif::Band, Motif::Stripes, Motif::Pillar]);
            let cells = in_each(&self.frames, random, |it, random| motif.figure(it, random))?;
            let is_thin = |part: &Mask| {
                let bounds = part.bounds();
                *part == bounds.mask().rim() && bounds.rows.min(bounds.cols) != 2
            };
            let fits = (cells - self.free).is_empty() && self.has_size(cells, 0.5);
            fits.then(|| cells.parts()).filter(|parts| parts.iter().all(is_thin))
        })
    }

    /// The shapes that follow from the layer beneath, from the main one, or from the outline.
    fn relatives(&self) -> Vec<Mask> {
        let lowest = |cells: Mask, rows: isize| cells - cells.shifted(-rows, 0);
        match (self.host, self.main) {
            (Some(host), _) => {
                let inner = host.core();
                let top = host - host.shifted(1, 0);
                vec![host, inner, inner.core(), host.rim(), inner.rim(), top, lowest(host, 1)]
            }
            (_, Some(main)) => {
                let outside = (self.open - main).parts().into_iter();
                let inside = outside.filter(|&part| (part.neighbors() - part - main).is_empty());
                let inside = inside.sum::<Mask>();
                let around = [main.neighbors(), main.padded(), main.shifted(-1, 0)];
                let around = around.map(|cells| (cells & self.open) - main - inside);
                [inside, inside.core()].into_iter().chain(around).collect()
            }
            _ => {
                let (open, inner) = (self.open, self.open.core());
                let floor = |rows| lowest(open, rows) & self.lower_half();
                vec![
                    open,
                    open.rim(),
                    inner,
                    inner.rim(),
                    inner.core(),
                    floor(1),
                    floor(2),
                    floor(3),
                ]
            }
        }
    }

    fn lower_half(&self) -> Mask {
        self.frames.iter().map(|frame| frame.select(|row, _| 2 * row >= frame.rows)).sum()
    }

    /// A figure of `motif`. For a large layer it may have a second one beside it, or be what is left
    /// of the board without it.
    fn figure(&self, motif: Motif, random: &mut Random) -> Option<Mask> {
        let draw = |motif: Motif, random: &mut Random| {
            in_each(&self.frames, random, |frame, random| motif.figure(frame, random))
        };
        let figure = draw(motif, random)?;
        if self.size > 0.5 * self.open.count() as f64 && random.chance(40) {
            return Some(self.open - figure);
        }
        if self.size >= 16.0 && self.host.is_none() && random.chance(40) {
            let accent = draw(random.pick(&[Motif::Wedge, Motif::Bracket, Motif::Band]), random)?;
            return (!accent.padded().meets(figure)).then_some(figure | accent);
        }
        Some(figure)
    }

    /// The part of `figure` that the layer may have, if that still is the figure and suits the layer.
    /// Its size may be off by the share `leeway`.
    fn fitted(&self, figure: Mask, leeway: f64) -> Option<Mask> {
        let on_board = figure & self.open;
        let cells = on_board & self.host.unwrap_or(self.open) & self.free;
        let is_filling = matches!(self.layer.matter, Matter::Filling(_));
        let is_whole = match is_filling {
            true => {
                6 * on_board.count() >= 5 * figure.count()
                    && (cells == on_board || self.host.is_some())
            }
            false => cells == figure,
        };
        let is_alike = match self.layer.cells.cohesion() {
            SOLID.. if self.size > 4.0 => cells.cohesion() == 1.0,
            0.0 if !is_filling => cells.cohesion() == 0.0 || cells.count() == 2,
            _ => cells == figure || cells.cohesion() == 1.0,
        };
        let suits = is_whole
            && is_alike
            && self.has_size(cells, leeway)
            && self.has_height(cells)
            && self.keeps_order(cells);
        suits.then_some(cells)
    }

    fn has_size(&self, cells: Mask, leeway: f64) -> bool {
        let least = match &self.layer.matter {
            Matter::Filling(pieces) => pieces.len().min(4),
            Matter::Tokens(pieces) if pieces.iter().any(|it| it.state.color.is_some()) => {
                pieces.len()
            }
            _ => 1,
        };
        let (count, leeway) = (cells.count(), (leeway * self.size).max(1.0));
        count >= least && (count as f64 - self.size.max(least as f64)).abs() <= leeway
    }

    /// A layer that lay well above the first one, or well below it, does so again.
    fn keeps_order(&self, cells: Mask) -> bool {
        let before = self.layer.cells.mean_row() - self.example.layers[0].cells.mean_row();
        self.main.is_none_or(|main| {
            before.abs() < 1.5 || before * (cells.mean_row() - main.mean_row()) > 0.0
        })
    }

    /// What travels to an exit starts about as far from it, and what blocks does not crowd the top.
    fn has_height(&self, cells: Mask) -> bool {
        let (level, before, now) =
            (self.example.level(), self.layer.cells.mean_row(), cells.mean_row());
        match self.layer.piece().map(|piece| level.traits(piece.kind)) {
            Some(traits) if traits.leaves == Leaving::Exit => {
                (now - before).abs() <= 2.0 / self.load.clamp(0.5, 1.0)
                    && cells.bounds().rows <= self.layer.cells.bounds().rows + 1
            }
            Some(traits) if traits.placement == Placement::Under || traits.falls => true,
            _ => now >= before.min(0.4 * level.layout().rows() as f64),
        }
    }
}
