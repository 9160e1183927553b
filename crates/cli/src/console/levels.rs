//! Level files, given one by one or as folders.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use gridplay_core::text::decode;
use gridplay_match3::{Level, SharedRules};

use super::input::MAX_BYTES;
use super::{Failure, Outcome, Source, words};

/// `paths`, with each folder's levels in its place. Those come in the order of their names, with
/// numbers by their value, so that `9-a` is before `10-b`.
pub(crate) fn level_files(paths: &[PathBuf]) -> Outcome<Vec<PathBuf>> {
    let lists = read_all(paths, |path| {
        if !path.is_dir() {
            return Ok(vec![path.into()]);
        }
        let inside = levels_in(path)?;
        if inside.is_empty() { Err(Failure::refused(words::no_levels(path))) } else { Ok(inside) }
    });
    Ok(lists?.concat())
}

/// The level files in `folder`, and then those in each of its subfolders at any depth. Hidden
/// folders and links to folders are passed over.
pub(crate) fn level_files_below(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let (mut files, mut waiting) = (Vec::new(), vec![folder.to_owned()]);
    while let Some(next) = waiting.pop() {
        files.extend(levels_in(&next)?);
        let folders = folders_in(&next).map_err(|error| Failure::cannot_read(&next, &error))?;
        waiting.extend(in_order(folders).into_iter().rev());
    }
    if files.is_empty() { Err(Failure::refused(words::no_levels(folder))) } else { Ok(files) }
}

fn levels_in(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let files = files_in(folder).map_err(|error| Failure::cannot_read(folder, &error))?;
    Ok(in_order(files).into_iter().filter(|path| is_level(path)).collect())
}

fn in_order(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    paths.sort_by_cached_key(|path| (padded(path), path.clone()));
    paths
}

fn folders_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut folders = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() && !entry.file_name().to_string_lossy().starts_with('.') {
            folders.push(entry.path());
        }
    }
    Ok(folders)
}

/// What `read` makes of each of `paths`. If it fails for any, the failure reports all of those.
pub(crate) fn read_all<T>(
    paths: &[PathBuf],
    mut read: impl FnMut(&Path) -> Outcome<T>,
) -> Outcome<Vec<T>> {
    let (mut values, mut failures) = (Vec::new(), Vec::new());
    for path in paths {
        match read(path) {
            Ok(value) => values.push(value),
            Err(failure) => failures.push(failure),
        }
    }
    match failures.len() {
        0 => Ok(values),
        1 => Err(failures.remove(0)),
        count => Err(Failure::refused(words::bad_files(count, paths.len())).after(failures)),
    }
}

/// The files of `folder` that may be levels, going by their names.
fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.retain(|path| {
        let name = name_of(path).to_lowercase();
        (name.ends_with(".toml") || (name.ends_with(".json") && !path.is_dir()))
            && !name.starts_with('.')
    });
    Ok(paths)
}

/// Tells the user of a file that is passed over, unless it holds rules. One that cannot be read counts
/// as a level, so that its fault is reported.
fn is_level(path: &Path) -> bool {
    // This look claims no input, since a file that is no level may be this command's output.
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_BYTES as u64).read_to_end(&mut bytes));
    let Some(text) = read.ok().and_then(|_| decode(&bytes).ok()) else { return true };
    let is_level = Level::is_file(&name_of(path), &text);
    if !is_level && !SharedRules::is_file(&name_of(path), &text) {
        Source::File(path).note(words::no_level());
    }
    is_level
}

fn name_of(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

/// The name in lower case, with zeros before each number so that numbers sort by value.
fn padded(path: &Path) -> String {
    let name: Vec<char> = name_of(path).chars().collect();
    let runs = name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    String::from_iter(runs.map(|run| match (run[0].is_ascii_digit(), String::from_iter(run)) {
        (true, number) => format!("{number:0>20}"),
        (false, text) => text.to_lowercase(),
    }))
}
