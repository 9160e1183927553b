//! The ways a command can end other than with its result, and their messages.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use gridplay_core::message::coded::Coded;
use gridplay_core::text::printable;
use gridplay_core::words::{in_file, with_more};
use gridplay_core::{ErrorKind, InputError, Locale, Message, Place};

use super::output::stderr;
use super::{locale, say, words};

const MESSAGE_CHARS: usize = 500;
const ALARM: Style = AnsiColor::Red.on_default().bold();
const ADVICE: Style = AnsiColor::Cyan.on_default().bold();

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

/// An exit status, and what to say about it on standard error.
#[derive(Debug)]
pub(crate) struct Failure {
    status: u8,
    message: Option<Message>,
    place: Option<Box<Place>>,
    help: Option<Message>,
    is_printed: bool,
    /// The failures that this one sums up, which are reported before it.
    earlier: Vec<Self>,
}

impl Failure {
    /// Exit 1: the answer is no.
    pub(crate) fn no(message: impl Into<Message>) -> Self {
        Self::saying(1, message)
    }

    /// Exit 2: bad input or usage.
    pub(crate) fn refused(message: impl Into<Message>) -> Self {
        Self::saying(2, message)
    }

    /// Exit 3: a budget ran out.
    pub(crate) fn gave_up(message: impl Into<Message>) -> Self {
        Self::saying(3, message)
    }

    /// Exit with `status` when all has been said already.
    pub(crate) fn silent(status: u8) -> Self {
        Self {
            status,
            message: None,
            place: None,
            help: None,
            is_printed: false,
            earlier: Vec::new(),
        }
    }

    pub(crate) fn cannot_read(path: &Path, error: &io::Error) -> Self {
        Self::refused(words::cannot_read(path, reason(error)))
    }

    pub(crate) fn cannot_write(path: &Path, error: &io::Error) -> Self {
        Self::refused(words::cannot_write(path, reason(error)))
    }

    fn saying(status: u8, message: impl Into<Message>) -> Self {
        let message = Some(message.into());
        Self { message, ..Self::silent(status) }
    }

    pub(crate) fn with_help(self, help: impl Into<Message>) -> Self {
        let help = Some(help.into());
        Self { help, ..self }
    }

    /// Reports `earlier` first. A fault that several share, as in a file of rules, is told once.
    pub(super) fn after(self, mut earlier: Vec<Self>) -> Self {
        let mut seen = HashSet::new();
        earlier.retain(|failure| seen.insert(failure.summary().to_string()));
        Self { earlier, ..self }
    }

    /// Says that the user has seen the report, so that only its code is left to print.
    pub(super) fn already_printed(self) -> Self {
        Self { is_printed: true, ..self }
    }

    /// Puts the name of the file at fault before the message.
    pub(crate) fn in_file(self, path: &Path) -> Self {
        let message = (self.message).map(|message| in_file(path, message));
        Self { message, ..self }
    }

    /// Ignores a closed pipe. Use it on output that precedes a verdict, so that the exit status is
    /// still the verdict's when the reader, such as `head`, has gone.
    pub(crate) fn unless_reader_left(self) -> Outcome {
        if self.status == 0 { Ok(()) } else { Err(self) }
    }

    /// The first line of the report.
    pub(crate) fn summary(&self) -> Message {
        self.message.clone().unwrap_or_else(|| words::other(""))
    }

    /// `with_code` adds a line of JSON for a program to read.
    pub(crate) fn report(self, with_code: bool) -> ExitCode {
        // If standard error is closed too, only the exit status reports the failure.
        let _ = self.write(&mut stderr(), with_code);
        self.status.into()
    }

    fn write(&self, to: &mut impl Write, with_code: bool) -> io::Result<()> {
        self.earlier.iter().try_for_each(|failure| failure.write(to, with_code))?;
        if let Some(message) = self.message.as_ref().filter(|_| !self.is_printed) {
            if self.status == 2 {
                write!(to, "{}", label(&words::error_label(), ALARM))?;
            }
            writeln!(to, "{}", shown(&say(message)))?;
        }
        if let Some(place) = &self.place {
            let margin = format!("  {} | ", place.line);
            let indent = margin.len() + place.underline.start;
            let carets = "^".repeat(place.underline.len());
            writeln!(to, "{margin}{}", place.excerpt)?;
            writeln!(to, "{:indent$}{ALARM}{carets}{ALARM:#}", "")?;
        }
        if let Some(help) = &self.help {
            writeln!(to, "{}{}", label(&words::help_label(), ADVICE), shown(&say(help)))?;
        }
        if let Some(message) = self.message.as_ref().filter(|_| with_code) {
            writeln!(to, "{}", message.codes())?;
        }
        Ok(())
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        let help = error.advice().map(|help| match error.kind() {
            ErrorKind::OpenMaze => with_more(help, words::open_is_meant()),
            _ => help.clone(),
        });
        Self { place: error.place().cloned().map(Box::new), help, ..Self::refused(error) }
    }
}

/// For writes to standard output. Other files go through [`Failure::cannot_write`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::silent(0),
            _ => Self::refused(words::cannot_print(reason(&error))),
        }
    }
}

/// `text` with controls escaped. A long one, which may quote a huge argument, loses its middle.
pub(super) fn shown(text: &str) -> String {
    let mut chars: Vec<char> = printable(text).chars().collect();
    if chars.len() > MESSAGE_CHARS {
        chars.splice(MESSAGE_CHARS / 2..chars.len() - MESSAGE_CHARS / 2, ['.'; 3]);
    }
    chars.into_iter().collect()
}

/// Why the system refused. A rare reason is in the system's own words, without its number. An
/// [`InputError`] wrapped by `io::Error::other` keeps its message.
pub(crate) fn reason(error: &io::Error) -> Message {
    if let Some(ours) = error.get_ref().and_then(|inner| inner.downcast_ref::<InputError>()) {
        return ours.summary();
    }
    match error.kind() {
        _ if error.raw_os_error().is_none() => words::other(error.to_string()),
        io::ErrorKind::NotFound => words::not_found(),
        io::ErrorKind::PermissionDenied => words::denied(),
        io::ErrorKind::IsADirectory => words::is_folder(),
        io::ErrorKind::NotADirectory => words::not_folder(),
        io::ErrorKind::StorageFull => words::disk_full(),
        _ => words::other(error.to_string().split(" (os error").next().unwrap_or_default()),
    }
}

/// The colored word that starts a line. Chinese has no space after its colon.
fn label(word: &Message, style: Style) -> String {
    format!("{style}{}{style:#}{}", say(word), if locale() == Locale::En { " " } else { "" })
}

/// Tells the user something on standard error, and goes on.
pub(crate) fn note(message: impl Into<Message>) {
    let message = printable(&say(&message.into()));
    let _ = writeln!(stderr(), "{}{message}", label(&words::note_label(), ADVICE));
}
