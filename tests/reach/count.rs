use gridplay::reach::{BigUint, World, parse_number};
use proptest::prelude::*;

use crate::support::seeded;

fn flood(rows: usize, cols: usize, k: i32) -> usize {
    let sum = |n: usize| n.to_string().bytes().map(|b| i32::from(b - b'0')).sum::<i32>();
    let mut seen = std::collections::HashSet::new();
    let mut todo = vec![(0_usize, 0_usize)];
    while let Some((r, c)) = todo.pop() {
        if r < rows && c < cols && sum(r) + sum(c) <= k && seen.insert((r, c)) {
            todo.extend([(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))]);
        }
    }
    seen.len()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn counting_equals_flood_fill(rows in 0..130_usize, cols in 0..230_usize, k in -1..40) {
        prop_assert_eq!(World::grid(rows, cols).count(k).unwrap(), flood(rows, cols, k).into());
    }
}

#[test]
fn a_generous_k_reaches_all_of_a_vast_grid() {
    let side = parse_number("7e999").unwrap();
    let count = World::grid(side.clone(), side.clone()).count(side.clone()).unwrap();
    assert_eq!(count, BigUint::try_from(&side * &side).unwrap());
}
