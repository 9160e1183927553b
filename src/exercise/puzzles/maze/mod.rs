//! Mazes with their commands, for `maze`.

mod generate;

pub(in crate::exercise) use generate::{chosen, random};

use crate::Cell;
use crate::exercise::case::{Case, Instance, Mistake};
use crate::exercise::shrink::{crops, cuts, without};
use crate::grid::{Grid, cells};
use crate::maze::{Game, Turn};

/// A maze, as rows of one length, and the lines that are typed at it.
#[derive(Clone, Debug)]
struct Play {
    rows: Vec<Vec<u8>>,
    commands: Vec<&'static str>,
}

impl Play {
    fn new(picture: &str, commands: &[&'static str]) -> Self {
        let cols = picture.lines().map(str::len).max().unwrap_or(0);
        let rows = picture.lines().map(|line| format!("{line:cols$}").into_bytes()).collect();
        Self { rows, commands: commands.to_vec() }
    }

    fn picture(&self) -> String {
        let lines = self.rows.iter().flat_map(|row| row.trim_ascii_end().iter().chain(b"\n"));
        lines.copied().map(char::from).collect()
    }

    /// Whether the maze fills its rectangle, has a ball and a hole, and has walls all round them.
    fn is_valid(&self) -> bool {
        let mut tiles = Grid::from_values(self.rows[0].len(), self.rows.concat());
        let (rows, cols) = (tiles.rows(), tiles.cols());
        let has_wall = |col: usize| self.rows.iter().any(|row| row[col] == b'#');
        let is_snug =
            self.rows.iter().all(|row| row.contains(&b'#')) && has_wall(0) && has_wall(cols - 1);
        if !is_snug || !b"o@".iter().all(|tile| tiles.values().contains(tile)) {
            return false;
        }
        let mut open: Vec<_> =
            cells(rows, cols).filter(|&cell| b"o@".contains(&tiles[cell])).collect();
        while let Some(cell) = open.pop() {
            if std::mem::replace(&mut tiles[cell], b'#') == b'#' {
                continue;
            }
            let (row, col) = (cell.row, cell.col);
            if row == 0 || col == 0 || row == rows - 1 || col == cols - 1 {
                return false;
            }
            let near = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)];
            open.extend(near.map(|(row, col)| Cell::new(row, col)));
        }
        true
    }

    /// The first frame and then one for each command that is read, `None` if it is ignored.
    fn frames(&self, turn: fn(&str) -> Option<Turn>) -> Vec<Option<String>> {
        const CLOSED: &str = "the maze is closed";
        let maze = self.picture().parse().expect("the maze has a ball");
        let mut game = Game::new(&maze).expect(CLOSED);
        let mut frames = vec![Some(game.to_string())];
        for command in &self.commands {
            if game.is_won() {
                break;
            }
            frames.push(turn(command).map(|turn| {
                game.play(turn).expect(CLOSED);
                game.to_string()
            }));
        }
        frames
    }
}

fn turn(command: &str) -> Option<Turn> {
    command.parse().ok()
}

fn opposite_turn(command: &str) -> Option<Turn> {
    turn(command).map(|turn| match turn {
        Turn::Clockwise => Turn::Counterclockwise,
        Turn::Counterclockwise => Turn::Clockwise,
    })
}

impl Instance for Play {
    fn input(&self) -> String {
        let commands: String = self.commands.iter().flat_map(|command| [command, "\n"]).collect();
        format!("{}\n{commands}", self.picture())
    }

    fn answer(&self) -> String {
        self.frames(turn).into_iter().flatten().collect()
    }

    fn extent(&self) -> usize {
        self.rows.len().max(self.rows[0].len())
    }

    fn rank(&self) -> [usize; 3] {
        let marks = self.rows.iter().flatten().filter(|&&tile| tile != b' ').count();
        [self.commands.len(), self.rows.len() * self.rows[0].len(), marks]
    }

    fn variants(&self) -> Box<dyn Iterator<Item = Case> + '_> {
        let with_rows = |rows| Self { rows, commands: self.commands.clone() };
        let count = self.commands.len();
        let fewer = cuts(0..count, count)
            .map(|cut| Self { rows: self.rows.clone(), commands: without(&self.commands, &cut) });
        // The turns before the fault matter only for where they leave the ball.
        let frames = self.frames(turn).into_iter().enumerate().skip(1).rev();
        let later =
            frames.filter_map(|(read, frame)| Some(Self::new(&frame?, &self.commands[read..])));
        let inner = cells(self.rows.len() - 2, self.rows[0].len() - 2);
        let marked = inner.filter(|cell| self.rows[cell.row + 1][cell.col + 1] != b' ');
        let emptier = marked.map(|cell| {
            let mut rows = self.rows.clone();
            rows[cell.row + 1][cell.col + 1] = b' ';
            rows
        });
        let all = fewer.chain(later).chain(crops(&self.rows, 1).chain(emptier).map(with_rows));
        Box::new(all.filter(Self::is_valid).map(Case::new))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let frames = self.frames(turn);
        let shown: Vec<&str> = frames.iter().flatten().map(String::as_str).collect();
        let repeated = frames.iter().scan("", |last, frame| {
            *last = frame.as_deref().unwrap_or(last);
            Some(*last)
        });
        let mistakes: [(_, String); _] = [
            (
                "swaps the two turns; 1 is counterclockwise and 2 is clockwise",
                self.frames(opposite_turn).into_iter().flatten().collect(),
            ),
            ("prints a frame for a line that is no command", repeated.collect()),
            ("prints an empty line between frames", shown.join("\n")),
        ];
        mistakes.map(|(hint, output)| Mistake::new(hint, output)).into()
    }
}
