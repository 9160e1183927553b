//! The report of a check, as text for a person.

use std::io::{self, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use gridplay_core::Message;
use gridplay_core::text::printable;
use gridplay_core::words::with_remark;
use gridplay_exercise::{Fault, Report, Shrinking, Verdict};

use super::{excerpt, words};
use crate::console::say;

const PRAISE: Style = AnsiColor::Green.on_default().bold();
const ALARM: Style = AnsiColor::Red.on_default().bold();
const TITLE: Style = Style::new().bold();
const STDERR_LINES: usize = 12;
const COMPILER_LINES: usize = 30;

pub(super) struct TextReport<'a> {
    pub(super) report: &'a Report,
    /// What the parts of the input are, where it does not show.
    pub(super) legend: Option<Message>,
    pub(super) saved: Option<&'a Path>,
    /// The command that runs the program on the failing input.
    pub(super) one_run: Option<String>,
    /// The command that repeats the check, if one can be written for the shell.
    pub(super) whole_check: Option<String>,
    pub(super) has_command: bool,
}

impl TextReport<'_> {
    pub(super) fn write(&self, to: &mut impl Write) -> io::Result<()> {
        let Report { verdict, cases, fault, warning, .. } = self.report;
        let Some(fault) = fault else {
            let verdict = styled(PRAISE, &Message::from(*verdict));
            writeln!(to, "{}", say(&words::all_passed(verdict, *cases)))?;
            return warning.iter().try_for_each(|it| {
                writeln!(to, "\n{}", labelled(&words::warning_label(), &say(it)))
            });
        };
        let verdict = styled(ALARM, &Message::from(*verdict));
        let headline = fault.origin.map(|(index, shrinking)| {
            let failed = words::failed(&verdict, index + 1, *cases);
            say(&match shrinking {
                Shrinking::Unfinished => words::partly_shrunk(failed),
                Shrinking::Finished => words::shrunk(failed),
                _ => failed,
            })
        });
        writeln!(to, "{}\n{}\n", headline.unwrap_or(verdict), printable(&say(&fault.reason)))?;
        match &fault.input {
            Some(input) => self.write_run(fault, input, to)?,
            None => excerpt::write_message(to, fault.stderr.trim().lines().take(COMPILER_LINES))?,
        }
        if let Some(hint) = &fault.hint {
            writeln!(to, "\n{}", labelled(&words::hint_label(), &say(hint)))?;
        }
        if fault.input.is_some() { self.write_next_steps(to) } else { Ok(()) }
    }

    fn write_run(&self, fault: &Fault, input: &str, to: &mut impl Write) -> io::Result<()> {
        if let Some(call) = &fault.call {
            writeln!(to, "{}\n      {}", styled(TITLE, &words::call()), excerpt::clip(call, 0))?;
        }
        // A short call shows its arguments well enough, but not a board or a long list.
        let is_board =
            input.lines().count() > 1 && !input.contains(['[', '"']) && input.contains(' ');
        if fault.call.as_ref().is_none_or(|call| is_board || call.len() > excerpt::MAX_CHARS) {
            let title = styled(TITLE, &words::input());
            let with_legend = self.legend.as_ref().map(|legend| say(&with_remark(&title, legend)));
            writeln!(to, "{}", with_legend.unwrap_or(title))?;
            excerpt::write(to, input, None)?;
        }
        let [expected, got] = [&fault.expected, &fault.got].map(|it| it.as_deref().unwrap_or(""));
        let is_marked = self.report.verdict == Verdict::WrongAnswer || !got.is_empty();
        let mark = fault.difference.filter(|_| is_marked).map(|difference| difference.at);
        let (got_title, stderr_title) = match fault.call {
            Some(_) => (words::returned(), words::printed()),
            None => (words::got(), words::standard_error()),
        };
        for (title, text) in [(words::expected(), expected), (got_title, got)] {
            writeln!(to, "{}", styled(TITLE, &title))?;
            excerpt::write(to, text, mark)?;
        }
        let lines: Vec<&str> = fault.stderr.trim_end().lines().collect();
        if !lines.is_empty() {
            writeln!(to, "{}", styled(TITLE, &stderr_title))?;
            let skipped = lines.len().saturating_sub(STDERR_LINES);
            excerpt::write_message(to, lines.into_iter().skip(skipped))?;
        }
        Ok(())
    }

    fn write_next_steps(&self, to: &mut impl Write) -> io::Result<()> {
        writeln!(to)?;
        if let Some(command) = &self.one_run {
            writeln!(to, "{}", labelled(&words::replay_label(), command))?;
        }
        let repeating = match &self.whole_check {
            Some(command) => labelled(&words::repeat_label(), command),
            None => say(&words::how_to_repeat(self.report.seed.to_string())),
        };
        writeln!(to, "{repeating}")?;
        let saving = match self.saved {
            Some(path) => words::saved(printable(&path.to_string_lossy())),
            None if self.has_command => words::how_to_save_command(),
            None => words::how_to_save(),
        };
        writeln!(to, "{}", say(&saving))
    }
}

fn styled(style: Style, message: &Message) -> String {
    format!("{style}{}{style:#}", say(message))
}

/// `text` behind a bold label. It is made safe for a terminal, but keeps the line breaks and tabs
/// that a script in a command needs.
fn labelled(label: &Message, text: &str) -> String {
    let show = |c: char| if "\n\t".contains(c) { c.to_string() } else { printable(&c.to_string()) };
    say(&words::labelled(styled(TITLE, label), String::from_iter(text.chars().map(show))))
}
