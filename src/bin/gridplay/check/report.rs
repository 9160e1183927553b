//! A failure, told to a person or as JSON.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitStatus;

use anstyle::{AnsiColor, Style};
use gridplay::exercise::{Comparison, Difference, Verdict};
use gridplay::text::printable;
use serde_json::{Value, json};

use super::excerpt;
use super::limits::Limits;
use super::process::Ending;
use super::search::Finding;

const ALARM: Style = AnsiColor::Red.on_default().bold();
const TITLE: Style = Style::new().bold();
const STDERR_LINES: usize = 12;
/// How much is kept of an output that had no end.
const FLOOD_CHARS: usize = 4096;

pub(super) struct Report<'a> {
    pub(super) finding: &'a Finding,
    /// How many cases there were.
    pub(super) cases: usize,
    pub(super) limits: Limits,
    /// What the parts of the input are, where it does not show.
    pub(super) legend: Option<String>,
    pub(super) saved: Option<&'a Path>,
    pub(super) one_run: Option<String>,
    pub(super) whole_check: String,
}

impl Report<'_> {
    /// Adds the fields of a failure to `object`.
    pub(super) fn fill(&self, object: &mut Value) {
        let Finding { case, trial, passed, .. } = self.finding;
        object["verdict"] = json!(trial.verdict);
        object["passed"] = json!(passed);
        object["input"] = json!(case.input());
        object["expected"] = json!(case.expected());
        object["got"] = json!(self.got());
        object["stderr"] = json!(trial.run.stderr);
        object["reason"] = json!(self.reason());
        object["hint"] = json!(self.hint());
        object["replay"] = json!(self.one_run.as_ref().unwrap_or(&self.whole_check));
    }

    pub(super) fn write(&self, to: &mut impl Write) -> io::Result<()> {
        let Finding { case, trial, passed, is_shrunk, gave_up, .. } = self.finding;
        let (name, number) = (name(trial.verdict), passed + 1);
        let shrinking = match (is_shrunk, gave_up) {
            (_, true) => ", shrunk until the budget ran out",
            (true, _) => ", shrunk",
            _ => "",
        };
        writeln!(to, "{ALARM}{name}{ALARM:#} on case {number} of {}{shrinking}", self.cases)?;
        writeln!(to, "{}", printable(&self.reason()))?;

        let legend = self.legend.as_ref().map_or(String::new(), |legend| format!(" ({legend})"));
        writeln!(to, "\n{TITLE}Input{TITLE:#}{legend}")?;
        excerpt::write(to, case.input(), None)?;
        let is_marked = trial.verdict == Verdict::WrongAnswer || !self.got().is_empty();
        let mark = trial.difference.filter(|_| is_marked).map(|difference| difference.at);
        for (title, text) in [("Expected", case.expected()), ("Got", self.got())] {
            writeln!(to, "{TITLE}{title}{TITLE:#}")?;
            excerpt::write(to, text, mark)?;
        }
        if !trial.run.stderr.trim().is_empty() {
            writeln!(to, "{TITLE}End of standard error{TITLE:#}")?;
            excerpt::write_end(to, &trial.run.stderr, STDERR_LINES)?;
        }
        if let Some(hint) = self.hint() {
            writeln!(to, "\n{TITLE}Hint:{TITLE:#} {hint}")?;
        }
        self.write_next_steps(to)
    }

    fn write_next_steps(&self, to: &mut impl Write) -> io::Result<()> {
        writeln!(to)?;
        if let Some(command) = &self.one_run {
            writeln!(to, "{TITLE}Replay this input:{TITLE:#} {}", pasteable(command))?;
        }
        writeln!(to, "{TITLE}Repeat this check:{TITLE:#} {}", pasteable(&self.whole_check))?;
        match self.saved {
            Some(path) => {
                writeln!(to, "The input is saved in {}", printable(&path.to_string_lossy()))
            }
            None => writeln!(to, "To keep the input, add --save FILE before the `--`."),
        }
    }

    fn got(&self) -> &str {
        let trial = &self.finding.trial;
        match trial.run.stdout.char_indices().nth(FLOOD_CHARS) {
            Some((end, _)) if trial.verdict == Verdict::OutputLimit => &trial.run.stdout[..end],
            _ => &trial.run.stdout,
        }
    }

    fn hint(&self) -> Option<String> {
        let Finding { case, trial, hint, .. } = self.finding;
        let is_close = || Comparison::Lenient.difference(case.expected(), self.got()).is_none();
        match hint {
            Some(hint) => Some(format!("Your program acts like one that {hint}.")),
            None if trial.verdict == Verdict::WrongAnswer && is_close() => {
                Some("Only the ends of lines differ, which counts because of --exact.".to_owned())
            }
            None => None,
        }
    }

    fn reason(&self) -> String {
        let trial = &self.finding.trial;
        let mib = |bytes: u64| bytes >> 20;
        match (trial.run.ending, trial.difference) {
            (Ending::TooSlow, _) => {
                format!("The program was still running after {} s.", self.limits.time.as_secs_f64())
            }
            (Ending::TooLarge, _) => {
                format!("The program held over {} MiB of memory.", mib(self.limits.memory))
            }
            (Ending::TooTalkative { stream, limit }, _) => {
                format!("The program wrote over {} MiB to {stream}.", mib(limit as u64))
            }
            (Ending::Exited(status), Some(Difference { at, expected, got, .. }))
                if status.success() =>
            {
                let (line, column) = (at.row + 1, at.col + 1);
                let (expected, got) = (describe(expected), describe(got));
                format!("At line {line}, column {column}: expected {expected}, got {got}.")
            }
            (Ending::Exited(status), _) => crash(status),
        }
    }
}

fn name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::WrongAnswer => "Wrong answer",
        Verdict::RuntimeError => "Runtime error",
        Verdict::TimeLimit => "Time limit exceeded",
        Verdict::MemoryLimit => "Memory limit exceeded",
        Verdict::OutputLimit => "Output limit exceeded",
        _ => "Failed",
    }
}

fn crash(status: ExitStatus) -> String {
    match status.code() {
        Some(code) => format!("The program exited with status {code}."),
        None => format!("The program was ended by {}.", status.to_string().replace(':', "")),
    }
}

fn describe(symbol: Option<char>) -> String {
    match symbol {
        None => "the end of the output".to_owned(),
        Some('\n') => "the end of the line".to_owned(),
        Some(' ') => "a space".to_owned(),
        Some(char::REPLACEMENT_CHARACTER) => "bytes that are not UTF-8".to_owned(),
        Some('\u{FEFF}') => "a byte order mark".to_owned(),
        Some(symbol) if symbol.is_ascii() => format!("`{symbol}`"),
        Some(symbol) => format!("`{symbol}` (U+{:04X})", u32::from(symbol)),
    }
}

/// Safe on a terminal, but with the line breaks and tabs that a script in a command needs.
fn pasteable(command: &str) -> String {
    let show = |c: char| if "\n\t".contains(c) { c.to_string() } else { printable(&c.to_string()) };
    command.chars().map(show).collect()
}
