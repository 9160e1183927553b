//! Writing commands that a user can paste into a shell.
//!
//! On Windows they are written in what cmd and PowerShell have in common. Elsewhere they are for a
//! POSIX shell.

use std::ffi::OsStr;

/// Between double quotes, cmd acts on the first three of these signs, and PowerShell on the last six.
const WINDOWS_UNQUOTABLE: [char; 8] = ['%', '!', '"', '$', '`', '“', '”', '„'];

/// A program and its arguments as a line for the system's shell. There is none if the shell would
/// change a word, however it is quoted.
pub fn shell_command(words: &[impl AsRef<OsStr>]) -> Option<String> {
    let (first, args) = words.split_first()?;
    let words = [program(first.as_ref())].into_iter().chain(args.iter().map(quote));
    Some(words.collect::<Option<Vec<_>>>()?.join(" "))
}

/// `word` as one word for the system's shell, if it can be written as one.
pub(crate) fn quote(word: impl AsRef<OsStr>) -> Option<String> {
    let word = word.as_ref().to_str()?;
    if is_plain(word) {
        Some(word.to_owned())
    } else if cfg!(windows) {
        double_quoted(word)
    } else {
        Some(format!("'{}'", word.replace('\'', r"'\''")))
    }
}

/// The path of a program as the first word of a command.
fn program(path: &OsStr) -> Option<String> {
    if !cfg!(windows) {
        return quote(path);
    }
    // cmd takes a `/` for an option. PowerShell takes a line that starts with a quote for a string,
    // so each part of the path is quoted by itself.
    let parts = path.to_str()?.split(['/', '\\']);
    let parts = parts.map(|part| if part.is_empty() { Some(String::new()) } else { quote(part) });
    let program = parts.collect::<Option<Vec<_>>>()?.join("\\");
    Some(if program.starts_with('"') { format!(r".\{program}") } else { program })
}

fn is_plain(word: &str) -> bool {
    let signs = if cfg!(windows) { r"+-./:\_~" } else { "+,-./:=@_" };
    // PowerShell splits a word such as `-Dname.x` in two.
    let is_split = cfg!(windows) && word.starts_with('-') && word.contains(['.', ':']);
    !word.is_empty() && !is_split && word.chars().all(|c| c.is_alphanumeric() || signs.contains(c))
}

fn double_quoted(word: &str) -> Option<String> {
    // Windows PowerShell drops an empty argument, and a line break ends a command of cmd.
    if word.is_empty() || word.contains(WINDOWS_UNQUOTABLE) || word.contains(char::is_control) {
        return None;
    }
    // A program on Windows halves the backslashes that stand before a quote.
    let backslashes = &word[word.trim_end_matches('\\').len()..];
    Some(format!("\"{word}{backslashes}\""))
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
