//! Queries for `reach`.

use std::iter::successors;

use crate::Random;
use crate::exercise::case::{Case, Instance, Mistake};
use crate::reach::{Order, World};

const MAX_K: usize = 20;

/// Each is k, rows and columns.
const CHOSEN: &[[usize; 3]] = &[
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
    [10, 13, 31],
    [14, 37, 26],
];

#[derive(Clone, Copy, Debug)]
struct Query {
    k: usize,
    rows: usize,
    cols: usize,
    order: Order,
}

pub(in crate::exercise) fn chosen(max_side: usize, order: Order) -> Vec<Case> {
    let strips = [[17, 1, max_side], [MAX_K, 1, max_side], [MAX_K, max_side, 1]];
    let largest = [0, 8, 9, 18, 19, MAX_K].map(|k| [k, max_side, max_side]);
    let all = CHOSEN.iter().chain(&strips).chain(&largest);
    all.map(|&[k, rows, cols]| Case::new(Query { k, rows, cols, order })).collect()
}

pub(in crate::exercise) fn random(random: &mut Random, max_side: usize, order: Order) -> Case {
    // Walls stand just before each multiple of ten, so some sides end there.
    let mut side = || match (random.within(1..=max_side), random.below(4)) {
        (side, 0) => (side / 10 * 10 + random.below(3)).clamp(1, max_side),
        (side, _) => side,
    };
    let (rows, cols) = (side(), side());
    Case::new(Query { k: random.within(0..=MAX_K), rows, cols, order })
}

/// Numbers from `least` up to just under `number`, ever closer to it.
fn ladder(least: usize, number: usize) -> impl Iterator<Item = usize> + Clone {
    let drops = successors(Some(number - least), |drop| Some(drop / 2));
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
}

fn digit_sum(number: usize) -> usize {
    if number == 0 { 0 } else { number % 10 + digit_sum(number / 10) }
}

impl Instance for Query {
    fn input(&self) -> String {
        let [a, b, c] = self.order.arrange(self.k, self.rows, self.cols);
        format!("{a} {b} {c}\n")
    }

    fn answer(&self) -> String {
        count(self.k, self.rows, self.cols)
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

    /// A smaller grid may show the fault only with another k: a wall comes sooner with k = 1, and
    /// a search goes deeper with the largest.
    fn variants(&self) -> Box<dyn Iterator<Item = Case> + '_> {
        let Self { k, rows, cols, order } = *self;
        let shapes = (ladder(1, rows).map(move |rows| (rows, cols)))
            .chain(ladder(1, cols).map(move |cols| (rows, cols)))
            .chain(ladder(1, (rows * cols).isqrt() + 1).map(|side| (side, side)))
            .chain([(cols, rows)]);
        let smaller = [k, MAX_K, 1, 0].into_iter().flat_map(move |k| {
            shapes.clone().map(move |(rows, cols)| Self { k, rows, cols, order })
        });
        let lower = (0..k).map(move |k| Self { k, rows, cols, order });
        Box::new(smaller.chain(lower).map(Case::new))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let [a, b, c] = self.order.arrange(self.k, self.rows, self.cols);
        // Few programs expect a grid with no cells, or a start that is not allowed.
        let read_as = |k, rows, cols| (rows * cols > 0).then(|| count(k, rows, cols));
        let stricter = self.k.checked_sub(1).map(|k| count(k, self.rows, self.cols));
        vec![
            Mistake::new("counts walled-off cells, which it cannot reach", self.allowed(digit_sum)),
            Mistake::new("swaps the arguments, and reads `rows cols k`", read_as(c, a, b)),
            Mistake::new("swaps the arguments, and reads `k rows cols`", read_as(a, b, c)),
            Mistake::new("swaps the arguments, and reads `rows k cols`", read_as(b, a, c)),
            Mistake::new("keeps out of cells whose digits add up to exactly k", stricter),
            Mistake::new("adds up the row and column, not their digits", self.allowed(|n| n)),
        ]
    }
}
