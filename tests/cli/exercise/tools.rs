//! Checking source files, with whichever tools this machine has.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::support::{Ran, finish, gridplay};

/// Whether files with this ending can be checked here. In CI all must be, except those in Go,
/// which `.ci/platforms` checks.
pub(crate) fn can_run(ending: &str) -> bool {
    let (tool, flag) = match ending {
        "py" if cfg!(windows) => ("python", "--version"),
        "py" => ("python3", "--version"),
        "c" => ("gcc", "--version"),
        "cpp" => ("g++", "--version"),
        "java" => ("javac", "-version"),
        "js" => ("node", "--version"),
        "go" => ("go", "version"),
        _ => ("rustc", "--version"),
    };
    let is_there = Command::new(tool).arg(flag).output().is_ok_and(|ran| ran.status.success());
    if !is_there {
        assert!(std::env::var_os("CI").is_none() || tool == "go", "CI must have {tool}");
        // Not `eprintln`, which the harness would hide.
        let words = format!("passing over a test that needs {tool}\n");
        std::io::Write::write_all(&mut std::io::stderr(), words.as_bytes()).unwrap();
    }
    is_there
}

/// The variables that say where tools are looked for. All but the first are for Windows.
pub(crate) const PLACES_OF_TOOLS: [&str; 4] =
    ["PATH", "ProgramFiles", "ProgramFiles(x86)", "SystemDrive"];

/// Whether a program's exit status tells of an overflow of its stack. Under Wine 8 it is 0.
pub(crate) fn sees_stack_overflow() -> bool {
    let is_wine = cfg!(windows) && std::env::var_os("WINECONFIGDIR").is_some();
    if is_wine {
        let words = "passing over a stack overflow, which Wine does not report\n";
        std::io::Write::write_all(&mut std::io::stderr(), words.as_bytes()).unwrap();
    }
    !is_wine
}

/// A right program from `programs/`, whose style is `program`, `function` or `cascade`.
pub(crate) fn right(style: &str, name: &str) -> String {
    let path = format!(
        "{}/crates/exercise/tests/exercise/programs/{style}/{name}",
        env!("CARGO_MANIFEST_DIR")
    );
    fs::read_to_string(path).unwrap()
}

/// `text` with one slip.
#[track_caller]
pub(crate) fn spoiled(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "no {from:?} in {text}");
    text.replacen(from, to, 1)
}

/// Checks a file called `name`, and sees that nothing is left beside it.
pub(crate) fn check_file(args: &str, name: &str, text: impl AsRef<[u8]>) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    let command = gridplay(&format!("check {args} --seed 1")).arg(name);
    let temporary = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    let ran = finish(command.current_dir(folder.path()).env(temporary, folder.path()));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    ran
}

/// The JSON object of a check that must have failed.
#[track_caller]
pub(crate) fn fault(args: &str, name: &str, text: impl AsRef<[u8]>) -> Value {
    let ran = check_file(&format!("{args} --json"), name, text);
    assert_eq!(ran.status, 1, "{ran:?}");
    serde_json::from_str(&ran.stdout).unwrap()
}
