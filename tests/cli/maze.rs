use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use crate::maze_twin as twin;
use crate::maze_twin::{Plain, Search, check_promises};
use crate::support::{run, spawnable};

const FRAMES: &str = "####\n#o@#\n ## \n## \n#@#\n#o#\n## \n";

const MAZE: &str = "\n  ####\n  #o@#\n   ##\n\n";

const HOPELESS: &str = "#####\n#o#@#\n#####\n";

const ONE_TURN: &str = "#####\n#o @#\n#####\n";

fn copies(text: &str) -> Vec<Plain> {
    let maze = twin::read(text);
    let mirrored = maze.iter().rev().cloned().collect();
    let turns =
        |maze| std::iter::successors(Some(maze), |maze| Some(twin::clockwise(maze))).take(4);
    [maze, mirrored].into_iter().flat_map(turns).collect()
}

#[test]
fn usual_requests_are_met() {
    for (side, balls, turns) in [(9, 1, 12), (15, 1, 25), (15, 1, 40), (11, 2, 20), (15, 1, 75)] {
        let line = format!("maze new --rows {side} --cols {side} --balls {balls} --turns {turns}");
        let maze = run(&format!("{line} --seed 3"), "").success();
        assert_eq!(check_promises(&maze, false).solution.unwrap().len(), turns);
    }
}

#[test]
fn a_seed_gives_one_maze_and_json_describes_it() {
    let new = |more: &str| run(&format!("maze new --rows 7 --cols 9 {more}"), "");
    let text = new("--seed 5").success();
    assert_ne!(text, new("--seed 6").success());
    let solution = Search::new(&text).solution.unwrap();
    let rows: Vec<&str> = text.lines().collect();
    let expected = serde_json::json!({"maze": rows, "turns": solution.len(), "solution": solution, "seed": "5"});
    assert_eq!(new("--seed 5 --json").json(), expected);
}

#[test]
fn no_maze_of_a_batch_is_a_copy_even_when_they_run_out() {
    let ran = run("maze new --rows 5 --cols 5 --turns 4 --count 500 --effort 3000 --seed 1", "");
    let mazes: Vec<&str> = ran.stdout.split("\n\n").collect();
    let shapes: BTreeSet<_> = mazes.iter().map(|maze| copies(maze).into_iter().min()).collect();
    assert!(mazes.len() > 10 && shapes.len() == mazes.len(), "{ran:?}");
    assert_eq!(ran.status, 3);
    assert!(ran.stderr.contains(&format!("made {} mazes, but found no other", mazes.len())));
}

/// Tries every 5x5 maze with one hole and one ball.
#[test]
fn the_hardest_small_maze_is_the_hardest_there_is() {
    let mut most = 0;
    for (walls, hole, ball) in (0..512 * 81).map(|n| (n / 81, n / 9 % 9, n % 9)) {
        let mut maze = vec![vec!['#'; 5]; 5];
        (0..9).filter(|at| walls >> at & 1 == 0).for_each(|at| maze[1 + at / 3][1 + at % 3] = ' ');
        if hole != ball && walls & (1 << hole | 1 << ball) == 0 {
            maze[1 + hole / 3][1 + hole % 3] = '@';
            maze[1 + ball / 3][1 + ball % 3] = 'o';
            most =
                most.max(Search::new(&twin::show(&maze)).solution.map_or(0, |turns| turns.len()));
        }
    }
    let line = "maze new --rows 5 --cols 5 --hardest --allow-dead-ends --seed 1 --json";
    assert_eq!(run(line, "").json()["turns"], most);
}

#[test]
fn an_unmet_request_says_how_near_it_came_and_what_to_change() {
    for (request, words) in [
        ("--rows 3 --turns 2", ["the nearest takes 1", "try fewer turns, a larger maze"]),
        ("--rows 15 --cols 15 --turns 120 --budget 99", ["in 99 steps", "over 106 turns"]),
        ("--turns 18446744073709551615 --effort 1", ["in 1 step;", "ask for fewer turns"]),
    ] {
        let ran = run(&format!("maze new --seed 1 {request}"), "");
        assert_eq!((ran.status, ran.stdout.as_str()), (3, ""));
        assert!(words.iter().all(|words| ran.stderr.contains(words)), "{ran:?}");
    }
}

#[test]
fn bad_requests_are_refused() {
    for (request, words) in [
        ("--rows 2", "3 to 128 rows, not 2"),
        ("--cols 4000000000", "3 to 128 columns"),
        ("--balls 0", "1 to 16 balls"),
        ("--rows 3 --cols 4 --balls 2", "no room for 2 balls and a hole"),
        ("--turns 0", "at least 1 turn"),
        ("--turns 5 --hardest", "cannot be used with"),
        ("--count 0", "--count"),
    ] {
        run(&format!("maze new {request}"), "").refused(words);
    }
}

/// This also shows that a seed gives the same maze on the platform under test.
#[test]
#[cfg(unix)]
fn the_script_makes_the_pack() {
    use std::path::Path;

    use gridplay::maze::Maze;

    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("mazes/make.sh");
    let binaries = Path::new(env!("CARGO_BIN_EXE_gridplay")).parent().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let command = snapbox::cmd::Command::new("/bin/sh").arg(script).env("PATH", binaries);
    crate::support::finish(command.current_dir(&folder)).success();
    for (number, maze) in (1..).zip(Maze::pack()) {
        let made = std::fs::read_to_string(folder.path().join(format!("{number:02}.txt")));
        assert_eq!(made.unwrap(), maze.to_string(), "maze {number}");
    }
}

#[test]
fn a_small_file_with_a_vast_rectangle_is_refused() {
    let text = format!("{}\n{}", "#".repeat(20_000), "o\n".repeat(20_000));
    run("maze solve", text).refused("20001 by 20000, which is over the limit");
}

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

#[test]
fn the_fewest_turns_come_first_and_then_the_turns() {
    assert_eq!(run("maze solve", ONE_TURN).success(), "1\n2\n");
    assert_eq!(run("maze solve --open", "#o#\n#@#").success(), "0\n\n");
    let frames = format!("start\n{ONE_TURN}\nturn 1: 2 (clockwise)\n###\n# #\n# #\n#@#\n###\n");
    assert_eq!(run("maze solve --show", ONE_TURN).success(), format!("1\n2\n\n{frames}"));
}

#[test]
fn json_holds_the_solution_and_the_analysis() {
    let expected = json!({
        "turns": 1, "solution": "2",
        "positions": 3, "dead_ends": 0, "shortest_solutions": "1", "random_win_chance": 0.5,
    });
    assert_eq!(run("maze solve --analyze --json", ONE_TURN).json(), expected);
    let ran = run("maze solve --json", HOPELESS);
    assert_eq!((ran.status, ran.stdout.trim()), (1, r#"{"turns":null,"solution":null}"#));
}

#[test]
fn invalid_impossible_and_gave_up_differ() {
    run("maze solve --open", "#o#").refused("would fall out");
    let ran = run("maze solve", HOPELESS);
    assert!(ran.status == 1 && ran.stdout.is_empty() && ran.stderr.contains("cannot be won"));
    let ran = run("maze solve --budget 3", HOPELESS);
    assert!(ran.status == 3 && ran.stdout.is_empty() && !ran.stderr.contains("cannot"));
}

#[test]
fn a_solution_is_kept_when_its_analysis_gives_up() {
    let ran = run("maze solve --analyze --budget 1", ONE_TURN);
    assert_eq!((ran.status, ran.stdout.as_str()), (3, "1\n2\n"));
    assert!(ran.stderr.contains("the analysis gave up"));
}

#[test]
fn two_mazes_are_not_solved_as_one() {
    run("maze solve", format!("{ONE_TURN}\n{ONE_TURN}")).refused("empty line inside");
}

#[test]
fn an_open_maze_needs_the_word_that_it_is_meant() {
    let open = "#o  #\n### #\n  #@#\n  ###\n";
    let folder = tempfile::tempdir().unwrap();
    let sheet = format!("maze sheet -o {}", folder.path().join("sheet.svg").display());
    for (command, answer) in [("maze solve", "2\n21\n"), (&sheet, "1 maze on 1 page, with par 2\n")]
    {
        run(command, open).refused("line 1, column 2: the outer wall is open");
        run(command, open).refused("--open");
        assert_eq!(run(&format!("{command} --open"), open).success(), answer);
    }
}

#[test]
fn a_maze_that_lost_an_indent_is_not_run_or_played() {
    let pasted = "#####\n    #o @#\n    #####\n";
    for command in ["maze run", "maze play -"] {
        run(command, pasted).refused("indent");
    }
    run("maze run --open", pasted).success();
}
