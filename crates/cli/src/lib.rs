//! The `gridplay` command: arguments, files, the terminal and threads. It holds no rules.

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
use std::{panic, thread};

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
pub use console::fonts;
use console::{Failure, LocaleName, Outcome, Output};

/// The stack that Linux and macOS give a main thread. Windows gives it an eighth of that.
const MAIN_STACK: usize = 8 << 20;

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
    /// The language of messages [default: the system's], and of a sheet or a statement [default: en]
    #[arg(long, global = true, value_enum, ignore_case = true, display_order = 900)]
    lang: Option<LocaleName>,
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

/// Runs the command on `args`, of which the first is its own name.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    let args = Vec::from_iter(args);
    let is_json = args.iter().take_while(|&arg| arg != "--").any(|arg| arg == "--json");
    let run = || execute(&args).map_or_else(|it| it.report(is_json), |()| ExitCode::SUCCESS);
    if !cfg!(windows) {
        return run();
    }
    thread::scope(|scope| {
        let main = thread::Builder::new().stack_size(MAIN_STACK).spawn_scoped(scope, run);
        main.map_or_else(|_| run(), |it| it.join().unwrap_or_else(|why| panic::resume_unwind(why)))
    })
}

fn execute(args: &[OsString]) -> Outcome {
    #[cfg(windows)]
    let args = &console::expand_wildcards(args, Cli::command())
        .inspect_err(|_| LocaleName::find_in(args).into_iter().for_each(LocaleName::choose))?;
    let cli = match parse(args) {
        Ok(cli) => cli,
        Err(error) => {
            LocaleName::find_in(args).into_iter().for_each(LocaleName::choose);
            return console::usage(&error, args);
        }
    };
    cli.lang.into_iter().for_each(LocaleName::choose);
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
    flushed.and(outcome)
}

/// Only the subcommand that is named gets built, which shortens every start. Help and errors
/// mention the other subcommands too, so for those the whole command is built and parsed again.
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
