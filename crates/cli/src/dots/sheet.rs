//! `gridplay dots sheet`

use std::io::Write;
use std::path::{Path, PathBuf};

use gridplay_core::text::printable;
use gridplay_core::words::in_file;
use gridplay_sheet::trace::lettering;
use gridplay_sheet::{Labels, Sheet, SheetOptions};

use super::words;
use crate::console::fonts::Fonts;
use crate::console::{Format, Outcome, Output, Page, Progress, Source, note, say};

const EXAMPLE: &str = "Example:
  echo '<svg><circle cx=\"50\" cy=\"50\" r=\"40\"/></svg>' | gridplay dots sheet --dots 20 -o ball.pdf";

/// Make a printable dot-to-dot sheet from a picture or a field
#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub(crate) struct Args {
    /// Pictures (SVG, PNG, JPEG, WebP, GIF, BMP) or fields of text, a page each; `-` is standard input
    #[arg(value_name = "INPUT", default_value = "-")]
    inputs: Vec<PathBuf>,
    /// How many dots each picture gets, or a number for each, as 10,25,60; a field keeps its own [default: 50, or 26 letters]
    #[arg(long, value_name = "N", value_delimiter = ',')]
    dots: Vec<usize>,
    /// Make the dots one unbroken line, and print the rest of the picture
    #[arg(long)]
    no_lifts: bool,
    /// What stands beside the dots
    #[arg(long, value_enum, default_value = "numbers")]
    labels: LabelsName,
    /// The number of the first dot [default: the step]
    #[arg(long, value_name = "N")]
    start: Option<usize>,
    /// Count in steps of this size
    #[arg(long, value_name = "N", default_value_t = 1)]
    step: usize,
    /// Count backward: from --start, or else so as to end at the step
    #[arg(long)]
    count_down: bool,
    /// Replace the heading; "" leaves it out. Give it once, or once for each INPUT
    #[arg(long, value_name = "TEXT")]
    title: Vec<String>,
    #[command(flatten)]
    page: Page,
    #[command(flatten)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LabelsName {
    Numbers,
    Letters,
    Lowercase,
}

/// Splits an option's values into the one that all pages share, and those of each page.
fn shared_or_each<T: Clone>(values: &[T]) -> (Option<T>, Vec<Option<T>>) {
    match values {
        [shared] => (Some(shared.clone()), Vec::new()),
        each => (None, each.iter().cloned().map(Some).collect()),
    }
}

impl Args {
    pub(super) fn run(self, out: &mut Output) -> Outcome {
        Sheet::check_booklet(self.inputs.len())?;
        let file = self.page.file(self.inputs.len())?;
        let mut fonts = self.page.fonts.load()?;
        let options = self.options(&mut fonts)?;
        let sheets = self.sheets(&options, &mut fonts)?;
        file.write_pages(&Sheet::booklet(&sheets))?;
        for ((input, options), sheet) in self.inputs.iter().zip(&options).zip(&sheets) {
            self.report(input, options, sheet, out)?;
        }
        Ok(())
    }

    /// The options of each page.
    fn options(&self, fonts: &mut Fonts) -> Outcome<Vec<SheetOptions>> {
        let (dots, own_dots) = shared_or_each(&self.dots);
        let (title, own_titles) = shared_or_each(&self.title);
        let mut options = SheetOptions::default();
        options.labels = match self.labels {
            LabelsName::Numbers => Labels::Numbers,
            LabelsName::Letters => Labels::Letters,
            LabelsName::Lowercase => Labels::Lowercase,
        };
        (options.dots, options.start, options.step) = (dots, self.start, Some(self.step));
        (options.count_down, options.page) = (self.count_down, self.page.options(title));
        options.lifts = Some(!self.no_lifts);
        options.page.fonts = fonts.covering(&options.wording());
        options.check()?;
        Ok(options.for_pages(self.inputs.len(), &own_dots, &own_titles)?)
    }

    fn sheets(&self, options: &[SheetOptions], fonts: &mut Fonts) -> Outcome<Vec<Sheet>> {
        let count = self.inputs.len() as u64;
        let progress = (count > 1).then(|| Progress::new(words::making_sheets(), Some(count)));
        let make = |(input, mut options): (&PathBuf, SheetOptions)| {
            let sheet = Source::new(input).parse_bytes(|bytes| {
                options.page.fonts = fonts.covering(&(options.wording() + &lettering(bytes)));
                Sheet::new(bytes, &options)
            });
            progress.iter().for_each(|progress| progress.advance(1));
            sheet
        };
        self.inputs.iter().zip(options.iter().cloned()).map(make).collect()
    }

    fn report(
        &self,
        input: &Path,
        options: &SheetOptions,
        sheet: &Sheet,
        out: &mut Output,
    ) -> Outcome {
        let (path, mut report) = (input.to_string_lossy(), sheet.report());
        sheet.notes().iter().for_each(|message| note(in_file(input, message)));
        if options.dots.is_some_and(|asked| asked != report.dots) {
            note(words::field_keeps_dots(input));
        }
        if self.format.json {
            report.path = Some(path.into());
            return out.json(&report);
        }
        let mut line = words::sheet_made(report.dots, report.strokes);
        if let Some(share) = report.distance {
            line = words::within_outline(line, format!("{:.2}", 100.0 * share));
        }
        Ok(writeln!(out, "{}", say(&in_file(printable(&path), line)))?)
    }
}
