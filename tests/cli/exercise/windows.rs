//! `gridplay check` on Windows: limits, crashes, children, finding tools, and commands to repeat.

use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::Stdio;
use std::{env, fs};

use serde_json::{Value, json};
use snapbox::cmd::Command;

use super::tools::{PLACES_OF_TOOLS, can_run, check_file, fault, right};
use crate::support::{Ran, finish, gridplay, run, spawnable};
use crate::windows::paste;

const OURS: &str = env!("CARGO_BIN_EXE_gridplay");
/// The one case of this exercise has the answer 1.
const ONE_CASE: &str = "reach --max-size 1 --cases 1";

/// A C program that does `body`, and then prints the answer.
fn c_program(head: &str, body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n{head}\nint main() {{ getchar(); {body} puts(\"1\"); }}"
    )
}

/// The folder on the PATH that has `program`.
fn folder_of(program: &str) -> PathBuf {
    env::split_paths(&env::var_os("PATH").unwrap()).find(|it| it.join(program).exists()).unwrap()
}

fn failure(ran: Ran) -> Value {
    assert_eq!(ran.status, 1, "{ran:?}");
    serde_json::from_str(&ran.stdout).unwrap()
}

#[test]
fn without_a_sandbox_check_says_so_and_grade_refuses() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.py"), "print(1)").unwrap();
    let ours =
        |name| finish(Command::new(OURS).args([name, "reach", "a.py"]).current_dir(folder.path()));
    assert!(ours("check").stderr.contains("in no sandbox"));
    ours("grade").refused("--no-sandbox");
}

#[test]
fn a_command_is_held_to_its_memory_limit() {
    if !can_run("py") {
        return;
    }
    let check = |script| {
        finish(
            gridplay(&format!("check {ONE_CASE} --json --memory-limit 99 -- python -c"))
                .arg(script),
        )
    };
    // It stays until it is stopped, since Wine does not know the peak of a process that has ended.
    let hog = "import time; a = b'x' * (200 << 20); time.sleep(99)";
    assert_eq!(failure(check(hog))["verdict"], "memory-limit");
    check("input(); print(1)").success();
}

#[test]
fn the_limits_count_what_a_programs_children_use() {
    if !can_run("py") {
        return;
    }
    for (limit, script, reason) in [
        ("--time-limit 1", "while True: pass", "used over 1 s of CPU time"),
        (
            "--memory-limit 99",
            "import time; a = b'x' * (200 << 20); time.sleep(99)",
            "held over 99 MiB",
        ),
        ("--time-limit 1", "import time; time.sleep(99)", "still running after 4 s"),
    ] {
        let text = format!(
            "import subprocess, sys\ninput()\nsubprocess.run([sys.executable, '-c', {script:?}])"
        );
        let json = fault(&format!("{ONE_CASE} {limit}"), "a.py", text);
        assert!(json["reason"].as_str().unwrap().contains(reason), "{json}");
    }
}

#[test]
fn memory_that_is_only_reserved_does_not_count() {
    if can_run("c") {
        let text = c_program("volatile char table[900 << 20];", "table[5] = 1;");
        check_file(ONE_CASE, "a.c", text).success();
    }
}

#[test]
fn a_crash_is_told_with_its_cause() {
    if !can_run("cpp") {
        return;
    }
    for (head, body, reason, mistake) in [
        (
            "int *volatile none;",
            "*none = 1;",
            "crashed: access violation (0xC0000005)",
            Value::Null,
        ),
        (
            "volatile int none, two = 2;",
            "none = two / none;",
            "crashed: division by zero",
            Value::Null,
        ),
        (
            "#include <windows.h>",
            "RaiseException(STATUS_STACK_OVERFLOW, 0, 0, 0);",
            "crashed: stack overflow",
            json!("deep-recursion"),
        ),
        ("", "return -1;", "exited with status -1", Value::Null),
    ] {
        let json = fault(ONE_CASE, "a.c", c_program(head, body));
        assert_eq!((&json["verdict"], &json["mistake"]), (&json!("runtime-error"), &mistake));
        assert!(json["reason"].as_str().unwrap().contains(reason), "{json}");
    }
    let text = c_program("#include <vector>", "std::vector<int> all(1); int one = all[1];");
    assert_eq!(fault(ONE_CASE, "a.cpp", text)["mistake"], "bad-index");
}

/// A process that is left behind holds a connection to the test, which closes when it is ended.
#[test]
fn all_that_a_program_starts_ends_with_it_or_with_gridplay() {
    if !can_run("py") {
        return;
    }
    for is_killed in [false, true] {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        let child = format!(
            "import socket, time; s = socket.create_connection(('127.0.0.1', {port})); \
             s.send(b'up\\n'); print(flush=True); time.sleep(60); s.send(b'still here')"
        );
        let parent = format!(
            "import subprocess as s, sys, time; \
             s.Popen([sys.executable, '-c', {child:?}], stdout=s.PIPE).stdout.readline(); \
             time.sleep({}); print(1)",
            if is_killed { 60 } else { 0 }
        );
        let mut check = spawnable(&format!("check {ONE_CASE} --time-limit 99 -- python -c"));
        let folder = tempfile::tempdir().unwrap();
        let mut check =
            check.arg(parent).env("TMP", folder.path()).stdout(Stdio::null()).spawn().unwrap();
        let mut connection = BufReader::new(listener.accept().unwrap().0);
        if is_killed {
            connection.read_line(&mut String::new()).unwrap();
            check.kill().unwrap();
        }
        assert_eq!(check.wait().unwrap().success(), !is_killed);
        let mut rest = String::new();
        if let Err(error) = connection.read_to_string(&mut rest) {
            assert_eq!(error.kind(), ErrorKind::ConnectionReset);
        }
        assert!(!rest.contains("still here"));
    }
}

#[test]
fn what_passes_on_a_judge_passes_here() {
    let exact = format!("{ONE_CASE} --exact --judge nowcoder");
    // A call through `map` uses the system's stack. From 3.12 on, Python itself limits such calls.
    let deep = "import sys\nsys.setrecursionlimit(10**6)\n\
        def go(n): return sum(map(go, [n - 1])) if n else 1\ninput()\n\
        print(go(20000 if sys.version_info < (3, 12) else 200))";
    let thread = "import threading\nthreading.stack_size(1 << 29)\n\
        threading.Thread(target=lambda: print(len(input()[0]))).start()";
    for (name, text) in [
        ("a.c", &*c_program("", "system(\"pause\"); system(\"cls\");")),
        (
            "a.c",
            &c_program(
                "",
                "char s[9]; sprintf(s, \"%.0Le\", 1.0L); if (s[5] || *s != '1') return 1;",
            ),
        ),
        ("a.c", &c_program("#ifdef _WIN32\n#include <windows.h>\n#endif", "")),
        ("a.py", "import os, sys\ninput()\nprint(1)\nos.system('pause')\nsys.exit()"),
        ("a.py", deep),
        ("a.py", thread),
    ] {
        if can_run(&name[2..]) {
            let ran = check_file(&exact, name, text);
            assert_eq!(ran.status, 0, "{text}\n{ran:?}");
        }
    }
}

#[test]
fn what_a_program_prints_in_chinese_is_shown_as_it_is() {
    let java = "class A { public static void main(String[] a) throws Exception { System.in.read(); System.out.println(\"答案\"); } }";
    for (name, text) in [("a.py", "input()\nprint('答案')"), ("a.java", java)] {
        if can_run(&name[2..]) {
            assert_eq!(fault(ONE_CASE, name, encoding_rs::GBK.encode(text).0)["got"], "答案\n");
        }
    }
    if can_run("py") {
        let ran = run(&format!("check {ONE_CASE} --json -- python -c print('答案')"), "");
        assert_eq!(failure(ran)["got"], "答案\n");
    }
}

#[test]
fn a_compiler_that_lacks_the_first_standard_still_gets_the_header_beside_the_file() {
    if can_run("cpp") {
        let folder = tempfile::tempdir().unwrap();
        let text = "#include \"one.h\"\nint movingCount(int m, int n, int k) { return ONE; }";
        fs::write(folder.path().join("a.cpp"), text).unwrap();
        fs::write(folder.path().join("one.h"), "#define ONE 1").unwrap();
        finish(gridplay(&format!("check {ONE_CASE} a.cpp")).current_dir(folder.path())).success();
    }
}

#[test]
fn a_users_folder_may_have_any_name() {
    let folder = tempfile::Builder::new().prefix("张 三").tempdir().unwrap();
    for name in ["cpp.cpp", "python.py", "java.java"] {
        if can_run(name.split_once('.').unwrap().1) {
            let path = folder.path().join(name);
            fs::write(&path, right("program", name)).unwrap();
            let check = gridplay("check reach --cases 2").arg(path);
            finish(check.env("TMP", folder.path()).env("TEMP", folder.path())).success();
        }
    }
}

#[test]
fn the_microsoft_stores_python_is_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("a.py", &right("program", "python.py"));
    write("python.bat", "@echo Python was not found\r\n@exit /b 9009\r\n");
    let check = || {
        finish(
            gridplay("check reach --cases 2 a.py")
                .current_dir(folder.path())
                .env("PATH", folder.path()),
        )
    };
    check().refused("install Python 3 from python.org");
    if can_run("py") {
        let python = folder_of("python.exe").join("python.exe");
        write("py.bat", &format!("@if %1==-3 \"{}\" %2 %3 %4 %5\r\n", python.display()));
        check().success();
    }
}

#[test]
fn the_compiler_of_dev_cpp_is_found_with_its_dlls_though_it_is_not_on_the_path() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.cpp"), right("program", "cpp.cpp")).unwrap();
    let check = || {
        let check = gridplay("check reach --cases 2 a.cpp").current_dir(folder.path());
        finish(check.envs(PLACES_OF_TOOLS.map(|name| (name, folder.path()))))
    };
    check().refused("install Dev-C++ or MinGW-w64");
    if can_run("cpp") {
        copy_folder(
            folder_of("g++.exe").parent().unwrap().into(),
            folder.path().join(r"Dev-Cpp\MinGW64"),
        );
        check().success();
    }
}

fn copy_folder(from: PathBuf, to: PathBuf) {
    fs::create_dir_all(&to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy_folder(from, to);
        } else if fs::hard_link(&from, &to).is_err() {
            fs::copy(from, to).unwrap();
        }
    }
}

#[test]
fn the_commands_to_repeat_work_when_they_are_pasted() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("my tools").join("mine.exe");
    fs::create_dir(program.parent().unwrap()).unwrap();
    fs::copy(OURS, &program).unwrap();
    let check = |args: &[&str], last: &[&str]| {
        let check =
            Command::new(&program).args(["check", "reach", "--seed", "1", "--json"]).args(args);
        let command = ["--", "my tools/mine.exe", "reach", "count", "--order", "rows,cols,k"];
        failure(finish(check.args(command).args(last).current_dir(folder.path())))
    };
    let replay = |json: &Value| paste(folder.path(), json["replay"].as_str().unwrap());

    let json = check(&[], &[]);
    assert_eq!(failure(replay(&json)), json);
    let save = ["--save", "my tools/in (1).txt", "--force"];
    let json = check(&save, &[]);
    assert_eq!(
        json["replay"],
        r#"type "my tools\in (1).txt" | .\"my tools"\mine.exe reach count --order "rows,cols,k""#
    );
    assert_eq!(json["got"], replay(&json).stdout);
    let json = check(&save, &["{}"]);
    assert_eq!(json["got"], replay(&json).stdout);
}

#[test]
fn a_name_stays_text_in_a_command_to_repeat_or_there_is_none() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("gridplay.exe");
    fs::copy(OURS, &program).unwrap();
    let check = |name: &str| {
        let args = "check reach --seed 7 --save in.txt --force -- gridplay dots draw";
        let check = Command::new(&program).args(args.split(' '));
        fs::write(folder.path().join(name), "1\n1\n").unwrap();
        let ran = finish(check.arg(name).current_dir(folder.path()));
        assert_eq!(ran.status, 1, "{ran:?}");
        ran.stdout
    };
    for name in ["a&b", "a^b (1);c", "张 三's"] {
        let report = check(name);
        let repeat = report.lines().find_map(|it| it.strip_prefix("Repeat this check: ")).unwrap();
        assert!(repeat.ends_with(&format!("-- gridplay dots draw \"{name}\"")), "{repeat}");
        let again = paste(folder.path(), repeat);
        assert!(again.stdout.contains(&format!("{repeat}\n")), "{again:?}");
    }
    for name in ["%OS%", "a!b!", "$(b)", "a`b", "“a”"] {
        let report = check(name);
        assert!(
            report.contains("run it with --seed 7") && !report.contains("dots draw"),
            "{report}"
        );
    }
}
