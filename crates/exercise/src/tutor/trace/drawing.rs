//! Which variables are drawn as grids, and which of their cells are marked.
//!
//! A variable is judged by all the values that its name has in the run. One that only ever gains
//! cells is taken for the program's record of what it has found, and so is held against the right
//! answer. A queue is not, as a right program may well queue a cell before it tests it.

use std::collections::{BTreeSet, HashMap};

use gridplay_core::Message;
use gridplay_core::text::quoted;

use super::record::{MAX_SIDE, Place, Record, Value};
use super::{Grid, Guide, Square};

/// How far above and left of a grid a program's cells are still drawn.
const MARGIN: i64 = 3;

/// What is known of one name.
#[derive(Debug, Default)]
struct Habit {
    /// Whether it ever holds cells.
    has_cells: bool,
    /// Whether one of its containers ever gains a mark, or loses one.
    gains: bool,
    loses: bool,
    /// Whether it ever holds a table with more than truth values, 0 and 1.
    has_data: bool,
    /// Whether it ever holds the board of the input.
    is_board: bool,
}

#[derive(Debug)]
pub(super) struct Drawing {
    pub(super) guide: Option<Guide>,
    habits: HashMap<String, Habit>,
}

impl Drawing {
    pub(super) fn new(record: &Record, guide: Option<Guide>) -> Self {
        let mut drawing = Self { guide, habits: HashMap::new() };
        let uses = BTreeSet::from_iter(record.steps.iter().flat_map(|step| step.variables()));
        for &(name, index) in &uses {
            let (value, habit) =
                (&record.values[index], drawing.habits.entry(name.to_owned()).or_default());
            habit.has_cells |= value.cells.as_ref().is_some_and(|cells| !cells.is_empty());
            if let Some(table) = &value.table {
                let is_flag = |text: &String| ["True", "False", "0", "1"].contains(&&**text);
                habit.has_data |= !table.iter().flatten().all(is_flag);
                habit.is_board |= drawing.guide.as_ref().is_some_and(|it| it.starts_as(table));
            }
        }
        let mut last = HashMap::new();
        for (name, index) in record.steps.iter().flat_map(|step| step.variables()) {
            let Some(object) = record.values[index].object else { continue };
            let Some(earlier) = last.insert((name, object), index).filter(|&it| it != index) else {
                continue;
            };
            let [before, now] = [earlier, index].map(|it| drawing.marks(name, &record.values[it]));
            let habit = drawing.habits.get_mut(name).expect("every name has a habit");
            habit.gains |= !now.is_subset(&before);
            habit.loses |= !before.is_subset(&now);
        }
        drawing
    }

    /// The cells that a collection has, that a table of flags has set, or that a board has emptied.
    fn marks(&self, name: &str, value: &Value) -> BTreeSet<Place> {
        let habit = &self.habits[name];
        let signs: &[&str] = match habit {
            Habit { is_board: true, .. } => &["0"],
            Habit { has_data: true, .. } => &[],
            _ => &["True", "1"],
        };
        let rows = (0..).zip(value.table.iter().flatten());
        let flagged = rows.flat_map(|(row, texts)| {
            let marked = (0..).zip(texts).filter(|(_, text)| signs.contains(&text.as_str()));
            marked.map(move |(col, _)| (row, col))
        });
        value.cells.iter().flatten().copied().chain(flagged).collect()
    }

    /// The right answer, if the variable is to be held against it.
    fn judge(&self, name: &str, value: &Value) -> Option<&Guide> {
        let (habit, guide) = (&self.habits[name], self.guide.as_ref()?);
        let (rows, cols) = guide.sides();
        let fits = |table: &Vec<Vec<String>>| {
            table.len() == rows.min(MAX_SIDE)
                && table[..].iter().all(|it| it.len() == cols.min(MAX_SIDE))
        };
        (habit.gains && !habit.loses && value.table.as_ref().is_none_or(fits)).then_some(guide)
    }

    /// What is wrong with the first cell that `value` marks, `before` did not, and none should.
    pub(super) fn objection(
        &self,
        name: &str,
        value: &Value,
        before: Option<&Value>,
    ) -> Option<Message> {
        let guide = self.judge(name, value)?;
        let old = before.map(|it| self.marks(name, it)).unwrap_or_default();
        self.marks(name, value).difference(&old).find_map(|&it| guide.objection(&quoted(name), it))
    }

    /// Whether the variable is drawn beside the right answer. A list of pairs that never changes is
    /// not, since it most likely holds the four directions.
    pub(super) fn is_grid(&self, name: &str, value: &Value) -> bool {
        let habit = &self.habits[name];
        let is_near = |&(row, col): &Place| {
            [row, col].iter().all(|it| (-MARGIN..MAX_SIDE as i64).contains(it))
        };
        value.table.is_some()
            || value.cells.as_ref().is_some_and(|cells| {
                habit.has_cells
                    && (habit.gains || habit.loses || !value.text.starts_with('['))
                    && (self.guide.is_some() || cells.iter().all(is_near))
            })
    }

    /// The picture of `value`, with a mark where it differs from `before`.
    pub(super) fn grid(&self, name: &str, value: &Value, before: Option<&Value>) -> Grid {
        let (marks, judge) = (self.marks(name, value), self.judge(name, value));
        let square = |place: Place, text: &str, is_changed: bool| {
            let is_filled = marks.contains(&place);
            let is_astray =
                is_filled && judge.is_some_and(|it| it.objection(name, place).is_some());
            Square { text: text.to_owned(), is_filled, is_changed, is_astray, is_outside: false }
        };
        let mut grid =
            Grid { name: name.to_owned(), is_partial: value.is_partial, ..Grid::default() };
        if value.cells.is_none() {
            let old = before.map(rows_of);
            let line = |(row, texts): (usize, &Vec<String>)| {
                Vec::from_iter(texts.iter().enumerate().map(|(col, text)| {
                    let was = old.map(|rows| rows.get(row).and_then(|texts| texts.get(col)));
                    square((row as i64, col as i64), text, was.is_some_and(|it| it != Some(text)))
                }))
            };
            grid.squares = rows_of(value).iter().enumerate().map(line).collect();
            return grid;
        }

        let old = before.map(|it| self.marks(name, it)).unwrap_or_default();
        let (rows, cols) = self.guide.as_ref().map_or((1, 1), Guide::sides);
        let span = |side: usize, of: fn(&Place) -> i64| {
            let (least, most) = (marks.iter().map(of).min(), marks.iter().map(of).max());
            let end = most.map_or(0, |it| it.saturating_add(1)).max(side as i64);
            least.unwrap_or(0).clamp(-MARGIN, 0)..end.min(MAX_SIDE as i64)
        };
        let (rows, cols) = (span(rows, |it| it.0), span(cols, |it| it.1));
        grid.is_partial |=
            marks.iter().any(|(row, col)| !rows.contains(row) || !cols.contains(col));
        (grid.first_row, grid.first_col) = (rows.start, cols.start);
        let cell = |place: Place| Square {
            is_outside: self.guide.as_ref().is_some_and(|guide| !guide.has(place)),
            ..square(place, "", marks.contains(&place) != old.contains(&place))
        };
        grid.squares = rows.map(|row| cols.clone().map(|col| cell((row, col))).collect()).collect();
        grid
    }
}

/// Those of a table, or the one row of a list.
fn rows_of(value: &Value) -> &[Vec<String>] {
    value.table.as_deref().unwrap_or(value.row.as_slice())
}
