//! `gridplay cases`

mod folder;
mod layout;
mod selection;

use std::io::{self, Cursor, Write};
use std::path::PathBuf;

use gridplay::exercise::Case;
use gridplay::text::printable;
use serde_json::json;
use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

use crate::console::{Failure, Format, Outcome, Output, Progress, Target, counted};
use folder::Folder;
use layout::{File, Layout};
pub(crate) use selection::{PuzzleName, Selection, Suite};

/// Write the cases of `check` as files for a judge, from small to large
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridplay cases match --seed 1 --cases 40 -o match.zip")]
pub(crate) struct Args {
    #[command(flatten)]
    selection: Selection,
    /// The folder to write, or a file that ends in .zip
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,
    /// How the files are named
    #[arg(long, value_enum, default_value_t = Layout::Flat)]
    layout: Layout,
    /// Replace the .zip, or the numbered cases in the folder
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    format: Format,
}

enum Destination<'a> {
    Zip(Target<'a>),
    Folder(Folder<'a>),
}

impl Args {
    pub(crate) fn run(self, out: &mut Output) -> Outcome {
        let path = &self.output;
        let destination = match path.extension() {
            Some(ending) if ending.eq_ignore_ascii_case("zip") => {
                Destination::Zip(Target::new(path, self.force)?)
            }
            _ => Destination::Folder(Folder::new(path, self.force)?),
        };
        let Suite { seed, mut cases, .. } = self.selection.suite()?;
        cases.sort_by_key(Case::size);
        let files = self.layout.files(&cases);

        let progress = Progress::new("writing", None);
        match destination {
            Destination::Zip(target) => target
                .write(&zip(&files).map_err(|error| Failure::cannot("pack", path, &error))?)?,
            Destination::Folder(folder) => folder.write(&files)?,
        }
        drop(progress);

        let (puzzle, path, count) = (self.selection.puzzle, path.to_string_lossy(), cases.len());
        if self.format.json {
            out.json(
                &json!({"puzzle": puzzle, "seed": seed.to_string(), "cases": count, "path": path}),
            )
        } else {
            Ok(writeln!(out, "Wrote {} to {}", counted(count, "case"), printable(&path))?)
        }
    }
}

/// The time and system are fixed, so that one seed gives the same bytes.
fn zip(files: &[File<'_>]) -> io::Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        archive.start_file(&file.name, options)?;
        archive.write_all(file.text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}
