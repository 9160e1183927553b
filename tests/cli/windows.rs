//! What the shells of Windows leave to a command: wildcards, and the encoding of its output.

use std::fs;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::support::{Ran, finish, gridplay, run_in};

const OURS: &str = env!("CARGO_BIN_EXE_gridplay");
/// Gives a process a console of its own, which is not shown.
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

/// Runs `line` as if it were pasted into cmd.
pub(crate) fn paste(folder: &Path, line: &str) -> Ran {
    let mut cmd = Command::new("cmd");
    cmd.raw_arg(format!("/s /c \"{line}\"")).current_dir(folder);
    finish(snapbox::cmd::Command::from_std(cmd))
}

fn levels(names: &[&str]) -> TempDir {
    let (folder, level) =
        (tempfile::tempdir().unwrap(), "format=1\nrows=5\ncols=5\ncolors=4\nmoves=2");
    for name in names {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, level).unwrap();
    }
    folder
}

#[test]
fn a_pattern_gives_what_its_files_give_one_by_one() {
    let names = ["第 1 周[2]/a.toml", "第 1 周[2]/B.TOML", "第 1 周[2]/.c.toml", "第 1 周2/d.toml"];
    let folder = levels(&names);
    let simulate = |paths: &[&str]| {
        let command = gridplay("match simulate --games 2 --seed 1 --json").args(paths);
        finish(command.current_dir(folder.path())).success()
    };
    let (a, b, d) = (r"第 1 周[2]\a.toml", r"第 1 周[2]\B.TOML", r"第 1 周2\d.toml");
    assert_eq!(simulate(&["第 1 周[2]/*.toml"]), simulate(&[b, a]));
    assert_eq!(simulate(&["--", r"第 ? 周?\d.*"]), simulate(&[d]));
    let whole = fs::canonicalize(folder.path().join(d)).unwrap();
    assert_eq!(simulate(&[whole.to_str().unwrap()]).lines().count(), 1);
    run_in(folder.path(), "match simulate *.json", "").refused("no file matches *.json");
    run_in(folder.path(), "match simulate *.json --lang zh", "").refused("没有与 *.json 匹配");
}

#[test]
fn a_title_and_a_learners_command_are_no_patterns() {
    let folder = levels(&["a.toml"]);
    run_in(folder.path(), "maze sheet --count 1 --seed 1 --title Why? -o a.pdf", "").success();
    let ran = run_in(folder.path(), "check reach --seed 1 --json -- cmd /c echo *.toml", "");
    assert!(ran.stdout.contains(r#""got":"*.toml\n""#), "{ran:?}");
}

#[test]
fn cmd_writes_chinese_to_a_file_in_utf_8() {
    let folder = tempfile::tempdir().unwrap();
    paste(folder.path(), &format!("\"{OURS}\" reach cell 0 0 -k 1 --lang zh > out.txt")).success();
    assert!(fs::read_to_string(folder.path().join("out.txt")).unwrap().contains("数位和"));
}

/// The shell is a stand-in, which reads a pipe in a console of code page 936 as PowerShell does.
#[test]
fn only_windows_powershell_gets_the_consoles_code_page() {
    if !crate::exercise::can_run("c") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let shell = r#"#include <stdio.h>
        #include <windows.h>
        int main(int count, char **words) {
            SetConsoleOutputCP(936);
            FILE *pipe = _popen(words[1], "rb");
            for (int byte; (byte = getc(pipe)) != EOF;) putchar(byte);
        }"#;
    fs::write(folder.path().join("shell.c"), shell).unwrap();
    for (name, encoding) in [("powershell.exe", encoding_rs::GBK), ("pwsh.exe", encoding_rs::UTF_8)]
    {
        let mut gcc = Command::new("gcc");
        gcc.args(["-std=c99", "shell.c", "-o", name]).current_dir(folder.path());
        assert!(gcc.status().unwrap().success());
        for (args, words) in
            [("reach cell 0 0 -k 1", "数位和"), ("dots draw none 2>&1", "错误：无法读取")]
        {
            let mut shell = Command::new(folder.path().join(name));
            shell
                .arg(format!("gridplay --lang zh {args}"))
                .current_dir(Path::new(OURS).parent().unwrap());
            let output = shell.creation_flags(CREATE_NO_WINDOW).output().unwrap();
            assert!(encoding.decode(&output.stdout).0.contains(words), "{name}: {output:?}");
        }
    }
}
