//! What can be chosen about a dot-to-dot sheet.

use gridplay_core::{InputError, Message};
use gridplay_picture::draw::Text;

use crate::page::{PageOptions, Template};
use crate::words;

const MIN_DOTS: usize = 3;
const MAX_START: usize = 100_000;
const MAX_STEP: usize = 1_000;
const LETTERS: usize = 26;

/// What stands beside the dots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Labels {
    /// 1, 2, 3.
    #[default]
    Numbers,
    /// A, B, C, for up to 26 dots.
    Letters,
    /// a, b, c, for up to 26 dots.
    Lowercase,
}

impl Labels {
    /// The number of dots to offer: 50, or the whole alphabet.
    pub fn usual_dots(self) -> usize {
        if self == Self::Numbers { 50 } else { LETTERS }
    }
}

/// How to make a [`Sheet`](super::Sheet). The site stores it, without `page`, as JSON under these
/// names.
///
/// ```
/// # mod gridplay { pub use {gridplay_core::*, gridplay_sheet as sheet}; }
/// let mut options = gridplay::sheet::SheetOptions::default();
/// (options.step, options.page.lang) = (Some(2), gridplay::Locale::Zh);
/// assert_eq!(options.title(), "连点成画");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SheetOptions {
    /// How many dots a picture gets: 3 or more, and by default as many as
    /// [suit the labels](Labels::usual_dots). A field keeps its own.
    pub dots: Option<usize>,
    /// What stands beside the dots.
    pub labels: Labels,
    /// The first dot's number: up to 100,000, and by default the step.
    pub start: Option<usize>,
    /// What each dot adds to the number: 1 to 1,000, and 1 by default.
    pub step: Option<usize>,
    /// Whether the labels run backward. If `start` equals `step`, as it does by default, the count
    /// then ends there instead of starting there.
    pub count_down: bool,
    /// Whether the pencil may be lifted, as it may by default. If not, the dots make one unbroken
    /// line, and all the rest of the picture is printed.
    pub lifts: Option<bool>,
    /// The rest of the page.
    #[serde(skip)]
    pub page: PageOptions,
}

impl SheetOptions {
    /// The heading that is printed.
    pub fn title(&self) -> String {
        self.template().title()
    }

    /// All the words that the page may have, so that [fonts](gridplay_picture::Font) can be found.
    pub fn wording(&self) -> String {
        self.template().wording(&[words::with_lift(self.order())])
    }

    /// Refuses what no picture could be made with.
    pub fn check(&self) -> Result<(), InputError> {
        let (start, step) = self.counting();
        if self.dot_count() < MIN_DOTS {
            return Err(InputError::new(words::too_few_dots(MIN_DOTS)));
        }
        if start > MAX_START || !(1..=MAX_STEP).contains(&step) {
            return Err(InputError::new(words::bad_counting(MAX_START, MAX_STEP)));
        }
        if self.labels != Labels::Numbers && (start, step) != (1, 1) {
            return Err(InputError::new(words::letters_do_not_count()));
        }
        self.template().check(&[words::with_lift(self.order())])
    }

    /// The options of each of so many `pages`, with its own number of dots and its own title.
    /// Each list is empty, or has an entry for each page. `None` keeps what these options say.
    ///
    /// ```
    /// # mod gridplay { pub use {gridplay_core::*, gridplay_sheet as sheet}; }
    /// let shared = gridplay::sheet::SheetOptions::default();
    /// let each = shared.for_pages(2, &[Some(10), Some(25)], &[None, Some("Friday".into())])?;
    /// assert_eq!((each[0].dots, each[0].title()), (Some(10), "Connect the dots".into()));
    /// assert_eq!((each[1].dots, each[1].title()), (Some(25), "Friday".into()));
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn for_pages(
        &self,
        pages: usize,
        dots: &[Option<usize>],
        titles: &[Option<String>],
    ) -> Result<Vec<Self>, InputError> {
        let refuse = |message| Err(InputError::new(message).with_help(words::one_or_each()));
        if ![0, pages].contains(&dots.len()) {
            return refuse(words::counts_for_pages(dots.len(), pages));
        }
        if ![0, pages].contains(&titles.len()) {
            return refuse(words::titles_for_pages(titles.len(), pages));
        }
        let for_page = |index: usize| {
            let mut own = self.clone();
            own.dots = dots.get(index).copied().flatten().or(own.dots);
            own.page.title = titles.get(index).cloned().flatten().or(own.page.title);
            own
        };
        Ok((0..pages).map(for_page).collect())
    }

    pub(super) fn may_lift(&self) -> bool {
        self.lifts != Some(false)
    }

    pub(super) fn dot_count(&self) -> usize {
        self.dots.unwrap_or(self.labels.usual_dots())
    }

    /// The start and the step, with their defaults filled in.
    fn counting(&self) -> (usize, usize) {
        let step = self.step.unwrap_or(1);
        (self.start.unwrap_or(step), step)
    }

    /// Refuses a number of dots that the labels would not last for.
    pub(super) fn check_count(&self, count: usize) -> Result<(), InputError> {
        let (start, step) = self.counting();
        if self.labels != Labels::Numbers && count > LETTERS {
            return Err(InputError::over_limit(words::too_few_letters(count, LETTERS)));
        }
        if self.count_down && self.start.is_some() && count > 1 + start / step {
            let message = words::countdown_too_short(start, 1 + start / step);
            return Err(InputError::new(message).with_help(words::start_higher()));
        }
        Ok(())
    }

    pub(super) fn template(&self) -> Template<'_> {
        Template { options: &self.page, usual_title: words::dots_title }
    }

    /// The instruction that tells the order of the dots.
    pub(super) fn order(&self) -> Message {
        match (self.labels, self.count_down, self.counting().1) {
            (Labels::Numbers, false, 1) => words::in_order(),
            (Labels::Numbers, false, step) => words::counting_up_by(step),
            (Labels::Numbers, true, 1) => words::counting_down(),
            (Labels::Numbers, true, step) => words::counting_down_by(step),
            (_, false, _) => words::by_letters(),
            (_, true, _) => words::by_letters_backward(),
        }
    }

    pub(super) fn numbers(&self, count: usize, size: f64) -> Vec<Text> {
        let (start, step) = self.counting();
        let number = |dot: usize| match self.count_down {
            false => start + dot * step,
            true if self.start.is_none() => (count - dot) * step,
            true => start - dot * step,
        };
        let letter = |first: u8, number: usize| char::from(first + number as u8 - 1);
        let label = |number| match self.labels {
            Labels::Numbers => Text::new(number, size),
            Labels::Letters => Text::new(letter(b'A', number), size),
            Labels::Lowercase => Text::new(letter(b'a', number), size),
        };
        (0..count).map(number).map(label).collect()
    }
}
