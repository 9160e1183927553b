//! The paths along which tiles and pieces fall.
//!
//! A cell leads to the next one below it, past gaps, or through its portal. Nothing falls from
//! above into a spawner or into the far end of a portal. So the board comes apart into *lanes*. A
//! loop of portals is a lane that starts at the far end of one of them.
//!
//! ```text
//!   S  S  b        S  a spawner            1  2  2
//!   .  #  .        a  a portal to b        1  #  2
//!   .  a  .                                1  2  2
//! ```

use gridplay_core::grid::Grid;
use gridplay_core::{Cell, Message};

use super::error::{Key, SpecError, address};
use super::spec::{FallRule, GapRule, LevelSpec};
use super::{Level, words};
use crate::sorting::sorted;
use crate::{Position, Square};

/// The steps that a slide and a swap count as, on the way to an exit.
const SLIDE: u16 = 2;
const SWAP: u16 = 4;

/// How things enter, cross and leave the board of a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Flow {
    pub(crate) fall: FallRule,
    /// Whether things may slide into a cell that has fewer portals before it.
    pub(crate) slides_back: bool,
    pub(crate) spawners: Vec<Cell>,
    pub(crate) exits: Vec<Cell>,
    pub(crate) portals: Vec<(Cell, Cell)>,
    /// The cells of each lane, in the order in which things fall through them.
    pub(crate) lanes: Vec<Vec<Cell>>,
    /// How many portals lie before each cell of a lane.
    pub(crate) depths: Grid<Option<u8>>,
}

/// The cell of the board at `[row, col]`.
pub(super) fn cell(key: &Key, written: &[i64], layout: &Position) -> Result<Cell, SpecError> {
    let &[row, col] = written else {
        return Err(key.error(words::bad_cell()));
    };
    let index = |say: fn(i64, usize) -> Message, value, most: usize| match usize::try_from(value) {
        Ok(number @ 1..) if number <= most => Ok(number - 1),
        _ => Err(key.error(say(value, most))),
    };
    let cell = Cell::new(
        index(words::no_such_row, row, layout.rows())?,
        index(words::no_such_column, col, layout.cols())?,
    );
    match layout.squares[cell] {
        Square::Gap => Err(key.error(words::cell_is_gap(address(cell))).at(cell)),
        _ => Ok(cell),
    }
}

/// A list of cells, in reading order.
pub(super) fn cells(
    key: &Key,
    list: &[Vec<i64>],
    layout: &Position,
) -> Result<Vec<Cell>, SpecError> {
    let cells = list.iter().enumerate().map(|(n, written)| cell(&key.then(n), written, layout));
    let mut cells = sorted(cells.collect::<Result<_, _>>()?);
    cells.dedup();
    Ok(cells)
}

fn portals(spec: &LevelSpec, layout: &Position) -> Result<Vec<(Cell, Cell)>, SpecError> {
    let mut portals: Vec<(Cell, Cell)> = Vec::new();
    for (n, portal) in spec.portals.iter().enumerate() {
        let [from_key, to_key] = ["from", "to"].map(|end| Key::new("portals").then(n).then(end));
        let (from, to) =
            (cell(&from_key, &portal.from, layout)?, cell(&to_key, &portal.to, layout)?);
        if portals.iter().any(|other| other.0 == from) {
            return Err(from_key.error(words::portal_start_taken()).at(from));
        }
        if portals.iter().any(|other| other.1 == to) {
            return Err(to_key.error(words::portal_end_taken()).at(to));
        }
        portals.push((from, to));
    }
    Ok(portals)
}

impl Flow {
    pub(super) fn read(spec: &LevelSpec, layout: &Position) -> Result<Self, SpecError> {
        let portals = portals(spec, layout)?;
        let spawners = match &spec.spawners {
            Some(list) => cells(&Key::new("spawners"), list, layout)?,
            None => Self::usual_spawners(layout, &portals),
        };
        let depths = Grid::filled(layout.rows(), layout.cols(), None);
        let (exits, lanes, slides_back) = (Vec::new(), Vec::new(), spec.format >= 3);
        let mut flow =
            Self { fall: spec.fall, slides_back, spawners, exits, portals, lanes, depths };
        let has_rules = spec.rules != Default::default();
        flow.trace(layout, has_rules && spec.rules.resolved().gaps == Some(GapRule::Stop));
        flow.exits = match &spec.exits {
            Some(list) => cells(&Key::new("exits"), list, layout)?,
            None => flow.usual_exits(),
        };
        Ok(flow)
    }

    /// The default spawners, which are the top cell of each column, unless a portal ends there.
    pub(super) fn usual_spawners(layout: &Position, portals: &[(Cell, Cell)]) -> Vec<Cell> {
        let is_open = |cell: Cell| layout.squares[cell] != Square::Gap;
        let is_top = |cell: Cell| !(0..cell.row).any(|row| is_open(Cell::new(row, cell.col)));
        let is_free = |cell: Cell| portals.iter().all(|portal| portal.1 != cell);
        layout.cells().filter(|&cell| is_open(cell) && is_top(cell) && is_free(cell)).collect()
    }

    /// The default exits, which are the last cell of each lane.
    pub(super) fn usual_exits(&self) -> Vec<Cell> {
        sorted(self.lanes.iter().flat_map(|lane| lane.last()).copied().collect())
    }

    /// Whether the last cell of `lane` leads back to its first.
    pub(crate) fn is_loop(&self, lane: &[Cell]) -> bool {
        self.portals.contains(&(lane[lane.len() - 1], lane[0]))
    }

    /// Finds the lanes.
    fn trace(&mut self, layout: &Position, gaps_stop: bool) {
        let (rows, cols) = (layout.rows(), layout.cols());
        let is_open = |cell: &Cell| layout.squares[*cell] != Square::Gap;
        let next = Grid::from_fn(rows, cols, |cell| {
            if let Some(&(_, to)) = self.portals.iter().find(|portal| portal.0 == cell) {
                return Some((to, 1));
            }
            let below = (cell.row + 1..rows).map(|row| Cell::new(row, cell.col)).find(is_open)?;
            let is_fed = self.portals.iter().any(|portal| portal.1 == below);
            let is_cut = gaps_stop && below.row > cell.row + 1;
            (is_open(&cell) && !is_fed && !is_cut && !self.spawners.contains(&below))
                .then_some((below, 0))
        });
        let mut is_start = Grid::from_fn(rows, cols, |cell| is_open(&cell));
        next.values().iter().flatten().for_each(|&(cell, _)| is_start[cell] = false);
        // What is left after the lanes with a start are loops, which begin at a spawner if they can.
        let ends = || self.portals.iter().map(|portal| portal.1);
        let starts = layout.cells().filter(|&cell| is_start[cell]);
        let starts = starts.chain(ends().filter(|end| self.spawners.contains(end))).chain(ends());
        for start in Vec::from_iter(starts) {
            let (mut lane, mut step) = (Vec::new(), Some((start, 0_u8)));
            while let Some((cell, depth)) = step.filter(|it| self.depths[it.0].is_none()) {
                self.depths[cell] = Some(depth);
                lane.push(cell);
                step = next[cell].map(|(next, deeper)| (next, depth.saturating_add(deeper)));
            }
            self.lanes.extend((!lane.is_empty()).then_some(lane));
        }
    }

    /// Whether no portal lies between two cells of a lane.
    pub(crate) fn are_joined(&self, a: Cell, b: Cell) -> bool {
        self.depths[a] == self.depths[b]
    }

    /// The cell one below and `right` (1 or -1) beside `from`, if things may slide there.
    pub(crate) fn slide(&self, from: Cell, right: isize) -> Option<Cell> {
        let to = Cell::new(from.row + 1, from.col.wrapping_add_signed(right));
        let is_onward = self.depths.get(to)?? >= self.depths[from]?;
        (self.fall == FallRule::Diagonal && (is_onward || self.slides_back)).then_some(to)
    }

    /// About how many steps a falling piece needs from each cell to an exit, if it can get there.
    pub(crate) fn distances(&self, level: &Level, can_swap: bool) -> Grid<Option<u16>> {
        let layout = &level.layout;
        let is_open = |cell: &Cell| {
            let is_wall = layout.top(*cell).is_some_and(|top| level.is_wall(top.kind));
            layout.get(*cell).is_some_and(|square| square != Square::Gap) && !is_wall
        };
        let mut steps = Vec::new();
        for lane in &self.lanes {
            let passes = |cell: Cell| {
                self.fall == FallRule::Straight
                    || layout.top(cell).is_some_and(|top| !level.traits(top.kind).stops_fall)
            };
            let stops = lane.iter().filter(|cell| is_open(cell) || !passes(**cell));
            steps.extend(stops.clone().zip(stops.skip(1)).map(|(&from, &to)| (from, to, 1)));
            for (&from, right) in lane.iter().flat_map(|cell| [(cell, -1), (cell, 1)]) {
                steps.extend(self.slide(from, right).map(|to| (from, to, SLIDE)));
                let beside = Cell::new(from.row, from.col.wrapping_add_signed(right));
                let upright = Cell::new(from.row.wrapping_add_signed(right), from.col);
                let swaps = [beside, upright].map(|to| (from, to, SWAP));
                steps.extend(swaps.into_iter().filter(|_| can_swap));
            }
        }
        steps.retain(|(from, to, _)| is_open(from) && is_open(to));
        let mut distances = Grid::filled(layout.rows(), layout.cols(), None);
        self.exits.iter().for_each(|&exit| distances[exit] = Some(0));
        let mut is_settled = false;
        while !std::mem::replace(&mut is_settled, true) {
            for &(from, to, length) in steps.iter().rev() {
                if let Some(rest) = distances[to]
                    && distances[from].is_none_or(|known| rest + length < known)
                {
                    (distances[from], is_settled) = (Some(rest + length), false);
                }
            }
        }
        distances
    }
}
