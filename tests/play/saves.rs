//! The fixtures are files of format 1. Every release must open them, so they are never edited.

use std::fs;

use gridplay::history::History;
use gridplay::match3::{self, Level};
use gridplay::maze;

use crate::support::{finish, gridplay, run};

const MAZE: &str = include_str!("fixtures/maze-1.json");
const MATCH: &str = include_str!("fixtures/match-1.json");
/// Nine colors on a small board: its moves pass through reshuffles.
const SHUFFLED: &str = include_str!("fixtures/match-shuffled-1.json");
/// Two colors: its moves pass through cascades that are cut off, and new colors.
const ENDLESS: &str = include_str!("fixtures/match-endless-1.json");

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

#[test]
fn a_level_of_format_1_opens_whole() {
    let level: Level = include_str!("fixtures/level-1.toml").parse().unwrap();
    assert_eq!(&level, History::<match3::Game>::from_save(MATCH).unwrap().puzzle());
}

#[test]
fn a_bad_save_is_refused_and_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let other_stream = |save: &str| {
        let at = save.find("\"random\": \"").unwrap() + 11;
        format!("{}{}{}", &save[..at], "1234abcd", &save[at + 8..])
    };
    for (game, text, words) in [
        ("maze", MAZE[..100].to_owned(), "the save is damaged"),
        ("maze", String::new(), "the save is damaged"),
        ("maze", MAZE.replace("\"format\": 1", "\"format\": 2"), "needs a newer gridplay"),
        ("maze", MATCH.to_owned(), "a save of `match`, not of `maze`"),
        ("match", MAZE.to_owned(), "a save of `maze`, not of `match`"),
        ("maze", MAZE.replacen("\"1\"", "\"3\"", 1), "is not a turn"),
        ("maze", MAZE.replacen("\"1\"", "\"2\"", 1), "do not lead to its position"),
        ("maze", MAZE.replace("undone", "extra"), "unknown field"),
        ("match", other_stream(MATCH), "the save is damaged"),
        ("match", MATCH.replace("\"random\": \"", "\"random\": \"0"), "64 hex digits"),
        ("match", MATCH.replacen('#', "A", 1), "in its start"),
    ] {
        let path = folder.path().join("save.json");
        fs::write(&path, &text).unwrap();
        finish(gridplay(&format!("{game} play --save")).arg(&path)).refused(words);
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn without_a_terminal_it_points_to_maze_run() {
    run("maze play", "").refused("gridplay maze run");
    run("match play", "").refused("needs a terminal");
}
