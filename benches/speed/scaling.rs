//! Each command on a job, and on one ten times as large.

use crate::harness::{Bench, report};

/// In each command, `N` stands for the job's size, and for ten times that.
const JOBS: [(&str, usize); 18] = [
    ("match clear board-N", 300),
    ("match cascade board-N", 300),
    ("match moves board-N", 300),
    ("match new --rows N --cols 1000 --seed 1", 300),
    ("match simulate level --games N --seed 1 --threads 1", 2000),
    ("reach count queries-N", 2000),
    ("reach count --rows 1eN --cols 1eN -k 500", 100),
    ("reach cell 1eN 1eN -k 20000", 100),
    ("reach route 7eN 3eN -k 20000", 100),
    ("reach map -k N -o map.png --force", 100),
    ("dots draw field-N", 5000),
    ("dots sheet fish.svg --dots N -o sheet.pdf --force", 15),
    ("dots make fish.svg --width N", 60),
    ("maze run maze-N", 300),
    ("maze solve maze-N", 300),
    ("maze new --count N --seed 1", 10),
    ("cases maze --cases N --seed 1 -o cases.zip --force", 100),
    ("check reach --cases N --seed 1 -- ./gridplay reach count", 100),
];

pub(crate) fn tenfold(bench: &Bench) {
    write_inputs(bench);
    for (job, size) in JOBS {
        let [small, large] = [size, 10 * size].map(|size| job.replace('N', &size.to_string()));
        let [before, after] =
            bench.time(5, [&format!("gridplay {small}"), &format!("gridplay {large}")]);
        report(&format!("{job}, N = {size}: time, tenfold / usual"), after, before);
        if let (Some(before), Some(after)) = (bench.peak_memory(&small), bench.peak_memory(&large))
        {
            report(&format!("{job}, N = {size}: memory, tenfold / usual"), after, before);
        }
    }
}

fn write_inputs(bench: &Bench) {
    bench.adopt(env!("CARGO_BIN_EXE_gridplay").as_ref(), "gridplay");
    bench.file("level", |file| file.write_all(include_bytes!("../../levels/6-fortress.toml")));
    bench.file("fish.svg", |file| {
        file.write_all(include_bytes!("../../examples/drawings/fish.svg"))
    });
    for scale in [1, 10] {
        let (rows, mut random) = (300 * scale, gridplay::Random::new(1));
        bench.file(&format!("board-{rows}"), |file| {
            (0..rows).try_for_each(|_| {
                let row: String = (0..1000).map(|_| format!("{} ", 1 + random.below(30))).collect();
                writeln!(file, "{row}")
            })
        });
        bench.file(&format!("maze-{rows}"), |file| {
            let (wall, hall) = ("#".repeat(1000), format!("#{:998}#\n", "").repeat(rows));
            write!(file, "{wall}\n#o{:996}@#\n{hall}{wall}", "")
        });
        bench.file(&format!("queries-{}", 2000 * scale), |file| {
            (0..2000 * scale).try_for_each(|n| writeln!(file, "{} 100 100", n % 21))
        });
        bench.file(&format!("field-{}", 5000 * scale), |file| {
            (0..5000 * scale).try_for_each(|n| writeln!(file, "{:1$}{2}", "", n % 2, n + 1))
        });
    }
}
