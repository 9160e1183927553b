//! A custom bot, simulated on a level beside two of the built-in ones.

use std::error::Error;

use gridplay::Random;
use gridplay::match3::{Bot, Game, Level, Simulation, Strategy, Swap};

/// Tries every swap once, and takes the one that leaves the least to do.
struct Tryer;

impl Bot for Tryer {
    fn choose(&mut self, game: &Game, _: &mut Random) -> Option<Swap> {
        let left_after = |swap: &Swap| {
            let mut trial = game.clone();
            trial.play(*swap).expect("the game listed this swap");
            trial.goals().iter().map(|goal| goal.needed - goal.done).sum::<u32>()
        };
        game.swaps().into_iter().min_by_key(left_after)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let level: Level = include_str!("../levels/2-jelly-pond.toml").parse()?;
    let simulation = Simulation::new(&level, 1);
    for (name, totals) in [
        ("random", simulation.run(Strategy::Random, 0..1000)),
        ("greedy", simulation.run(Strategy::Greedy, 0..1000)),
        ("tryer", simulation.run_bot(&mut Tryer, 0..1000)?),
    ] {
        println!("{name:7} wins {:.1}%", 100.0 * totals.win_rate());
    }
    Ok(())
}
