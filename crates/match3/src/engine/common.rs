//! What every tier has, and what bots and simulations may ask of it.

use std::hash::Hasher;

use gridplay_core::Random;
use gridplay_core::grid::Grid;

use super::bits::Bits;
use super::kernel::Kernel;
use super::runs::Made;
use super::swaps::Swaps;
use super::tiles::Tiles;
use super::watch::Recorder;
use crate::level::Rules;
use crate::{Goal, Level, Piece, PieceState, Position, Progress, Square, Status, Swap, Tally};

/// With two or three colors a cascade can go on for ever. It is cut off here, by a shuffle.
pub(super) const MAX_STAGES: u32 = 100;
/// The move limit of a game that a bot only imagines.
pub(crate) const ENDLESS: u32 = u32::MAX;
/// The score for one tile in the first stage. The second pays twice as much, and so on.
pub(crate) const POINTS: u32 = 10;

/// The part of a game that is not its board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Common<const W: usize> {
    /// The legal swaps. There are none once the game is over.
    pub(crate) swaps: Swaps<W>,
    /// The cells that wait for the deal.
    pub(super) undealt: Bits<W>,
    pub(crate) rules: Rules,
    pub(crate) has_goals: bool,
    pub(crate) random: Random,
    pub(crate) moves: u32,
    pub(crate) cleared: u64,
    pub(crate) score: u64,
    pub(crate) counts: Counts,
}

/// What has happened since the deal. The arrays are in the order of `Special::ALL`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
    pub(crate) shuffles: u32,
    pub(crate) made: [u32; 4],
    pub(crate) fired: [u32; 4],
}

impl Counts {
    #[inline(always)]
    pub(super) fn make<const W: usize>(&mut self, made: &Made<W>) {
        add(&mut self.made, made);
    }

    /// All special tiles of `tiles` must have a color, but for color bombs.
    #[inline(always)]
    pub(super) fn fire<const W: usize>(&mut self, spent: Bits<W>, tiles: &Tiles<W>) {
        let (sideways, upright) = (spent & tiles.sideways, spent & tiles.upright);
        let color_bombs = spent & tiles.color_bombs();
        add(&mut self.fired, &Made { sideways, upright, color_bombs, propellers: Bits::NONE });
    }
}

#[inline(always)]
fn add<const W: usize>(counts: &mut [u32; 4], tiles: &Made<W>) {
    for (count, more) in counts.iter_mut().zip(tiles.counts()) {
        *count += more;
    }
}

impl<const W: usize> Common<W> {
    pub(super) fn new(level: &Level) -> Self {
        let undealt = level.layout.cells().filter(|&cell| level.is_dealt(cell));
        Self {
            swaps: Swaps::NONE,
            undealt: Bits::of_all(undealt, level.rules.rows),
            rules: level.rules,
            has_goals: level.has_goals(),
            random: Random::new(0),
            moves: 0,
            cleared: 0,
            score: 0,
            counts: Counts::default(),
        }
    }

    /// Pays for the unused moves of a game that was just won, and returns their number.
    #[inline(always)]
    pub(super) fn pay_unused_moves(&mut self) -> u32 {
        let is_real = self.rules.moves != ENDLESS;
        let unused = if is_real { self.rules.own_limit.saturating_sub(self.moves) } else { 0 };
        self.score += u64::from(unused) * u64::from(self.rules.move_left);
        unused
    }

    /// Counts the tiles that vanish in a `stage`, and returns their points.
    #[inline(always)]
    pub(super) fn award(&mut self, tiles: Bits<W>, stage: u32) -> u32 {
        self.award_each(tiles, POINTS * stage) as u32
    }

    #[inline(always)]
    pub(super) fn award_each(&mut self, tiles: Bits<W>, each: u32) -> u64 {
        let points = u64::from(tiles.count()) * u64::from(each);
        self.cleared += u64::from(tiles.count());
        self.score += points;
        points
    }
}

/// What the last move of a game cost besides its tiles, for a bot that must limit its work.
#[derive(Clone, Copy)]
pub(crate) struct Workload {
    /// The actions of the rules of pieces.
    pub(crate) actions: u32,
    /// The cells that those actions worked on, and the blasts and flights that were followed singly.
    pub(crate) single_cells: u32,
    /// About how many times slower than usual a tile or an action is, because many pieces are
    /// followed singly or the colors are counted for each new tile.
    pub(crate) slowness: u32,
}

impl Workload {
    pub(super) const LIGHT: Self = Self { actions: 0, single_cells: 0, slowness: 1 };
}

/// A game in one of the tiers. A swap is a `pair` of cells, and a tap is a `pair` of one.
pub(crate) trait Engine<const W: usize>: Clone {
    fn common(&self) -> &Common<W>;

    fn common_mut(&mut self) -> &mut Common<W>;

    /// Starts the game, with `random` for the deal and all refills.
    fn deal(&mut self, kernel: impl Kernel, random: Random);

    /// Plays a legal swap to its end.
    fn play(&mut self, kernel: impl Kernel, pair: Bits<W>);

    /// Plays like [`Engine::play`], and records each event.
    fn record(&mut self, pair: Bits<W>, recorder: &mut Recorder);

    /// In the order of [`Level::goals`].
    fn goals(&self) -> impl Iterator<Item = Progress>;

    /// The score, the moves left and what is left of each goal.
    fn tally(&self) -> Tally {
        let Common { score, moves, rules, .. } = self.common();
        let left = self.goals().map(|goal| goal.needed - goal.done).collect();
        Tally { score: *score, moves_left: rules.moves - moves, left }
    }

    /// Whether there are goals, and all are met.
    fn goals_are_met(&self) -> bool;

    /// The cells that hold what `goal` asks to remove, or that lack its floor.
    fn goal_cells(&self, goal: Goal) -> Bits<W>;

    /// What one `cell` holds. Its pieces are written to `pieces`, from the floor up.
    fn contents(&self, cell: Bits<W>, pieces: &mut Vec<Piece>) -> Square;

    /// Hashes the tiles and pieces, but not the refills to come.
    fn hash_board(&self, hasher: &mut impl Hasher);

    fn tiles(&self) -> &Tiles<W>;

    fn propellers(&self) -> Bits<W>;

    /// The binary digits of the layers that one `kind` of piece has on each cell.
    fn layers_of(&self, kind: u8) -> [Bits<W>; 3];

    /// Shows `visit` the kind, the cells and the state of each piece that has a state.
    fn states(&self, _visit: impl FnMut(u8, Bits<W>, PieceState)) {}

    /// The special tiles that can be tapped.
    #[inline(always)]
    fn taps(&self) -> Bits<W> {
        Bits::NONE
    }

    /// The kind of the piece whose rule has lost the game, if one has.
    fn lost_to(&self) -> Option<u8> {
        None
    }

    /// Leaves no legal move.
    fn stop(&mut self) {
        self.common_mut().swaps = Swaps::NONE;
    }

    /// Whether the rule of a piece has lost the game.
    fn is_lost(&self) -> bool {
        false
    }

    #[inline(always)]
    fn workload(&self) -> Workload {
        Workload::LIGHT
    }

    /// The stream as it was before the deal, if the tiles alone cannot tell how the game began.
    fn dealt_from(&self) -> Option<&Random> {
        None
    }

    /// How many legal swaps and taps there are.
    #[inline(always)]
    fn move_count(&self) -> u32 {
        self.common().swaps.count() + self.taps().count()
    }

    /// The `n`-th of them. The taps come last.
    #[inline(always)]
    fn nth_move(&self, kernel: impl Kernel, n: u32) -> Bits<W> {
        let (swaps, taps) = (&self.common().swaps, self.taps());
        match taps.any() && n >= swaps.count() {
            true => taps.nth(kernel, n - swaps.count()),
            false => swaps.nth(kernel, n),
        }
    }

    /// Uses up a move, if the game goes on, and changes nothing else.
    fn pass(&mut self) {
        self.common_mut().moves += u32::from(self.is_playing());
        if self.common().moves >= self.common().rules.moves {
            self.stop();
        }
    }

    /// A copy whose refills come from `random`.
    #[inline(always)]
    fn imagined(&self, random: Random) -> Self {
        let mut copy = self.clone();
        copy.common_mut().random = random;
        copy
    }

    #[inline(always)]
    fn is_playing(&self) -> bool {
        self.common().swaps.any() || self.taps().any()
    }

    fn status(&self) -> Status {
        let common = self.common();
        let out_of_moves = common.moves >= common.rules.moves;
        if self.is_playing() {
            Status::Playing
        } else if self.is_lost() {
            Status::Lost
        } else if self.goals_are_met() || (out_of_moves && !common.has_goals) {
            Status::Won
        } else if out_of_moves {
            Status::Lost
        } else {
            Status::Stuck
        }
    }

    fn swap_of(&self, pair: Bits<W>) -> Option<Swap> {
        let mut cells = pair.cells(self.common().rules.rows);
        let first = cells.next()?;
        Swap::or_tap(first, cells.next().unwrap_or(first))
    }

    /// The cells of `swap`, if it is legal.
    fn legal_pair(&self, swap: Swap) -> Option<Bits<W>> {
        let (Rules { rows, cols, .. }, [a, b]) = (self.common().rules, swap.cells());
        let pair = (b.row < rows && b.col < cols).then(|| Bits::of(a, rows) | Bits::of(b, rows));
        pair.filter(|&pair| match swap.is_tap() {
            true => (self.taps() & pair).any(),
            false => self.common().swaps.contains(pair),
        })
    }

    /// Makes `position`, which has the board's size, show the board.
    fn write_position(&self, position: &mut Position) {
        for cell in position.cells() {
            let bit = Bits::of(cell, self.common().rules.rows);
            position.rewrite(cell, |pieces| self.contents(bit, pieces));
        }
    }

    fn position(&self) -> Position {
        let Rules { rows, cols, .. } = self.common().rules;
        let mut position = Position::new(Grid::filled(rows, cols, Square::Gap));
        self.write_position(&mut position);
        position
    }
}
