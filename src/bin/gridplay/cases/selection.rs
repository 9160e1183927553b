//! The arguments that say which cases are meant, shared by `check` and `cases`.

use clap::ValueEnum;
use gridplay::exercise::{Case, Exercise, Puzzle};
use gridplay::reach::Order;

use crate::console::{Outcome, Progress, Seed, note};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PuzzleName {
    /// `rows cols` and a board; sides 3 to 9, colors 1 to 9
    Match,
    /// `k rows cols`; k 0 to 20, sides 1 to 100
    Reach,
    /// A field of 2 to 99 numbers
    Dots,
    /// A closed maze with one ball and sides up to 20, an empty line, and commands
    Maze,
}

#[derive(clap::Args)]
pub(crate) struct Selection {
    /// The exercise
    pub(crate) puzzle: PuzzleName,
    #[command(flatten)]
    seed: Seed,
    /// How many cases
    #[arg(long, value_name = "N", default_value_t = 100)]
    cases: usize,
    /// The longest side, or for `dots` the most numbers [default: the exercise's own]
    #[arg(long, value_name = "N")]
    max_size: Option<usize>,
    /// The order of the numbers, for `reach` [default: k,rows,cols]
    #[arg(long)]
    pub(crate) order: Option<Order>,
}

pub(crate) struct Suite {
    pub(crate) exercise: Exercise,
    pub(crate) seed: u64,
    pub(crate) cases: Vec<Case>,
}

impl Selection {
    pub(crate) fn suite(&self) -> Outcome<Suite> {
        let mut exercise = Exercise::new(match self.puzzle {
            PuzzleName::Match => Puzzle::Match,
            PuzzleName::Reach => Puzzle::Reach,
            PuzzleName::Dots => Puzzle::Dots,
            PuzzleName::Maze => Puzzle::Maze,
        });
        if let Some(max_size) = self.max_size {
            exercise = exercise.with_max_size(max_size)?;
        }
        if let Some(order) = self.order {
            exercise = exercise.with_order(order)?;
        }
        let seed = self.seed.or_pick();
        let progress = Progress::new("making the cases", None);
        let cases = exercise.cases(self.cases, seed)?;
        drop(progress);
        if cases.len() < self.cases {
            note(format!("found only {} different cases inside these limits", cases.len()));
        }
        Ok(Suite { exercise, seed, cases })
    }
}
