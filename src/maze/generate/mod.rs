//! New mazes: rounds of annealing find one, and the solver proves it.

mod anneal;
mod basin;
mod draft;
mod rating;
mod recipe;
mod shapes;
mod style;
mod unmet;

pub use recipe::{Difficulty, Recipe};
pub use unmet::Unmet;

use super::solve::Graph;
use super::{Maze, Turn};
use crate::{InputError, Random};
use anneal::{Candidate, Round};
use shapes::Shapes;
use style::Style;

/// One round takes at most this part of the effort, since the best of a few beats one long one.
const ROUNDS: u64 = 4;
/// How many rounds try for a tidy maze before the look gives way to the turns.
const TIDY_ROUNDS: usize = 6;

/// Makes mazes to a [`Recipe`], each different from those before it, even if turned or mirrored.
///
/// Every maze is closed, has one hole, and has no sealed pocket of empty cells. Within one release
/// a seed gives the same mazes on every platform.
///
/// ```
/// use gridplay::maze::{Difficulty, Generator, Recipe};
///
/// let mut recipe = Recipe::new(9, 9);
/// recipe.difficulty = Difficulty::Turns(12);
/// let made = Generator::new(&recipe, 7)?.generate(|_| {})?;
/// assert_eq!((made.maze.rows(), made.solution.len()), (9, 12));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    recipe: Recipe,
    random: Random,
    made: Shapes,
}

/// A new maze, with its balls at rest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The maze.
    pub maze: Maze,
    /// A shortest solution.
    pub solution: Vec<Turn>,
}

impl Generator {
    /// Refuses a recipe that is outside the limits.
    ///
    /// ```
    /// use gridplay::maze::{Generator, Recipe};
    ///
    /// assert!(Generator::new(&Recipe::new(2, 9), 1).is_err());
    /// ```
    pub fn new(recipe: &Recipe, seed: u64) -> Result<Self, InputError> {
        recipe.check()?;
        Ok(Self { recipe: recipe.clone(), random: Random::new(seed), made: Shapes::default() })
    }

    /// The steps after which the search for one maze ends.
    ///
    /// ```
    /// use gridplay::maze::{Generator, Recipe};
    ///
    /// let effort = |side| Generator::new(&Recipe::new(side, side), 1).map(|new| new.effort());
    /// assert!(effort(7)? < effort(15)?);
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn effort(&self) -> u64 {
        self.recipe.steps()
    }

    /// Makes the next maze. Now and then it calls `progress` with the steps since the last call.
    ///
    /// ```
    /// use gridplay::maze::{Generator, Recipe};
    ///
    /// let mut generator = Generator::new(&Recipe::new(7, 7), 1)?;
    /// let mut steps = 0;
    /// let first = generator.generate(|more| steps += more)?;
    /// assert!(steps > 0 && first != generator.generate(|_| {})?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn generate(&mut self, progress: impl FnMut(u64)) -> Result<Generated, Unmet> {
        let found = self.search(progress);
        let nearest = found.as_ref().map(|found| found.turns);
        let will_do = |found: &Candidate| match self.recipe.difficulty {
            Difficulty::Turns(turns) => found.turns == turns,
            Difficulty::Typical | Difficulty::Hardest => true,
        };
        let Some(found) = found.filter(will_do) else {
            return Err(Unmet { nearest, recipe: self.recipe.clone(), made: self.made.len() });
        };
        self.made.insert(&found.maze);
        Ok(self.prove(found))
    }

    /// The candidate nearest to the aim.
    fn search(&mut self, mut progress: impl FnMut(u64)) -> Option<Candidate> {
        let Self { recipe, random, made } = self;
        let (aim, effort) = (recipe.aim(), recipe.steps());
        let miss = |candidate: &Candidate| candidate.turns.abs_diff(aim);
        let is_new = |maze: &Maze| !made.contains(maze);
        let (mut best, mut spent) = (None, 0);
        for round in 0.. {
            let share = effort.div_ceil(ROUNDS);
            let is_early = round < TIDY_ROUNDS && spent < share;
            let style = match recipe.difficulty {
                Difficulty::Typical if !is_early && best.is_some() => break,
                _ if spent >= effort || best.as_ref().map(miss) == Some(0) => break,
                Difficulty::Typical | Difficulty::Turns(_) if is_early => &Style::TIDY,
                _ if recipe.balls == 1 => &Style::STAIRS,
                _ => &Style::LOOSE,
            };
            let round = Round::new(recipe, style, &is_new, random);
            let (found, steps) = round.run(share.min(effort - spent), random, &mut progress);
            best = best.into_iter().chain(found).min_by_key(miss);
            spent += steps;
        }
        best
    }

    /// The search has its own quick ways to judge a maze, so the solver has the last word.
    fn prove(&self, Candidate { maze, turns }: Candidate) -> Generated {
        let graph = Graph::whole(&maze.tiles, u64::MAX).expect("a candidate has few positions");
        let is_safe = self.recipe.allow_dead_ends || !graph.turns_to_win().contains(&0);
        let solution = graph.solution.filter(|solution| is_safe && solution.len() == turns);
        Generated { maze, solution: solution.expect("the solver agrees with the search") }
    }
}
