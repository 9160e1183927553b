//! Writing the cases into a folder: all are drafted before any takes its place.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::layout::{File, PLACES};
use crate::console::{Failure, Outcome};

pub(super) struct Folder<'a>(&'a Path);

impl<'a> Folder<'a> {
    /// Refuses a folder that holds anything, unless `force` is set.
    pub(super) fn new(path: &'a Path, force: bool) -> Outcome<Self> {
        match fs::read_dir(path).map(|mut entries| entries.next().is_some()) {
            Ok(true) if !force => {
                let message = format!("{} exists already, and is not empty", path.display());
                Err(Failure::refused(message).with_help("--force replaces the cases in it"))
            }
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                let failure = Failure::cannot("write into", path, &error);
                Err(failure.with_help("name a folder, or a file that ends in .zip"))
            }
            _ => Ok(Self(path)),
        }
    }

    pub(super) fn write(&self, files: &[File<'_>]) -> Outcome {
        let written = if self.0.is_dir() { self.refill(files) } else { self.create(files) };
        written.map_err(|error| Failure::cannot("write", self.0, &error))
    }

    fn create(&self, files: &[File<'_>]) -> io::Result<()> {
        let parent = self.0.parent().unwrap_or(Path::new(""));
        fs::create_dir_all(parent)?;
        let (_scratch, draft) = draft(parent, files)?;
        fs::rename(draft, self.0)
    }

    /// Whatever is not a numbered case stays: a judge's folder also holds its statement.
    fn refill(&self, files: &[File<'_>]) -> io::Result<()> {
        let (_scratch, draft) = draft(self.0, files)?;
        let mut stale = self.numbered_files()?;
        for file in files {
            let path = self.0.join(&file.name);
            make_parent(&path)?;
            if path.is_dir() {
                return Err(io::Error::other(format!("{} is a folder", file.name)));
            }
            stale.remove(&path);
        }
        for file in files {
            fs::rename(draft.join(&file.name), self.0.join(&file.name))?;
        }
        stale.into_iter().try_for_each(fs::remove_file)
    }

    fn numbered_files(&self) -> io::Result<HashSet<PathBuf>> {
        let mut found = HashSet::new();
        for (folder, endings) in PLACES {
            let folder = self.0.join(folder);
            if !folder.is_dir() {
                continue;
            }
            for entry in fs::read_dir(folder)? {
                let entry = entry?;
                let name = entry.file_name();
                let parts = name.to_str().and_then(|name| name.split_once('.'));
                let is_case = parts.is_some_and(|(number, ending)| {
                    number.parse::<u32>().is_ok() && endings.contains(&ending)
                });
                if is_case && entry.path().is_file() {
                    found.insert(entry.path());
                }
            }
        }
        Ok(found)
    }
}

/// Writes `files` into a folder that goes when the `TempDir` does, unless it has been moved.
fn draft(parent: &Path, files: &[File<'_>]) -> io::Result<(TempDir, PathBuf)> {
    let scratch = tempfile::Builder::new().prefix(".gridplay").tempdir_in(parent)?;
    let draft = scratch.path().join("cases");
    for file in files {
        let path = draft.join(&file.name);
        make_parent(&path)?;
        fs::write(path, file.text)?;
    }
    Ok((scratch, draft))
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}
