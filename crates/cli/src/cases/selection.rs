//! The arguments that say which cases are meant, shared by `check`, `grade` and `cases`.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command, ValueEnum};
use gridplay_exercise::{Exercise, Judge};
use gridplay_reach::Order;
use gridplay_runner::{open_exercise, puzzle_named};

use super::limits::LimitArgs;
use super::words;
use crate::console::{Failure, Outcome, Seed, claim_input, note};

#[derive(Clone, Copy, ValueEnum)]
enum PuzzleName {
    /// `rows cols` and a board, cleared once; sides 3 to 9, colors 1 to 9
    Match,
    /// `rows cols` and a board whose tiles fall; sides 3 to 50, colors 1 to 2000
    Cascade,
    /// `k rows cols`; k 0 to 20, sides 1 to 100
    Reach,
    /// A field of 2 to 99 numbers
    Dots,
    /// A closed maze with one ball and sides up to 20, an empty line, and commands
    Maze,
}

/// Takes any path, and lists the built-in exercises for help and completion.
#[derive(Clone)]
struct ExerciseParser;

impl TypedValueParser for ExerciseParser {
    type Value = PathBuf;

    fn parse_ref(
        &self,
        _: &Command,
        _: Option<&Arg>,
        value: &OsStr,
    ) -> Result<PathBuf, clap::Error> {
        Ok(value.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(PuzzleName::value_variants().iter().filter_map(ValueEnum::to_possible_value)))
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum JudgeName {
    /// `match`: sides 1 to 30, 1 second, 256 MiB
    Csp,
    /// `reach`: `rows cols k`, sides 1 to 100, k to 20; `cascade`
    Leetcode,
    /// `reach`: `k rows cols`, sides 1 to 100, k to 15
    Nowcoder,
    /// `reach`: `k rows cols`, sides 0 to 50, k to 100
    Acwing,
}

#[derive(clap::Args)]
pub(crate) struct Selection {
    /// A built-in exercise, a .toml file that describes one, or a folder or zip of cases
    #[arg(value_name = "EXERCISE", value_parser = ExerciseParser)]
    exercise: PathBuf,
    /// Take this judge's limits and order; other options change them
    #[arg(long, ignore_case = true)]
    judge: Option<JudgeName>,
    #[command(flatten)]
    pub(crate) seed: Seed,
    /// How many cases [default: 100, or all that are given, or as many as a package for Hydro has time for]
    #[arg(long, value_name = "N")]
    pub(crate) cases: Option<usize>,
    /// The longest side or list, or for `dots` the most numbers [default: the exercise's own]
    #[arg(long, value_name = "N")]
    max_size: Option<usize>,
    /// The order of the numbers, for `reach` [default: k,rows,cols]
    #[arg(long)]
    order: Option<Order>,
    /// Ask for an empty line between frames, for `maze`
    #[arg(long)]
    spaced_frames: bool,
    #[command(flatten)]
    pub(super) limits: LimitArgs,
}

impl Selection {
    fn open(&self) -> Outcome<Exercise> {
        let path = &*self.exercise;
        let Some(puzzle) = puzzle_named(path)? else {
            if self.judge.is_some() {
                return Err(Failure::refused(words::judge_needs_puzzle()));
            }
            // Outputs are claimed later, and are then refused if they are among these.
            let opened = open_exercise(path, &|file| drop(claim_input(file)));
            return opened.map_err(|error| Failure::from(error).in_file(path));
        };
        Ok(match self.judge {
            None => Exercise::new(puzzle),
            Some(JudgeName::Csp) => Exercise::of_judge(puzzle, Judge::Csp)?,
            Some(JudgeName::Leetcode) => Exercise::of_judge(puzzle, Judge::LeetCode)?,
            Some(JudgeName::Nowcoder) => Exercise::of_judge(puzzle, Judge::Nowcoder)?,
            Some(JudgeName::Acwing) => Exercise::of_judge(puzzle, Judge::AcWing)?,
        })
    }

    pub(crate) fn exercise(&self) -> Outcome<Exercise> {
        let mut exercise = self.open()?;
        if let Some(max_size) = self.max_size {
            exercise = exercise.with_max_size(max_size)?;
        }
        if let Some(order) = self.order {
            exercise = exercise.with_order(order)?;
        }
        if self.spaced_frames {
            exercise = exercise.with_spaced_frames()?;
        }
        let limits = self.limits.over(exercise.limits());
        Ok(exercise.with_limits(limits))
    }
}

pub(crate) fn note_shortfall(found: usize, wanted: usize) {
    if found < wanted {
        note(words::too_few(found));
    }
}
