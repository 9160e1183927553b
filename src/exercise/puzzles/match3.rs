//! Boards for `match`.

use crate::exercise::case::{Case, Instance, Mistake};
use crate::exercise::shrink::crops;
use crate::grid::cells;
use crate::match3::Board;
use crate::{Cell, Random};

const COLORS: usize = 9;

/// Each digit is a tile, and each word a row.
const CHOSEN: &[&str] = &[
    // No run: all different, then pairs, diagonals and tiles that meet only round the edge.
    "123 456 789",
    "112 233 131",
    "121 212 121",
    "211 134 156",
    // One run.
    "111 234 567",
    "123 145 167",
    // Runs that share a corner, an end or their middles.
    "111 123 145",
    "231 451 111",
    "213 111 415",
    "111 213 415",
    "123 111 145",
    "111 231 451",
    "123 145 111",
    // Every color, each way.
    "111 222 333",
    "444 555 666",
    "777 888 999",
    "123 123 123",
    "456 456 456",
    "789 789 789",
    "999 999 999",
    // Runs at the far border of a board that is not square, and long ones.
    "1234 5678 2999",
    "123 459 679 819",
    "1111 2345 6789",
    "123 145 167 189",
    "11111 23456 77877",
    "1112111 3456789 2223334",
];

#[derive(Debug)]
struct Tiles(Vec<Vec<u16>>);

pub(in crate::exercise) fn chosen(max_side: usize) -> Vec<Case> {
    let digits = |row: &str| row.bytes().map(|digit| u16::from(digit - b'0')).collect();
    let written = CHOSEN.iter().map(|rows| Tiles(rows.split(' ').map(digits).collect()));
    let mut random = Random::new(0);
    let largest = [
        scatter(&mut random, 3, max_side),
        scatter(&mut random, max_side, 3),
        Tiles(vec![vec![5; max_side]; max_side]),
        scatter(&mut random, max_side, max_side),
    ];
    written.chain(largest).map(Case::new).collect()
}

pub(in crate::exercise) fn random(random: &mut Random, max_side: usize) -> Case {
    let (rows, cols) = (random.within(3..=max_side), random.within(3..=max_side));
    Case::new(scatter(random, rows, cols))
}

/// Noise in some of the colors, with runs laid over it that often cross and reach the border.
fn scatter(random: &mut Random, rows: usize, cols: usize) -> Tiles {
    let mut palette: Vec<u16> = (1..=COLORS as u16).collect();
    random.shuffle(&mut palette);
    palette.truncate(random.within(2..=COLORS));
    let color = |random: &mut Random| palette[random.below(palette.len())];
    let mut tiles: Vec<Vec<u16>> =
        (0..rows).map(|_| (0..cols).map(|_| color(random)).collect()).collect();
    for _ in 0..random.within(1..=(rows + cols) / 4) {
        let (row, col, color) = (random.below(rows), random.below(cols), color(random));
        let stretch = |random: &mut Random, at: usize, side: usize| {
            let length = random.within(3..=side);
            let first = at.saturating_sub(random.below(length)).min(side - length);
            first..first + length
        };
        let ways = random.below(3);
        if ways != 0 {
            tiles[row][stretch(random, col, cols)].fill(color);
        }
        if ways != 1 {
            tiles[stretch(random, row, rows)].iter_mut().for_each(|line| line[col] = color);
        }
    }
    Tiles(tiles)
}

impl Tiles {
    fn sides(&self) -> (usize, usize) {
        (self.0.len(), self.0[0].len())
    }

    /// Breaks the runs through `cell`, with a color that no neighbor has.
    fn recolor(&self, Cell { row, col }: Cell) -> Self {
        let near = [
            (row.wrapping_sub(1), col),
            (row + 1, col),
            (row, col.wrapping_sub(1)),
            (row, col + 1),
        ];
        let near = near.map(|(row, col)| self.0.get(row).and_then(|line| line.get(col)));
        let mut tiles = self.0.clone();
        tiles[row][col] = (1..=5).find(|color| !near.contains(&Some(color))).unwrap_or(5);
        Self(tiles)
    }

    fn transposed(&self) -> Self {
        Self((0..self.sides().1).map(|col| self.0.iter().map(|row| row[col]).collect()).collect())
    }

    fn rows_cleared(&self) -> Self {
        Self(self.0.iter().map(|row| cleared(&[row]).to_rows().concat()).collect())
    }

    fn cols_cleared(&self) -> Self {
        self.transposed().rows_cleared().transposed()
    }

    fn cleared_in_passing(&self) -> Self {
        let ((rows, cols), mut tiles) = (self.sides(), self.0.clone());
        for Cell { row, col } in cells(rows, cols) {
            for (down, across) in [(0, 1), (1, 0)] {
                let run = [0, 1, 2].map(|step| (row + step * down, col + step * across));
                let color = |&(row, col): &(usize, usize)| tiles.get(row)?.get(col);
                if run.iter().all(|at| color(at) == color(&run[0])) {
                    run.into_iter().for_each(|(row, col)| tiles[row][col] = 0);
                }
            }
        }
        Self(tiles)
    }
}

fn board(rows: &[impl AsRef<[u16]>]) -> Board {
    Board::from_rows(rows).expect("the rows make a rectangle")
}

fn cleared(rows: &[impl AsRef<[u16]>]) -> Board {
    let mut board = board(rows);
    board.clear();
    board
}

impl Instance for Tiles {
    fn input(&self) -> String {
        let (rows, cols) = self.sides();
        format!("{rows} {cols}\n{}", board(&self.0)).replace(" \n", "\n")
    }

    fn answer(&self) -> String {
        cleared(&self.0).to_string()
    }

    fn extent(&self) -> usize {
        self.0.len().max(self.0[0].len())
    }

    fn rank(&self) -> [usize; 3] {
        let (rows, cols) = self.sides();
        [rows * cols, board(&self.0).clear(), 0]
    }

    fn variants(&self) -> Box<dyn Iterator<Item = Case> + '_> {
        let ((rows, cols), after) = (self.sides(), cleared(&self.0));
        let in_runs = cells(rows, cols).filter(move |&cell| after.get(cell) == Some(0));
        let recolored = in_runs.map(|cell| self.recolor(cell));
        Box::new(crops(&self.0, 0).map(Self).chain(recolored).map(Case::new))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let (rows, cols) = (self.rows_cleared(), self.cols_cleared());
        let mistakes = [
            ("clears rows before looking at columns; all runs vanish at once", rows.cols_cleared()),
            ("clears columns before looking at rows; all runs vanish at once", cols.rows_cleared()),
            ("clears each run as it finds it; all runs vanish at once", self.cleared_in_passing()),
            ("looks for runs in rows only", rows),
            ("looks for runs in columns only", cols),
        ];
        mistakes.map(|(hint, tiles)| Mistake::new(hint, board(&tiles.0).to_string())).into()
    }
}
