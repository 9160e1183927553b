//! `gridplay check`

mod excerpt;
mod options;
mod prepared;
mod running;
mod source;
mod text;
mod words;

use std::cell::LazyCell;
use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anstream::AutoStream;
use gridplay_core::Message;
use gridplay_exercise::{Check, Exercise, Report, Solution, Verdict};
use gridplay_runner::{CommandProgram, Program, sandbox_obstacle, shell_command};
pub(crate) use options::Options;
pub(crate) use prepared::{Prepared, usual_threads};
use running::run_steps;
pub(crate) use running::{may_be_the_toolchain, test_toolchain};
use source::Settings;
pub(crate) use source::read_module;
use text::TextReport;

use crate::console::{Failure, Format, Outcome, Output, Progress, Target, claim_input, note};

/// Test your own program, and find a small input that breaks it
///
/// EXERCISE is built in, or is your own: a few lines of TOML that name a right program and describe
/// its input, or a folder of .in and .out files.
///
/// FILE is compiled with this machine's own tools. It may be a whole program that reads standard
/// input, or a function as LeetCode, Nowcoder and AcWing have it.
///
/// A COMMAND runs once for each case, with the input on standard input. Where it has `{}`, it gets
/// the path of the input instead; a maze's commands stay on standard input.
///
/// On Linux, FILE is compiled and run in a sandbox. A COMMAND runs with your rights, and so does
/// FILE on other systems.
#[derive(clap::Args)]
#[command(
    override_usage = "gridplay check [OPTIONS] <EXERCISE> <FILE>\n       \
                      gridplay check [OPTIONS] <EXERCISE> -- <COMMAND>...",
    after_help = "\
Exit status: 0 accepted, 1 a case failed or FILE does not compile, 2 it cannot be run, or the
exercise is at fault.

Example:
  gridplay check reach --seed 1 -- gridplay reach count"
)]
pub(crate) struct Args {
    #[command(flatten)]
    options: Options,
    /// Your solution in Python, C, C++, Java, JavaScript, Go or Rust, or a Jupyter notebook
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,
    /// Write the input that fails to FILE
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "save")]
    force: bool,
    #[command(flatten)]
    format: Format,
    /// In place of FILE: any program and its arguments, such as `ruby solution.rb`
    #[arg(last = true, conflicts_with = "function")]
    command: Vec<OsString>,
}

impl Args {
    pub(crate) fn run(self, out: &mut Output) -> Outcome {
        let exercise = self.options.exercise()?;
        let is_sandboxed = LazyCell::new(|| is_sandboxed(self.options.no_sandbox));
        let check = |program: Program<'_>, solution: Option<&Solution>| {
            self.check(&exercise, program, solution, || *is_sandboxed)
        };
        let (mut report, command) = match &self.file {
            Some(path) => {
                let (function, is_sandboxed) = (self.options.function.as_deref(), *is_sandboxed);
                let settings = Settings { exercise: &exercise, function, is_sandboxed };
                let file = settings.read(path, &|_| None)?;
                let file = file.map_err(|error| Failure::from(error).in_file(path))?;
                let report = check(Program::Source(&file), Some(&file.solution))?;
                if may_be_the_toolchain(&report) {
                    test_toolchain(file.solution.language(), is_sandboxed)?;
                }
                (report, None)
            }
            None => {
                self.command.iter().try_for_each(|word| claim_input(Path::new(word)))?;
                let command = CommandProgram::new(self.command.clone(), exercise.clone())?;
                (check(Program::Command(&command), None)?, Some(command))
            }
        };
        report.calling.iter().chain(&report.notes).for_each(note);
        let (saved, whole_check) = (self.save.as_deref(), repeat_command(report.seed));
        let input = report.fault.as_ref().and_then(|fault| fault.input.as_deref());
        let one_run = command.zip(input).and_then(|(it, input)| it.replay(input, saved));
        if let Some(fault) = &mut report.fault {
            fault.replay = one_run.clone().or_else(|| whole_check.clone());
        }
        let (legend, has_command) = (exercise.legend(), self.file.is_none());
        let shown =
            TextReport { report: &report, legend, saved, one_run, whole_check, has_command };
        self.print(&shown, out).or_else(Failure::unless_reader_left)?;
        match report.verdict {
            Verdict::Accepted => Ok(()),
            Verdict::NotJudged => Err(Failure::silent(2)),
            _ => Err(Failure::silent(1)),
        }
    }

    /// Runs the check, and saves the input that fails.
    fn check(
        &self,
        exercise: &Exercise,
        program: Program<'_>,
        solution: Option<&Solution>,
        is_sandboxed: impl FnOnce() -> bool,
    ) -> Outcome<Report> {
        let target = self.save.as_deref().map(|path| Target::new(path, self.force)).transpose()?;
        let prepared = self.options.prepare(exercise, is_sandboxed)?;
        let progress = Progress::new(words::checking(), Some(prepared.suite.cases.len() as u64));
        let work = (program, Check::new(&prepared.suite, solution));
        let report = run_steps(work, prepared.helpers(), self.options.threads(), progress)?;
        let input = report.fault.as_ref().and_then(|fault| fault.input.as_ref());
        if let Some((target, input)) = target.zip(input) {
            target.write(input.as_bytes())?;
        }
        Ok(report)
    }

    fn print(&self, shown: &TextReport<'_>, out: &mut Output) -> Outcome {
        if self.format.json {
            return out.json(shown.report);
        }
        // `auto` also turns on colors in a console of Windows, which `choice` alone would not.
        let mut text = AutoStream::new(Vec::new(), AutoStream::auto(io::stdout()).current_choice());
        shown.write(&mut text)?;
        Ok(out.write_all(&text.into_inner())?)
    }
}

/// Where there is no sandbox, the user's own files are still run, with a note.
pub(crate) fn is_sandboxed(is_refused: bool) -> bool {
    let tell = |why: &Message| note(words::unsandboxed(why));
    !is_refused && sandbox_obstacle().inspect(tell).is_none()
}

/// The command line that we were given, with its seed, for the system's shell. It does not save the
/// input again, since that file now exists.
fn repeat_command(seed: u64) -> Option<String> {
    let args = Vec::from_iter(env::args_os());
    let (ours, learners) = args.split_at(args.iter().take_while(|&arg| arg != "--").count());
    let starts = |word: &OsString, start: &str| word.to_string_lossy().starts_with(start);
    let (mut ours, mut words) = (ours.iter(), Vec::new());
    while let Some(word) = ours.next() {
        if word == "--save" {
            ours.next();
        } else if word != "--force" && !starts(word, "--save=") {
            words.push(word.clone());
        }
    }
    if !words.iter().any(|word| starts(word, "--seed")) {
        words.extend(["--seed".into(), seed.to_string().into()]);
    }
    words.extend_from_slice(learners);
    shell_command(&words)
}
