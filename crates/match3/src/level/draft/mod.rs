//! Editing a level's file in place, as a level editor does, with its comments and layout kept.
//!
//! An [`Edit`] changes the spec of a [`Draft`]. Only the values that differ are then written into
//! the text.

mod canvas;
mod comments;
mod edit;
mod file;
mod flow_cells;
mod json_file;
mod marks;
mod paint;
mod path;
mod settings;
mod sketch;
mod spelling;

use std::str::FromStr;

use canvas::Canvas;
pub use edit::{Brush, Edit};
use gridplay_core::InputError;
pub use sketch::Sketch;

use super::pack::PACK;
use super::{Level, LevelSpec, Source, json};

const BLANK: &str = "format = 2\nrows = 8\ncols = 8\ncolors = 5\nmoves = 20\n\n\
                     [goals]\ncollect = { 1 = 50 }\n";

/// A level file that can be drawn and edited, but need not be playable yet. Edits keep its
/// comments and its layout.
///
/// ```
/// # mod gridplay { pub use {gridplay_core::*, gridplay_match3 as match3}; }
/// use gridplay::Cell;
/// use gridplay::match3::draft::{Brush, Edit};
/// use gridplay::match3::{Draft, Level};
///
/// let draft: Draft = "format = 2\nrows = 3 # low\ncols = 4\ncolors = 5\nmoves = 9\n".parse()?;
/// let brush = Brush::Piece { name: "ice".into(), layers: 2 };
/// let draft = draft.edited(&Edit::Paint { brush, cells: vec![Cell::new(0, 1)], mirrored: true })?;
/// assert!(draft.text().starts_with("format = 2\nrows = 3 # low\n"));
/// assert!(draft.text().contains("[pieces.ice]\nlayout = \"\"\"\n. 2 2 .\n"));
/// assert!(Level::from_spec(draft.spec()).is_ok());
/// # Ok::<(), gridplay::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Draft {
    text: String,
    spec: LevelSpec,
    sketch: Sketch,
}

impl FromStr for Draft {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let source = Source::new(text)?;
        let spec = source.spec()?;
        let sketch = Canvas::read(&spec).and_then(|canvas| Sketch::of(&canvas));
        let sketch = sketch.map_err(|error| source.locate(&error))?;
        Ok(Self { text: Source::editable_text(text)?, spec, sketch })
    }
}

/// An open board with one goal.
impl Default for Draft {
    fn default() -> Self {
        BLANK.parse().expect("the tests parse it")
    }
}

impl Draft {
    /// The files of [`Level::pack`].
    pub fn pack() -> Vec<Self> {
        PACK.iter().map(|text| text.parse().expect("the tests parse them")).collect()
    }

    /// The file.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What the file says. [`Level::from_spec`] tells what is wrong with it.
    pub fn spec(&self) -> &LevelSpec {
        &self.spec
    }

    /// Its board.
    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    /// The draft after `edit`. It fails only if the board could no longer be drawn afterwards.
    pub fn edited(&self, edit: &Edit) -> Result<Self, InputError> {
        let mut canvas = Canvas::read(&self.spec)?;
        match edit {
            Edit::Paint { brush, cells, mirrored } => canvas.paint(brush, cells, *mirrored)?,
            &Edit::Shift { down, right } => canvas.resize_and_shift(canvas.size(), down, right),
            Edit::Set { key, value } => canvas = settings::set(canvas, key, value.clone())?,
        }
        let spec = canvas.into_spec();
        // The spec is checked before it is written, so that an error names a key, and not a line of
        // a text that the user never sees.
        Sketch::of(&Canvas::read(&spec)?)?;
        self.rewritten(&spec.to_json())
    }

    /// The draft whose level is `level`, such as one that a study suggests. Its comments stay, and so
    /// does each value that means the same in both.
    pub fn changed_into(&self, level: &Level) -> Result<Self, InputError> {
        self.rewritten(&spelling::like(&self.spec.to_json(), level))
    }

    fn rewritten(&self, spec: &serde_json::Value) -> Result<Self, InputError> {
        let rewritten =
            if json::is_json(&self.text) { json_file::rewritten } else { file::rewritten };
        rewritten(&self.text, &self.spec.to_json(), spec)?.parse()
    }
}
