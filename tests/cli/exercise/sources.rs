//! `gridplay check PUZZLE FILE` on what beginners really write.

use std::fs;

use super::tools::{PLACES_OF_TOOLS, can_run, check_file, fault, right, spoiled};
use crate::support::{finish, gridplay, run};

const RECURSIVE: &str = "\
k, m, n = map(int, input().split())
seen = set()
def digits(x):
    return x % 10 + x // 10
def walk(r, c):
    if 0 <= r < m and 0 <= c < n and (r, c) not in seen and digits(r) + digits(c) <= k:
        seen.add((r, c))
        walk(r + 1, c), walk(r, c + 1), walk(r - 1, c), walk(r, c - 1)
walk(0, 0)
print(len(seen))
";

#[test]
fn slips_in_python_are_named() {
    if !can_run("py") {
        return;
    }
    let with = |from, to| spoiled(RECURSIVE, from, to);
    for (text, verdict, mistake) in [
        (with("// 10", "/ 10"), "wrong-answer", "float-division"),
        (with(" and (r, c) not in seen", ""), "runtime-error", "deep-recursion"),
        (with("input()", "input('k m n? ')"), "wrong-answer", "extra-text"),
        (with("print(len(seen))", "len(seen)"), "wrong-answer", "no-answer"),
        (with("map(int, input().split())", "1, 2, 3"), "wrong-answer", "never-reads"),
        (
            with("map(int, input().split())", "[int(input()) for _ in 'kmn']"),
            "runtime-error",
            "misreads-input",
        ),
        (with("input()", "raw_input()"), "runtime-error", "python2"),
        (with("print(len(seen))", "print len(seen)"), "compile-error", "python2"),
        (with("walk(0, 0)", "walk(0，0)"), "compile-error", "odd-character"),
        (with("print(len(seen))", "print(“a”)"), "compile-error", "odd-character"),
    ] {
        let json = fault("reach --cases 10 --max-size 40", "a.py", &text);
        assert_eq!(
            (&json["verdict"], &json["mistake"]),
            (&verdict.into(), &mistake.into()),
            "{json}"
        );
    }
}

#[test]
fn a_crash_shows_the_call_and_the_line_of_the_learners_own_file() {
    for (name, slip) in [
        ("python.py", "<= [][k]"),
        ("java.java", "<= new int[] {}[k]"),
        ("javascript.js", "<= [][k][k]"),
    ] {
        if can_run(name.split_once('.').unwrap().1) {
            let text = spoiled(&right("function", name), "<= k", slip);
            let line = text.lines().position(|line| line.contains(slip)).unwrap() + 1;
            let shown = check_file("reach --cases 4", name, text).stdout.replace("\", line ", ":");
            let call = if name == "java.java" { "(0, 1, 1)" } else { "(1, 1, 0)" };
            for words in
                [&format!("movingCount{call}"), &format!("{name}:{line}"), "outside its array"]
            {
                assert!(shown.contains(words), "no {words} in {shown}");
            }
            assert!(!shown.to_lowercase().contains("driver"), "{shown}");
        }
    }
}

/// The sanitizers find it, and MinGW has none.
#[test]
#[cfg(unix)]
fn an_array_that_is_too_small_is_found_with_its_line() {
    if can_run("c") {
        let text = spoiled(&right("program", "c.c"), "[100][100]", "[100][10]");
        let json = fault("reach", "a.c", text);
        assert_eq!((&json["mistake"], &json["line"]), (&"small-array".into(), &8.into()), "{json}");
    }
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    if can_run("py") {
        let text = format!("# coding: gbk\n# 机器人\n{}", right("program", "python.py"));
        let text = text.replace('\n', "\r\n");
        let utf16 = [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
        let gbk = encoding_rs::GBK.encode(&text).0.into_owned();
        for bytes in [gbk, utf16.collect(), format!("\u{FEFF}{text}").into()] {
            check_file("reach --cases 1", "A.PY", bytes).success();
        }
    }
}

#[test]
fn a_maze_program_that_wants_a_path_gets_one() {
    if can_run("py") {
        let text = "import sys\nprint(open(sys.argv[1]).read(), sys.stdin.read(), sep='|')";
        let json = fault("maze --cases 4", "maze.py", text);
        let due = json["input"].as_str().unwrap().replacen("\n\n", "\n|", 1) + "\n";
        assert_eq!(json["got"], due);
    }
}

#[test]
fn a_missing_compiler_is_no_verdict() {
    let folder = tempfile::tempdir().unwrap();
    for (name, advice) in [("a.cpp", "MinGW-w64"), ("a.java", "JDK"), ("a.js", "Node.js")] {
        fs::write(folder.path().join(name), "anything").unwrap();
        let command = gridplay("check reach --json").arg(name).current_dir(folder.path());
        finish(command.envs(PLACES_OF_TOOLS.map(|name| (name, folder.path())))).refused(advice);
    }
}

#[test]
fn what_cannot_be_checked_is_refused_with_its_cause() {
    check_file("reach", "a.txt", "print(1)").refused("after `--`");
    check_file("reach", "a.py", "\n").refused("a.py: the file is empty");
    check_file("reach --function f", "a.py", "print(1)").refused("no function `f`");
    check_file("reach --save a.py --force", "a.py", "print(1)").refused("both an input and");
    run("check reach nowhere.py", "").refused("cannot read nowhere.py");
    run("check reach a.py -- true", "").refused("cannot be used with");
    run("check maze --judge csp -- true", "").refused("CSP sets `match`, but not `maze`");
    run("check dots --spaced-frames -- true", "").refused("only `maze`");
}
