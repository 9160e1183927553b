//! Whole-process benchmarks, each a ratio to a yardstick timed in the same run.
//!
//! `cargo bench -- [GROUP...] [--baseline PATH]`; `docs/benchmarks.md` has the method.

mod harness;
mod match3;
mod reach;

use clap::Parser;

use harness::Bench;

#[derive(Parser)]
struct Args {
    /// The groups to run; all if none is named
    groups: Vec<String>,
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
}
