//! Reading a level's goals, and refusing those that its layout cannot meet.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::Rules;
use super::source::Source;
use crate::grid::Grid;
use crate::match3::goal::Amounts;
use crate::match3::{Goal, Position, Square, Tile};
use crate::text::quoted;
use crate::{Cell, InputError};

const MAX_TO_COLLECT: u32 = 1_000_000;
const MAX_SCORE: u32 = 1_000_000_000;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table of goals")]
pub(super) struct Goals {
    #[serde(default)]
    collect: BTreeMap<Spanned<String>, Spanned<i64>>,
    jelly: Option<Spanned<bool>>,
    crates: Option<Spanned<bool>>,
    score: Option<Spanned<i64>>,
}

impl Goals {
    pub(super) fn amounts(
        &self,
        source: &Source,
        rules: &Rules,
        layout: &Position,
    ) -> Result<Amounts, InputError> {
        let mut amounts = Amounts::default();
        for (key, count) in &self.collect {
            let Some(color) = (1..=rules.colors).find(|color| color.to_string() == *key.get_ref())
            else {
                let (name, colors) = (quoted(key.get_ref()), rules.colors);
                return Err(source
                    .error(key.span(), format!("{name} is not one of the colors 1 to {colors}")));
            };
            amounts
                .set(Goal::Collect(color), source.number("the count", count, 1..=MAX_TO_COLLECT)?);
        }
        if let Some(score) = &self.score {
            amounts.set(Goal::Score, source.number("score", score, 1..=MAX_SCORE)?);
        }

        let crates = Grid::from_fn(rules.rows, rules.cols, |cell| match layout.squares[cell] {
            Square::Crate(layers) => layers,
            _ => 0,
        });
        let (in_runs, open) = playable_cells(layout);
        let anywhere = rules.specials && can_have_specials(layout, &open);
        for (wanted, goal, noun, layers, within_reach) in [
            (&self.jelly, Goal::Jelly, "jelly", &layout.jelly, &in_runs),
            (&self.crates, Goal::Crates, "crate", &crates, &open),
        ] {
            let Some(wanted) = wanted.as_ref().filter(|wanted| *wanted.get_ref()) else {
                continue;
            };
            let cannot = |why: String| {
                source.error(wanted.span(), format!("this goal cannot be met: {why}"))
            };
            let total: u32 = layers.values().iter().copied().map(u32::from).sum();
            if total == 0 {
                return Err(cannot(format!("the level draws no {noun}")));
            }
            let is_lost = |&cell: &Cell| layers[cell] > 0 && !within_reach[cell] && !anywhere;
            if let Some(Cell { row, col }) = layout.cells().find(is_lost) {
                return Err(cannot(format!(
                    "no run can reach the {noun} in row {}, column {}",
                    row + 1,
                    col + 1
                )));
            }
            amounts.set(goal, total);
        }
        Ok(amounts)
    }
}

const DIRECTIONS: [(isize, isize); 2] = [(0, 1), (1, 0)];

fn holds(cells: &Grid<bool>, cell: Cell, (down, right): (isize, isize), steps: isize) -> bool {
    let (row, col) =
        (cell.row.wrapping_add_signed(down * steps), cell.col.wrapping_add_signed(right * steps));
    cells.get(Cell::new(row, col)) == Some(true)
}

/// Whether `cell` is one of `length` open cells in a line.
fn in_line(open: &Grid<bool>, cell: Cell, direction: (isize, isize), length: isize) -> bool {
    (1 - length..=0)
        .any(|start| (start..start + length).all(|steps| holds(open, cell, direction, steps)))
}

/// The cells that could ever be in a run, and those that could ever be open, by runs alone.
fn playable_cells(layout: &Position) -> (Grid<bool>, Grid<bool>) {
    let (rows, cols) = (layout.rows(), layout.cols());
    let mut open = Grid::from_fn(rows, cols, |cell| {
        matches!(layout.squares[cell], Square::Empty | Square::Tile(_))
    });
    loop {
        let in_runs = Grid::from_fn(rows, cols, |cell| {
            DIRECTIONS.iter().any(|&way| in_line(&open, cell, way, 3))
        });
        let beside_run = |cell: Cell| {
            DIRECTIONS
                .iter()
                .any(|&way| holds(&in_runs, cell, way, 1) || holds(&in_runs, cell, way, -1))
        };
        let wider = Grid::from_fn(rows, cols, |cell| {
            open[cell] || (layout.squares[cell] != Square::Gap && beside_run(cell))
        });
        if wider == open {
            return (in_runs, open);
        }
        open = wider;
    }
}

/// Special tiles reach across gaps, so with them any cell is given the benefit of the doubt.
fn can_have_specials(layout: &Position, open: &Grid<bool>) -> bool {
    layout.cells().any(|cell| {
        matches!(layout.squares[cell], Square::Tile(tile) if !matches!(tile, Tile::Plain(_)))
            || DIRECTIONS.iter().any(|&way| in_line(open, cell, way, 4))
            || DIRECTIONS.iter().all(|&way| in_line(open, cell, way, 3))
    })
}
