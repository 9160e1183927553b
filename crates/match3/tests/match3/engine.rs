use std::collections::BTreeSet;

use gridplay_core::{Cell, Locale, Random};
use gridplay_match3::{Event, Game, Goal, Level, Piece, Position, Square, Status, Tile};
use gridplay_test_support::seeded;
use proptest::prelude::*;

use crate::mixes::mix;
use crate::twin::{Plain, seen};

/// Plays a whole game by random swaps: in the engine, with and without events, and in the twin.
/// Returns the names of its events, and of the triggers and actions of its rules.
pub(crate) fn play_beside_twin(level: &Level, seed: u64) -> BTreeSet<String> {
    let (mut game, mut plain) = (Game::new(level, seed), Plain::new(level, seed));
    let (mut replayed, mut choices, mut story) =
        (game.position(), Random::new(!seed), BTreeSet::new());
    loop {
        let context =
            || format!("seed {seed}, move {}\n{level}\n{replayed:#}", game.moves_played());
        assert_eq!(replayed, game.position(), "{}", context());
        let (ours, theirs) = (seen(&replayed), plain.seen());
        let difference = ours.iter().zip(&theirs).find(|(ours, theirs)| ours != theirs);
        assert_eq!(difference, None, "{}", context());
        assert_eq!((game.cleared(), game.score()), (plain.cleared, plain.score), "{}", context());
        for goal in game.goals() {
            assert_eq!(goal.done, plain.progress(goal.goal, goal.needed), "{goal:?} {}", context());
        }
        assert_eq!(game.status(), plain.status, "{}", context());
        if game.status() != Status::Playing {
            return &story | &plain.done;
        }
        let swaps = game.swaps();
        assert_eq!(swaps, plain.swaps(), "{}", context());
        let (swap, mut watched, shuffles) =
            (swaps[choices.below(swaps.len())], game.clone(), plain.shuffles);
        game.play(swap).unwrap();
        plain.play(swap);
        let events = watched.play_with_events(swap).unwrap();
        assert_eq!(watched, game);
        assert_eq!(matches!(events.last(), Some(Event::Shuffled(_))), plain.shuffles > shuffles);
        events.iter().for_each(|event| replayed.apply(event));
        story.extend(
            events.iter().map(|it| format!("{it:?}").split('(').next().unwrap().to_owned()),
        );
    }
}

/// The names of the events in games on `count` random levels, which shows what those covered.
fn events_of_mixes(format: u8, count: u64) -> BTreeSet<String> {
    (0..count).flat_map(|seed| play_beside_twin(&mix(format, seed), seed)).collect()
}

#[test]
fn format_1_equals_its_twin() {
    assert_eq!(events_of_mixes(1, 200).len(), 8);
}

#[test]
fn every_mix_of_traits_equals_its_twin() {
    assert_eq!(events_of_mixes(2, 300).len(), 15);
}

/// There are 17 events, 7 triggers and 9 actions.
#[test]
fn every_mix_of_rules_equals_its_twin() {
    assert_eq!(events_of_mixes(3, 150).len(), 17 + 7 + 9);
}

/// In this mix, a piece that steps lies on a cake.
#[test]
fn a_step_does_not_tear_a_large_piece_apart() {
    assert!(play_beside_twin(&mix(3, 614), 614).contains("Step"));
}

#[test]
#[ignore = "takes some minutes"]
fn many_more_mixes_equal_their_twin() {
    assert_eq!(events_of_mixes(2, 5000).len(), 15);
    assert_eq!(events_of_mixes(3, 5000).len(), 17 + 7 + 9);
}

#[test]
fn the_pack_equals_its_twin() {
    for level in Level::pack() {
        assert!(!play_beside_twin(&level, 1).is_empty());
    }
}

#[test]
fn a_position_is_written_over_any_other() {
    let mut position = Game::new(&Level::pack()[0], 1).position();
    for game in Level::pack().iter().map(|level| Game::new(level, 1)) {
        game.write_position(&mut position);
        assert_eq!(position, game.position());
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    /// A kind of piece that is never used takes a level to the full tier.
    #[test]
    fn the_tiers_play_alike(seed: u64) {
        let classic = mix(1, seed);
        let text = format!("{classic}pieces.ice = {{}}").replace("format = 1", "format = 2");
        let mut games = [classic, text.parse().unwrap()].map(|level| Game::new(&level, seed));
        while let Some(swap) = games[0].iter_swaps().last() {
            let [classic, full] = games.each_mut().map(|game| (game.play_with_events(swap), game.goals()));
            prop_assert_eq!(classic, full);
        }
        prop_assert_eq!(games[0].status(), games[1].status());
    }

    #[test]
    fn a_game_always_has_a_swap_and_no_run(side in 3..=16_usize, colors in 2..=9_u8, seed: u64) {
        let text = format!("format = 1\nrows = {side}\ncols = {side}\ncolors = {colors}\nmoves = 4");
        let level = text.parse().unwrap();
        let mut game = Game::new(&level, seed);
        while game.status() == Status::Playing {
            let mut board: gridplay_match3::Board = format!("{side} {side}\n{}", colors_of(&game.position())).parse().unwrap();
            prop_assert_eq!(board.clear(), 0);
            game.play(game.swaps()[0]).unwrap();
        }
        prop_assert!(game.status() == Status::Won || colors == 2);
    }
}

fn colors_of(position: &Position) -> String {
    position.to_string().replace('@', "0").replace(['-', '|', '*'], "")
}

fn start(layout: &str, more: &str) -> Game {
    let (rows, cols) =
        (layout.lines().count(), layout.lines().next().unwrap().split_whitespace().count());
    let text = format!(
        "format=1\nrows={rows}\ncols={cols}\ncolors=9\nmoves=2\nlayout='''\n{layout}'''\n{more}"
    );
    Game::new(&text.parse().unwrap(), 1)
}

#[test]
fn runs_leave_their_special_on_the_swapped_cell() {
    for (layout, swap, cell, tile) in [
        ("1 1 2 1\n3 4 1 5", "1 3 2 3", (0, 2), Tile::ColumnStripe(1)),
        ("1 3\n2 1\n1 4\n1 5", "2 1 2 2", (1, 0), Tile::RowStripe(1)),
        ("1 2 1 1\n3 1 4 5\n6 1 7 8", "1 1 1 2", (0, 1), Tile::Bomb(1)),
        ("2 1 3\n1 4 1\n5 1 6\n7 1 8", "1 2 2 2", (1, 1), Tile::Bomb(1)),
        ("1 1 2 1 1\n3 4 1 5 6", "1 3 2 3", (0, 2), Tile::ColorBomb),
    ] {
        let events = start(layout, "").play_with_events(swap.parse().unwrap()).unwrap();
        assert_eq!(
            events[2],
            Event::SpecialsMade(vec![(Cell::new(cell.0, cell.1), tile)]),
            "{layout}"
        );
    }
}

/// The first blast when the middle two of a board of 7 by 8 are swapped; `1` is the other 1s.
fn blast(left: &str, right: &str) -> String {
    let tile = |row: usize, col: usize| match (row, col) {
        (3, 3) => left.to_owned(),
        (3, 4) => right.to_owned(),
        (0, 0) | (6, 7) => "1".to_owned(),
        _ => (2 + (row + col) % 2).to_string(),
    };
    let lines = |text: &dyn Fn(usize, usize) -> String, gap: &str| {
        Vec::from_iter((0..7).map(|row| Vec::from_iter((0..8).map(|col| text(row, col))).join(gap)))
    };
    let events =
        start(&lines(&tile, " ").join("\n"), "").play_with_events("4 4 4 5".parse().unwrap());
    let Event::Blasted(cells) = &events.unwrap()[1] else { panic!("no blast") };
    lines(&|row, col| if cells.contains(&Cell::new(row, col)) { "x" } else { "." }.into(), "")
        .join(" ")
}

#[test]
fn each_pairing_has_its_own_effect() {
    for (left, right, expected) in [
        ("1-", "4|", "...xx... ...xx... ...xx... xxxxxxxx ...xx... ...xx... ...xx..."),
        ("1-", "4*", "..xxxx.. ..xxxx.. xxxxxxxx xxxxxxxx xxxxxxxx ..xxxx.. ..xxxx.."),
        ("1*", "4*", "........ .xxxxxx. .xxxxxx. .xxxxxx. .xxxxxx. .xxxxxx. ........"),
        ("@", "1-", "xxxxxxxx .......x .......x xxxxxxxx .......x .......x .......x"),
        ("@", "1*", "xx...... xx...... ..xxx... ..xxx... ..xxx... ......xx ......xx"),
        ("@", "@", "xxxxxxxx xxxxxxxx xxxxxxxx xxxxxxxx xxxxxxxx xxxxxxxx xxxxxxxx"),
        ("@", "1", "x....... ........ ........ ...xx... ........ ........ .......x"),
    ] {
        assert_eq!(blast(left, right), expected, "{left} with {right}");
    }
}

#[test]
fn clearing_jelly_and_crates_wins() {
    let mut game =
        start("1 1 2 1\nA 3 4 5", "jelly='''\n.1..\n....'''\ngoals={jelly=true,crates=true}");
    let before = game.clone();
    assert!(game.play("1 2 1 3".parse().unwrap()).is_err());
    assert!(game.play("1 99 1 100".parse().unwrap()).is_err());
    assert_eq!(game, before);
    game.play("1 3 1 4".parse().unwrap()).unwrap();
    let goals: Vec<_> =
        game.goals().iter().map(|goal| (goal.goal, goal.done, goal.needed)).collect();
    assert_eq!(goals, [(Goal::Clear(Piece::JELLY), 1, 1), (Goal::Clear(Piece::CRATE), 1, 1)]);
    assert_eq!((game.status(), game.swaps()), (Status::Won, vec![]));
    assert!(matches!(game.position().get(Cell::new(1, 0)), Some(Square::Tile(_))));
}

#[test]
fn the_goals_of_format_1_come_first_and_every_goal_has_a_chinese_name() {
    let text = "format=2\nrows=3\ncols=4\ncolors=4\nmoves=5\nlayout='A.../..../....'\n\
        jelly='.1../..../....'\npieces.ice.layout='..../..../...1'\n\
        goals={pieces.ice='all',score=9,crates=true,jelly=true,collect.2=3}";
    let level: Level = text.replace('\'', "'''").replace('/', "\n").parse().unwrap();
    let names = |locale| {
        Vec::from_iter(level.goals().iter().map(|&(goal, _)| level.goal_label(goal).text(locale)))
    };
    assert_eq!(names(Locale::En), ["color 2", "jelly", "crates", "score", "ice"]);
    assert_eq!(names(Locale::Zh), ["颜色 2", "果冻", "木箱", "得分", "冰块"]);
}

fn sorted_tiles(position: &Position) -> String {
    let mut tiles: Vec<String> =
        position.to_string().split_whitespace().map(String::from).collect();
    tiles.sort();
    tiles.concat()
}

#[test]
fn fixed_tiles_without_a_swap_are_shuffled_at_the_start() {
    let game = start("1 2 3\n4 1 5\n6 7 1", "");
    assert_eq!(sorted_tiles(&game.position()), "111234567");
    assert!(!game.swaps().is_empty());
}

#[test]
fn a_dead_board_is_shuffled_without_using_a_move() {
    let mut game = start("1 1 2 1\n3 4 5 6\n7 8 9 3\n4 3 7 8", "");
    let mut dead = game.position();
    let mut events = game.play_with_events("1 3 1 4".parse().unwrap()).unwrap();
    assert!(matches!(events.pop(), Some(Event::Shuffled(_))));
    events.iter().for_each(|event| dead.apply(event));
    assert_eq!(colors_of(&dead).parse::<gridplay_match3::Board>().unwrap().swaps().count(), 0);
    assert_eq!(sorted_tiles(&game.position()), sorted_tiles(&dead));
    assert_eq!((game.status(), game.moves_played(), game.moves_left()), (Status::Playing, 1, 1));
}
