//! Printing what stands round the puzzle.

use gridplay_core::text::quoted;
use gridplay_core::{InputError, Message};
use gridplay_picture::Picture;
use gridplay_picture::draw::{Anchor, Canvas, Color, Text, check_glyphs};
use kurbo::{Rect, Size};
use unicode_width::UnicodeWidthStr;

use super::options::{Orientation, PageOptions};
use crate::words;

const MAX_TITLE_CHARS: usize = 80;
const MAX_INSTRUCTION_WIDTH: usize = 120;
/// In points. It covers the edge that printers cannot reach, and leaves room for the outermost numbers.
const SIDE_MARGIN: f64 = 50.0;
const HEAD: f64 = 112.0;
const FOOT: f64 = 82.0;
/// The line at the foot may come nearer the sides than the puzzle does.
const FOOT_MARGIN: f64 = 32.0;
/// From the middle of that line to the bottom of the page.
const FOOT_LINE: f64 = 38.0;
/// The least space between the instruction and the page's number.
const BEFORE_NUMBER: f64 = 18.0;
/// How many times larger a puzzle must be on its side for the page to be turned.
const WORTH_TURNING: f64 = 1.02;

/// What is printed around the puzzle: the heading, the line for a name, the instruction and the
/// page's number.
#[derive(Clone, Copy)]
pub(crate) struct Template<'a> {
    pub(crate) options: &'a PageOptions,
    /// The heading, unless the options have another.
    pub(crate) usual_title: fn() -> Message,
}

impl Template<'_> {
    pub(crate) fn say(&self, message: Message) -> String {
        message.text(self.options.lang)
    }

    pub(crate) fn title(&self) -> String {
        self.options.title.clone().unwrap_or_else(|| self.say((self.usual_title)()))
    }

    pub(crate) fn text(&self, text: &str, size: f64) -> Text {
        Text::with_fonts(text, size, &self.options.fonts)
    }

    /// All that may be printed, given the puzzle's `own` words.
    pub(crate) fn wording(&self, own: &[Message]) -> String {
        let shared = [words::name(), words::date(), words::answers_to(1), (self.usual_title)()];
        let all = own.iter().cloned().chain(shared);
        let instruction = self.options.instruction.as_deref().unwrap_or_default();
        self.title() + instruction + &String::from_iter(all.map(|message| self.say(message)))
    }

    /// Refuses words that are too long, or that the fonts cannot print.
    pub(crate) fn check(&self, own: &[Message]) -> Result<(), InputError> {
        let check_line = |text: &str, what: Message| match text.matches(char::is_control).next() {
            Some(control) => Err(InputError::new(words::not_plain_line(what, quoted(control)))),
            None => check_glyphs(text, &self.options.fonts, what),
        };
        if self.title().chars().count() > MAX_TITLE_CHARS {
            return Err(InputError::over_limit(words::title_too_long(MAX_TITLE_CHARS)));
        }
        check_line(&self.title(), words::the_title())?;
        let instruction = self.options.instruction.as_deref().unwrap_or_default();
        if instruction.width() > MAX_INSTRUCTION_WIDTH {
            return Err(InputError::over_limit(words::instruction_too_long(MAX_INSTRUCTION_WIDTH)));
        }
        check_line(instruction, words::the_instruction())?;
        check_glyphs(&self.wording(own), &self.options.fonts, words::the_wording())
    }

    /// The size of the page. `scale` tells how large the puzzle would be in a given room.
    pub(crate) fn size(&self, scale: impl Fn(Rect) -> f64) -> Size {
        let upright = self.options.paper.size();
        let turned = Size::new(upright.height, upright.width);
        let is_turned = match self.options.orientation {
            Orientation::Auto => {
                scale(Self::room(turned)) > WORTH_TURNING * scale(Self::room(upright))
            }
            orientation => orientation == Orientation::Landscape,
        };
        if is_turned { turned } else { upright }
    }

    /// Where the puzzle goes on a page of this size.
    pub(crate) fn room(page: Size) -> Rect {
        Rect::new(SIDE_MARGIN, HEAD, page.width - SIDE_MARGIN, page.height - FOOT)
    }

    /// A page with its heading.
    pub(crate) fn begin(&self, size: Size) -> Picture {
        let mut page = Picture::blank(size, 3.0);
        let title = self.title();
        if !title.is_empty() {
            let title = self.text(&title, 22.0).within(Self::room(size).width());
            page.write(title, (size.width / 2.0, 68.0), Anchor::Center, Color::BLACK);
        }
        page
    }

    /// `usual` is the instruction, unless the options have another.
    pub(crate) fn end_puzzle(
        &self,
        mut page: Picture,
        usual: Message,
        number: Option<usize>,
    ) -> Picture {
        let room = Self::room(page.size());
        let blanks = [
            (words::name(), 34, room.x0, Anchor::Left),
            (words::date(), 20, room.x1, Anchor::Right),
        ];
        for (phrase, length, x, anchor) in
            blanks.into_iter().filter(|_| self.options.name_line != Some(false))
        {
            let line = format!("{} {}", self.say(phrase), "_".repeat(length));
            page.write(self.text(&line, 12.0), (x, 36.0), anchor, Color::INK);
        }
        let instruction = self.options.instruction.clone().unwrap_or_else(|| self.say(usual));
        self.foot(page, &instruction, number)
    }

    /// The page has `count` answers. `puzzle_page` is the number of the page that they are all for.
    pub(crate) fn end_answer(
        &self,
        page: Picture,
        count: usize,
        puzzle_page: Option<usize>,
    ) -> Picture {
        let line = match (count, puzzle_page) {
            (1, None) => words::answer(),
            (_, None) => words::answers(),
            (1, Some(number)) => words::answer_to(number),
            (_, Some(number)) => words::answers_to(number),
        };
        self.foot(page, &self.say(line), None)
    }

    /// The `line` is centered, unless it must make way for the page's `number` in the corner.
    fn foot(&self, mut page: Picture, line: &str, number: Option<usize>) -> Picture {
        let size = page.size();
        let (mut right, y) = (size.width - FOOT_MARGIN, size.height - FOOT_LINE);
        if let Some(number) = number {
            let number = self.text(&self.say(words::page(number)), 12.0);
            let taken = number.width() + BEFORE_NUMBER;
            page.write(number, (right, y), Anchor::Right, Color::BLACK);
            right -= taken;
        }
        if !line.is_empty() {
            let line = self.text(line, 12.0).within(right - FOOT_MARGIN);
            let x = (size.width / 2.0).min(right - line.width() / 2.0);
            page.write(line, (x, y), Anchor::Center, Color::INK);
        }
        page
    }
}

/// `room` cut into `count` equal panes in reading order, in the way that `merit` likes best.
pub(crate) fn panes(room: Rect, count: usize, merit: impl Fn(Size) -> f64) -> Vec<Rect> {
    const GUTTER: f64 = 22.0;
    let step = |cols: usize| {
        let rows = count.div_ceil(cols);
        Size::new((room.width() + GUTTER) / cols as f64, (room.height() + GUTTER) / rows as f64)
    };
    let size = |cols| step(cols) - Size::new(GUTTER, GUTTER);
    let cols = (1..=count).max_by(|&a, &b| merit(size(a)).total_cmp(&merit(size(b)))).unwrap_or(1);
    let pane = |index: usize| {
        let (col, row) = ((index % cols) as f64, (index / cols) as f64);
        let corner = room.origin() + (col * step(cols).width, row * step(cols).height);
        Rect::from_origin_size(corner, size(cols))
    };
    (0..count).map(pane).collect()
}
