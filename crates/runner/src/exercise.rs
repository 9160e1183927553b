//! Opening an exercise that is a file, a folder or an archive.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path};

use gridplay_core::text::{self, abridged};
use gridplay_core::{InputError, Message};
use gridplay_exercise::{Exercise, Files, Puzzle};
use zip::ZipArchive;

use crate::words;

const MAX_FILE_MIB: u64 = 128;
const MAX_FILES: usize = 100_000;
const MAX_DEPTH: usize = 12;

/// The built-in puzzle that `name` stands for, or `None` if it is a path for [`open_exercise`].
/// A puzzle goes before a file of the same name, which can be given as `./maze`.
pub fn puzzle_named(name: &Path) -> Result<Option<Puzzle>, InputError> {
    let puzzle = Puzzle::ALL.into_iter().find(|puzzle| name.as_os_str() == &*puzzle.to_string());
    if puzzle.is_none() && !name.exists() {
        let puzzles = Vec::from_iter(Puzzle::ALL.map(|puzzle| format!("`{puzzle}`")));
        return Err(InputError::new(words::no_such_exercise(name, puzzles)));
    }
    Ok(puzzle)
}

/// The exercise at `path`: a description, or a folder or a zip of cases. `on_read` is told of each
/// file that is opened.
pub fn open_exercise(path: &Path, on_read: &dyn Fn(&Path)) -> Result<Exercise, InputError> {
    let cannot_read = |error: io::Error| InputError::new(unreadable(error));
    let whole =
        if path.file_name().is_some() { path::absolute(path) } else { fs::canonicalize(path) }
            .map_err(cannot_read)?;
    let name = if path.is_dir() { whole.file_name() } else { whole.file_stem() };
    let name = name.unwrap_or_default().to_string_lossy();
    if path.is_dir() {
        return Exercise::from_package(&name, &mut Folder { path, on_read });
    }
    on_read(path);
    let file = File::open(path).map_err(cannot_read)?;
    if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) {
        return Exercise::from_package(&name, &mut Archive::open(file).map_err(InputError::new)?);
    }
    let mut folder = Folder { path: whole.parent().unwrap_or(&whole), on_read };
    text::parse(&bytes(file).map_err(InputError::new)?, |text| {
        Exercise::from_description(&name, text, &mut folder, false)
    })
}

fn unreadable(error: impl ToString) -> Message {
    words::unreadable(abridged(error.to_string().split(" (os error").next().unwrap_or_default()))
}

fn bytes(file: impl Read) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    let length = file.take((MAX_FILE_MIB << 20) + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if length as u64 > MAX_FILE_MIB << 20 {
        Err(words::file_too_large(MAX_FILE_MIB))
    } else {
        Ok(bytes)
    }
}

/// The files of an exercise in a folder on the disk.
pub struct Folder<'a> {
    /// Where it is.
    pub path: &'a Path,
    /// Is told of each file that is opened.
    pub on_read: &'a dyn Fn(&Path),
}

impl Files for Folder<'_> {
    fn read(&mut self, path: &str) -> Option<Result<Vec<u8>, Message>> {
        let path = Some(self.path.join(path)).filter(|path| path.is_file())?;
        (self.on_read)(&path);
        Some(File::open(path).map_err(unreadable).and_then(bytes))
    }

    /// Hidden files are left out, and links to folders are not followed.
    fn list(&mut self, folder: &str) -> Result<Vec<String>, Message> {
        let (mut paths, mut folders, mut count) = (Vec::new(), vec![(folder.to_owned(), 0)], 0);
        while let Some((folder, depth)) = folders.pop() {
            for entry in fs::read_dir(self.path.join(&folder)).map_err(unreadable)? {
                let entry = entry.map_err(unreadable)?;
                let name = entry.file_name().to_string_lossy().into_owned();
                count += 1;
                match entry.file_type().map_err(unreadable)?.is_dir() {
                    _ if count > MAX_FILES || depth > MAX_DEPTH => {
                        return Err(words::too_many_files(MAX_FILES, MAX_DEPTH));
                    }
                    _ if name.starts_with('.') => {}
                    true => folders.push((format!("{folder}{name}/"), depth + 1)),
                    false => paths.push(format!("{folder}{name}")),
                }
            }
        }
        paths.sort_unstable();
        Ok(paths)
    }
}

/// It is read in memory, and nothing of it is unpacked to the disk.
struct Archive {
    zip: ZipArchive<File>,
    /// The index of each file by its path.
    indices: BTreeMap<String, usize>,
}

impl Archive {
    fn open(file: File) -> Result<Self, Message> {
        let zip = ZipArchive::new(file).map_err(unreadable)?;
        if zip.len() > MAX_FILES {
            return Err(words::too_many_files(MAX_FILES, MAX_DEPTH));
        }
        // A name need not be right to be told from the others, so its bytes are taken one by one.
        let name = |raw: &[u8]| {
            str::from_utf8(raw)
                .map_or_else(|_| raw.iter().copied().map(char::from).collect(), String::from)
        };
        let names = (0..zip.len()).filter_map(|index| {
            Some((name(zip.by_index_data(index).ok()?.name_raw()).replace('\\', "/"), index))
        });
        Ok(Self { indices: names.filter(|(name, _)| !name.ends_with('/')).collect(), zip })
    }
}

impl Files for Archive {
    fn read(&mut self, path: &str) -> Option<Result<Vec<u8>, Message>> {
        Some(self.zip.by_index(*self.indices.get(path)?).map_err(unreadable).and_then(bytes))
    }

    fn list(&mut self, folder: &str) -> Result<Vec<String>, Message> {
        Ok(self.indices.keys().filter(|path| path.starts_with(folder)).cloned().collect())
    }
}
