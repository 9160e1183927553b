//! The bots rate most swaps by a sum over their cells. The twin of that is to play the swap.

use gridplay_core::Random;
use gridplay_match3::{Bot, Game, Level, Strategy};

use crate::mixes::mix;

/// Plays a game, and returns how many of its legal swaps had a price, and how many there were.
fn priced_swaps(level: &Level, seed: u64) -> [usize; 2] {
    let (mut game, mut random, mut counts) = (Game::new(level, seed), Random::new(seed), [0; 2]);
    let mut bot = [Strategy::Greedy, Strategy::Random][seed as usize % 2];
    while let Some(next) = bot.choose(&game, &mut random) {
        for (number, (price, worth)) in game.prices_and_gains().into_iter().enumerate() {
            let context = || format!("swap {number}, seed {seed}\n{level}\n{:#}", game.position());
            assert_eq!(price.unwrap_or(worth), worth, "{}", context());
            counts = [counts[0] + usize::from(price.is_some()), counts[1] + 1];
        }
        game.play(next).unwrap();
    }
    counts
}

fn share_priced(games: impl Iterator<Item = [usize; 2]>) -> f64 {
    let [priced, all] = games.fold([0; 2], |sum, more| [sum[0] + more[0], sum[1] + more[1]]);
    priced as f64 / all as f64
}

fn share_priced_in_mixes(format: u8, count: u64) -> f64 {
    let games = |level| Vec::from_iter((0..4).map(|seed| priced_swaps(&level, seed)));
    share_priced((0..count).flat_map(|seed| games(mix(format, seed))))
}

#[test]
fn a_price_is_what_playing_the_swap_gives() {
    for format in 1..=3 {
        assert!(share_priced_in_mixes(format, 100) > 0.15, "format {format}");
    }
}

#[test]
#[ignore = "takes some minutes"]
fn many_more_prices_are_what_playing_gives() {
    for format in 1..=3 {
        assert!(share_priced_in_mixes(format, 3000) > 0.15, "format {format}");
    }
}

#[test]
fn most_swaps_of_the_pack_have_a_price() {
    let games = |level| Vec::from_iter((0..10).map(|seed| priced_swaps(&level, seed)));
    assert!(share_priced(Level::pack().into_iter().flat_map(games)) > 0.7);
}
