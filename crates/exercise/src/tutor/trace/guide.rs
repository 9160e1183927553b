//! The right answer as a grid, against which a program's grids are drawn.

use std::collections::HashSet;

use gridplay_core::Message;

use super::record::{MAX_SIDE, Place};
use super::{Grid, Square};
use crate::puzzles::digit_sum;
use crate::words::tutor as words;
use crate::{Case, Exercise, Puzzle};

#[derive(Clone, Debug)]
pub(crate) enum Guide {
    /// `reached` has only the cells that are near enough to the corner to be drawn.
    Robot { k: usize, rows: usize, cols: usize, reached: HashSet<Place> },
    /// If tiles fall, a cell of the answer says nothing of the tile that was there at first.
    Board { before: Vec<Vec<String>>, after: Vec<Vec<String>>, falls: bool },
}

impl Guide {
    pub(crate) fn of(exercise: &Exercise, case: &Case) -> Option<Self> {
        let table = |text: &str| -> Vec<Vec<String>> {
            text.lines().map(|row| row.split_whitespace().map(String::from).collect()).collect()
        };
        match exercise.puzzle.filter(|_| case.has_answer())? {
            Puzzle::Reach => {
                let query = &gridplay_reach::Query::parse_all(case.input(), exercise.setting.order)
                    .ok()?[0];
                let [k, rows, cols] = [&query.k, &query.rows, &query.cols].map(usize::try_from);
                Some(Self::robot(k.ok()?, rows.ok()?, cols.ok()?))
            }
            puzzle @ (Puzzle::Match | Puzzle::Cascade) => Some(Self::Board {
                before: table(case.input()).split_off(1),
                after: table(case.expected()),
                falls: puzzle == Puzzle::Cascade,
            }),
            _ => None,
        }
    }

    /// Every cell that the robot can reach, it can reach by going only down and to the right.
    fn robot(k: usize, rows: usize, cols: usize) -> Self {
        let mut reached = HashSet::new();
        for row in 0..rows.min(MAX_SIDE) as i64 {
            for col in 0..cols.min(MAX_SIDE) as i64 {
                let is_near =
                    [(row - 1, col), (row, col - 1)].iter().any(|it| reached.contains(it));
                if (is_near || row + col == 0) && weight((row, col)) <= k {
                    reached.insert((row, col));
                }
            }
        }
        Self::Robot { k, rows, cols, reached }
    }

    pub(super) fn sides(&self) -> (usize, usize) {
        match self {
            Self::Robot { rows, cols, .. } => (*rows, *cols),
            Self::Board { after, .. } => (after.len(), after.first().map_or(0, Vec::len)),
        }
    }

    pub(super) fn has(&self, (row, col): Place) -> bool {
        let (rows, cols) = self.sides();
        (0..rows as i64).contains(&row) && (0..cols as i64).contains(&col)
    }

    /// Whether `table` is the board of the input.
    pub(super) fn starts_as(&self, table: &[Vec<String>]) -> bool {
        matches!(self, Self::Board { before, .. } if before == table)
    }

    /// Why the variable `name` should not mark `place`, if it is known that it should not.
    pub(super) fn objection(&self, name: &str, place @ (row, col): Place) -> Option<Message> {
        match self {
            _ if !self.has(place) => Some(words::has_outside_cell(name, row, col)),
            Self::Robot { k, .. } if weight(place) > *k => {
                Some(words::has_heavy_cell(name, row, col, weight(place), *k))
            }
            Self::Robot { reached, .. } => (row.max(col) < MAX_SIDE as i64
                && !reached.contains(&place))
            .then(|| words::has_walled_off_cell(name, row, col)),
            Self::Board { after, falls, .. } => (!falls
                && after[row as usize][col as usize] != "0")
                .then(|| words::has_staying_tile(name, row, col)),
        }
    }

    /// The robot's cells have their weights, and are filled if it reaches them. The cells of a board
    /// are filled where it ends up empty.
    pub(super) fn grid(&self) -> Grid {
        let (rows, cols) = self.sides();
        let square = |row: usize, col: usize| {
            let place = (row as i64, col as i64);
            let (text, is_filled) = match self {
                Self::Robot { reached, .. } => {
                    (weight(place).to_string(), reached.contains(&place))
                }
                Self::Board { after, .. } => (after[row][col].clone(), after[row][col] == "0"),
            };
            Square { text, is_filled, ..Square::default() }
        };
        let line = |row| (0..cols.min(MAX_SIDE)).map(|col| square(row, col)).collect();
        let squares = (0..rows.min(MAX_SIDE)).map(line).collect();
        Grid { squares, is_partial: rows.max(cols) > MAX_SIDE, ..Grid::default() }
    }
}

fn weight((row, col): Place) -> usize {
    digit_sum(row as usize) + digit_sum(col as usize)
}
