//! Counting on vast grids.

use crate::harness::{Bench, report};

pub(crate) fn count(bench: &Bench) {
    let line = "gridplay reach count --rows 1e18 --cols 1e18 -k 200";
    let [ours, nothing] = bench.time(200, [line, "true"]);
    report(&format!("{line}: time / true"), ours, nothing);
}
