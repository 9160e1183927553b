//! The tier for levels with no more than jelly and crates, where every open cell holds a tile.

mod amounts;
mod fall;
mod play;

use std::hash::{Hash, Hasher};

use amounts::Amounts;
use gridplay_core::Random;

use super::bits::Bits;
use super::common::{Common, Engine};
use super::deal::Deal;
use super::exposure::{Exposure, Hits, Wear};
use super::full::KindSet;
use super::kernel::{Kernel, Portable, enter};
use super::layers::Layers;
use super::refill::Palette;
use super::runs::Runs;
use super::swaps::Swaps;
use super::tiles::Tiles;
use super::watch::{Recorder, Unwatched};
use crate::level::{Flow, Rules};
use crate::spec::FallRule;
use crate::{Goal, Level, Piece, Placement, Preset, Progress, Special, Square, Tile};

/// A game in this tier. It holds no pointer, so that a bot can try a move on a plain copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Classic<const W: usize> {
    pub(crate) common: Common<W>,
    pub(crate) tiles: Tiles<W>,
    pub(crate) crates: Layers<W, 2>,
    pub(crate) left: Amounts,
    jelly: Layers<W, 2>,
    needed: Amounts,
    palette: Palette,
    /// Bit c is set if color c is to be collected.
    wanted_colors: u16,
    /// Whether there are goals, crates or jelly: plain levels skip all three.
    has_extras: bool,
}

/// Whether this tier plays `level` exactly as the full one would.
///
/// Every field of the level is named here, so that a new rule does not compile until it is either
/// played by this tier or sent to the full one.
pub(super) fn can_play(level: &Level) -> bool {
    let Level {
        name: _,
        stars: _,
        meta: _,
        rules,
        layout,
        vacant,
        weights,
        kinds,
        flow,
        drops,
        goals,
        // A level that uses any of these is extended.
        rules_spec: _,
        ruleset: _,
        settles: _,
        scatters: _,
        least: _,
        most: _,
        acts: _,
        tracks: _,
        own_exits: _,
        all_exits: _,
    } = level;
    let Rules {
        rows: _,
        cols: _,
        moves: _,
        own_limit: _,
        move_left: _,
        format: _,
        colors: _,
        specials: _,
        propellers,
    } = rules;
    // Neither jelly nor a crate leaves at an exit, and the last two matter only with portals.
    let Flow { fall, spawners, exits: _, portals, lanes, depths: _, slides_back: _ } = flow;

    let has_few_layers = |piece: &Piece| piece.layers <= 3;
    let is_playable = |square: &Square| match square {
        Square::Gap | Square::Empty => true,
        Square::Piece(piece) => has_few_layers(piece),
        Square::Tile(tile) => match tile.special() {
            None | Some(Special::Stripe | Special::Bomb | Special::ColorBomb) => true,
            Some(Special::Propeller) => false,
        },
    };
    let is_whole_column = |lane: &Vec<_>| {
        spawners.contains(&lane[0])
            && spawners.iter().filter(|cell| cell.col == lane[0].col).count() == 1
    };
    *kinds == [Preset::Jelly.kind(), Preset::Crate.kind()]
        && !super::full::is_extended(level)
        && layout.squares.values().iter().all(is_playable)
        && layout.cells().flat_map(|cell| layout.stack(cell)).all(has_few_layers)
        && Amounts::new(goals).is_some()
        && !propellers
        && (weights.is_empty() && drops.is_empty() && vacant.is_empty())
        && (*fall == FallRule::Straight && portals.is_empty())
        && lanes.iter().all(is_whole_column)
}

impl<const W: usize> Classic<W> {
    pub(super) fn new(level: &Level) -> Self {
        let (mut tiles, mut crates, mut jelly) =
            (Tiles::empty(Bits::NONE), Layers::NONE, Layers::NONE);
        let Level { rules, layout, .. } = level;
        for cell in layout.cells() {
            let bit = Bits::of(cell, rules.rows);
            jelly.lay(bit, layout.under(cell).map_or(0, |piece| piece.layers));
            match layout.squares[cell] {
                Square::Gap => {}
                Square::Piece(piece) => crates.lay(bit, piece.layers),
                Square::Empty => tiles.open |= bit,
                Square::Tile(tile) => {
                    tiles.open |= bit;
                    tiles.put(bit, tile);
                }
            }
        }
        let needed = Amounts::new(&level.goals).unwrap_or_default();
        let wanted = (1..=rules.colors).filter(|&color| needed.get(Goal::Collect(color)) > 0);
        Self {
            common: Common::new(level),
            tiles,
            crates,
            left: needed,
            jelly,
            needed,
            palette: Palette::new(rules.colors),
            wanted_colors: wanted.map(|color| 1 << color).sum(),
            has_extras: level.has_goals() || (crates.cells() | jelly.cells()).any(),
        }
    }

    /// The colors to collect.
    #[inline(always)]
    pub(crate) fn wanted_colors(&self) -> impl Iterator<Item = u8> {
        KindSet(self.wanted_colors)
    }

    #[inline(always)]
    pub(crate) fn exposure(&self) -> Exposure<W> {
        let (tiles, jelly, crates) = (self.tiles, self.jelly.cells(), self.crates.cells());
        Exposure {
            tiles,
            squares: false,
            colors: self.common.rules.colors,
            bare: tiles.open,
            uncovered: tiles.open,
            loose: tiles.open,
            vanishing: [tiles.open; 2],
            under: Wear { within: jelly, beside: Bits::NONE, blasted: jelly },
            top: Wear { within: Bits::NONE, beside: crates, blasted: crates },
            specials: tiles.specials(),
            wild: tiles.color_bombs(),
            unforeseen: Bits::NONE,
            color_bombs: tiles.color_bombs(),
            eventful: Hits::NONE,
        }
    }

    fn jelly_on(&self, cell: Bits<W>) -> Piece {
        Piece::new(Piece::JELLY, Placement::Under, self.jelly.get(cell))
    }

    fn crate_on(&self, cell: Bits<W>) -> Piece {
        Piece::crate_of(self.crates.get(cell))
    }
}

impl<const W: usize> Engine<W> for Classic<W> {
    #[inline(always)]
    fn common(&self) -> &Common<W> {
        &self.common
    }

    #[inline(always)]
    fn common_mut(&mut self) -> &mut Common<W> {
        &mut self.common
    }

    #[inline(always)]
    fn deal(&mut self, kernel: impl Kernel, random: Random) {
        self.start(kernel, random);
    }

    #[inline(always)]
    fn play(&mut self, kernel: impl Kernel, pair: Bits<W>) {
        // Boards of the usual size get two compiled copies of the move, so that
        // a level without specials does not test for them.
        let specials = self.common.rules.specials;
        if const { W > 2 } {
            enter!(kernel, self.play_as(specials, kernel, pair, &mut Unwatched));
        } else if specials {
            enter!(kernel, self.play_as(true, kernel, pair, &mut Unwatched));
        } else {
            enter!(kernel, self.play_as(false, kernel, pair, &mut Unwatched));
        }
    }

    fn record(&mut self, pair: Bits<W>, recorder: &mut Recorder) {
        self.play_as(self.common.rules.specials, Portable, pair, recorder);
    }

    fn goals(&self) -> impl Iterator<Item = Progress> {
        let progress =
            |(goal, needed)| Progress { goal, done: needed - self.left.get(goal), needed };
        self.needed.iter().map(progress)
    }

    #[inline(always)]
    fn goals_are_met(&self) -> bool {
        self.common.has_goals && self.left.is_zero()
    }

    fn goal_cells(&self, goal: Goal) -> Bits<W> {
        self.jelly.cells().when(goal == Goal::Clear(Piece::JELLY))
            | self.crates.cells().when(goal == Goal::Clear(Piece::CRATE))
    }

    fn contents(&self, cell: Bits<W>, pieces: &mut Vec<Piece>) -> Square {
        pieces.clear();
        pieces.extend([self.jelly_on(cell), self.crate_on(cell)].iter().filter(|it| it.layers > 0));
        match self.crate_on(cell) {
            _ if (self.tiles.open & cell).any() => Square::Tile(self.tiles.get(cell)),
            Piece { layers: 0, .. } => Square::Gap,
            piece => Square::Piece(piece),
        }
    }

    #[inline(always)]
    fn tiles(&self) -> &Tiles<W> {
        &self.tiles
    }

    fn propellers(&self) -> Bits<W> {
        Bits::NONE
    }

    fn layers_of(&self, kind: u8) -> [Bits<W>; 3] {
        let [low, high] = if kind == Piece::JELLY { self.jelly.0 } else { self.crates.0 };
        [low, high, Bits::NONE]
    }

    fn hash_board(&self, hasher: &mut impl Hasher) {
        (self.tiles, self.crates, self.jelly).hash(hasher);
    }
}

impl<const W: usize> Deal<W> for Classic<W> {
    #[inline(always)]
    fn loose(&self) -> Bits<W> {
        self.tiles.open
    }

    fn specials(&self) -> Bits<W> {
        self.tiles.specials()
    }

    fn tile(&self, cell: Bits<W>) -> Tile {
        self.tiles.get(cell)
    }

    fn put(&mut self, cell: Bits<W>, tile: Tile) {
        self.tiles.put(cell, tile);
    }

    fn exchange(&mut self, pair: Bits<W>) {
        self.tiles.exchange(pair, true);
    }

    #[inline(always)]
    fn redraw(&mut self, kernel: impl Kernel, cells: Bits<W>) {
        self.tiles.remove(cells);
        self.tiles.refill(kernel, cells, self.palette, &mut self.common.random);
    }

    #[inline(always)]
    fn runs(&self) -> Runs<W> {
        Runs::find(&self.tiles)
    }

    #[inline(always)]
    fn find_moves(&mut self) -> bool {
        self.common.swaps = Swaps::find(&self.tiles, self.common.rules.specials);
        self.common.swaps.any()
    }
}
