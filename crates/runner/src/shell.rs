//! Writing commands that a user can paste into a shell.
//!
//! On Windows they are written in what cmd and PowerShell have in common. Elsewhere they are for a
//! POSIX shell.

use std::ffi::OsStr;

/// `word` as one word for the system's shell.
pub fn shell_quote(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    if !word.is_empty() && is_plain(&word) {
        word.into_owned()
    } else if cfg!(windows) {
        double_quoted(&word)
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// The path of a program as the first word of a command.
pub fn shell_program(path: impl AsRef<OsStr>) -> String {
    if !cfg!(windows) {
        return shell_quote(path);
    }
    // cmd takes a `/` for an option. PowerShell takes a line that starts with a quote for a string,
    // so each part of the path is quoted by itself.
    let path = path.as_ref().to_string_lossy();
    let parts = path
        .split(['/', '\\'])
        .map(|part| if part.is_empty() { String::new() } else { shell_quote(part) });
    let program = Vec::from_iter(parts).join("\\");
    if program.starts_with('"') { format!(r".\{program}") } else { program }
}

fn is_plain(word: &str) -> bool {
    let signs = if cfg!(windows) { r"+-./:\_~" } else { "+,-./:=@_" };
    // PowerShell splits a word such as `-Dname.x` in two.
    let is_split = cfg!(windows) && word.starts_with('-') && word.contains(['.', ':']);
    !is_split && word.chars().all(|c| c.is_alphanumeric() || signs.contains(c))
}

/// A program on Windows halves the backslashes before a quote, and one more escapes the quote.
fn double_quoted(word: &str) -> String {
    let parts = word.split('"').map(|part| {
        let backslashes = &part[part.trim_end_matches('\\').len()..];
        format!("{part}{backslashes}")
    });
    format!("\"{}\"", Vec::from_iter(parts).join("\\\""))
}

/// A command for a POSIX shell that prints `text`.
pub(crate) fn print(text: &str) -> String {
    let escaped = text.bytes().enumerate().map(|(at, byte)| match byte {
        b'\n' => "\\n".to_owned(),
        // `printf` would take a first `-` for an option.
        b' '..=b'~' if !b"'\\%".contains(&byte) && (at, byte) != (0, b'-') => {
            char::from(byte).to_string()
        }
        _ => format!("\\{byte:03o}"),
    });
    format!("printf '{}'", String::from_iter(escaped))
}
