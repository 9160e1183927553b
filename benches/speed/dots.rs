//! Making a sheet.

use crate::harness::{Bench, report};

pub(crate) fn sheet(bench: &Bench) {
    bench.file("snail.svg", |file| {
        file.write_all(include_bytes!("../../examples/drawings/snail.svg"))
    });
    let args = "sheet snail.svg --dots 150 -o sheet.pdf --force";
    let [ours, nothing] = bench.time(9, [&format!("gridplay dots {args}"), "true"]);
    report(&format!("dots {args}: time / true"), ours, nothing);
}
