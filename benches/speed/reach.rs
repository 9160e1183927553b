//! Counting and mapping vast grids.

use crate::harness::{Bench, report};

pub(crate) fn count(bench: &Bench) {
    for (rounds, args) in [
        (200, "count --rows 1e18 --cols 1e18 -k 200"),
        (100, "count --plane -k 1000"),
        (5, "count --plane -k 10000"),
        (9, "map -k 100 -o map.png --force"),
    ] {
        let [ours, nothing] = bench.time(rounds, [&format!("gridplay reach {args}"), "true"]);
        report(&format!("reach {args}: time / true"), ours, nothing);
    }
}
