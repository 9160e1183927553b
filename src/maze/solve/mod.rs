//! Shortest solutions, by breadth-first search over positions.

mod analysis;
mod falls;
mod graph;
mod lone;
mod positions;
mod trail;

pub use analysis::Analysis;
pub(super) use falls::Gravity;
pub(super) use graph::Graph;

use super::{Game, Tile, Turn};
use crate::grid::Grid;
use crate::text::plural;
use falls::Falls;
use graph::Extent;

/// With more, hardly a position would fit in memory.
const MAX_BALLS: usize = 10_000_000;

/// A budget that is enough for any 2000x2000 maze with one ball, and is spent within seconds.
pub const DEFAULT_BUDGET: u64 = 10_000_000;

/// A search stopped early. That says nothing on whether the maze can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "gave up at the {} after {}",
    if *memory_full { "memory limit" } else { "budget" },
    plural(*positions, "position")
)]
#[non_exhaustive]
pub struct GaveUp {
    /// How many positions were searched.
    pub positions: usize,
    /// Whether it met the limit on positions kept, so that a larger budget would not help.
    pub memory_full: bool,
}

impl GaveUp {
    /// Whether a search that has searched `positions` may take on another.
    fn check(positions: usize, budget: u64, memory_full: bool) -> Result<(), Self> {
        if memory_full || positions as u64 >= budget {
            return Err(Self { positions, memory_full });
        }
        Ok(())
    }
}

impl Game {
    /// The fewest turns that win from here, or `None` in a dead end. It searches at most `budget`
    /// positions. Of several shortest solutions it gives the first, with `1` before `2`.
    ///
    /// The length of the solution is par, and its first turn is a hint.
    ///
    /// ```
    /// use gridplay::maze::{DEFAULT_BUDGET, Game, Turn};
    ///
    /// let game = Game::new(&"#####\n#o @#\n#####".parse()?)?;
    /// assert_eq!(game.solve(DEFAULT_BUDGET)?, Some(vec![Turn::Clockwise]));
    ///
    /// let walled_in = Game::new(&"#####\n#o#@#\n#####".parse()?)?;
    /// assert_eq!(walled_in.solve(DEFAULT_BUDGET)?, None);
    /// assert!(walled_in.solve(2).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, budget: u64) -> Result<Option<Vec<Turn>>, GaveUp> {
        let falls = Falls::new(&self.tiles);
        match ball_cells(&self.tiles)?[..] {
            [ball] => lone::solve(&falls, ball, budget),
            ref balls => Ok(Graph::explore(&falls, balls, Extent::FirstWin, budget)?.solution),
        }
    }

    /// Searches every position that can be reached from here, up to `budget` of them. The budget
    /// also bounds the sums over those positions, which grow with the length of the solution.
    ///
    /// ```
    /// use gridplay::maze::{DEFAULT_BUDGET, Game};
    ///
    /// let analysis = Game::new(&"#####\n#o @#\n#####".parse()?)?.analyze(DEFAULT_BUDGET)?;
    /// assert_eq!((analysis.positions, analysis.dead_ends), (3, 0));
    /// assert_eq!(analysis.random_win_chance, 0.5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn analyze(&self, budget: u64) -> Result<Analysis, GaveUp> {
        Analysis::of(Graph::whole(&self.tiles, budget)?, budget)
    }
}

impl Graph {
    /// Every position that the balls drawn on `tiles` can reach. None may fall out at the start.
    pub(super) fn whole(tiles: &Grid<Tile>, budget: u64) -> Result<Self, GaveUp> {
        Self::explore(&Falls::new(tiles), &ball_cells(tiles)?, Extent::Everything, budget)
    }
}

fn ball_cells(tiles: &Grid<Tile>) -> Result<Vec<u32>, GaveUp> {
    let balls = (0..).zip(tiles.values()).filter(|(_, tile)| **tile == Tile::Ball);
    let cells: Vec<u32> = balls.map(|(cell, _)| cell).take(MAX_BALLS + 1).collect();
    if cells.len() > MAX_BALLS {
        return Err(GaveUp { positions: 0, memory_full: true });
    }
    Ok(cells)
}
