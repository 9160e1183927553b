//! An exercise as some judge sets it, and its cases.

use std::collections::HashSet;

use super::puzzles::{dots, match3, maze, reach};
use super::shrink::fingerprint;
use super::{Case, Puzzle};
use crate::reach::Order;
use crate::{InputError, Random};

const MAX_CASES: usize = 10_000;
/// The most bytes in the inputs and outputs of all cases together.
const MAX_BYTES: usize = 128 << 20;
/// After this many repeats in a row, the limits are taken to allow no more cases.
const MAX_REPEATS: usize = 1000;

/// A puzzle, with the limits and the input format of a judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    puzzle: Puzzle,
    max_size: usize,
    order: Order,
}

impl Exercise {
    /// The exercise with its own limits.
    ///
    /// ```
    /// use gridplay::exercise::{Exercise, Puzzle};
    ///
    /// let exercise = Exercise::new(Puzzle::Match);
    /// assert_eq!(exercise.with_max_size(9)?, exercise);
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, max_size: puzzle.sizes().usual, order: Order::default() }
    }

    /// Sets the longest side of a board, grid or maze, or the most numbers in a field of dots.
    ///
    /// ```
    /// use gridplay::exercise::{Exercise, Puzzle};
    ///
    /// let cases = Exercise::new(Puzzle::Match).with_max_size(30)?.cases(100, 1)?;
    /// assert!(cases.iter().any(|case| case.input().starts_with("30 30\n")));
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn with_max_size(self, max_size: usize) -> Result<Self, InputError> {
        let sizes = self.puzzle.sizes();
        if !(sizes.least..=sizes.most).contains(&max_size) {
            return Err(InputError::new(format!(
                "the largest size must be from {} to the limit of {} for this puzzle, not {max_size}",
                sizes.least, sizes.most
            )));
        }
        Ok(Self { max_size, ..self })
    }

    /// Sets the order of the three numbers of a `reach` input. Other puzzles have none.
    ///
    /// ```
    /// use gridplay::exercise::{Exercise, Puzzle};
    ///
    /// let exercise = Exercise::new(Puzzle::Reach).with_order("rows,cols,k".parse()?)?;
    /// assert_eq!(exercise.cases(100, 1)?[0].input(), "1 1 0\n");
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn with_order(self, order: Order) -> Result<Self, InputError> {
        match self.puzzle {
            Puzzle::Reach => Ok(Self { order, ..self }),
            _ => Err(InputError::new("only `reach` has an order of arguments")),
        }
    }

    /// `count` different cases: the chosen edge cases, and then random ones from small to large.
    ///
    /// There are fewer if the limits allow no more. A `count` too low for all the edge cases
    /// takes a spread of them.
    ///
    /// ```
    /// use gridplay::exercise::{Exercise, Puzzle};
    ///
    /// let cases = Exercise::new(Puzzle::Reach).cases(2, 1)?;
    /// assert_eq!([cases[0].input(), cases[1].input()], ["0 1 1\n", "20 100 100\n"]);
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn cases(&self, count: usize, seed: u64) -> Result<Vec<Case>, InputError> {
        if !(1..=MAX_CASES).contains(&count) {
            return Err(InputError::new(format!(
                "the number of cases must be from 1 to the limit of {MAX_CASES}, not {count}"
            )));
        }
        let mut cases = spread(self.chosen(), count);
        let chosen = cases.len();
        let mut seen: HashSet<u64> = cases.iter().map(fingerprint).collect();
        let mut bytes: usize = cases.iter().map(length).sum();
        let mut random = Random::new(seed);
        while cases.len() < count {
            let mut draws = (0..MAX_REPEATS).map(|_| self.random(&mut random));
            let Some(case) = draws.find(|case| seen.insert(fingerprint(case))) else {
                break;
            };
            bytes += length(&case);
            if bytes > MAX_BYTES {
                let message = format!("the cases are over the limit of {} MiB", MAX_BYTES >> 20);
                return Err(InputError::new(message).with_help("ask for fewer or smaller ones"));
            }
            cases.push(case);
        }
        cases[chosen..].sort_by_key(Case::size);
        Ok(cases)
    }

    /// The edge cases that fit the limits. They are the same for every seed.
    pub(super) fn chosen(&self) -> Vec<Case> {
        let mut cases = match self.puzzle {
            Puzzle::Match => match3::chosen(self.max_size),
            Puzzle::Reach => reach::chosen(self.max_size, self.order),
            Puzzle::Dots => dots::chosen(self.max_size),
            Puzzle::Maze => maze::chosen(self.max_size),
        };
        let mut seen = HashSet::new();
        cases.retain(|case| {
            case.instance.extent() <= self.max_size && seen.insert(fingerprint(case))
        });
        cases
    }

    fn random(&self, random: &mut Random) -> Case {
        // Half are kept small: those are quick to run and to shrink, and miss few faults.
        let size = match random.below(2) {
            0 => random.within(self.puzzle.sizes().least..=self.max_size),
            _ => self.max_size,
        };
        match self.puzzle {
            Puzzle::Match => match3::random(random, size),
            Puzzle::Reach => reach::random(random, size, self.order),
            Puzzle::Dots => dots::random(random, size),
            Puzzle::Maze => maze::random(random, size),
        }
    }
}

/// At most `count` of `cases`, evenly spaced from the first to the last.
fn spread(cases: Vec<Case>, count: usize) -> Vec<Case> {
    if cases.len() <= count {
        return cases;
    }
    (0..count).map(|n| cases[n * (cases.len() - 1) / (count - 1).max(1)].clone()).collect()
}

fn length(case: &Case) -> usize {
    case.input().len() + case.expected().len()
}
