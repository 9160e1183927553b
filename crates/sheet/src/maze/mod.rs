//! Sheets of rotating mazes, several to a page, each with its par and a box for every turn.

mod pane;
mod rising;

use gridplay_core::{InputError, Message};
use gridplay_maze::{Maze, Turn};
use gridplay_picture::Picture;
use kurbo::{Rect, Size};
pub use pane::MazeReport;
use pane::Pane;
pub use rising::RisingMazes;

use super::page::{PageOptions, Template, panes};
use crate::words;

const MAX_MAZES: usize = 500;
const MAX_PER_PAGE: usize = 12;
/// Unless told otherwise, a page has the first of these counts that leaves each maze easy to follow.
const USUAL_PER_PAGE: [usize; 2] = [4, 2];

/// What a page shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Puzzles,
    Answers,
    Key,
}

/// How to make a [`MazeSheet`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MazeSheetOptions {
    /// How many mazes share a page, from 1 to 12. By default 4, or fewer if they are large.
    pub per_page: Option<usize>,
    /// The rest of the page.
    pub page: PageOptions,
}

impl MazeSheetOptions {
    /// The heading that is printed.
    pub fn title(&self) -> String {
        self.template().title()
    }

    /// All the words that a page may have, so that [fonts](gridplay_picture::Font) can be found.
    pub fn wording(&self) -> String {
        self.template().wording(&own_words())
    }

    fn template(&self) -> Template<'_> {
        Template { options: &self.page, usual_title: words::maze_title }
    }
}

/// What the pages of mazes print besides the words of every sheet.
fn own_words() -> [Message; 2] {
    [words::maze_rule(), words::on_page(words::par(1, 1), 1)]
}

/// Mazes laid out on pages.
///
/// ```
/// # mod gridplay { pub use {gridplay_core::*, gridplay_maze as maze, gridplay_sheet as sheet}; }
/// use gridplay::{maze::Turn, sheet::MazeSheet};
///
/// let mut sheet = MazeSheet::new(&Default::default())?;
/// sheet.add(&"#####\n#o @#\n#####".parse()?, &[Turn::Clockwise])?;
/// assert!(sheet.puzzles()[0].to_svg().contains("Par 1"));
/// # Ok::<(), gridplay::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct MazeSheet {
    panes: Vec<Pane>,
    options: MazeSheetOptions,
}

impl MazeSheet {
    /// A sheet with no mazes yet.
    pub fn new(options: &MazeSheetOptions) -> Result<Self, InputError> {
        if options.per_page.is_some_and(|count| !(1..=MAX_PER_PAGE).contains(&count)) {
            return Err(InputError::new(words::bad_per_page(MAX_PER_PAGE)));
        }
        options.template().check(&own_words())?;
        Ok(Self { panes: Vec::new(), options: options.clone() })
    }

    /// Adds a maze of up to 64 by 64. Its par is the length of `solution`, and at most 200.
    pub fn add(&mut self, maze: &Maze, solution: &[Turn]) -> Result<(), InputError> {
        if self.panes.len() == MAX_MAZES {
            return Err(InputError::over_limit(words::too_many_mazes(MAX_MAZES)));
        }
        self.panes.push(Pane::new(self.panes.len() + 1, maze, solution)?);
        Ok(())
    }

    /// The pages to be done with a pencil. They are numbered if there are several.
    pub fn puzzles(&self) -> Vec<Picture> {
        self.pages(self.per_page(), Kind::Puzzles)
    }

    /// The same pages with the boxes filled in and the way of each ball drawn.
    pub fn answers(&self) -> Vec<Picture> {
        self.pages(self.per_page(), Kind::Answers)
    }

    /// The answers small, up to 12 on a page. Each names the page of its puzzle.
    pub fn answer_key(&self) -> Vec<Picture> {
        self.pages(self.panes.len().clamp(6, MAX_PER_PAGE), Kind::Key)
    }

    /// The puzzles, and then whichever answers the options ask for.
    pub fn booklet(&self) -> Vec<Picture> {
        self.options.page.booklet(self.puzzles(), || self.answers(), || self.answer_key())
    }

    /// The report of each maze, in order.
    pub fn reports(&self) -> Vec<MazeReport> {
        self.panes.iter().map(Pane::report).collect()
    }

    fn per_page(&self) -> usize {
        let is_easy = |&count: &usize| self.ease(self.arrange(count).1[0].size()) >= 1.0;
        let usual = || USUAL_PER_PAGE.into_iter().find(is_easy).unwrap_or(1);
        self.options.per_page.unwrap_or_else(|| usual().min(self.panes.len().max(1)))
    }

    /// The lowest [`Pane::ease`] of any maze in a pane of this size.
    fn ease(&self, pane: Size) -> f64 {
        self.panes.iter().map(|own| own.ease(pane)).fold(f64::MAX, f64::min)
    }

    /// The size of the page, and its panes.
    fn arrange(&self, count: usize) -> (Size, Vec<Rect>) {
        let cut = |room| panes(room, count, |pane| self.ease(pane));
        let size = self.options.template().size(|room| self.ease(cut(room)[0].size()));
        (size, cut(Template::room(size)))
    }

    fn pages(&self, per_page: usize, kind: Kind) -> Vec<Picture> {
        let (template, (size, frames)) = (self.options.template(), self.arrange(per_page));
        let puzzles_per_page = self.per_page();
        let puzzle_pages = self.panes.len().div_ceil(puzzles_per_page);
        let page_of = |maze| self.options.page.page_number(maze / puzzles_per_page, puzzle_pages);
        let page = |(panes, first): (&[Pane], usize)| {
            let mut page = template.begin(size);
            for ((pane, &frame), maze) in panes.iter().zip(&frames).zip(first..) {
                let puzzle_page = page_of(maze).filter(|_| kind == Kind::Key);
                pane.print(&mut page, frame, template, kind != Kind::Puzzles, puzzle_page);
            }
            match kind {
                Kind::Puzzles => template.end_puzzle(page, words::maze_rule(), page_of(first)),
                Kind::Answers => template.end_answer(page, panes.len(), page_of(first)),
                Kind::Key => template.end_answer(page, panes.len(), None),
            }
        };
        self.panes.chunks(per_page).zip((0..).step_by(per_page)).map(page).collect()
    }
}
