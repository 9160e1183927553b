//! The options that all worksheets share.

use std::path::PathBuf;

use gridplay_sheet::{Orientation, PageOptions, Paper};

use super::fonts::{Fonts, font_of};
use super::{Outcome, PictureFile, Source};

#[derive(clap::Args)]
pub(crate) struct Page {
    /// The .pdf file to write, or for a single page an .svg or .png file
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
    /// Add a page of answers for each page of puzzles, after the puzzles
    #[arg(long)]
    answers: bool,
    /// Add the answers small, many to a page
    #[arg(long)]
    answer_key: bool,
    /// The size of the pages
    #[arg(long, value_enum, default_value = "a4", ignore_case = true)]
    paper: PaperName,
    /// Which way the pages are turned
    #[arg(long, value_enum, default_value = "auto", ignore_case = true)]
    orientation: OrientationName,
    /// Replace the instruction at the foot; "" leaves it out
    #[arg(long, value_name = "TEXT")]
    instruction: Option<String>,
    /// Leave out the line for a name and a date
    #[arg(long)]
    no_name_line: bool,
    /// Leave out the numbers of a booklet's pages
    #[arg(long)]
    no_page_numbers: bool,
    #[command(flatten)]
    pub(crate) fonts: FontFiles,
}

/// The `--font` option.
#[derive(clap::Args)]
pub(crate) struct FontFiles {
    /// A .ttf, .otf or .ttc font for characters that the built-in one lacks [default: the system's]
    #[arg(long = "font", value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl FontFiles {
    pub(crate) fn load(&self) -> Outcome<Fonts> {
        let named = self.files.iter().map(|file| Source::File(file).parse_bytes(font_of));
        named.collect::<Outcome<_>>().map(Fonts::new)
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum OrientationName {
    Auto,
    Portrait,
    Landscape,
}

impl Page {
    /// Call it before the work, to fail early. `puzzles` is the fewest pages that those will take.
    pub(crate) fn file(&self, puzzles: usize) -> Outcome<PictureFile<'_>> {
        let file = PictureFile::new(&self.output, self.force)?;
        file.check_pages(puzzles * (1 + usize::from(self.answers)) + usize::from(self.answer_key))?;
        Ok(file)
    }

    pub(crate) fn options(&self, title: Option<String>) -> PageOptions {
        let mut page = PageOptions::default();
        (page.answers, page.answer_key) = (self.answers, self.answer_key);
        (page.title, page.instruction) = (title, self.instruction.clone());
        page.name_line = Some(!self.no_name_line);
        page.page_numbers = Some(!self.no_page_numbers);
        page.lang = super::document_locale();
        page.paper = match self.paper {
            PaperName::A4 => Paper::A4,
            PaperName::Letter => Paper::Letter,
        };
        page.orientation = match self.orientation {
            OrientationName::Auto => Orientation::Auto,
            OrientationName::Portrait => Orientation::Portrait,
            OrientationName::Landscape => Orientation::Landscape,
        };
        page
    }
}
