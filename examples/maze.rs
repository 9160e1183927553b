//! Generates a maze, solves it, and plays the solution: `cargo run --example maze`.

use std::error::Error;

use gridplay::maze::{DEFAULT_BUDGET, Difficulty, Game, Generator, Recipe};

fn main() -> Result<(), Box<dyn Error>> {
    let mut recipe = Recipe::new(9, 13);
    recipe.balls = 2;
    recipe.difficulty = Difficulty::Turns(15);
    let maze = Generator::new(&recipe, 7)?.generate(|_steps| {})?.maze;
    println!("{maze}");

    let mut game = Game::new(&maze)?;
    let solution = game.solve(DEFAULT_BUDGET)?.ok_or("the maze cannot be won")?;
    println!("The fewest turns are {}:", solution.len());
    for turn in solution {
        game.play(turn)?;
        println!("turn {turn}, balls left: {}", game.balls());
    }
    Ok(())
}
