//! One maze on a page: its number and par, the maze, and the boxes for its turns.

use gridplay_core::InputError;
use gridplay_maze::{Maze, Turn};
use gridplay_picture::Picture;
use gridplay_picture::draw::{Anchor, Canvas, Color, MAZE_CELL, Text, bare_maze};
use kurbo::{Point, Rect, Size};

use crate::page::Template;
use crate::words;

const MAX_SIDE: usize = 64;
const MAX_PAR: usize = 200;
/// This length and those below are in points.
const CAPTION: f64 = 14.0;
const GAP: f64 = 2.0;
const LARGEST_CELL: f64 = 48.0;
const LARGEST_BOX: f64 = 26.0;
/// The least that a child can follow and write in.
const EASY_CELL: f64 = 13.0;
const EASY_BOX: f64 = 16.0;
/// The most of a pane's height that the boxes take.
const BOXES: f64 = 0.3;

#[derive(Clone, Debug)]
pub(super) struct Pane {
    number: usize,
    maze: Maze,
    /// In cells, with the margin of the pictures.
    cells: Size,
    solution: Vec<Turn>,
    puzzle: Picture,
    answer: Picture,
}

/// A maze of a [`MazeSheet`](super::MazeSheet), and its answer.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct MazeReport {
    /// It is serialized as a list of rows.
    #[serde(serialize_with = "gridplay_core::text::as_rows")]
    pub maze: Maze,
    /// The par.
    pub turns: usize,
    /// The turns as `1` and `2`, with no separators.
    pub solution: String,
}

/// The sides of a cell and of a box, and the boxes in a row.
struct Fit {
    cell: f64,
    square: f64,
    columns: usize,
}

impl Pane {
    pub(super) fn new(number: usize, maze: &Maze, solution: &[Turn]) -> Result<Self, InputError> {
        let (rows, cols, par) = (maze.rows(), maze.cols(), solution.len());
        if rows.max(cols) > MAX_SIDE || par > MAX_PAR {
            return Err(InputError::over_limit(words::maze_too_large(
                rows, cols, par, MAX_SIDE, MAX_PAR,
            )));
        }
        let puzzle = bare_maze(maze, None)?;
        Ok(Self {
            number,
            maze: maze.clone(),
            cells: puzzle.size() / MAZE_CELL,
            solution: solution.to_vec(),
            puzzle,
            answer: bare_maze(maze, Some(solution))?,
        })
    }

    pub(super) fn report(&self) -> MazeReport {
        let solution = self.solution.iter().map(Turn::to_string).collect();
        MazeReport { maze: self.maze.clone(), turns: self.solution.len(), solution }
    }

    /// 1 or more if the cells and boxes are large enough in a pane of this size.
    pub(super) fn ease(&self, pane: Size) -> f64 {
        let Fit { cell, square, .. } = self.fit(pane);
        let ease = cell / EASY_CELL;
        if square < EASY_BOX { ease.min(square / EASY_BOX) } else { ease }
    }

    fn fit(&self, pane: Size) -> Fit {
        let par = self.solution.len();
        let height = |columns: usize| par.div_ceil(columns) as f64 * pane.width / columns as f64;
        let mut columns =
            (pane.width / LARGEST_BOX.min(pane.height / 9.0)).ceil().max(1.0) as usize;
        while columns < par && height(columns) > BOXES * pane.height {
            columns += 1;
        }
        let left = pane.height - CAPTION - GAP - height(columns);
        let cell = (pane.width / self.cells.width).min(left / self.cells.height);
        Fit { cell: cell.min(LARGEST_CELL), square: pane.width / columns as f64, columns }
    }

    /// The caption names `puzzle_page`, if there is one.
    pub(super) fn print(
        &self,
        page: &mut Picture,
        pane: Rect,
        template: Template<'_>,
        is_answer: bool,
        puzzle_page: Option<usize>,
    ) {
        let Fit { cell, square, columns } = self.fit(pane.size());
        let (par, size) = (self.solution.len(), self.cells * cell);
        let centered = |width: f64| pane.center().x - width / 2.0;
        let maze = Rect::from_origin_size((centered(size.width), pane.y0 + CAPTION), size);
        let caption = template.say(match puzzle_page {
            Some(page) => words::on_page(words::par(self.number, par), page),
            None => words::par(self.number, par),
        });
        let caption = template.text(&caption, 13.0).within(pane.width());
        page.write(caption, (pane.center().x, pane.y0 + 5.0), Anchor::Center, Color::BLACK);
        page.inset(if is_answer { &self.answer } else { &self.puzzle }, maze);

        let corner = Point::new(centered(square * columns.min(par) as f64), maze.y1 + GAP);
        for (index, turn) in self.solution.iter().enumerate() {
            let (col, row) = ((index % columns) as f64, (index / columns) as f64);
            let frame =
                Rect::from_origin_size(corner + (col * square, row * square), (square, square));
            page.stroke(frame.inset(-0.05 * square), 0.8, Color::GRAY);
            if is_answer {
                let arrow = if *turn == Turn::Clockwise { '↻' } else { '↺' };
                let arrow = Text::new(arrow, 0.85 * square);
                page.write(
                    arrow,
                    frame.center() - (0.0, 0.05 * square),
                    Anchor::Center,
                    Color::series(0),
                );
            }
        }
    }
}
