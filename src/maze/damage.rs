//! What a paste does to a maze: doubled line breaks, a lost indent, spaces of another width.
//!
//! The damaged maze is still a maze, so the sign of it is an outer wall that is open.

use std::collections::VecDeque;

use super::{Maze, Tile};
use crate::Cell;
use crate::grid::{Grid, cells};
use crate::text::Line;

const DOUBLE_SPACED: &str = "the maze is double-spaced, with blank lines between all its rows";

impl Maze {
    /// The maze with sure damage undone, and notes on any other. It was read from `lines`, and
    /// `corner` is the line number and column of its top left.
    pub(super) fn inspect<'a>(
        self,
        corner: Cell,
        lines: impl Iterator<Item = Line<'a>> + Clone,
    ) -> (Self, Vec<String>) {
        let is_blank = |row: &[Tile]| row.iter().all(|&tile| tile == Tile::Empty);
        let mut notes = Vec::new();
        if self.tiles.lines().any(is_blank) {
            let step = 1 + self.tiles.lines().skip(1).take_while(|row| is_blank(row)).count();
            let is_spaced = step > 1
                && (0..).zip(self.tiles.lines()).all(|(at, row)| is_blank(row) == (at % step != 0));
            if is_spaced {
                let rows = self.tiles.lines().step_by(step).flatten().copied().collect();
                let tiles = Grid::from_values(self.cols(), rows);
                if opening(&tiles).is_none() {
                    return (Self { tiles }, vec![format!("{DOUBLE_SPACED}; they were left out")]);
                }
            }
            notes.push(match is_spaced {
                true => format!("{DOUBLE_SPACED}, and was read as it stands"),
                false => "the input has an empty line inside it, and all of it is read as one maze"
                    .into(),
            });
        }
        let open = opening(&self.tiles);
        if let Some(cell) = open {
            let (line, column) = (corner.row + cell.row, corner.col + cell.col + 1);
            notes.push(format!("the outer wall is open at line {line}, column {column}"));
        }
        let is_ragged = open.is_some() || !is_framed(&self.tiles);
        notes.extend(is_ragged.then(|| likely_cause(lines, open.is_some())).flatten());
        (self, notes)
    }
}

fn likely_cause<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    is_open: bool,
) -> Option<String> {
    let inside = |sign: char| lines.clone().find(|line| line.data().trim().contains(sign));
    let mut indents = lines.clone().filter_map(Line::indent);
    if let Some(line) = inside('\u{3000}') {
        Some(format!("line {} has a full-width space, which was read as two cells", line.number))
    } else if let Some(line) = inside('\t').filter(|_| is_open) {
        Some(format!(
            "line {} has a tab, which was read as running to a multiple of 8",
            line.number
        ))
    } else {
        let is_lost = indents.next() == Some(0) && indents.min() > Some(0);
        is_lost.then(|| "only the first row has no indent: it may have been lost in pasting".into())
    }
}

/// Whether walls and holes make up all four sides of the rectangle.
fn is_framed(tiles: &Grid<Tile>) -> bool {
    let is_solid = |tile: &Tile| matches!(tile, Tile::Wall | Tile::Hole);
    let (values, cols) = (tiles.values(), tiles.cols());
    let ends = [&values[..cols], &values[values.len() - cols..]];
    ends.iter().all(|row| row.iter().all(is_solid))
        && tiles.lines().all(|row| is_solid(&row[0]) && is_solid(&row[cols - 1]))
}

/// The gap in the outer wall that is nearest to a ball or a hole.
pub(super) fn opening(tiles: &Grid<Tile>) -> Option<Cell> {
    if is_framed(tiles) {
        return None;
    }
    let all = || cells(tiles.rows(), tiles.cols());
    // For each row and each column, its first and its last wall or hole.
    let mut spans = [tiles.rows(), tiles.cols()].map(|count| vec![(u32::MAX, 0); count]);
    for cell in all().filter(|&cell| matches!(tiles[cell], Tile::Wall | Tile::Hole)) {
        for (spans, (line, at)) in
            spans.iter_mut().zip([(cell.row, cell.col), (cell.col, cell.row)])
        {
            spans[line] = (spans[line].0.min(at as u32), at as u32);
        }
    }
    // The direction in which a straight line from a cell leaves the maze.
    let way_out = |cell: Cell| {
        let way = |(first, last): (u32, u32), at: usize| match at as u32 {
            at if at <= first => Some(-1),
            at => (at >= last).then_some(1),
        };
        let sideways = way(spans[0][cell.row], cell.col).map(|right| (0, right));
        sideways.or(way(spans[1][cell.col], cell.row).map(|down| (down, 0)))
    };
    let is_source = |&cell: &Cell| match tiles[cell] {
        Tile::Hole => way_out(cell).is_none(),
        tile => tile == Tile::Ball,
    };
    let mut unseen = tiles.clone();
    let mut queue = VecDeque::new();
    for source in all().filter(is_source) {
        queue.push_back(source);
        while let Some(cell @ Cell { row, col }) = queue.pop_front() {
            if let Some(way) = way_out(cell) {
                return Some(last_beside_wall(tiles, cell, way));
            }
            for (row, col) in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)] {
                let next = Cell::new(row, col);
                if unseen[next] == Tile::Empty {
                    unseen[next] = Tile::Wall;
                    queue.push_back(next);
                }
            }
        }
    }
    None
}

fn last_beside_wall(tiles: &Grid<Tile>, from: Cell, (down, right): (isize, isize)) -> Cell {
    let step = |cell: Cell, down: isize, right: isize| {
        Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
    };
    let way = std::iter::successors(Some(from), |&cell| Some(step(cell, down, right)));
    let is_wall = |cell: Cell| tiles.get(cell) == Some(Tile::Wall);
    way.take_while(|&cell| tiles.get(cell).is_some())
        .filter(|&cell| is_wall(step(cell, right, down)) || is_wall(step(cell, -right, -down)))
        .last()
        .unwrap_or(from)
}
