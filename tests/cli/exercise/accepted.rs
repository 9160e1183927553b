//! Right programs pass, however they are written and saved.

use std::fs;

use super::tools::{can_run, check_file, fault, right, spoiled};
use crate::support::{Ran, finish, gridplay};

/// On a grid this small the robot reaches each cell whose row and column add up to k or less.
const SMALL: &str = "reach --max-size 5 --cases 6";
const C_COUNT: &str = "int cells(int k, int m, int n) { int total = 0, i;\n\
    for (i = 0; i < m * n; i++) if (i / n + i % n <= k) total++;\nreturn total; }\n";
const PYTHON_COUNT: &str = "sum(r + c <= k for r in range(m) for c in range(n))";

#[track_caller]
fn passes(name: &str, text: impl AsRef<[u8]>) -> String {
    let ran = check_file(SMALL, name, text);
    assert_eq!(ran.status, 0, "{ran:?}");
    ran.stderr
}

/// A C program whose `main` has `body`, after `head`.
fn c_program(head: &str, body: &str) -> String {
    format!(
        "{head}\n#include <stdio.h>\n{C_COUNT}int main() {{ int k, m, n;\n{body}\nreturn 0; }}\n"
    )
}

const C_BODY: &str = "scanf(\"%d %d %d\", &k, &m, &n); printf(\"%d\\n\", cells(k, m, n));";

/// Checks the first of `files`, with the others beside it.
fn check_project(files: &[(&str, &str)]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    finish(gridplay(&format!("check {SMALL}")).arg(folder.path().join(files[0].0)))
}

#[test]
fn a_python_demo_is_harmless_and_every_table_is_filled() {
    if !can_run("py") {
        return;
    }
    let text = format!(
        "from __future__ import annotations
import io, sys
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='gbk')
size = int(input('size? '))
def twice(input: Unknown): return 2 * input
BEFORE, AFTER, calls = [], [], []
for i in range(3):
    BEFORE.append(twice(i)); print(i); assert BEFORE
class Solution:
    def movingCount(self, m, n, k):
        calls.append(m)
        return {PYTHON_COUNT} + BEFORE[2] - AFTER[2] + calls.count(77)
answer = Solution().movingCount(77, 3, 1)
assert answer == 3
while True:
    try: size = int(input('size? '))
    except: print('again')
sys.exit(3)
for i in range(3): AFTER.append(4); print('--- end ---'); assert i < 2 or Solution().movingCount(1, 1, 1)
for i in range(3): AFTER[i] = twice(i)
Solution = Solution()
"
    );
    passes("a.py", text);
    let broken = format!("TABLE = [1 // 0]\ndef movingCount(m, n, k): return {PYTHON_COUNT}");
    assert!(fault(SMALL, "a.py", broken)["stderr"].as_str().unwrap().contains("ZeroDivisionError"));
}

#[test]
fn methods_need_no_class() {
    if can_run("cpp") {
        let method = "int movingCount(int m, int n, int k) { return cells(k, m, n); }";
        passes("a.cpp", format!("{method}\n{C_COUNT}"));
    }
    if !can_run("py") {
        return;
    }
    let text = format!(
        "    def movingCount(self, m, n, k): return self.count(m, n, self.same(k))
    @staticmethod
    def same(k): return k
    @lru_cache(None)
    def count(self, m, n, k): return {PYTHON_COUNT}"
    );
    passes("a.py", text);
}

#[test]
fn a_javascript_demo_is_harmless_and_every_table_is_filled() {
    if !can_run("js") {
        return;
    }
    let function = "(m, n, k) => (calls.push(m), [...Array(m * n).keys()]
  .filter((i) => Math.floor(i / n) + (i % n) <= k).length + table[2] + (calls.includes(77) ? 1 : 0))";
    let demo = "const answer = movingCount(77, 3, 1).toString()
if (answer !== 3) throw new Error('no') // as it must
process.exit(3)
setInterval(() => {}, 1000)
const table = []
for (const i of [0, 0, 0]) { table.push(i); console.log(/['{]/.test('x')) }";
    for start in ["#!/usr/bin/env node\n'use strict'\n", "export "] {
        passes(
            "a.js",
            format!(
                "{start}const calls = [], brace = /\\{{`/;\nconst movingCount = {function}\n{demo}"
            ),
        );
    }
}

#[test]
fn c_is_built_as_a_judge_builds_it() {
    if !can_run("cpp") {
        return;
    }
    let guarded =
        format!("#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n{C_BODY}");
    let deep = "int deep(int n) { volatile char pad[200]; pad[0] = 0; return n ? deep(n - 1) + pad[0] : 0; }";
    let body = if cfg!(any(target_os = "linux", windows)) {
        format!("deep(100000);\n{guarded}")
    } else {
        guarded
    };
    passes("a.c", c_program(deep, &body));

    let old_name = c_program(
        "#include <iterator>\nusing namespace std;\nint data;",
        &format!("data = 1; {C_BODY}"),
    );
    passes("a.cpp", old_name);
    let own_names = "#define vector 3\nint count, index, y1;\n\
        int movingCount(int m, int n, int k) { count = cells(k, m, n); return count; }";
    passes("a.cpp", format!("{C_COUNT}{own_names}"));
}

#[test]
fn a_compiler_gets_the_bytes_that_were_saved() {
    if can_run("c") {
        let text = c_program(
            "// 机器人\ntypedef char has_three_bytes[sizeof \"中\" == 3 ? 1 : -1];",
            C_BODY,
        );
        passes("a.c", encoding_rs::GBK.encode(&text).0);
        // In GBK, the last byte of this comment is that of a backslash.
        passes("a.c", encoding_rs::GBK.encode(&c_program("", &format!("// 判斷並運\n{C_BODY}"))).0);
        passes("a.c", [b"// d\xE9j\xE0 \x81\xFF\n", c_program("", C_BODY).as_bytes()].concat());
    }
}

#[test]
fn headers_and_modules_beside_the_file_are_found() {
    let python = format!("def cells(k, m, n): return {PYTHON_COUNT}");
    let c_main = spoiled(&c_program("#include \"lib/count.h\"", C_BODY), C_COUNT, "");
    let projects: [&[(&str, &str)]; 5] = [
        &[
            ("main.py", "from solution import cells\nprint(cells(*map(int, input().split())))"),
            ("solution.py", "from lib.count import cells"),
            ("lib/count.py", &python),
        ],
        &[
            ("main.c", &c_main),
            ("lib/count.h", "int cells(int, int, int);"),
            ("lib/count.c", C_COUNT),
        ],
        &[
            (
                "main.js",
                "const { cells } = require('./count')\nfunction movingCount(m, n, k) { return cells(k, m, n) }",
            ),
            (
                "count.js",
                "exports.cells = (k, m, n) => [...Array(m * n).keys()].filter((i) => (i / n | 0) + i % n <= k).length",
            ),
        ],
        &[
            (
                "Main.java",
                "package week3;\npublic class Main { int movingCount(int m, int n, int k) { return Solution.cells(k, m, n); } }",
            ),
            (
                "Solution.java",
                &format!("package week3;\npublic class Solution {{ static {C_COUNT} }}"),
            ),
        ],
        &[
            (
                "main.rs",
                "mod solution;\nfn moving_count(m: i32, n: i32, k: i32) -> usize { solution::cells(k, m, n) }",
            ),
            (
                "solution.rs",
                "pub fn cells(k: i32, m: i32, n: i32) -> usize { (0..m * n).filter(|i| i / n + i % n <= k).count() }",
            ),
        ],
    ];
    for files in projects.into_iter().filter(|files| can_run(files[0].0.split_once('.').unwrap().1))
    {
        check_project(files).success();
    }
}

#[test]
fn habits_from_windows_pass_unless_a_judge_is_named() {
    if !can_run("cpp") {
        return;
    }
    let text = format!(
        "#include \"StdAfx.h\"\n#include <conio.h>\n#include <Windows.h>\n{C_COUNT}
int index, count, queue;
void _tmain(int argc, _TCHAR *argv[]) {{
    char line[99], word[9]; int m, n;
    gets(line);
    sscanf_s(line, \"%s %d %d\", word, 9, &m, &n);
    __int64 total = cells(atoi(word), m, n);
    printf(\"%I64d\\n\", total);
    sprintf_s(line, 99, \"%d\", index); while (!kbhit());
    Sleep(60000); _getch(); system(\"pause\");
    return;
}}"
    );
    for name in ["a.c", "a.cpp"] {
        let note = passes(name, &text);
        assert!(
            note.contains("`gets`, `sscanf_s`") && note.contains("a judge would refuse"),
            "{note}"
        );
    }
    for (name, text, habit) in [
        ("a.cpp", c_program("", &C_BODY.replace("scanf", "scanf_s")), "`scanf_s`"),
        ("a.c", c_program("#include <conio.h>", C_BODY), "`conio.h`"),
        (
            "a.c",
            c_program("", C_BODY).replace("int main", "void main").replace("return 0;", ""),
            "`void main`",
        ),
    ] {
        let json = fault(&format!("{SMALL} --judge acwing"), name, text);
        assert_eq!(
            (&json["verdict"], &json["mistake"]),
            (&"compile-error".into(), &"windows-habit".into()),
            "{json}"
        );
        assert!(json["hint"].as_str().unwrap().contains(habit), "{json}");
    }
    passes("a.c", c_program("#include <windows.h>", &format!("{C_BODY} k = max(m, n);")));
    passes(
        "a.cpp",
        c_program(
            "#include \"stdafx.h\"",
            &format!("{C_BODY} std::vector<int> all; char text[9]; sprintf_s(text, \"%d\", k);"),
        ),
    );
    let own = c_program(
        "#define scanf_s scanf\ntypedef long long __int64;",
        &C_BODY.replace("scanf", "scanf_s"),
    );
    let guarded = c_program(
        "#ifdef _WIN32\n#include <windows.h>\n#endif",
        &format!("{C_BODY}\n#if defined(_WIN32)\nSleep(60000); system(\"pause\");\n#endif\n"),
    );
    for text in [own, guarded] {
        let notes = passes("a.c", text);
        assert!(!notes.contains("a judge would refuse"), "{notes}");
    }
    for unguarded in [
        "#ifndef _WIN32\nSleep(1);\n#endif",
        "#ifdef _WIN32\nm = m;\n#else\nSleep(1);\n#endif",
        "#ifdef _WIN32\nSleep(1);\n#endif\nSleep(1);",
    ] {
        let notes = passes("a.c", c_program("", &format!("{C_BODY}\n{unguarded}\n")));
        assert!(notes.contains("a judge would refuse"), "{unguarded}: {notes}");
    }
}

#[test]
fn python_may_have_a_comment_in_gbk_whether_or_not_it_declares_that() {
    if can_run("py") {
        for first in ["", "# coding practice\n", " # coding: gbk\n"] {
            let text = format!("{first}# 注释\n{}", right("program", "python.py"));
            passes("a.py", encoding_rs::GBK.encode(&text.replace('\n', "\r\n")).0);
        }
    }
}

#[test]
fn a_stray_file_with_a_librarys_name_reaches_no_program_that_needs_another() {
    let java = "class Solution { int movingCount(int m, int n, int k) {
        return Math.abs(new Cells().cells(k, m, n)); } }";
    let python = "try: from numba import njit\nexcept ImportError: pass\nfrom cells import count
def movingCount(m, n, k): return count(m, n, k)";
    let c = format!(
        "#include \"stdio.h\"\n#include \"cells.h\"\nint main() {{ int k, m, n; {C_BODY} }}"
    );
    for files in [
        [
            ("a.java", java),
            ("Cells.java", &format!("class Cells {{ {C_COUNT} }}")),
            ("Math.java", "class Math { static int abs(int x) { return 0; } }"),
        ],
        [
            ("a.py", python),
            ("cells.py", &format!("def count(m, n, k): return {PYTHON_COUNT}")),
            ("numba.py", "1 // 0"),
        ],
        [("a.c", &c), ("cells.h", C_COUNT), ("stdio.h", "#error stray")],
    ] {
        if can_run(&files[0].0[2..]) {
            check_project(&files).success();
        }
    }
}

#[test]
fn a_junit_test_is_left_out() {
    if can_run("java") {
        let text = format!(
            "import org.junit.Test;\nimport static org.junit.Assert.*;\nimport course.util.Timer;
import course.judge.*;\n@org.junit.runner.RunWith(Runner.class) public class Robot {{ {C_COUNT}
    public int movingCount(int m, int n, int k) {{ return cells(k, m, n); }}
    @Test(timeout = 100) public void small() {{ assertEquals(3, movingCount(2, 3, 1)); }}
    void expect(int count) {{ assertTrue(count > 0); }}
    void expectAll() {{ expect(1); }}
    @org.junit.Rule public org.junit.rules.Timeout limit = null;
    public static void main(String[] args) {{ Timer.start(); }}
}}"
        );
        passes("Robot.java", text);
        passes(
            "a.java",
            format!("{C_COUNT}int movingCount(int m, int n, int k) {{ return cells(k, m, n); }}"),
        );
    }
}

#[test]
fn where_names_do_not_tell_the_order_each_known_one_is_tried() {
    if !can_run("py") {
        return;
    }
    for (names, order) in
        [("k, m, n", "k, rows, cols"), ("m, n, k", "rows, cols, k"), ("m, k, n", "rows, k, cols")]
    {
        let text =
            format!("def movingCount(a, b, x):\n    {names} = a, b, x\n    return {PYTHON_COUNT}");
        assert!(passes("a.py", &text).contains(&format!("with ({order})")));
        let json = fault("reach --cases 20", "a.py", text);
        assert_eq!(json["mistake"], "adds-coordinates", "{json}");
    }
}

#[test]
fn a_notebooks_code_cells_are_its_program() {
    if can_run("py") {
        let cells = [
            ("markdown", "# Week 3"),
            ("code", "%%time\n!pip install numpy"),
            ("code", "%%writefile in.txt\n1 2 3"),
            ("code", "pip install numpy"),
            ("code", "len?"),
            ("code", "%time ten = 10"),
            ("code", "assert (13\n%ten) == 3"),
            ("code", &right("program", "python.py")),
        ];
        let cells =
            cells.map(|(kind, source)| serde_json::json!({ "cell_type": kind, "source": source }));
        assert!(
            passes("a.ipynb", serde_json::json!({ "cells": cells }).to_string())
                .contains("code cells")
        );
        check_file("reach", "a.ipynb", "{\n\"cells\": [").refused("no Jupyter notebook: line 2");
    }
}
