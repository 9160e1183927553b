//! A level designer's questions.

mod answers;
mod difficulty;
mod inventing;
mod packs;
mod players;
mod suggesting;
mod tables;
mod tuning;

use gridplay_core::InputError;
use gridplay_match3::study::{Options, SimulationJob, Tally};
use gridplay_match3::{Level, Player};

const WAREHOUSE: &str = include_str!(concat!(env!("PACK"), "/3-warehouse.toml"));
/// Small, so that even the strong players are quick.
const POND: &str = "format = 1\nrows = 6\ncols = 6\ncolors = 5\nmoves = 7\n\
    jelly = '''\n......\n......\n......\n......\n......\n1....1'''\n\
    [goals]\njelly = true\ncollect = { 1 = 3 }\n";

fn level(text: &str) -> Level {
    text.parse().unwrap()
}

fn play(job: &SimulationJob) -> Result<Tally, InputError> {
    Ok(job.run())
}

fn options(seed: u64, games: u64) -> Options {
    let mut options = Options::new(seed);
    options.games = games;
    options
}

fn win_rate(level: &Level, player: Player, seed: u64, games: u64) -> f64 {
    let mut options = options(seed, games);
    options.player = player;
    options.job(level).unwrap().run().totals().win_rate()
}
