//! The steps of a Python program, as a learner goes through them.
//!
//! [`PYTHON_TRACER`](crate::build::PYTHON_TRACER) records them while the program runs, and
//! [`Tried::trace`](crate::Tried::trace) reads the record. A [`Moment`] is all that is shown of one
//! step.

mod drawing;
mod guide;
mod record;

use std::time::Duration;

use drawing::Drawing;
use gridplay_core::Message;
use gridplay_core::text::{printable, quoted};
pub(crate) use guide::Guide;
use record::{Event, Record, Step, Stop, Value};
use serde::Serialize;

use crate::words::tutor as words;

/// The most grids that are drawn at one step.
const MAX_GRIDS: usize = 6;
/// How many of the last bytes that were printed are shown.
const PRINTED_BYTES: usize = 2000;

/// The recorded steps of one run.
#[derive(Debug)]
pub struct Trace {
    record: Record,
    drawing: Drawing,
    printed: String,
    /// How many bytes a driver had written before `printed`.
    printed_after: usize,
}

/// The state of a program at one step.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Moment {
    /// What happens at this step.
    pub caption: Message,
    /// The line that it is at, from 1, unless the program has ended.
    pub line: Option<usize>,
    /// The line that has just run.
    pub last_line: Option<usize>,
    /// The globals, and then the calls under way, with the innermost last.
    pub frames: Vec<Frame>,
    /// How many calls after the outermost are not among those.
    pub hidden_calls: usize,
    /// The tables and the collections of cells among the variables.
    pub grids: Vec<Grid>,
    /// The cell that the nearest code is about.
    pub cursor: Option<Cursor>,
    /// Why a cell that has just been marked should not be.
    pub objection: Option<Message>,
    /// The end of what has been printed so far.
    pub printed: String,
    /// The next step that is not inside a call made from here.
    pub next_over: Option<usize>,
    /// The next step at which a grid changes.
    pub next_change: Option<usize>,
}

/// One call, or the globals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Frame {
    /// The function's name, which is empty for the globals.
    pub name: String,
    /// The line that the call is at.
    pub line: usize,
    /// Those that hold data.
    pub variables: Vec<Variable>,
}

/// A name with its value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Variable {
    /// An attribute of `self` has a name such as `self.count`.
    pub name: String,
    /// The value as Python writes it, with `…` for what is left out and `↻` for the value itself.
    pub text: String,
    /// Whether it is new or has just changed.
    pub is_changed: bool,
    /// The picture of a list of simple values.
    pub items: Option<Grid>,
}

/// The picture of a value, or of the right answer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Grid {
    /// The variable that holds it.
    pub name: String,
    /// The number of its first row, which is negative if the program has left the grid.
    pub first_row: i64,
    /// The same for its first column.
    pub first_col: i64,
    /// Its rows, which may differ in length.
    pub squares: Vec<Vec<Square>>,
    /// Whether the value is larger than this.
    pub is_partial: bool,
}

/// A cell of a [`Grid`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Square {
    /// What a table has there.
    pub text: String,
    /// Whether a collection has it, a table of flags has it set, or a board has it empty.
    pub is_filled: bool,
    /// Whether it has just changed.
    pub is_changed: bool,
    /// Whether it is filled, though it is not in the right answer.
    pub is_astray: bool,
    /// Whether it is outside the exercise's grid.
    pub is_outside: bool,
}

/// The cell that two variables stand for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Cursor {
    /// Their names, such as `row, col`.
    pub names: String,
    /// The value of the first.
    pub row: i64,
    /// The value of the second.
    pub col: i64,
}

impl Trace {
    /// The most steps that are kept.
    pub const MAX_STEPS: usize = 5000;
    /// The most bytes in a record, apart from its last line.
    pub const MAX_BYTES: usize = 8 << 20;
    /// For how long steps are recorded. A traced run has this on top of its time limit, so that
    /// recording cannot make a program too slow.
    pub const ALLOWANCE: Duration = Duration::from_secs(5);

    pub(crate) fn read(
        text: &str,
        printed: &str,
        printed_after: usize,
        guide: Option<Guide>,
    ) -> Self {
        let record = Record::read(text, Self::MAX_STEPS);
        let drawing = Drawing::new(&record, guide);
        Self { record, drawing, printed: printed.to_owned(), printed_after }
    }

    /// How many steps it has.
    pub fn steps(&self) -> usize {
        self.record.steps.len()
    }

    /// Why it ends before the run does, if it does.
    pub fn cut(&self) -> Option<Message> {
        Some(match self.record.stop {
            Some(Stop::Finished) => return None,
            Some(Stop::Steps) => words::too_many_steps(self.steps()),
            Some(Stop::Costly) => words::too_costly(self.steps()),
            Some(Stop::Depth) => words::too_deep(self.steps()),
            None => words::cut_short(self.steps()),
        })
    }

    /// The right answer as a grid, for the puzzles that have one.
    pub fn answer(&self) -> Option<Grid> {
        self.drawing.guide.as_ref().map(Guide::grid)
    }

    /// The first step at which the program has marked a cell that the right answer does not have.
    pub fn first_astray(&self) -> Option<usize> {
        (0..self.steps()).find(|&at| self.objection(at).is_some())
    }

    /// The step with the index `at`.
    pub fn moment(&self, at: usize) -> Option<Moment> {
        let Record { steps, .. } = &self.record;
        let step = steps.get(at)?;
        let mut later = at + 1..steps.len();
        let grids = self.grids(at).take(MAX_GRIDS);
        let end = step.written.saturating_sub(self.printed_after);
        let printed = &self.printed[..self.printed.floor_char_boundary(end)];
        let skipped = printed.floor_char_boundary(printed.len().saturating_sub(PRINTED_BYTES));
        let cursor = step.cursor.clone().filter(|_| step.event != Event::End);
        Some(Moment {
            caption: caption(step),
            line: (step.event != Event::End).then_some(step.line),
            last_line: steps[..at].last().map(|it| it.line),
            frames: step.frames.iter().map(|frame| self.frame(at, frame)).collect(),
            hidden_calls: step.depth.saturating_sub(step.frames.len() - 1),
            grids: grids
                .map(|(name, index)| {
                    let before = self.before(at, name, index);
                    self.drawing.grid(name, &self.record.values[index], before)
                })
                .collect(),
            cursor: cursor.map(|(names, row, col)| Cursor { names, row, col }),
            objection: self.objection(at),
            printed: [if skipped > 0 { "…" } else { "" }, &printed[skipped..]].concat(),
            next_over: later.clone().find(|&it| steps[it].depth <= step.depth),
            next_change: later.find(|&it| self.changed_grids(it).next().is_some()),
        })
    }

    /// The variables that are drawn at a step. An object with several names has the outermost.
    fn grids(&self, at: usize) -> impl Iterator<Item = (&str, usize)> {
        let mut drawn = Vec::new();
        self.record.steps[at].variables().filter(move |&(name, index)| {
            let is_new =
                !drawn.contains(&index) && self.drawing.is_grid(name, &self.record.values[index]);
            drawn.extend(is_new.then_some(index));
            is_new
        })
    }

    fn changed_grids(&self, at: usize) -> impl Iterator<Item = (&str, usize)> {
        self.grids(at).filter(move |&(_, index)| !self.earlier(at).any(|it| it.1 == index))
    }

    /// The variables of the step before `at`.
    fn earlier(&self, at: usize) -> impl Iterator<Item = (&str, usize)> {
        self.record.steps[..at].last().into_iter().flat_map(Step::variables)
    }

    /// What the same object was at the step before `at`, or else what had its name.
    fn before(&self, at: usize, name: &str, index: usize) -> Option<&Value> {
        let values = &self.record.values;
        let same = self.earlier(at).find(|it| values[it.1].object == values[index].object);
        let (_, index) = same.or_else(|| self.earlier(at).filter(|it| it.0 == name).last())?;
        Some(&values[index])
    }

    fn objection(&self, at: usize) -> Option<Message> {
        self.changed_grids(at).find_map(|(name, index)| {
            self.drawing.objection(name, &self.record.values[index], self.before(at, name, index))
        })
    }

    fn frame(&self, at: usize, frame: &record::Frame) -> Frame {
        // A call that was hidden by deeper ones is compared with the last step that showed it.
        let mut frames = self.record.steps[..at].iter().rev().flat_map(|step| &step.frames);
        let earlier = frames.find(|it| it.number == frame.number);
        let variable = |(name, index): &(String, usize)| {
            let values = &self.record.values;
            let old = earlier.and_then(|it| it.variables.iter().find(|it| it.0 == *name));
            let (value, before) = (&values[*index], old.map(|it| &values[it.1]));
            Variable {
                name: name.clone(),
                text: value.text.clone(),
                is_changed: old.is_none_or(|it| it.1 != *index),
                items: value.row.is_some().then(|| self.drawing.grid(name, value, before)),
            }
        };
        let variables = frame.variables.iter().map(variable).collect();
        Frame { name: frame.name.clone(), line: frame.line, variables }
    }
}

fn caption(step: &Step) -> Message {
    let name = quoted(&step.frame().name);
    let result = format!("`{}`", printable(&step.result).replace('`', "'"));
    match step.event {
        Event::Line => words::next_line(step.line),
        Event::Call => words::calls(name),
        Event::Return => words::returns(name, result),
        Event::Yield => words::yields(name, result),
        Event::Raise => words::raises(step.line, result),
        Event::End => words::ends(),
    }
}
