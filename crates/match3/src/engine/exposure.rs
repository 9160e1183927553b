//! What a swap does to tiles and pieces, worked out from sets of cells without playing it.
//!
//! This follows runs, stripes, bombs and color bombs. For propellers, two special tiles that pair, and
//! the rules of pieces it gives up, and the caller plays the swap on a copy.

use std::ops::{BitOr, Index, IndexMut};

use super::bits::Bits;
use super::blast::{commonest, swept_by};
use super::preview::{Preview, Previews};
use super::swaps::Swaps;
use super::tiles::Tiles;

/// The pieces that lose a layer in a run, beside one, and in a blast.
#[derive(Clone, Copy)]
pub(crate) struct Wear<const W: usize> {
    pub(crate) within: Bits<W>,
    pub(crate) beside: Bits<W>,
    pub(crate) blasted: Bits<W>,
}

/// One sort of effect that a swap has on cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hit {
    /// The piece on the floor loses a layer.
    Under,
    /// The piece above the floor loses one.
    Top,
    /// The tile vanishes.
    Gone,
    /// A run or a blast goes through.
    Reached,
}

/// The cells of each [`Hit`] in the first stage of a swap. What the swap moves is where it was before.
#[derive(Clone, Copy)]
pub(crate) struct Hits<const W: usize>(pub(super) [Bits<W>; 4]);

impl<const W: usize> Hits<W> {
    pub(super) const NONE: Self = Self([Bits::NONE; 4]);
}

impl<const W: usize> Index<Hit> for Hits<W> {
    type Output = Bits<W>;

    #[inline(always)]
    fn index(&self, hit: Hit) -> &Bits<W> {
        &self.0[hit as usize]
    }
}

impl<const W: usize> IndexMut<Hit> for Hits<W> {
    #[inline(always)]
    fn index_mut(&mut self, hit: Hit) -> &mut Bits<W> {
        &mut self.0[hit as usize]
    }
}

/// Some cells, by where a swap that sets off no special tile must be to hit them.
#[derive(Clone, Copy)]
pub(crate) struct Targets<const W: usize> {
    /// Those that must be among the tiles of its runs, among the cells of its runs, or beside them.
    tiles: Bits<W>,
    cells: Bits<W>,
    beside: Bits<W>,
}

impl<const W: usize> Targets<W> {
    pub(crate) const NONE: Self = Self { tiles: Bits::NONE, cells: Bits::NONE, beside: Bits::NONE };

    #[inline(always)]
    pub(crate) fn hit_by(&self, swap: &Preview<W>) -> Bits<W> {
        (swap.tiles & self.tiles) | (swap.cells & self.cells) | (swap.beside & self.beside)
    }
}

impl<const W: usize> BitOr for Targets<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        let Self { tiles, cells, beside } = other;
        Self { tiles: self.tiles | tiles, cells: self.cells | cells, beside: self.beside | beside }
    }
}

/// How the cells of a board at rest answer runs and blasts.
pub(crate) struct Exposure<const W: usize> {
    /// The tiles that can match, and whether a square of them does.
    pub(crate) tiles: Tiles<W>,
    pub(super) squares: bool,
    pub(super) colors: u8,
    /// The tiles, and all cells, that have no piece above the floor.
    pub(crate) bare: Bits<W>,
    pub(super) uncovered: Bits<W>,
    /// The cells whose swaps can be worked out here. Any other swap must be played.
    pub(crate) loose: Bits<W>,
    /// The tiles that vanish in a run, and those that vanish in a blast.
    pub(super) vanishing: [Bits<W>; 2],
    pub(crate) under: Wear<W>,
    pub(crate) top: Wear<W>,
    pub(crate) specials: Bits<W>,
    /// The special tiles that pair with any tile.
    pub(super) wild: Bits<W>,
    /// The special tiles whose blast cannot be worked out here.
    pub(super) unforeseen: Bits<W>,
    pub(super) color_bombs: Bits<W>,
    /// The hits that have further effects, such as setting off a rule. A swap with one must be played.
    pub(crate) eventful: Hits<W>,
}

impl<const W: usize> Exposure<W> {
    /// Where a run must be for a `hit` on one of `cells`.
    #[inline(always)]
    pub(crate) fn targets(&self, hit: Hit, cells: Bits<W>) -> Targets<W> {
        let (under, top, vanishing) = (&self.under, &self.top, cells & self.vanishing[0]);
        match hit {
            Hit::Under => Targets {
                tiles: Bits::NONE,
                cells: vanishing & under.within,
                beside: cells & under.beside & self.uncovered,
            },
            Hit::Top => {
                Targets { tiles: cells & top.within, cells: Bits::NONE, beside: cells & top.beside }
            }
            Hit::Gone => Targets { tiles: vanishing, ..Targets::NONE },
            Hit::Reached => Targets { cells, ..Targets::NONE },
        }
    }

    /// The cells that a quiet swap may move, and what its runs must not hit. Such a swap sets off
    /// nothing, so [`Exposure::targets`] tell all that it does.
    #[inline(always)]
    pub(crate) fn quiet(&self) -> (Bits<W>, Targets<W>) {
        let of = |hit: Hit| self.targets(hit, self.eventful[hit]);
        let tiles = Targets { tiles: self.specials | self.eventful[Hit::Gone], ..Targets::NONE };
        (self.loose & !self.wild, of(Hit::Under) | of(Hit::Top) | of(Hit::Reached) | tiles)
    }

    /// The previews of all swaps, and those swaps of two of the `cells` that make just one line of
    /// three, which hits none of the `targets`.
    #[inline(always)]
    pub(crate) fn previews(&self, targets: Targets<W>, cells: Bits<W>) -> (Previews<W>, Swaps<W>) {
        let places = targets.cells | targets.beside.with_neighbors();
        let (previews, missing) =
            Previews::new(&self.tiles, self.squares, !(targets.tiles | places));
        (previews, missing.within(cells & !places))
    }

    /// The tiles that stay when they are matched.
    #[inline(always)]
    pub(crate) fn staying(&self) -> Targets<W> {
        Targets { tiles: self.tiles.open & !self.vanishing[0], ..Targets::NONE }
    }

    /// The cells in which the `hits` of a swap have further effects.
    #[inline(always)]
    pub(crate) fn events(&self, swap: &Preview<W>, hits: &Hits<W>) -> Bits<W> {
        let of = |hit: Hit| hits[hit] & self.eventful[hit];
        let tiles = (hits[Hit::Gone] | swap.tiles) & self.eventful[Hit::Gone];
        of(Hit::Under) | of(Hit::Top) | of(Hit::Reached) | tiles
    }

    /// The pieces that leave a hole if they go: all but those whose tile stays.
    #[inline(always)]
    pub(crate) fn hole_makers(&self) -> Bits<W> {
        !self.tiles.open | self.vanishing[0] | self.vanishing[1]
    }

    #[inline(always)]
    pub(crate) fn is_wild(&self, swap: &Preview<W>) -> bool {
        (swap.pair & self.wild).any()
    }

    /// The hits of a swap, and how many stripes, bombs and color bombs it sets off.
    #[inline(always)]
    pub(crate) fn of_blasts(&self, swap: &Preview<W>) -> Option<(Hits<W>, [u32; 3])> {
        let Preview { pair, cells, beside, .. } = *swap;
        if (pair & !(self.loose & self.bare)).any() || !(pair & !self.specials).any() {
            return None;
        }
        // From here on, the two tiles have changed places.
        let (sideways, upright) = (self.tiles.sideways, self.tiles.upright);
        let (sideways, upright) = (sideways.exchanged(pair), upright.exchanged(pair));
        let (mut struck, mut spent) = (Bits::NONE, Bits::NONE);
        let color_bombs = self.color_bombs.exchanged(pair);
        if self.is_wild(swap) {
            (struck, spent) =
                (pair | self.tiles.of_color(self.tiles.color_at(pair)), pair & color_bombs);
        }
        let mut gone = cells & self.vanishing[0];
        loop {
            gone |= struck & self.vanishing[1];
            let wave = gone & (sideways | upright | color_bombs) & !spent;
            if !wave.any() {
                break;
            }
            (struck, spent) = (struck | swept_by(wave & sideways, wave & upright), spent | wave);
            if (wave & color_bombs).any() {
                struck |= commonest(&self.tiles, self.colors).exchanged(pair);
            }
        }
        let worn =
            |it: &Wear<W>| (cells & it.within) | (beside & it.beside) | (struck & it.blasted);
        let under = worn(&self.under) & (gone | self.uncovered);
        let hits = Hits([under, worn(&self.top), gone.exchanged(pair), cells | struck]);
        let count = |sort: Bits<W>| (spent & sort).count();
        let fired = [count(sideways ^ upright), count(sideways & upright), count(color_bombs)];
        (!(hits[Hit::Gone] & self.unforeseen).any()).then_some((hits, fired))
    }
}
