//! The simulator, beside a plain program in C.

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use gridplay::match3::{Simulation, Strategy};

use crate::harness::{Bench, report};

const OPEN: &str = "format = 1\nrows = 9\ncols = 9\ncolors = 6\nmoves = 30\n";
const FORTRESS: &str = include_str!("../../levels/6-fortress.toml");
/// Moves past a level's limit are not in the totals, so runs that count moves play none.
const OWN_MOVES: &str = "--no-extra-moves --json";
const BASELINE_GAMES: u32 = 15_000;

/// Each with its name, and the games that take about as long.
fn levels() -> [(&'static str, String, u64); 5] {
    [
        ("no specials", format!("{OPEN}specials = false"), 500_000),
        ("specials", OPEN.into(), 500_000),
        ("wall", include_str!("../levels/wall.toml").into(), 100_000),
        ("pieces", include_str!("../levels/pieces.toml").into(), 100_000),
        ("acting", include_str!("../levels/acting.toml").into(), 50_000),
    ]
}

pub(crate) fn against(bench: &Bench, baseline: &Path) {
    if baseline.extension().is_some_and(|ending| ending == "c") {
        bench.adopt(baseline, "baseline.c");
        bench.output("gcc -O3 -march=native baseline.c -o baseline");
    } else {
        bench.adopt(baseline, "baseline");
    }
    let theirs = format!("./baseline {BASELINE_GAMES}");
    for (number, (name, level, games)) in levels().into_iter().enumerate() {
        bench.file("level", |file| file.write_all(level.as_bytes()));
        let ours = |threads: u32| {
            format!(
                "gridplay match simulate level --bot random --games {games} --seed 1 --threads {threads} {OWN_MOVES}"
            )
        };
        let totals: serde_json::Value =
            bench.output(&ours(1)).parse().expect("gridplay prints JSON");
        let [cleared, moves] =
            ["cleared", "moves"].map(|field| totals[field].as_f64().expect("a total is a number"));
        let [single, base] = bench.time(9, [&ours(1), &theirs]);
        let what = format!("match simulate, {name}");
        let base = f64::from(30 * BASELINE_GAMES) / base;
        report(&format!("{what}: moves a second / baseline"), moves / single, base);
        if number == 0 {
            let [single, paired] = bench.time(9, [&ours(1), &ours(2)]);
            report(
                &format!("{what}: moves a second, two threads / one"),
                moves / paired,
                moves / single,
            );
            let tiles =
                bench.output(&theirs).split_whitespace().nth(1).and_then(|it| it.parse().ok());
            let tiles = tiles.expect("the baseline prints two numbers");
            report(&format!("{what}: tiles a move / baseline"), cleared / moves, tiles);
        }
    }
}

/// What a designer gets: the default bot on a level of the pack, which has the baseline's size,
/// colors and moves. [`against`] must have made the baseline.
pub(crate) fn default_bot(bench: &Bench) {
    const GAMES: u32 = 50_000;
    bench.file("level", |file| file.write_all(FORTRESS.as_bytes()));
    let ours = format!("gridplay match simulate level --games {GAMES} --seed 1 --threads 1");
    let [ours, theirs] = bench.time(9, [&ours, &format!("./baseline {BASELINE_GAMES} greedy")]);
    report(
        "match simulate, fortress: games a second / greedy baseline",
        f64::from(GAMES) / ours,
        f64::from(BASELINE_GAMES) / theirs,
    );
}

/// What a move of each player costs, in moves of the random bot.
pub(crate) fn players(bench: &Bench) {
    bench.file("level", |file| file.write_all(FORTRESS.as_bytes()));
    let line = |player: &str, games: u32| {
        format!(
            "gridplay match simulate level {player} --games {games} --seed 1 --threads 1 {OWN_MOVES}"
        )
    };
    let moves = |line: &str| {
        let totals: serde_json::Value = bench.output(line).parse().expect("gridplay prints JSON");
        totals["moves"].as_f64().expect("a total is a number")
    };
    let random = line("--bot random", 50_000);
    for (player, games) in [
        ("--skill 25", 15_000),
        ("--bot greedy", 15_000),
        ("--skill 75", 2_000),
        ("--bot lookahead", 600),
        ("--bot expert", 20),
    ] {
        let ours = line(player, games);
        let [time, base] = bench.time(5, [&ours, &random]);
        let what = format!("match simulate, fortress: seconds a move, {player} / random");
        report(&what, time / moves(&ours), base / moves(&random));
    }
}

/// The command always takes the best kernel, so this is timed within the process.
pub(crate) fn portable_kernel() {
    for (name, level, games) in levels() {
        let simulation = Simulation::new(&level.parse().expect("the level is valid"), 1);
        let mut speeds = [Vec::new(), Vec::new()];
        for _ in 0..9 {
            for (run, speeds) in [Simulation::run_portable, Simulation::run].iter().zip(&mut speeds)
            {
                let start = Instant::now();
                let moves = black_box(run(&simulation, Strategy::Random, 0..games / 10)).moves();
                speeds.push(moves as f64 / start.elapsed().as_secs_f64());
            }
        }
        let [portable, best] = speeds.map(|mut speeds| {
            speeds.sort_by(f64::total_cmp);
            speeds[speeds.len() / 2]
        });
        report(
            &format!("match simulate, {name}: moves a second, portable / best kernel"),
            portable,
            best,
        );
    }
}
