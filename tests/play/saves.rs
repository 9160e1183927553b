//! Every release must open the fixtures, so they are never edited.

use std::collections::BTreeSet;

use gridplay::match3::{self, Level};
use gridplay::maze;
use gridplay::play::History;

pub(crate) const MAZE: &str = include_str!("fixtures/maze-1.json");
pub(crate) const MATCH: &str = include_str!("fixtures/match-1.json");
/// Nine colors on a small board: its moves pass through reshuffles.
const SHUFFLED: &str = include_str!("fixtures/match-shuffled-1.json");
/// Two colors: its moves pass through cascades that are cut off, and new colors.
const ENDLESS: &str = include_str!("fixtures/match-endless-1.json");
const STRAIGHT: &str = include_str!("fixtures/match-straight-2.json");
const DIAGONAL: &str = include_str!("fixtures/match-diagonal-2.json");
/// Pieces with counters and rules, a conveyor, a loop, and drops by schedule and by chance.
const ACTING: &str = include_str!("fixtures/match-acting-3.json");

#[test]
fn saves_of_format_1_open_whole() {
    let mut maze = History::<maze::Game>::from_save(MAZE).unwrap();
    assert_eq!((maze.moves().len(), maze.redo(), maze.redo()), (4, true, false));
    for (save, expected) in [(MATCH, (12, 3520)), (SHUFFLED, (8, 240)), (ENDLESS, (2, 2662920))] {
        let mut history = History::<match3::Game>::from_save(save).unwrap();
        assert_eq!((history.moves().len(), history.game().score()), expected);
        assert!(history.redo());
    }
}

/// Between them, their moves meet every mechanic of level format 2, and so pin all its draws.
#[test]
fn saves_of_levels_of_format_2_open_whole() {
    let mut events = BTreeSet::new();
    for save in [STRAIGHT, DIAGONAL] {
        let history = History::<match3::Game>::from_save(save).unwrap();
        let mut replay = history.clone();
        while replay.undo() {}
        let mut game = replay.game().clone();
        for &swap in history.moves() {
            let told = game.play_with_events(swap).unwrap();
            events.extend(
                told.iter().map(|it| format!("{it:?}").split('(').next().unwrap().to_owned()),
            );
        }
        assert_eq!(&game, history.game());
        assert_eq!(History::from_save(&history.to_save()), Ok(history));
        let without_jelly = save.replacen(":a", ":b", 1);
        assert!(History::<match3::Game>::from_save(&without_jelly).is_err());
    }
    assert_eq!(events.len(), 15, "{events:?}");
}

#[test]
fn a_save_of_a_level_of_format_3_opens_whole() {
    let mut history = History::<match3::Game>::from_save(ACTING).unwrap();
    assert_eq!(History::from_save(&history.to_save()).as_ref(), Ok(&history));
    while history.redo() {}
    assert_eq!((history.moves().len(), history.game().score()), (30, 26910));
}

#[test]
fn a_level_of_format_1_opens_whole() {
    let level: Level = include_str!("fixtures/level-1.toml").parse().unwrap();
    assert_eq!(&level, History::<match3::Game>::from_save(MATCH).unwrap().puzzle());
}
