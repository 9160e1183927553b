//! The `-o` option: a picture written to a file, in the format that its extension names.

use std::path::{Path, PathBuf};

use gridplay_picture::{Picture, booklet};

use super::fonts::Fonts;
use super::{Failure, Outcome, Target, note, words};

/// The `-o` and `--force` options.
#[derive(clap::Args)]
pub(crate) struct Drawing {
    /// Write a picture to this .svg, .png or .pdf file
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Replace OUT if it exists
    #[arg(long, requires = "output")]
    pub(crate) force: bool,
}

impl Drawing {
    /// The file asked for, if any. Call it before the work, to fail early.
    pub(crate) fn file(&self) -> Outcome<Option<PictureFile<'_>>> {
        self.output.as_deref().map(|path| PictureFile::new(path, self.force)).transpose()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Svg,
    Png,
    Pdf,
}

/// A picture file to be written.
#[derive(Clone, Copy)]
pub(crate) struct PictureFile<'a> {
    target: Target<'a>,
    kind: Kind,
}

impl<'a> PictureFile<'a> {
    pub(crate) fn new(path: &'a Path, force: bool) -> Outcome<Self> {
        let kind = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Kind::Svg,
            Some("png") => Kind::Png,
            Some("pdf") => Kind::Pdf,
            _ => {
                let failure = Failure::refused(words::unknown_extension());
                return Err(failure.in_file(path).with_help(words::picture_extensions()));
            }
        };
        Ok(Self { target: Target::new(path, force)?, kind })
    }

    /// Write before printing a result, so that a failure leaves standard output empty.
    pub(crate) fn write(self, picture: Picture) -> Outcome {
        self.write_all([picture])
    }

    /// The same with a page for each of the `pictures`.
    pub(crate) fn write_all(self, pictures: impl IntoIterator<Item = Picture>) -> Outcome {
        let mut fonts = Fonts::new(Vec::new());
        let pages = Vec::from_iter(pictures.into_iter().map(|picture| fonts.apply_to(picture)));
        if pages.iter().any(|page| !page.spelled_out().is_empty()) {
            note(words::spelled_out());
        }
        self.write_pages(&pages)
    }

    /// Refuses more pages than the format can hold.
    pub(crate) fn check_pages(self, pages: usize) -> Outcome {
        if pages > 1 && self.kind != Kind::Pdf {
            return Err(
                Failure::refused(words::too_many_pages(pages)).with_help(words::write_pdf())
            );
        }
        Ok(())
    }

    pub(crate) fn write_pages(self, pages: &[Picture]) -> Outcome {
        self.check_pages(pages.len())?;
        self.target.write(&match (self.kind, pages) {
            (Kind::Svg, [page]) => page.to_svg().into_bytes(),
            (Kind::Png, [page]) => page.to_png(),
            _ => booklet(pages),
        })
    }
}
