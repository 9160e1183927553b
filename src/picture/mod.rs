//! Pictures of the puzzles, as SVG, PNG or PDF.
//!
//! Text is set in DejaVu Sans, which is built in, so a picture looks the same on every machine.

mod board;
mod chart;
mod color;
mod curve;
mod field;
mod figure;
mod font;
mod map;
mod maze;
mod outline;
mod shape;
mod sheet;
mod source;
mod symbol;
mod write;

use kurbo::Size;

use crate::InputError;
pub use field::{FieldOptions, make_field};
use shape::Shape;
pub use sheet::{Paper, Sheet, SheetOptions};
pub use write::booklet;

/// One list of shapes on a white page.
///
/// ```
/// use gridplay::picture::Picture;
///
/// let picture = Picture::of_field(&"1   2\n\n  3".parse()?)?;
/// assert!(picture.to_svg().starts_with("<svg"));
/// # Ok::<(), gridplay::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture {
    /// In points, of which 72 make an inch. The origin is the top left corner.
    size: Size,
    /// How many pixels of a PNG stand for one point.
    density: f64,
    /// From back to front.
    shapes: Vec<Shape>,
}

impl Picture {
    fn new(width: f64, height: f64) -> Self {
        Self { size: Size::new(width, height), density: 2.0, shapes: Vec::new() }
    }
}

/// Refuses a grid whose cells would be too small to make out.
fn check_sides(what: &str, rows: usize, cols: usize, most: usize) -> Result<(), InputError> {
    if rows.max(cols) > most {
        return Err(InputError::new(format!(
            "the {what} is {rows} by {cols}, and the limit for a picture is {most} by {most}"
        )));
    }
    Ok(())
}
