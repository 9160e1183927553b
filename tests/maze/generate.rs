use std::collections::BTreeSet;

use gridplay::maze::{Difficulty, Generated, Generator, Recipe};
use proptest::prelude::*;

use crate::solve::digits;
use crate::support::{run, seeded};
use crate::twin::{self, Plain, Search};

fn is_closed(maze: &Plain) -> bool {
    let is_walled =
        |maze: &Plain| [&maze[0], &maze[maze.len() - 1]].map(|row| row.iter().all(|&c| c == '#'));
    is_walled(maze) == [true; 2] && is_walled(&twin::clockwise(maze)) == [true; 2]
}

fn has_pocket(mut maze: Plain) -> bool {
    let first = maze.concat().iter().position(|&c| c == 'o').unwrap();
    let mut wet = vec![(first / maze[0].len(), first % maze[0].len())];
    while let Some((r, c)) = wet.pop() {
        if " o".contains(maze[r][c]) {
            maze[r][c] = '~';
            wet.extend([(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]);
        }
    }
    maze.concat().iter().any(|&c| " o".contains(c))
}

/// Checks what every new maze promises, and returns the twin's search of it.
pub(crate) fn check_promises(text: &str, allow_dead_ends: bool) -> Search {
    let (maze, search) = (twin::read(text), Search::new(text));
    assert!(is_closed(&maze) && !has_pocket(maze.clone()), "{text}");
    assert_eq!(twin::drop_balls(maze.clone()), Some(maze), "the balls are at rest");
    assert!(allow_dead_ends || search.dead_ends() == 0, "{text}");
    search
}

fn copies(text: &str) -> Vec<Plain> {
    let maze = twin::read(text);
    let mirrored = maze.iter().rev().cloned().collect();
    let turns =
        |maze| std::iter::successors(Some(maze), |maze| Some(twin::clockwise(maze))).take(4);
    [maze, mirrored].into_iter().flat_map(turns).collect()
}

fn recipes() -> impl Strategy<Value = Recipe> {
    let turns = (1..16_usize).prop_map(Difficulty::Turns);
    let difficulty = prop_oneof![Just(Difficulty::Typical), Just(Difficulty::Hardest), turns];
    let parts = (3..11_usize, 6..11_usize, 1..4_usize, difficulty, any::<[bool; 2]>(), 1..8000_u64);
    parts.prop_map(|(short, long, balls, difficulty, [tall, allow_dead_ends], effort)| {
        let mut recipe = if tall { Recipe::new(long, short) } else { Recipe::new(short, long) };
        (recipe.balls, recipe.difficulty) = (balls, difficulty);
        (recipe.allow_dead_ends, recipe.effort) = (allow_dead_ends, Some(effort));
        recipe
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_twin_confirms_every_promise(recipe in recipes(), seed in any::<u64>()) {
        match Generator::new(&recipe, seed).unwrap().generate(|_| {}) {
            Ok(Generated { maze, solution, .. }) => {
                let text = maze.to_string();
                let search = check_promises(&text, recipe.allow_dead_ends);
                prop_assert_eq!(search.solution, Some(digits(&solution)));
                prop_assert_eq!((maze.rows(), maze.cols()), (recipe.rows, recipe.cols));
                prop_assert_eq!(text.matches('o').count(), recipe.balls);
                if let Difficulty::Turns(turns) = recipe.difficulty {
                    prop_assert_eq!(solution.len(), turns);
                }
            }
            Err(unmet) => {
                let Difficulty::Turns(turns) = recipe.difficulty else { panic!("{unmet}") };
                prop_assert_ne!(unmet.nearest, Some(turns));
            }
        }
    }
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
