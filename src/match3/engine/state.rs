//! The whole state of a game, and its conversions from and to plain values.

use super::bits::Bits;
use super::kernel::Portable;
use super::layers::Layers;
use super::refill::Palette;
use super::swaps::Swaps;
use super::tiles::Tiles;
use crate::grid::Grid;
use crate::match3::goal::Amounts;
use crate::match3::level::Rules;
use crate::match3::{Goal, Position, Square, Status, Swap};
use crate::{Cell, Random};

/// It holds no pointer, so that a copy is all that trying a move costs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::match3) struct State<const W: usize> {
    pub(super) tiles: Tiles<W>,
    pub(super) crates: Layers<W>,
    pub(super) jelly: Layers<W>,
    /// None once the game is over.
    pub(super) swaps: Swaps<W>,
    pub(super) palette: Palette,
    /// Bit c is set if color c is to be collected.
    pub(super) wanted_colors: u16,
    /// Whether there are goals, crates or jelly: plain levels skip all three.
    pub(super) has_extras: bool,
    pub(super) has_goals: bool,
    pub(in crate::match3) rules: Rules,
    pub(in crate::match3) random: Random,
    pub(in crate::match3) left: Amounts,
    pub(in crate::match3) moves: u32,
    pub(in crate::match3) cleared: u64,
    pub(in crate::match3) score: u64,
}

/// A state of the width that its level needs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "a box would make every clone allocate")]
pub(in crate::match3) enum AnyState {
    Narrow(State<2>),
    Wide(State<4>),
}

/// Evaluates `$work` with `$state` bound to the [`State`] inside an [`AnyState`].
macro_rules! with_state {
    ($any:expr, |$state:ident| $work:expr) => {
        match $any {
            $crate::match3::engine::AnyState::Narrow($state) => $work,
            $crate::match3::engine::AnyState::Wide($state) => $work,
        }
    };
}
pub(in crate::match3) use with_state;

impl AnyState {
    /// `position` as it is: its empty cells wait for a deal, and no swap is legal yet.
    pub(in crate::match3) fn new(rules: Rules, position: &Position) -> Self {
        let narrow = rules.rows <= Bits::<2>::ROWS
            && rules.cols <= Bits::<2>::COLS
            && rules.colors < 1 << Tiles::<2>::PLANES;
        match narrow {
            true => Self::Narrow(State::new(rules, position)),
            false => Self::Wide(State::new(rules, position)),
        }
    }
}

impl<const W: usize> State<W> {
    pub(super) fn new(rules: Rules, position: &Position) -> Self {
        let (mut tiles, mut crates, mut jelly) =
            (Tiles::empty(Bits::NONE), Layers::NONE, Layers::NONE);
        for cell in position.cells() {
            let bit = Bits::of(cell, rules.rows);
            jelly.lay(bit, position.jelly[cell]);
            match position.squares[cell] {
                Square::Gap => {}
                Square::Crate(layers) => crates.lay(bit, layers),
                Square::Empty => tiles.open |= bit,
                Square::Tile(tile) => {
                    tiles.open |= bit;
                    tiles.put(bit, tile);
                }
            }
        }
        let wanted = (1..=rules.colors).filter(|&color| rules.goals.get(Goal::Collect(color)) > 0);
        let has_goals = !rules.goals.is_zero();
        Self {
            tiles,
            crates,
            jelly,
            swaps: Swaps::NONE,
            palette: Palette::new(rules.colors),
            wanted_colors: wanted.map(|color| 1 << color).sum(),
            has_extras: has_goals || (crates.cells() | jelly.cells()).any(),
            has_goals,
            rules,
            random: Random::new(0),
            left: rules.goals,
            moves: 0,
            cleared: 0,
            score: 0,
        }
    }

    pub(in crate::match3) fn position(&self) -> Position {
        let Rules { rows, cols, .. } = self.rules;
        let square = |cell: Cell| match Bits::of(cell, rows) {
            bit if (self.tiles.open & bit).any() => Square::Tile(self.tiles.get(bit)),
            bit if (self.crates.cells() & bit).any() => Square::Crate(self.crates.get(bit)),
            _ => Square::Gap,
        };
        Position {
            squares: Grid::from_fn(rows, cols, square),
            jelly: Grid::from_fn(rows, cols, |cell| self.jelly.get(Bits::of(cell, rows))),
        }
    }

    #[inline(always)]
    pub(in crate::match3) fn is_playing(&self) -> bool {
        self.swaps.any()
    }

    #[inline(always)]
    pub(super) fn goals_are_met(&self) -> bool {
        self.has_goals && self.left.is_zero()
    }

    pub(in crate::match3) fn status(&self) -> Status {
        let out_of_moves = self.moves >= self.rules.moves;
        if self.is_playing() {
            Status::Playing
        } else if self.goals_are_met() || (out_of_moves && !self.has_goals) {
            Status::Won
        } else if out_of_moves {
            Status::Lost
        } else {
            Status::Stuck
        }
    }

    pub(in crate::match3) fn swaps(&self) -> impl Iterator<Item = Swap> {
        (0..self.swaps.count()).filter_map(|n| self.swap_of(self.swaps.nth(Portable, n)))
    }

    pub(in crate::match3) fn swap_of(&self, pair: Bits<W>) -> Option<Swap> {
        let mut cells = pair.cells(self.rules.rows);
        Swap::new(cells.next()?, cells.next()?)
    }

    /// The cells of `swap`, if it is legal.
    pub(in crate::match3) fn legal_pair(&self, swap: Swap) -> Option<Bits<W>> {
        let (Rules { rows, cols, .. }, [a, b]) = (self.rules, swap.cells());
        let pair = (b.row < rows && b.col < cols).then(|| Bits::of(a, rows) | Bits::of(b, rows));
        pair.filter(|&pair| self.swaps.contains(pair))
    }

    /// The cells of `position` that wait for a deal.
    pub(in crate::match3) fn empty_cells(position: &Position) -> Bits<W> {
        let empty = position.cells().filter(|&cell| position.squares[cell] == Square::Empty);
        empty.fold(Bits::NONE, |cells, cell| cells | Bits::of(cell, position.rows()))
    }
}
