//! The tiles that each legal swap would match, found without playing it.
//!
//! A swap can complete a line of three in eight *ways*, and a square in four. The swaps that do so
//! are found for all cells at once, a way at a time. What one swap matches is the union of its
//! ways' cells, which a table has.

use super::bits::Bits;
use super::swaps::{Slot, Swaps};
use super::tiles::Tiles;
use crate::Special;

/// A cell, as the rows above another and the columns to its right.
type Offset = (isize, isize);

/// What one swap matches, before anything falls.
#[derive(Clone, Copy)]
pub(crate) struct Preview<const W: usize> {
    pub(crate) pair: Bits<W>,
    /// The cells of its runs, and those in which their tiles are before the swap.
    pub(crate) cells: Bits<W>,
    pub(crate) tiles: Bits<W>,
    /// The other cells that share a side with a run.
    pub(crate) beside: Bits<W>,
    /// Bit n is set if it matches in way n.
    ways: usize,
}

impl<const W: usize> Preview<W> {
    /// The same swap as a pairing, in which no run counts.
    #[inline(always)]
    pub(crate) fn without_runs(&self) -> Self {
        Self { pair: self.pair, cells: Bits::NONE, tiles: Bits::NONE, beside: Bits::NONE, ways: 0 }
    }

    /// Whether it matches more than one line of three.
    #[inline(always)]
    pub(crate) fn is_large(&self) -> bool {
        self.ways & (self.ways.wrapping_sub(1) | !0 << LINES) != 0
    }

    /// The special tiles that the usual rules leave on the two cells, the lower or left one first.
    #[inline(always)]
    pub(crate) fn made(&self) -> [Option<Special>; 2] {
        [MADE[self.ways >> 1 & EVEN_WAYS], MADE[self.ways & EVEN_WAYS]]
    }

    /// The cells on which they lie.
    #[inline(always)]
    pub(crate) fn made_cells(&self) -> Bits<W> {
        let ([first, second], cell) = (self.made(), self.pair.first());
        cell.when(first.is_some()) | (self.pair ^ cell).when(second.is_some())
    }
}

/// The ways of the lower or left tile.
const EVEN_WAYS: usize = 0x555;

/// What each set of even ways leaves.
static MADE: [Option<Special>; EVEN_WAYS + 1] = {
    let (mut made, mut ways) = ([None; EVEN_WAYS + 1], 0);
    while ways <= EVEN_WAYS {
        let (is_ahead, across) = (ways & 1 == 1, (ways & 0b101_0100).count_ones());
        made[ways] = match across {
            3 => Some(Special::ColorBomb),
            1 | 2 if is_ahead => Some(Special::Bomb),
            2 => Some(Special::Stripe),
            _ if ways >> LINES != 0 => Some(Special::Propeller),
            _ => None,
        };
        ways += 1;
    }
    made
};

/// The ways in which the swaps of a board match: first the upright swaps, then the sideways ones.
pub(crate) struct Previews<const W: usize> {
    ways: [[Bits<W>; WAYS]; 2],
    squares: bool,
}

impl<const W: usize> Previews<W> {
    /// For these `tiles`, of which `squares` may match too. It also finds the swaps that match just one
    /// line of three, with all three among the `chosen` tiles.
    #[inline(always)]
    pub(crate) fn new(tiles: &Tiles<W>, squares: bool, chosen: Bits<W>) -> (Self, Swaps<W>) {
        let (likeness, mut ways) = (Likeness::new(tiles), [[Bits::NONE; WAYS]; 2]);
        let upright = likeness.find_ways(&mut ways[0], false, squares, chosen);
        let sideways = likeness.find_ways(&mut ways[1], true, squares, chosen);
        (Self { ways, squares }, Swaps { upright, sideways })
    }

    #[inline(always)]
    pub(crate) fn of(&self, Slot { turn, index, .. }: Slot) -> Preview<W> {
        let (by_way, word, bit) = (&self.ways[turn], index / 64 % W, index % 64);
        let has = |ways: usize, way: usize| 2 * ways + (by_way[way].0[word] >> bit & 1) as usize;
        let squares = if self.squares { (LINES..WAYS).rev().fold(0, has) } else { 0 };
        let ways = (0..LINES).rev().fold(squares, has);

        let pair = Figure::ALL[turn * 256 + index % 256].cells;
        let Figure { mut cells, mut beside } = Figure::of_first_way(turn, index, ways);
        let (mut tiles, mut more) = (cells ^ pair, ways & ways.wrapping_sub(1));
        while more != 0 {
            let next = Figure::of_first_way(turn, index, more);
            (cells, tiles) = (cells | next.cells, tiles | (next.cells ^ pair));
            (beside, more) = ((beside | next.beside) & !cells, more & (more - 1));
        }
        Preview { pair, cells, tiles, beside, ways }
    }
}

/// The ways below this number make a line, and those from it to [`WAYS`] a square.
const LINES: usize = 8;
const WAYS: usize = 12;

/// The tiles that must be alike for one `way`, seen from the lower or left cell of the swap. The
/// first is the one that moves, and each is near the next. A line has its last tile twice.
const fn chain(way: usize, is_sideways: bool) -> [Offset; 4] {
    const STEPS_UP: [[Offset; 4]; WAYS / 2] = [
        [(0, 0), (2, 0), (3, 0), (3, 0)],
        [(0, 0), (1, -1), (1, -2), (1, -2)],
        [(0, 0), (1, -1), (1, 1), (1, 1)],
        [(0, 0), (1, 1), (1, 2), (1, 2)],
        [(0, 0), (1, -1), (2, -1), (2, 0)],
        [(0, 0), (1, 1), (2, 1), (2, 0)],
    ];
    let (mut chain, mut link) = (STEPS_UP[way / 2], 0);
    while link < 4 {
        let (ahead, aside) = chain[link];
        // In every other way it is the upper or right tile that moves.
        let ahead = if way % 2 == 1 { 1 - ahead } else { ahead };
        chain[link] = if is_sideways { (aside, ahead) } else { (ahead, aside) };
        link += 1;
    }
    chain
}

/// For each of these offsets, the tiles whose color is that of the tile so far away.
struct Likeness<const W: usize>([Bits<W>; 6]);

impl<const W: usize> Likeness<W> {
    #[inline(always)]
    fn new(tiles: &Tiles<W>) -> Self {
        let (straight, skipping) =
            ([tiles.alike(1, 0), tiles.alike(0, 1)], [tiles.alike(2, 0), tiles.alike(0, 2)]);
        Self([
            straight[0],
            straight[1],
            skipping[0],
            skipping[1],
            tiles.alike(1, 1),
            tiles.alike(-1, 1),
        ])
    }

    /// Writes to `all`, for each way, the swaps of one direction that match in it. Returns those that
    /// match just one line, of `chosen` tiles.
    #[inline(always)]
    fn find_ways(
        &self,
        all: &mut [Bits<W>; WAYS],
        is_sideways: bool,
        squares: bool,
        chosen: Bits<W>,
    ) -> Bits<W> {
        let (mut some, mut large, mut found) = (Bits::NONE, Bits::NONE, Bits::NONE);
        // A loop would not be unrolled, and then the shifts would be worked out at run time.
        macro_rules! find {
            ($($way:literal)*) => {$(
                let chains = const { [chain($way, false), chain($way, true)] };
                let [a, b, c, d] = chains[usize::from(is_sideways)];
                let swaps = self.between(a, b) & self.between(b, c) & self.between(c, d);
                all[$way] = swaps;
                if $way < LINES {
                    large |= some & swaps;
                    some |= swaps;
                    found |= swaps & seen(chosen, a) & seen(chosen, b) & seen(chosen, c);
                } else {
                    large |= swaps;
                }
            )*};
        }
        find!(0 1 2 3 4 5 6 7);
        if squares {
            find!(8 9 10 11);
        }
        found & !large
    }

    /// The cells from which the tiles at `a` and `b` are alike.
    #[inline(always)]
    fn between(&self, a: Offset, b: Offset) -> Bits<W> {
        let (a, b) = if (a.1, a.0) <= (b.1, b.0) { (a, b) } else { (b, a) };
        let alike = match (b.0 - a.0, b.1 - a.1) {
            (0, 0) => return Bits::ALL,
            (1, 0) => self.0[0],
            (0, 1) => self.0[1],
            (2, 0) => self.0[2],
            (0, 2) => self.0[3],
            (1, 1) => self.0[4],
            _ => self.0[5],
        };
        seen(alike, a)
    }
}

/// The cells from which the one at `offset` is among `cells`.
#[inline(always)]
fn seen<const W: usize>(cells: Bits<W>, offset: Offset) -> Bits<W> {
    if offset == (0, 0) { cells } else { cells.at(offset.0, offset.1) }
}

/// A small shape on the board, and the cells that share a side with it.
#[derive(Clone, Copy)]
struct Figure<const W: usize> {
    cells: Bits<W>,
    beside: Bits<W>,
}

/// The rows and columns of each shape. The first two are those of a swap, and the last is empty.
const SHAPES: [(usize, usize); 6] = [(2, 1), (1, 2), (3, 1), (1, 3), (2, 2), (0, 0)];

impl<const W: usize> Figure<W> {
    /// Each shape, with its lower left corner on each bit.
    const ALL: &'static [Self; 256 * SHAPES.len()] = &{
        let mut all = [Self { cells: Bits::NONE, beside: Bits::NONE }; 256 * SHAPES.len()];
        let mut number = 0;
        while number < 256 * SHAPES.len() {
            let (index, (rows, cols)) = (number % 256, SHAPES[number / 256]);
            let cells = Bits::<W>::rectangle(index, (0, 0), rows, cols);
            let taller = Bits::<W>::rectangle(index, (-1, 0), rows + 2, cols);
            let (mut beside, mut word) = (Bits::<W>::rectangle(index, (0, -1), rows, cols + 2), 0);
            while word < W {
                beside.0[word] ^= taller.0[word];
                word += 1;
            }
            all[number] = Self { cells, beside };
            number += 1;
        }
        all
    };

    /// For each direction and way, what to add to the index of a swap's bit for its entry in
    /// [`Figure::ALL`]. Any further way leads to the empty shape.
    const OF_WAYS: [[u16; 16]; 2] = {
        let (mut all, mut number) = ([[5 * 256; 16]; 2], 0);
        while number < 2 * WAYS {
            let (turn, way) = (number / WAYS, number % WAYS);
            // The moving tile ends up where the one of the opposite way starts.
            let (cells, target) = (chain(way, turn == 1), chain(way ^ 1, turn == 1)[0]);
            let (mut corner, mut link) = (target, 1);
            while link < 4 {
                let (up, right) = cells[link];
                corner.0 = if up < corner.0 { up } else { corner.0 };
                corner.1 = if right < corner.1 { right } else { corner.1 };
                link += 1;
            }
            let shape = if way >= LINES { 4 } else { 2 + (cells[1].0 == target.0) as isize };
            all[turn][way] = (256 * shape + corner.0 + corner.1 * Bits::<W>::ROWS as isize) as u16;
            number += 1;
        }
        all
    };

    /// What the swap whose first cell has the bit at `index` matches in the first of some `ways`.
    #[inline(always)]
    fn of_first_way(turn: usize, index: usize, ways: usize) -> Self {
        let way = (ways | 1 << WAYS).trailing_zeros() as usize;
        Self::ALL[index % 256 + usize::from(Self::OF_WAYS[turn][way])]
    }
}
