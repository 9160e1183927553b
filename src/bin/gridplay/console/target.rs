//! Writing a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::{Failure, Outcome};

/// A file to be written.
#[derive(Clone, Copy)]
pub(crate) struct Target<'a> {
    path: &'a Path,
    replace: bool,
}

impl<'a> Target<'a> {
    /// Refuses an existing file unless `force` is set, and a folder that takes no new file.
    /// Make it before the work, to fail early.
    pub(crate) fn new(path: &'a Path, force: bool) -> Outcome<Self> {
        if !force && path.symlink_metadata().is_ok() {
            let message = format!("{} exists already", path.display());
            return Err(Failure::refused(message).with_help("--force replaces it"));
        }
        if !path.exists() {
            draft_beside(path).map_err(|error| Failure::cannot("write", path, &error))?;
        }
        Ok(Self { path, replace: force })
    }

    pub(crate) fn write(self, bytes: &[u8]) -> Outcome {
        self.try_write(bytes).map_err(|error| Failure::cannot("write", self.path, &error))
    }

    /// Writes beside the file and then renames, so that a reader never meets half of it.
    fn try_write(self, bytes: &[u8]) -> io::Result<()> {
        // A link is followed, not replaced.
        let path = fs::canonicalize(self.path).unwrap_or_else(|_| self.path.to_owned());
        let old = fs::metadata(&path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            // A device or pipe must not be renamed over; a folder fails here with its own error.
            return fs::write(path, bytes);
        }
        let mut draft = draft_beside(&path)?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        if self.replace {
            draft.persist(path)?;
        } else {
            draft.persist_noclobber(path)?;
        }
        Ok(())
    }
}

/// Not `tempfile_in`, so that it gets the usual permissions and not those of a secret.
fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new(""));
    tempfile::Builder::new().prefix(".gridplay").make_in(folder, |path| fs::File::create_new(path))
}
