use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use gridplay::maze::{Game, Maze, Turn};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{run, seeded, spawnable};
use crate::twin;

/// Small mazes with one or more balls, some of them open at the side.
pub(crate) fn mazes() -> impl Strategy<Value = Maze> {
    let inside = (1..7_usize, 1..7_usize).prop_flat_map(|(rows, cols)| {
        let tile = prop_oneof![14 => Just(' '), 5 => Just('#'), 1 => Just('o'), 1 => Just('@')];
        vec((vec(tile, cols), prop::bool::weighted(0.05)), rows)
    });
    inside.prop_filter_map("no ball", |rows| {
        let wall = "#".repeat(rows[0].0.len() + 2);
        let line = |(row, open): &(Vec<char>, bool)| {
            format!("#{}{}\n", String::from_iter(row), if *open { "" } else { "#" })
        };
        format!("{wall}\n{}{wall}", String::from_iter(rows.iter().map(line))).parse().ok()
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn turning_equals_its_twin(maze in mazes(), turns in vec(any::<bool>(), 0..12)) {
        let mut game = Game::new(&maze).unwrap();
        let mut plain = twin::drop_balls(twin::read(&maze.to_string())).unwrap();
        for clockwise in turns {
            let (turn, turned) = match clockwise {
                true => (Turn::Clockwise, twin::clockwise(&plain)),
                false => (Turn::Counterclockwise, twin::counterclockwise(&plain)),
            };
            let dropped = twin::drop_balls(turned);
            prop_assert_eq!(game.play(turn).is_ok(), dropped.is_some());
            plain = dropped.unwrap_or(plain);
            prop_assert_eq!(game.to_string(), twin::show(&plain));
            prop_assert_eq!(game.balls(), twin::show(&plain).matches('o').count());
        }
    }
}

const MAZE: &str = "\n  ####\n  #o@#\n   ##\n\n";
const FRAMES: &str = "####\n#o@#\n ## \n## \n#@#\n#o#\n## \n";

#[test]
fn the_maze_and_its_turns_can_share_standard_input() {
    let text = format!("{MAZE}left\n\n12\n 1 \n");
    assert_eq!(run("maze run", &text).success(), FRAMES);
    assert_eq!(run("maze run -", text.replace('\n', "\r")).success(), FRAMES);
    let units = format!("\u{feff}{text}").replace('\n', "\r\n");
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = units.encode_utf16().flat_map(order).collect();
        assert_eq!(run("maze run", bytes).success(), FRAMES);
    }
}

#[test]
fn each_frame_comes_before_the_next_turn_is_read() {
    let mut command = spawnable("maze run --json");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut keys = child.stdin.take().unwrap();
    let mut frames = BufReader::new(child.stdout.take().unwrap()).lines();
    keys.write_all(MAZE.as_bytes()).unwrap();
    assert!(frames.next().unwrap().unwrap().starts_with(r#"{"turns":0,"balls":1,"#));
    keys.write_all(b"2\n").unwrap();
    assert!(frames.next().unwrap().unwrap().starts_with(r#"{"turns":1,"balls":0,"#));
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_ball_falling_out_is_an_error_at_that_turn() {
    let ran = run("maze run", "#o\n##\n\n2\n1\n");
    assert_eq!((ran.status, ran.stdout.as_str()), (2, "#o\n##\n"));
    assert!(ran.stderr.contains("at turn 1, the ball in row 1, column 2 would fall out"));
}

#[test]
fn bad_mazes_are_refused() {
    for (text, words) in [
        ("###\n#@#", "no ball"),
        ("###\n#O#", "line 2, column 2: `O` is no part of a maze"),
        ("＃o＃", "full-width"),
        ("#o#", "would fall out"),
        ("", "empty"),
    ] {
        run("maze run", text).refused(words);
    }
}
