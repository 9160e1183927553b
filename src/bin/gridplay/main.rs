//! The `gridplay` command: arguments, files, the terminal and child processes. No rules.

mod cases;
mod check;
mod console;
mod dots;
mod grade;
mod match3;
mod maze;
mod play;
mod reach;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use console::{Failure, Outcome, Output};

/// Exact answers, checkers, generators and games for four grid puzzles
#[derive(Parser)]
#[command(
    name = "gridplay",
    bin_name = "gridplay",
    version,
    after_help = "\
Exit status: 0 done, 1 the answer is no, 2 bad input or usage, 3 gave up at a budget.

Example:
  gridplay reach count --rows 40 --cols 40 -k 18"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    #[command(subcommand)]
    Match(match3::Command),
    #[command(subcommand)]
    Reach(Box<reach::Command>),
    #[command(subcommand)]
    Dots(dots::Command),
    #[command(subcommand)]
    Maze(maze::Command),
    Check(check::Args),
    Grade(grade::Args),
    Cases(cases::Args),
    /// Print the script that completes gridplay's arguments in a shell
    #[command(after_help = "Example:\n  gridplay completions bash > gridplay.bash")]
    Completions {
        /// The shell to write for
        shell: clap_complete::Shell,
    },
}

/// Runs the command on the process's arguments.
pub fn main() -> ExitCode {
    run(std::env::args_os())
}

/// Runs it on `args`, of which the first is its own name. The Python package calls this.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    let cli = match parse(&Vec::from_iter(args)) {
        Ok(cli) => cli,
        Err(error) => return console::usage(&error),
    };
    let mut out = Output::new();
    let outcome = match cli.command {
        Command::Match(command) => command.run(&mut out),
        Command::Reach(command) => command.run(&mut out),
        Command::Dots(command) => command.run(&mut out),
        Command::Maze(command) => command.run(&mut out),
        Command::Check(args) => args.run(&mut out),
        Command::Grade(args) => args.run(&mut out),
        Command::Cases(args) => args.run(&mut out),
        Command::Completions { shell } => complete(shell, &mut out),
    };
    let flushed = out.flush().or_else(|error| Failure::from(error).unless_reader_left());
    match flushed.and(outcome) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

/// Only the subcommand that is named gets built, which shortens every start. Help and errors
/// speak of the others too, so they come from a second reading.
fn parse(args: &[OsString]) -> Result<Cli, clap::Error> {
    Cli::try_parse_from(args).map_err(|error| match error.kind() {
        ErrorKind::DisplayVersion => error,
        _ => {
            let mut whole = Cli::command();
            whole.build();
            whole.try_get_matches_from(args).err().unwrap_or(error)
        }
    })
}

fn complete(shell: clap_complete::Shell, out: &mut Output) -> Outcome {
    // clap_complete panics when a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "gridplay", &mut script);
    Ok(out.write_all(&script)?)
}
