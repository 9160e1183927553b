//! What `tracer.py` writes. A program can write in its name, so nothing here is trusted.

use serde::Deserialize;

/// A row and a column. A program's may be outside any grid.
pub(super) type Place = (i64, i64);

/// The longest side of a grid that is drawn.
pub(super) const MAX_SIDE: usize = 50;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Line {
    Value(Value),
    Step(Step),
    Stop(Stop),
}

/// Why no more steps were recorded.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Stop {
    Finished,
    Steps,
    Costly,
    Depth,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Value {
    pub(super) text: String,
    /// What tells a container from the others that exist at the same time.
    pub(super) object: Option<u64>,
    /// The members of a collection of pairs of numbers. Every empty collection has this.
    pub(super) cells: Option<Vec<Place>>,
    pub(super) table: Option<Vec<Vec<String>>>,
    pub(super) row: Option<Vec<String>>,
    pub(super) is_partial: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Event {
    Line,
    Call,
    Return,
    Yield,
    Raise,
    End,
}

#[derive(Debug, Deserialize)]
pub(super) struct Step {
    pub(super) event: Event,
    pub(super) line: usize,
    /// How many calls are under way.
    pub(super) depth: usize,
    /// The globals, and then the calls that are shown, with the innermost last.
    pub(super) frames: Vec<Frame>,
    /// What is returned, yielded or raised.
    pub(super) result: String,
    /// The names for the cell that the code is about, with its row and its column.
    pub(super) cursor: Option<(String, i64, i64)>,
    /// How many bytes the run has written to standard output.
    pub(super) written: usize,
}

#[derive(Debug, Deserialize)]
pub(super) struct Frame {
    /// What tells this call from all others.
    pub(super) number: u64,
    pub(super) name: String,
    pub(super) line: usize,
    /// Each name with the index of its value.
    pub(super) variables: Vec<(String, usize)>,
}

#[derive(Debug, Default)]
pub(super) struct Record {
    pub(super) values: Vec<Value>,
    pub(super) steps: Vec<Step>,
    /// It is `None` if the run was stopped first.
    pub(super) stop: Option<Stop>,
}

impl Record {
    /// Reads up to the first line that is not as the tracer writes it.
    pub(super) fn read(text: &str, max_steps: usize) -> Self {
        let mut record = Self::default();
        for line in text.lines().map_while(|line| serde_json::from_str(line).ok()) {
            match line {
                Line::Value(value) if value.is_sound() => record.values.push(value),
                Line::Step(step) if record.steps.len() < max_steps && record.can_take(&step) => {
                    record.steps.push(step);
                }
                Line::Stop(stop) => return Self { stop: Some(stop), ..record },
                _ => break,
            }
        }
        record
    }

    fn can_take(&self, step: &Step) -> bool {
        (1..=MAX_FRAMES).contains(&step.frames.len())
            && step.frames.iter().all(|frame| frame.variables.len() <= MAX_VARIABLES)
            && step.variables().all(|(_, index)| index < self.values.len())
    }
}

/// These are above all that the tracer writes, and bound the work of drawing a forged step.
const MAX_FRAMES: usize = 10;
const MAX_VARIABLES: usize = 200;

impl Value {
    fn is_sound(&self) -> bool {
        let rows = self.table.iter().flatten().chain(&self.row);
        self.text.len() <= 1 << 16
            && self.cells.as_ref().is_none_or(|cells| cells.len() <= MAX_SIDE * MAX_SIDE)
            && rows.enumerate().all(|(index, row)| index < MAX_SIDE && row.len() <= MAX_SIDE)
    }
}

impl Step {
    /// Those of all frames, from the outermost on.
    pub(super) fn variables(&self) -> impl Iterator<Item = (&str, usize)> {
        self.frames.iter().flat_map(|it| &it.variables).map(|(name, index)| (&**name, *index))
    }

    /// The call that it is in.
    pub(super) fn frame(&self) -> &Frame {
        &self.frames[self.frames.len() - 1]
    }
}
