//! Solving large mazes, and making new ones.

use gridplay::Random;

use crate::harness::{Bench, report};

const SIDE: usize = 2000;

pub(crate) fn solve(bench: &Bench) {
    for (kind, maze) in [("scattered walls", scattered()), ("one winding corridor", winding())] {
        let size = bench.file("maze", |file| file.write_all(&maze.join(&b'\n')));
        let what = format!("maze solve, {SIDE}x{SIDE}, {kind}");
        let [ours, wc] = bench.time(15, ["gridplay maze solve maze", "wc -w maze"]);
        report(&format!("{what}: time / wc -w"), ours, wc);
        if let Some(peak) = bench.peak_memory("maze solve maze") {
            report(&format!("{what}: memory / file"), peak, size as f64);
        }
    }
}

pub(crate) fn generate(bench: &Bench) {
    for (side, balls, turns) in [(9, 1, 12), (15, 1, 25), (15, 1, 40), (11, 2, 20)] {
        let request = format!("--rows {side} --cols {side} --balls {balls} --turns {turns}");
        let [ours, nothing] =
            bench.time(9, [&format!("gridplay maze new {request} --seed 1"), "true"]);
        report(&format!("maze new {request}: time / true"), ours, nothing);
    }
}

/// The ball and the holes are in opposite corners, so the search covers nearly all it can reach.
fn scattered() -> Vec<Vec<u8>> {
    let mut random = Random::new(1);
    let mut maze = vec![vec![b'#'; SIDE]; SIDE];
    for row in &mut maze[1..SIDE - 1] {
        row[1..SIDE - 1].fill_with(|| if random.below(5) == 0 { b'#' } else { b' ' });
    }
    // A long run keeps the ball from being boxed in at the start.
    maze[50][1..100].fill(b' ');
    maze[51][50] = b'#';
    maze[50][50] = b'o';
    maze[SIDE - 50][SIDE - 100..SIDE - 1].fill(b'@');
    maze
}

/// Bands of zigzags joined at alternate ends, which take about a million turns.
fn winding() -> Vec<Vec<u8>> {
    let mut maze = vec![vec![b'#'; SIDE]; SIDE];
    let last = (SIDE - 3) / 4 * 4 + 1;
    let bands = (SIDE - 1) / 4;
    for band in 0..bands {
        let top = 1 + 4 * band;
        for col in 3..=last {
            let rows = [top + 2..top + 3, top..top + 3, top..top + 1, top..top + 3];
            maze[rows[col % 4].clone()].iter_mut().for_each(|row| row[col] = b' ');
        }
        let exit = if band % 2 == 0 { last } else { 3 };
        maze[top + 3][exit] = if band + 1 == bands { b'@' } else { b' ' };
    }
    maze[1][3] = b'o';
    maze
}
