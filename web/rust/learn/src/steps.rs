//! The steps of a learner's program, as the page draws them.

use bridge::Said;
use gridplay::exercise::trace::{self, Cursor, Frame, Grid, Trace};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The library's types that are sent as they are.
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface Square {
    text: string; is_filled: boolean; is_changed: boolean; is_astray: boolean; is_outside: boolean;
}
export interface Grid {
    name: string; first_row: number; first_col: number; squares: Square[][]; is_partial: boolean;
}
export interface Variable { name: string; text: string; is_changed: boolean; items?: Grid }
export interface Frame { name: string; line: number; variables: Variable[] }
export interface Cursor { names: string; row: number; col: number }
";

/// What holds for all the steps of a run.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    steps: usize,
    /// Why the steps end before the run does.
    cut: Option<Said>,
    answer: Option<Grid>,
    first_astray: Option<usize>,
}

impl Outline {
    pub fn new(trace: &Trace) -> Self {
        let (steps, cut) = (trace.steps(), trace.cut().map(Said::from));
        Self { steps, cut, answer: trace.answer(), first_astray: trace.first_astray() }
    }
}

/// See the library's type of this name.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    caption: Said,
    line: Option<usize>,
    last_line: Option<usize>,
    frames: Vec<Frame>,
    hidden_calls: usize,
    grids: Vec<Grid>,
    cursor: Option<Cursor>,
    objection: Option<Said>,
    printed: String,
    next_over: Option<usize>,
    next_change: Option<usize>,
}

impl From<trace::Moment> for Moment {
    fn from(it: trace::Moment) -> Self {
        Self {
            caption: it.caption.into(),
            line: it.line,
            last_line: it.last_line,
            frames: it.frames,
            hidden_calls: it.hidden_calls,
            grids: it.grids,
            cursor: it.cursor,
            objection: it.objection.map(Said::from),
            printed: it.printed,
            next_over: it.next_over,
            next_change: it.next_change,
        }
    }
}
