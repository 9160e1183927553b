//! Printable dot-to-dot sheets.
//!
//! ```text
//! outline -> plan -> placer -> order -> labels -> print
//!            which   where     in what  where the
//!            parts   the dots  order    numbers go
//! ```

mod choice;
mod chords;
mod key;
mod labels;
mod layout;
mod measure;
mod options;
mod order;
mod placer;
mod plan;
mod print;
mod search;
mod subject;
mod survey;

use gridplay_core::{InputError, Message};
use gridplay_picture::Picture;
use kurbo::Size;
use layout::Layout;
pub use options::{Labels, SheetOptions};
pub use subject::Subject;

use super::page::Template;
use crate::trace::curve::{Curve, scale_to_fit};
use crate::words;

const MAX_SHEETS: usize = 500;

/// A dot-to-dot puzzle laid out on a page.
///
/// The dots follow the long, simple stretches of a picture. The rest of it is printed ready drawn.
///
/// ```
/// # mod gridplay { pub use {gridplay_core::*, gridplay_sheet as sheet}; }
/// use gridplay::sheet::{Sheet, SheetOptions};
///
/// let svg = r#"<svg xmlns="http://www.w3.org/2000/svg"><circle cx="50" cy="50" r="40"/></svg>"#;
/// let sheet = Sheet::new(svg.as_bytes(), &SheetOptions::default())?;
/// assert_eq!((sheet.dots(), sheet.strokes()), (50, 1));
/// assert!(sheet.distance() < Some(0.01));
/// assert!(sheet.puzzle().to_svg().contains("Connect the dots"));
/// # Ok::<(), gridplay::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sheet {
    layout: Layout,
    size: Size,
    options: SheetOptions,
    notes: Vec<Message>,
    /// What is printed as its page's number.
    number: Option<usize>,
}

/// The figures of a [`Sheet`].
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct SheetReport {
    /// The file that it is of, if a front sets it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// See [`Sheet::dots`].
    pub dots: usize,
    /// See [`Sheet::strokes`].
    pub strokes: usize,
    /// [`Sheet::distance`], to five places.
    pub distance: Option<f64>,
    /// How much of the length of all lines the pencil draws, from 0 to 1, to three places.
    pub share: f64,
}

impl Sheet {
    /// The sheet for the content of a file: a [picture](crate::trace), or a field with any slopes.
    ///
    /// If the dots do not fit, the error says how many do.
    ///
    /// ```
    /// # mod gridplay { pub use {gridplay_core::*, gridplay_sheet as sheet}; }
    /// let sheet = gridplay::sheet::Sheet::new(b"1   2\n\n  3", &Default::default())?;
    /// assert_eq!((sheet.dots(), sheet.distance()), (3, None));
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn new(input: &[u8], options: &SheetOptions) -> Result<Self, InputError> {
        options.check()?;
        Self::of(&Subject::read(input, &options.page.fonts)?, options)
    }

    /// The sheet for what has been read already.
    pub fn of(subject: &Subject, options: &SheetOptions) -> Result<Self, InputError> {
        options.check()?;
        let size = options.template().size(|room| scale_to_fit(subject.frame(), room));
        let layout = subject.lay_out(Template::room(size), options)?;
        let (options, notes) = (options.clone(), subject.notes.clone());
        Ok(Self { layout, size, options, notes, number: None })
    }

    /// Refuses a booklet of no sheets, or of over 500, before any is made.
    pub fn check_booklet(sheets: usize) -> Result<(), InputError> {
        match sheets {
            1..=MAX_SHEETS => Ok(()),
            _ => Err(InputError::over_limit(words::booklet_size(MAX_SHEETS))),
        }
    }

    /// The same sheet as it stands at `index` in a booklet of so many `sheets`, with its page's
    /// number. It is for a front that shows a page before the whole [booklet](Self::booklet) is made.
    #[must_use]
    pub fn in_booklet(&self, index: usize, sheets: usize) -> Self {
        Self { number: self.options.page.page_number(index, sheets), ..self.clone() }
    }

    /// The page to be done with a pencil.
    pub fn puzzle(&self) -> Picture {
        print::puzzle(self)
    }

    /// The same page with the dots joined.
    pub fn answer(&self) -> Picture {
        print::answer(self)
    }

    /// The finished figures of `sheets`, small, up to 30 on a page. Each names its page in the
    /// booklet, and its title if it has one of its own. The pages have the options of the first sheet.
    ///
    /// ```
    /// # mod gridplay { pub use {gridplay_core::*, gridplay_sheet as sheet}; }
    /// use gridplay::sheet::Sheet;
    ///
    /// let sheet = Sheet::new(b"1   2\n\n  3", &Default::default())?;
    /// assert_eq!(Sheet::answer_key(&[sheet.clone(), sheet]).len(), 1);
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn answer_key(sheets: &[Self]) -> Vec<Picture> {
        key::pages(sheets)
    }

    /// The puzzles of `sheets` on numbered pages, and then whichever answers the options of the
    /// first ask for. Each sheet keeps [its own options](SheetOptions::for_pages).
    pub fn booklet(sheets: &[Self]) -> Vec<Picture> {
        let Some(first) = sheets.first() else { return Vec::new() };
        let each = |page: fn(&Self) -> Picture| {
            let placed = |(index, sheet): (usize, &Self)| sheet.in_booklet(index, sheets.len());
            sheets.iter().enumerate().map(placed).map(|sheet| page(&sheet)).collect()
        };
        let key = || Self::answer_key(sheets);
        first.options.page.booklet(each(Self::puzzle), || each(Self::answer), key)
    }

    /// How many dots there are.
    pub fn dots(&self) -> usize {
        self.layout.dot_order.dots.len()
    }

    /// How many lines the pencil draws, with a lift between one and the next.
    pub fn strokes(&self) -> usize {
        self.layout.dot_order.strokes.len()
    }

    /// The greatest distance between the joined dots and the outline, as a share of the subject's
    /// diagonal. It is under 0.02. A field has no outline but its dots, and gives `None`.
    pub fn distance(&self) -> Option<f64> {
        self.layout.distance
    }

    /// What a user should be told about how the input was read.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }

    /// All the figures together.
    pub fn report(&self) -> SheetReport {
        let length = |curves: &[Curve]| curves.iter().map(Curve::length).sum::<f64>();
        let pencil = length(&self.layout.dot_order.strokes);
        SheetReport {
            path: None,
            dots: self.dots(),
            strokes: self.strokes(),
            distance: self.distance().map(|share| (share * 1e5).round() / 1e5),
            share: (pencil / (pencil + length(&self.layout.drawn)) * 1e3).round() / 1e3,
        }
    }
}
