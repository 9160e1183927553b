//! Whole-process benchmarks, each a ratio to a yardstick timed in the same run.
//!
//! `cargo bench -- [GROUP...] [--baseline PATH]`; `docs/benchmarks.md` has the method.

mod dots;
mod harness;
mod match3;
mod maze;
mod reach;
mod scaling;
mod simulate;

use std::path::PathBuf;

use clap::Parser;
use harness::Bench;

#[derive(Parser)]
struct Args {
    /// The groups to run; all if none is named
    groups: Vec<String>,
    /// A plain match-3 program, or its C source, to compare the simulator with. Given a number of
    /// games, it plays 30 random moves in each, and prints moves a second and tiles a move.
    /// Given `greedy` after that number, it plays greedily
    #[arg(long, value_name = "PATH", default_value = "benches/plain_match.c")]
    baseline: PathBuf,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let args = Args::parse();
    let bench = Bench::new();
    let wanted =
        |name: &str| args.groups.is_empty() || args.groups.iter().any(|group| group == name);
    if wanted("clear") {
        match3::clear(&bench);
    }
    if wanted("reach") {
        reach::count(&bench);
    }
    if wanted("simulate") {
        simulate::against(&bench, &args.baseline);
        simulate::default_bot(&bench);
        simulate::players(&bench);
        simulate::portable_kernel();
    }
    if wanted("maze") {
        maze::solve(&bench);
        maze::generate(&bench);
    }
    if wanted("dots") {
        dots::sheet(&bench);
    }
    if wanted("scaling") {
        scaling::tenfold(&bench);
    }
}
