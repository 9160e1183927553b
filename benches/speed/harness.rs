//! Timing commands side by side.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use tempfile::TempDir;

/// A scratch folder in which commands run.
pub(crate) struct Bench(TempDir);

impl Bench {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().expect("a scratch folder can be made"))
    }

    /// Makes an input file, and returns its size.
    pub(crate) fn file(
        &self,
        name: &str,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> u64 {
        let path = self.0.path().join(name);
        let written = File::create(&path).map(BufWriter::new).and_then(|mut file| {
            fill(&mut file)?;
            file.flush()?;
            path.metadata()
        });
        written.expect("the input can be written").len()
    }

    /// Copies a file into the folder, so that a command line can name it without spaces.
    pub(crate) fn adopt(&self, path: &Path, name: &str) {
        let copied = std::fs::copy(path, self.0.path().join(name));
        copied.unwrap_or_else(|error| panic!("cannot copy {}: {error}", path.display()));
    }

    pub(crate) fn output(&self, line: &str) -> String {
        let output =
            self.command(line).stdout(Stdio::piped()).output().expect("the command starts");
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    /// A command line split at spaces, in which `gridplay` is this build.
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(match words.next() {
            Some("gridplay") | None => env!("CARGO_BIN_EXE_gridplay"),
            Some(program) => program,
        });
        command.args(words).current_dir(&self.0).env("LC_ALL", "C");
        // Cargo's library path would send every start-up through more folders.
        command.env_remove("LD_LIBRARY_PATH").stdin(Stdio::null()).stdout(Stdio::null());
        command
    }

    /// The median seconds of each command. They take turns, so that noise hits all alike.
    pub(crate) fn time<const N: usize>(&self, rounds: usize, lines: [&str; N]) -> [f64; N] {
        let mut times: [Vec<f64>; N] = std::array::from_fn(|_| Vec::new());
        for _ in 0..rounds {
            for (line, times) in lines.iter().zip(&mut times) {
                let mut command = self.command(line);
                let start = Instant::now();
                let status = command.stderr(Stdio::null()).status().expect("the command starts");
                times.push(start.elapsed().as_secs_f64());
                assert!(status.success(), "{line}: {status}");
            }
        }
        times.map(|mut times| {
            times.sort_by(f64::total_cmp);
            times[times.len() / 2]
        })
    }

    /// The peak resident bytes of a gridplay command, if GNU `time` is there to tell.
    pub(crate) fn peak_memory(&self, args: &str) -> Option<f64> {
        let mut command = self.command("time -f %M");
        command.arg(env!("CARGO_BIN_EXE_gridplay")).args(args.split(' '));
        let report = String::from_utf8(command.output().ok()?.stderr).ok()?;
        Some(report.lines().last()?.parse::<f64>().ok()? * 1024.0)
    }
}

/// Prints one result, with the two figures behind it.
pub(crate) fn report(what: &str, ours: f64, yardstick: f64) {
    println!("{:>8.2}  {what} ({ours:.4e} / {yardstick:.4e})", ours / yardstick);
}
