//! The fewest turns from every start of one ball, by one search backward from the hole.
//!
//! A turn rolls the ball to either end of the straight run that crosses its last fall, so all that
//! matters of a position is that run. A run that ends at the hole takes 1 turn. A run that ends,
//! against a wall, in a cell of a run of n turns takes n + 1.
//!
//! ```text
//! #######
//! #o 3 ##      the top run ends in the upright one,
//! ####2##      which ends in the bottom one,
//! #@ 1  #      which ends at the hole
//! #######
//! ```

use std::hint::select_unpredictable;

use super::draft::Draft;
use super::rating::Rating;
use crate::maze::Tile;

/// The straight stretch of empty cells through `cell`, along a row or a column.
#[derive(Clone, Copy, Default)]
struct Run {
    cell: u16,
    upright: bool,
}

impl Run {
    fn across(self, cell: usize) -> Self {
        Self { cell: cell as u16, upright: !self.upright }
    }

    fn slot(self) -> usize {
        2 * usize::from(self.cell) + usize::from(self.upright)
    }
}

/// Room for the search, kept from one draft to the next.
#[derive(Default)]
pub(super) struct Basin {
    /// Whether the run of each [`Run::slot`] leads to the hole.
    wins: Vec<bool>,
    queue: Vec<(Run, u16)>,
    /// The runs that a ball can enter from those that win.
    exits: Vec<Run>,
}

impl Basin {
    /// Rates the start with the most turns up to `aim`, or else the fewest. Counts the runs too.
    pub(super) fn rate(&mut self, draft: &Draft, aim: usize) -> (Option<(Rating, u32)>, usize) {
        let (tiles, cols) = (draft.tiles.values(), draft.tiles.cols());
        self.wins.clear();
        self.wins.resize(2 * tiles.len(), false);
        self.queue.resize(2 * tiles.len(), Default::default());
        self.exits.resize(2 * tiles.len(), Run::default());
        let (wins, queue, exits) = (&mut self.wins[..], &mut self.queue[..], &mut self.exits[..]);

        // Lists grow by a write and then a sum, for branches here could not be predicted.
        let (mut searched, mut queued, mut exited) = (0, 0, 0);
        for (step, upright) in [(1, false), (cols, true)] {
            for cell in [draft.hole - step, draft.hole + step] {
                queue[queued] = (Run { cell: cell as u16, upright }, 1);
                queued += usize::from(tiles[cell] == Tile::Empty);
            }
        }
        let is_wall = |cell: usize| tiles[cell] == Tile::Wall;
        let mut best = (0, 0);
        while searched < queued {
            let (run, turns) = queue[searched];
            searched += 1;
            if wins[run.slot()] {
                continue;
            }
            let (along, across) = if run.upright { (cols, 1) } else { (1, cols) };
            let can_start = !run.upright & ((usize::from(turns) <= aim) | (best.0 == 0));
            let mut cell = usize::from(run.cell);
            while tiles[cell - along] == Tile::Empty {
                cell -= along;
            }
            exits[exited] = run.across(cell);
            exited += usize::from(is_wall(cell - along));
            while tiles[cell] == Tile::Empty {
                wins[Run { cell: cell as u16, ..run }.slot()] = true;
                let ends_here = is_wall(cell - across) | is_wall(cell + across);
                queue[queued] = (run.across(cell), turns + 1);
                queued += usize::from(ends_here & !wins[run.across(cell).slot()]);
                best =
                    select_unpredictable(can_start & is_wall(cell + across), (turns, cell), best);
                cell += along;
            }
            exits[exited] = run.across(cell - along);
            exited += usize::from(is_wall(cell));
        }
        let traps = exits[..exited].iter().filter(|run| !wins[run.slot()]).count();
        let (turns, start) = (usize::from(best.0), best.1 as u32);
        ((turns > 0).then_some((Rating { turns, traps }, start)), searched)
    }
}
