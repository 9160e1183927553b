use gridplay_core::Random;
use gridplay_match3::{Bot, Game, Player, Simulation, Strategy};

use crate::{POND, WAREHOUSE, level, options, win_rate};

fn skill(skill: u8) -> Player {
    Player::with_skill(skill).unwrap()
}

#[test]
fn the_scale_is_pinned_to_three_bots() {
    for (value, bot) in [(0, Strategy::Random), (50, Strategy::Greedy), (100, Strategy::Lookahead)]
    {
        let mut options = options(1, 30);
        options.player = skill(value);
        let tally = options.job(&level(POND)).unwrap().run();
        assert_eq!(*tally.totals(), Simulation::new(&level(POND), 1).run(bot, 0..30));
    }
    assert!(Player::with_skill(101).is_err() && "skill-x".parse::<Player>().is_err());
}

#[test]
fn wins_rise_with_skill_and_never_leap() {
    let rate = |value: u8| {
        win_rate(&level(WAREHOUSE), skill(value), 1, if value > 50 { 200 } else { 600 })
    };
    let rates = Vec::from_iter((0..=100).step_by(10).map(rate));
    assert!(rates.windows(2).all(|pair| (-0.02..0.3).contains(&(pair[1] - pair[0]))), "{rates:?}");
    assert!(rates[0] < 0.05 && rates[10] > 0.95, "{rates:?}");
}

#[test]
fn the_expert_beats_lookahead() {
    let level = level(&POND.replace("moves = 7", "moves = 4"));
    let [lookahead, expert] =
        [Strategy::Lookahead, Strategy::Expert].map(|bot| win_rate(&level, bot.into(), 1, 150));
    assert!(expert > lookahead + 0.05, "{expert} against {lookahead}");
}

#[test]
fn a_search_that_can_be_stopped_picks_the_same_until_it_is() {
    let (game, mut expert) = (Game::new(&level(POND), 1), Player::from(Strategy::Expert));
    let usual = expert.choose(&game, &mut Random::new(2));
    assert_eq!(expert.choose_while(&game, &mut Random::new(2), || true), usual);
    let mut asked = 0;
    let stopped = expert.choose_while(&game, &mut Random::new(2), || {
        asked += 1;
        asked < 3
    });
    assert_eq!((stopped, asked), (None, 3));
}

#[test]
fn the_expert_sees_neither_the_refills_nor_the_moves_left() {
    for seed in 0..8 {
        let choose = |game: &Game| Strategy::Expert.choose(game, &mut Random::new(seed));
        let game = Game::new(&level(POND), seed);
        let last_move = Game::new(&level(&POND.replace("moves = 7", "moves = 1")), seed);
        assert_eq!(choose(&game), choose(&game.with_other_refills(&mut Random::new(9))));
        assert_eq!(choose(&game), choose(&last_move));
    }
}

/// How many of its 288 lines the expert imagines for the first move on a board of 16 by 16.
fn lines_of_the_expert(more: &str) -> u32 {
    let text = format!("format = 3\nrows = 16\ncols = 16\nmoves = 1\n{more}");
    let (game, mut lines) = (Game::new(&level(&text), 1), 0);
    let swap = Player::from(Strategy::Expert).choose_while(&game, &mut Random::new(1), || {
        lines += 1;
        true
    });
    assert!(game.swaps().contains(&swap.unwrap()));
    lines
}

#[test]
fn the_expert_stops_early_where_every_move_is_a_hundred_stages() {
    assert!(lines_of_the_expert("colors = 2\ngoals.score = 1000000000") < 10);
}

#[test]
fn the_expert_stops_early_where_every_tap_sets_off_the_whole_board() {
    let bombs = "colors = 4\nrules.like = 'tap'\ndrops = [{ what = 'bomb', chance = 0.95 }]";
    assert!(lines_of_the_expert(bombs) < 10);
}

#[test]
fn the_expert_stops_early_where_every_action_works_on_the_whole_board() {
    let painter = "colors = 9\n[pieces.painter]\nlike = 'crate'\nlasts = true\nrandom = 2\n\
                   rules = [{ when = 'vanish', then = 'recolor', to = 'random', shape = 'board' }]";
    assert!(lines_of_the_expert(painter) < 100);
}
