//! What can be chosen about any page.

use gridplay_core::Locale;
use gridplay_picture::{Font, Picture};
use kurbo::Size;

/// The size of a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimeters.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    /// Its size in points, when upright.
    pub(super) fn size(self) -> Size {
        match self {
            Self::A4 => Size::new(595.28, 841.89),
            Self::Letter => Size::new(612.0, 792.0),
        }
    }
}

/// Which way a page is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Orientation {
    /// Upright, unless the puzzle is clearly larger the other way.
    #[default]
    Auto,
    /// Upright.
    Portrait,
    /// On its side.
    Landscape,
}

/// What can be chosen about the pages of any sheet. The fields are the command's options, and the
/// site stores them as JSON under these names.
///
/// ```
/// # mod gridplay { pub use {gridplay_core::*, gridplay_sheet as sheet}; }
/// let page: gridplay::sheet::PageOptions = serde_json::from_str(r#"{"lang": "zh"}"#)?;
/// assert_eq!((page.lang, page.title), (gridplay::Locale::Zh, None));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PageOptions {
    /// Whether a booklet has a page of answers for each page of puzzles.
    pub answers: bool,
    /// Whether a booklet ends with all the answers, small.
    pub answer_key: bool,
    /// The size of the pages.
    pub paper: Paper,
    /// Which way they are turned.
    pub orientation: Orientation,
    /// The language of the printed words. Chinese needs one of [`fonts`](Self::fonts).
    pub lang: Locale,
    /// Replaces the heading, or if empty leaves it out. It may have 80 characters.
    pub title: Option<String>,
    /// Replaces the line at the foot, or if empty leaves it out. It may have 120 characters, of
    /// which a Chinese one counts as two.
    pub instruction: Option<String>,
    /// Whether a puzzle has a line for a name and a date, as it does by default.
    pub name_line: Option<bool>,
    /// Whether the puzzles' pages are numbered if there are several, as they are by default. The
    /// answers then name the page that they belong to.
    pub page_numbers: Option<bool>,
    /// Tried in turn for each character that the built-in font lacks.
    #[serde(skip)]
    pub fonts: Vec<Font>,
}

impl PageOptions {
    /// The number to print on the page at `index` among so many `pages` of puzzles, if it gets one.
    pub(crate) fn page_number(&self, index: usize, pages: usize) -> Option<usize> {
        (pages > 1 && self.page_numbers != Some(false)).then_some(index + 1)
    }

    /// The `puzzles`, and then whichever answers were chosen.
    #[doc(hidden)]
    pub fn booklet(
        &self,
        mut puzzles: Vec<Picture>,
        answers: impl FnOnce() -> Vec<Picture>,
        key: impl FnOnce() -> Vec<Picture>,
    ) -> Vec<Picture> {
        puzzles.extend(self.answers.then(answers).into_iter().flatten());
        puzzles.extend(self.answer_key.then(key).into_iter().flatten());
        puzzles
    }
}
