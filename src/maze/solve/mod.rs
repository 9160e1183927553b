//! Shortest solutions, by breadth-first search over positions.

mod analysis;
mod falls;
mod graph;
mod lone;
mod positions;
mod trail;

pub use analysis::Analysis;
pub(super) use falls::Falls;
pub(super) use graph::{Extent, Graph};

use super::{Game, Tile, Turn};
use crate::text::plural;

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
        match self.ball_cells()?[..] {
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
        let falls = Falls::new(&self.tiles);
        let graph = Graph::explore(&falls, &self.ball_cells()?, Extent::Everything, budget)?;
        Analysis::of(graph, budget)
    }

    fn ball_cells(&self) -> Result<Vec<u32>, GaveUp> {
        if positions::Positions::default().is_full(self.balls()) {
            return Err(GaveUp { positions: 0, memory_full: true });
        }
        let cells = (0..).zip(self.tiles.values());
        Ok(cells.filter_map(|(cell, &tile)| (tile == Tile::Ball).then_some(cell)).collect())
    }
}
