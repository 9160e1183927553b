//! Queries for `reach`.

use std::iter::successors;

use gridplay_core::grid::cells;
use gridplay_core::{Cell, Locale, Message, Random};
use gridplay_reach::{Order, World};

use super::{judge_programs, sides, statement};
use crate::case::{Case, Instance, Prediction, Variants};
use crate::{
    JudgePrograms, Mistake, Parameter, Problem, Returns, Setting, Signature, Sizes, Statement,
    words,
};

/// Past this k, few walls are left on a grid of an exercise's size.
const MAX_USEFUL_K: usize = 20;
/// The largest grid, in cells, for which the output of a wrong digit sum is worked out.
const MAX_WALKED: usize = 1 << 20;

/// Each is k, rows and columns.
const SAMPLES: [[usize; 3]; 3] = [[3, 3, 5], [2, 1, 13], [9, 14, 23]];

/// For a judge that allows a side of 0.
const EMPTY: &[[usize; 3]] = &[[0, 0, 0], [5, 0, 3], [5, 3, 0]];

const EDGE_CASES: &[[usize; 3]] = &[
    // The robot cannot move, or can just move.
    [0, 1, 1],
    [1, 1, 1],
    [0, 1, 2],
    [1, 1, 2],
    [1, 2, 1],
    [1, 2, 2],
    [0, 3, 2],
    [2, 3, 4],
    [5, 4, 2],
    [20, 2, 3],
    // Cell 10 is allowed but walled off, until k lets the robot over cell 9.
    [1, 1, 11],
    [1, 11, 1],
    [8, 1, 12],
    [9, 1, 12],
    [9, 12, 1],
    [9, 2, 21],
    [10, 21, 2],
    [4, 12, 13],
    // `<` for `<=` and `/` for `//` give the same count on all smaller grids.
    [12, 10, 10],
    [10, 13, 31],
    [14, 37, 26],
];

/// Digit sums as they come out where `/` keeps the fraction.
const FRACTIONAL_SUMS: [fn(f64) -> f64; 4] = [
    |n| successors(Some(n), |n| Some(n / 10.0)).take(20).map(|n| n % 10.0).sum(),
    |n| successors(Some(n), |n| Some(n / 10.0)).take_while(|&n| n >= 1.0).map(|n| n % 10.0).sum(),
    |n| n / 10.0 + n % 10.0,
    |n| n / 100.0 + n / 10.0 % 10.0 + n % 10.0,
];

#[derive(Clone, Copy, Debug)]
struct Query {
    k: usize,
    rows: usize,
    cols: usize,
    setting: Setting,
}

fn case([k, rows, cols]: [usize; 3], setting: Setting) -> Case {
    Case::new(Query { k: k.min(setting.max_k), rows, cols, setting })
}

/// The case for any k, even one above the exercise's largest.
pub(super) fn unbounded_case([k, rows, cols]: [usize; 3], setting: Setting) -> Case {
    Case::new(Query { k, rows, cols, setting })
}

/// The cells that the robot can reach are counted.
#[derive(Debug)]
pub(super) struct Robot;

impl Problem for Robot {
    fn name(&self) -> &str {
        "reach"
    }

    fn sizes(&self) -> Sizes {
        Sizes { least: 1, large: 6, usual: 100, most: 10_000 }
    }

    fn samples(&self, setting: Setting) -> Vec<Case> {
        SAMPLES.map(|query| case(query, setting)).into()
    }

    fn edge_cases(&self, setting @ Setting { least, most, max_k, .. }: Setting) -> Vec<Case> {
        let empty = if least == 0 { EMPTY } else { &[] };
        let strips = [[17, 1, most], [max_k, 1, most], [max_k, most, 1]];
        let largest = [0, 8, 9, 18, 19, max_k].map(|k| [k, most, most]);
        let all = EDGE_CASES.iter().chain(empty).chain(&strips).chain(&largest);
        all.map(|&query| case(query, setting)).collect()
    }

    fn random(&self, random: &mut Random, size: usize, setting: Setting) -> Option<Case> {
        // Walls stand just before each multiple of ten, so some sides end there.
        let [rows, cols] = sides(random, size, setting.least).map(|side| match random.below(3) {
            0 if side < size => (side / 10 * 10 + random.below(3)).clamp(setting.least, size),
            _ => side,
        });
        let max_k =
            if random.below(4) == 0 { setting.max_k } else { setting.max_k.min(MAX_USEFUL_K) };
        Some(case([random.within(0..=max_k), rows, cols], setting))
    }

    fn trivial(&self, size: usize, setting: Setting) -> Option<Case> {
        Some(case([0, size, size], setting))
    }

    fn statement(&self, setting: Setting, locale: Locale) -> Statement {
        statement!("reach", setting, locale)
    }

    fn legend(&self, setting: Setting) -> Option<Message> {
        Some(words::reach_legend(setting.order.arrange("k", "rows", "cols").join(" ")))
    }

    fn signature(&self) -> Option<Signature> {
        let number = |name: &str| Parameter { name: name.into(), depth: 0, node: None };
        Some(Signature {
            names: vec!["movingCount".into(), "wardrobeFinishing".into()],
            parameters: ["k", "rows", "cols"].map(number).into(),
            returns: Returns::Value,
            arguments: |input| input.replace(' ', "\n"),
        })
    }

    fn judge_programs(&self, setting: Setting) -> JudgePrograms {
        let [_, second, third] = setting.order.arrange(1, 0, 0);
        let constants =
            format!("const int MAX_K = {}, PLACE_OF_K = {};\n", setting.max_k, second + 2 * third);
        let validator = include_str!("programs/validate_reach.cpp");
        judge_programs(setting, &constants, validator, include_str!("programs/solve_reach.cpp"))
    }
}

/// Numbers from `least` up to just under `number`, ever closer to it.
fn ladder(least: usize, number: usize) -> impl Iterator<Item = usize> + Clone {
    let drops = successors(Some(number.saturating_sub(least)), |drop| Some(drop / 2));
    drops.take_while(|&drop| drop > 0).map(move |drop| number - drop)
}

fn count(k: usize, rows: usize, cols: usize) -> String {
    let count = World::grid(rows, cols).count(k).expect("the grid is small");
    format!("{count}\n")
}

impl Query {
    /// How many cells have a `weight` of row plus column of k or less, reachable or not.
    fn allowed(&self, weight: fn(usize) -> usize) -> String {
        let cols_within = |most: usize| (0..self.cols).filter(|&col| weight(col) <= most).count();
        let cols_within: Vec<usize> = (0..=self.k).map(cols_within).collect();
        let spare = (0..self.rows).filter_map(|row| self.k.checked_sub(weight(row)));
        format!("{}\n", spare.map(|spare| cols_within[spare]).sum::<usize>())
    }

    /// The count with `weight` for a digit sum; `None` where rounding would decide it.
    fn reached(&self, weight: fn(f64) -> f64) -> Option<String> {
        if self.rows * self.cols > MAX_WALKED {
            return None;
        }
        let weights: Vec<f64> = (0..self.extent()).map(|n| weight(n as f64)).collect();
        let (mut is_reached, mut count) = (vec![false; self.cols], 0);
        for Cell { row, col } in cells(self.rows, self.cols) {
            let is_near = row + col == 0 || is_reached[col] || col > 0 && is_reached[col - 1];
            let spare = self.k as f64 - weights[row] - weights[col];
            let is_whole = weights[row].fract() + weights[col].fract() == 0.0;
            if is_near && !is_whole && spare.abs() < 1e-9 {
                return None;
            }
            is_reached[col] = is_near && spare >= 0.0;
            count += usize::from(is_reached[col]);
        }
        Some(format!("{count}\n"))
    }
}

pub(crate) fn digit_sum(number: usize) -> usize {
    if number == 0 { 0 } else { number % 10 + digit_sum(number / 10) }
}

impl Instance for Query {
    fn input(&self) -> String {
        let [a, b, c] = self.setting.order.arrange(self.k, self.rows, self.cols);
        format!("{a} {b} {c}\n")
    }

    fn answer(&self) -> Option<String> {
        Some(count(self.k, self.rows, self.cols))
    }

    fn extent(&self) -> usize {
        self.rows.max(self.cols)
    }

    fn size(&self) -> Option<usize> {
        Some(self.rows * self.cols)
    }

    fn rank(&self) -> [usize; 3] {
        [self.rows * self.cols, self.k, self.rows]
    }

    fn in_order(&self, order: Order) -> Option<Case> {
        Some(Case::new(Self { setting: Setting { order, ..self.setting }, ..*self }))
    }

    /// A smaller grid may show the fault only with another k: a wall comes sooner with k = 1, and
    /// a search goes deeper with the largest.
    fn variants(&self) -> Variants<'_> {
        let Self { k, rows, cols, setting } = *self;
        let shapes = (ladder(1, rows).map(move |rows| (rows, cols)))
            .chain(ladder(1, cols).map(move |cols| (rows, cols)))
            .chain(ladder(1, (rows * cols).isqrt() + 1).map(|side| (side, side)))
            .chain([(cols, rows)]);
        let smaller = [k, setting.max_k, 1, 0]
            .into_iter()
            .flat_map(move |k| shapes.clone().map(move |(rows, cols)| [k, rows, cols]));
        let lower = (0..k).map(move |k| [k, rows, cols]);
        Box::new(smaller.chain(lower).map(move |query| case(query, setting)))
    }

    fn predictions(&self) -> Vec<Prediction> {
        let [a, b, c] = self.setting.order.arrange(self.k, self.rows, self.cols);
        // Few programs expect a grid with no cells, or a start that is not allowed.
        let read_as = |k, rows, cols| (rows * cols > 0).then(|| count(k, rows, cols));
        let stricter = self.k.checked_sub(1).map(|k| count(k, self.rows, self.cols));
        let stuck =
            if self.k == 0 { "0\n".to_owned() } else { count(self.k, self.rows, self.cols) };
        let mut predictions = vec![
            Prediction::new(Mistake::WalledOff, self.allowed(digit_sum)),
            Prediction::new(Mistake::ReadsKLast, read_as(c, a, b)),
            Prediction::new(Mistake::ReadsKFirst, read_as(a, b, c)),
            Prediction::new(Mistake::ReadsKSecond, read_as(b, a, c)),
            Prediction::new(Mistake::ExcludesK, stricter),
            Prediction::new(Mistake::StuckAtZero, stuck),
            Prediction::new(Mistake::AddsCoordinates, self.allowed(|n| n)),
        ];
        let fractional = |sum| Prediction::new(Mistake::FloatDivision, self.reached(sum));
        predictions.extend(FRACTIONAL_SUMS.map(fractional));
        predictions
    }
}
