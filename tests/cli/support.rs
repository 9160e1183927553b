//! Running the command.

use std::path::Path;

use snapbox::cmd::Command;

/// The command under test, with arguments split at spaces.
pub(crate) fn gridplay(args: &str) -> Command {
    Command::from_std(spawnable(args))
}

/// The same, for a test that talks to the process while it runs.
pub(crate) fn spawnable(args: &str) -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_gridplay"));
    let mut args = Vec::from_iter(args.split_whitespace());
    // Only Linux has a sandbox. Elsewhere `check` would say so, and `grade` would refuse.
    if !cfg!(target_os = "linux") && matches!(args.first(), Some(&("check" | "grade"))) {
        args.insert(1, "--no-sandbox");
    }
    // The tests expect English on any machine.
    command.env("LC_ALL", "C.UTF-8").args(args);
    command
}

/// What a finished command left behind.
#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

/// Runs the command in `folder`, with `stdin` as its input.
pub(crate) fn run_in(folder: impl AsRef<Path>, args: &str, stdin: &str) -> Ran {
    finish(gridplay(args).current_dir(folder).stdin(stdin))
}

/// Runs `command`, which may be a shell, with gridplay speaking English on any machine.
pub(crate) fn finish(command: Command) -> Ran {
    let output = command.env("LC_ALL", "C.UTF-8").output().unwrap();
    Ran {
        status: output.status.code().expect("no signal ended it"),
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

pub(crate) fn run(args: &str, stdin: impl AsRef<[u8]>) -> Ran {
    finish(gridplay(args).stdin(stdin.as_ref()))
}

impl Ran {
    /// The output of a command that must have succeeded.
    #[track_caller]
    pub(crate) fn success(self) -> String {
        assert_eq!(self.status, 0, "{self:?}");
        self.stdout
    }

    /// The one JSON object of a command that must have succeeded.
    #[track_caller]
    pub(crate) fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.success()).unwrap()
    }

    /// Asserts a refusal with nothing on standard output, whose message holds `words`.
    #[track_caller]
    pub(crate) fn refused(self, words: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (2, ""), "{self:?}");
        assert!(self.stderr.contains(words), "no {words:?} in {self:?}");
    }
}
