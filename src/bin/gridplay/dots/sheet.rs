//! `gridplay dots sheet`

use std::io::Write;
use std::path::{Path, PathBuf};

use gridplay::picture::{Paper, Picture, Sheet, SheetOptions};
use gridplay::text::printable;
use serde_json::json;

use crate::console::{
    Failure, Format, Outcome, Output, PictureFile, Progress, Source, counted, note,
};

const MAX_INPUTS: usize = 500;
const EXAMPLE: &str = "Example:
  echo '<svg><circle cx=\"50\" cy=\"50\" r=\"40\"/></svg>' | gridplay dots sheet --dots 20 -o ball.pdf";

/// Make a printable dot-to-dot sheet from a picture or a field
#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub(crate) struct Args {
    /// SVG, PNG or JPEG pictures, or fields of text, a page each; `-` is standard input
    #[arg(value_name = "INPUT", default_value = "-")]
    inputs: Vec<PathBuf>,
    /// How many dots each picture gets; a field keeps its own [default: 50]
    #[arg(long, value_name = "N")]
    dots: Option<usize>,
    /// The .pdf file to write, or for a single page an .svg or .png file
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
    /// The size of the pages
    #[arg(long, value_enum, default_value = "a4", ignore_case = true)]
    paper: PaperName,
    /// The heading of each page
    #[arg(long, value_name = "TEXT", default_value_t = SheetOptions::default().title)]
    title: String,
    /// Add pages with the dots joined, after the puzzles
    #[arg(long)]
    answers: bool,
    /// The number of the first dot [default: the step]
    #[arg(long, value_name = "N")]
    start: Option<usize>,
    /// Count in steps of this size
    #[arg(long, value_name = "N", default_value_t = 1)]
    step: usize,
    #[command(flatten)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

impl Args {
    pub(super) fn run(self, out: &mut Output) -> Outcome {
        if self.inputs.len() > MAX_INPUTS {
            return Err(Failure::refused(format!("a booklet takes at most {MAX_INPUTS} inputs")));
        }
        let file = PictureFile::new(&self.output, self.force)?;
        file.check_pages(self.inputs.len() * if self.answers { 2 } else { 1 })?;
        let sheets = self.sheets()?;
        let answers = sheets.iter().filter(|_| self.answers).map(Sheet::answer);
        let pages: Vec<Picture> = sheets.iter().map(Sheet::puzzle).chain(answers).collect();
        file.write_pages(&pages)?;
        self.inputs
            .iter()
            .zip(&sheets)
            .try_for_each(|(input, sheet)| self.report(input, sheet, out))
    }

    fn sheets(&self) -> Outcome<Vec<Sheet>> {
        let mut options = SheetOptions::default();
        options.dots = self.dots.unwrap_or(options.dots);
        options.paper = match self.paper {
            PaperName::A4 => Paper::A4,
            PaperName::Letter => Paper::Letter,
        };
        options.title.clone_from(&self.title);
        (options.start, options.step) = (self.start.unwrap_or(self.step), self.step);

        let count = self.inputs.len() as u64;
        let progress = (count > 1).then(|| Progress::new("sheets", Some(count)));
        let make = |source: Source<'_>| {
            let sheet = source.parse_bytes(|bytes| Sheet::new(bytes, &options));
            progress.iter().for_each(|progress| progress.advance(1));
            sheet
        };
        self.inputs.iter().map(|input| Source::new(input)).map(make).collect()
    }

    fn report(&self, input: &Path, sheet: &Sheet, out: &mut Output) -> Outcome {
        let (input, dots, strokes) = (input.to_string_lossy(), sheet.dots(), sheet.strokes());
        if self.dots.is_some_and(|asked| asked != dots) {
            note(format!("{input} is a field, and keeps its own dots"));
        }
        if self.format.json {
            let distance = sheet.distance().map(|share| (share * 1e5).round() / 1e5);
            return out.json(
                &json!({"path": input, "dots": dots, "strokes": strokes, "distance": distance}),
            );
        }
        write!(
            out,
            "{}: {} in {}",
            printable(&input),
            counted(dots, "dot"),
            counted(strokes, "stroke")
        )?;
        if let Some(share) = sheet.distance() {
            write!(out, ", within {:.2}% of the outline", 100.0 * share)?;
        }
        Ok(writeln!(out)?)
    }
}
