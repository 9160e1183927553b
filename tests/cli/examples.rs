//! Runs the example at the end of every `--help`, and every `console` block of the docs.
#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};

use snapbox::cmd::Command;

use crate::docs::{pages, root};
use crate::support::{Ran, finish, run};

/// Runs `script` in `folder`, with both output streams as one.
fn shell(script: &str, folder: &Path) -> Ran {
    let binaries = Path::new(env!("CARGO_BIN_EXE_gridplay")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let command = Command::new("sh").arg("-c").arg(format!("exec 2>&1\n{script}"));
    finish(command.current_dir(folder).env("PATH", path).stdin(""))
}

fn check_help(command: &str) {
    let help = run(&format!("{command} --help"), "").success();
    let (_, example) = help.rsplit_once("Example:\n").unwrap_or_else(|| panic!("{help}"));
    let ran = shell(example, tempfile::tempdir().unwrap().path());
    if command.ends_with("play") {
        assert!(ran.stdout.contains("needs a terminal"), "{example}{ran:?}");
    } else {
        assert_eq!(ran.status, 0, "{example}{ran:?}");
    }
    let listed = help.split_once("Commands:\n").map_or("", |(_, rest)| rest);
    for line in listed.lines().take_while(|line| !line.is_empty()) {
        let name = line[2..].split(' ').next().unwrap();
        if !["", "help"].contains(&name) {
            check_help(&format!("{command} {name}"));
        }
    }
}

#[test]
fn every_help_ends_with_an_example_that_runs() {
    check_help("");
}

/// Runs the `console` blocks of each page in a folder of its own, after the shell commands `setup`.
/// In the expected output, a line `...` stands for any lines and `[..]` for any text in a line.
fn check_console_blocks(pages: impl Iterator<Item = PathBuf>, setup: &str) {
    let tidy =
        |text: &str| text.lines().map(|line| format!("{}\n", line.trim_end())).collect::<String>();
    let mut commands = 0;
    for page in pages {
        let folder = tempfile::tempdir().unwrap();
        for name in ["examples", "levels", "mazes"] {
            std::os::unix::fs::symlink(root().join(name), folder.path().join(name)).unwrap();
        }
        for block in fs::read_to_string(&page).unwrap().split("```console").skip(1) {
            for example in block.split_once("\n```").unwrap().0.split("\n$ ").skip(1) {
                let (script, expected) = example.split_once('\n').unwrap_or((example, ""));
                println!("{}: {script}", page.display());
                let printed = tidy(&shell(&format!("{setup}\n{script}"), folder.path()).stdout);
                snapbox::Assert::new().normalize_paths(false).eq(printed, tidy(expected));
                commands += 1;
            }
        }
    }
    assert!(commands > 0);
}

fn is_chinese(page: &Path) -> bool {
    page.ends_with("README.zh-CN.md") || page.parent().unwrap().ends_with("zh")
}

#[test]
fn the_english_pages_show_what_the_commands_print() {
    check_console_blocks(pages().filter(|page| !is_chinese(page)), "");
}

#[test]
fn the_chinese_pages_show_what_the_commands_print_in_a_chinese_locale() {
    check_console_blocks(
        pages().filter(|page| is_chinese(page)),
        "unset LC_ALL; export LANGUAGE=zh_CN",
    );
}
