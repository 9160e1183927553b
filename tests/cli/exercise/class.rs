//! `gridplay grade` on a course's download.

use std::fs;
use std::io::Write;
use std::path::Path;

use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::tools::{can_run, right, spoiled};
use crate::support::{Ran, finish, gridplay};

/// Right for sides of up to ten cells, and the same in C and Java.
const CELLS: &str = "int cells(int k, int m, int n) { int count = 0;
    for (int i = 0; i < m * n; i++) if (i / n + i % n <= k) count++;
    return count; }";
const C_MAIN: &str = "int main() { int k, m, n; scanf(\"%d %d %d\", &k, &m, &n); printf(\"%d\\n\", cells(k, m, n)); }";

/// Writes `class.zip` as Moodle would. Each name is a student's, a slash, and a path.
fn write_download(folder: &Path, files: &[(&str, &str)]) {
    let mut zip = ZipWriter::new(fs::File::create(folder.join("class.zip")).unwrap());
    for (name, text) in files {
        let name = name.replacen('/', "_1_assignsubmission_file/", 1);
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
}

fn grade(folder: &Path, args: &str) -> Ran {
    let command =
        gridplay(&format!("grade reach class.zip --seed 1 --cases 4 --max-size 9 {args}"));
    finish(command.current_dir(folder))
}

/// The one row of a student who has sent `files`.
fn row(files: &[(&str, &str)]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    write_download(folder.path(), files);
    grade(folder.path(), "--json").json()
}

#[test]
fn a_submission_is_built_as_a_whole() {
    let java = "package app; import util.Stack; import java.util.*;
        public class Main { public static void main(String[] a) { Scanner s = new Scanner(System.in);
        System.out.println(Stack.cells(s.nextInt(), s.nextInt(), s.nextInt())); } }";
    let go = "package main\nimport \"fmt\"\nfunc main() { var k, m, n int; fmt.Scan(&k, &m, &n); fmt.Println(cells(k, m, n)) }";
    let go_cells = "package main\nfunc cells(k, m, n int) (c int) { for i := 0; i < m*n; i++ { if i/n+i%n <= k { c++ } }; return }";
    let projects: [(&str, &[(&str, &str)]); 5] = [
        (
            "java",
            &[
                (
                    "A/app/Main.java",
                    &java
                        .replace("import util.Stack", "import static util.Grid.cells")
                        .replace("Stack.", ""),
                ),
                (
                    "A/util/Grid.java",
                    &format!("package util; public class Grid {{ public static {CELLS} }}"),
                ),
            ],
        ),
        (
            "java",
            &[
                ("A/src/app/Main.java", java),
                (
                    "A/src/util/Stack (1).java",
                    &format!("package util; public class Stack {{ public static {CELLS} }}"),
                ),
                (
                    "A/test/MainTest.java",
                    "import org.junit.Test; class MainTest { @Test void a() { Main.main(null); } }",
                ),
            ],
        ),
        (
            "c",
            &[
                ("A/src/main.c", &format!("#include \"..\\include\\Grid.h\"\n{C_MAIN}")),
                ("A/include/grid.h", "#include <stdio.h>\nint cells(int, int, int);"),
                ("A/lib/count.c", &format!("#include <grid.h>\n{CELLS}")),
                ("A/build/CMakeFiles/probe.c", "int main() { return getchar(); }"),
            ],
        ),
        (
            "py",
            &[
                ("A/p/run.py", "from queue import cells\nprint(cells(*map(int, input().split())))"),
                (
                    "A/p/tqdm.py.txt",
                    "def cells(k, m, n): return sum(i // n + i % n <= k for i in range(m * n))",
                ),
                ("A/p/queue.txt", "from tqdm import cells\ndef unused(): pass"),
                ("A/p/other_exercise.py", "print(input())"),
            ],
        ),
        ("go", &[("A/main.go", go), ("A/cells.go", go_cells)]),
    ];
    for (_, files) in projects.into_iter().filter(|it| can_run(it.0)) {
        let row = row(files);
        assert_eq!(row["verdict"], "accepted", "{row}");
        assert!(row["path"].as_str().unwrap().ends_with(&files[0].0[1..]), "{row}");
    }
}

#[test]
fn an_error_in_a_module_is_told_and_not_that_the_module_is_missing() {
    if can_run("c") {
        let main = format!("#include <stdio.h>\n#include \"grid.h\"\n{C_MAIN}");
        let row =
            row(&[("A/main.c", &main), ("A/grid.h", &spoiled(CELLS, "count = 0", "total = 0"))]);
        assert!(row["reason"].as_str().unwrap().contains("undeclared"), "{row}");
    }
}

#[test]
fn a_right_function_counts_whatever_calls_it() {
    if can_run("py") {
        let menu = "from logic import *\nwhile input('Again? ') == 'y': print('Bye')";
        let row = row(&[("A/main.py", menu), ("A/logic.py", &right("function", "python.py"))]);
        assert!(
            row["verdict"] == "accepted"
                && row["notes"].as_str().unwrap().contains("logic.py counts"),
            "{row}"
        );
    }
}

#[test]
fn nobody_is_marked_wrong_while_programs_are_left_unchecked() {
    if can_run("py") {
        let files = (0..33).map(|it| (format!("A/{it}.py"), format!("input()\nprint({it} +")));
        let files = Vec::from_iter(files);
        let row = row(&Vec::from_iter(files.iter().map(|it| (&*it.0, &*it.1))));
        assert_eq!(row["verdict"], "not-judged", "{row}");
    }
}

#[test]
fn a_starter_file_does_not_stand_for_a_students_own_try() {
    if can_run("py") {
        let (folder, stub) = (tempfile::tempdir().unwrap(), "input()\nprint(1)");
        let files =
            [("A/a.py", stub), ("B/a.py", stub), ("C/a.py", stub), ("C/mine.py", "input() / 0")];
        write_download(folder.path(), &files);
        let table = grade(folder.path(), "").success();
        assert!(table.contains("Runtime error") && table.contains("1. A (1), B (1)\n"), "{table}");
    }
}

#[test]
fn one_students_own_copies_are_no_starter_file() {
    if can_run("py") {
        let copies = [1, 2, 3].map(|number| format!("input()\nprint(1) # try {number}"));
        let row = row(&[
            ("A/a.py", &copies[0]),
            ("A/b.py", &copies[1]),
            ("A/c.py", &copies[2]),
            ("A/d.py", "input() / 0"),
        ]);
        assert_eq!(row["verdict"], "wrong-answer", "{row}");
    }
}

#[test]
fn a_resubmission_counts_even_if_it_is_worse() {
    if can_run("py") {
        let row =
            row(&[("A/a.py", &right("program", "python.py")), ("A/a (1).py", "input()\n1 / 0")]);
        assert!(row["verdict"] == "runtime-error" && row["line"] == 2, "{row}");
        assert_eq!(row["notes"], "the resubmission a (1).py counts in place of a.py");
    }
}

#[test]
fn a_students_page_shows_nothing_of_another_and_all_stays_text() {
    if !can_run("py") {
        return;
    }
    let (folder, wrong) = (tempfile::tempdir().unwrap(), "input()\nprint('<script>')");
    let good = right("program", "python.py");
    write_download(
        folder.path(),
        &[("<i>Ada/a.py", wrong), ("Bob/b.py", wrong), ("Cyd/c.py", &good)],
    );
    fs::write(folder.path().join("list.csv"), "name,remark\nDan,shy\nBob,shy").unwrap();
    let args = "--roster list.csv --feedback pages";
    let table = grade(folder.path(), args).success();
    assert!(table.contains("\nDan         -      Not submitted\nBob         0/4 "), "{table}");
    assert!(table.contains("1. Bob, <i>Ada (1)\n"), "{table}");
    let page = |name: &str| fs::read_to_string(folder.path().join("pages").join(name)).unwrap();
    let (teachers, bobs) = (page("index.html"), page("students/Bob.html"));
    assert!(
        teachers.contains("<a href=\"students/i-Ada-1.html\">&lt;i&gt;Ada (1)</a>"),
        "{teachers}"
    );
    assert!(teachers.contains("2 × same code") && !teachers.contains("<i>"), "{teachers}");
    assert!(bobs.contains("0 of 4 cases passed") && bobs.contains("&lt;script&gt;"), "{bobs}");
    for secret in ["<script", "Ada", "Cyd", "Dan", "shy", "same code", "seed"] {
        assert!(!bobs.contains(secret), "{secret} in {bobs}");
    }
    grade(folder.path(), args).refused("exists already");
    // The pages of an earlier run lie in this folder, and are nobody's work.
    let again = gridplay("grade reach . --cases 1 --feedback pages --force --lang zh");
    assert!(finish(again.current_dir(folder.path())).success().contains("共 3 份"));
    assert!(page("students/Bob-1.html").contains("最小的出错输入"));
}

/// With one thread the students are judged in order, and the second sends the signal.
#[test]
#[cfg(unix)]
fn an_interruption_keeps_the_grades_so_far() {
    use std::os::unix::process::ExitStatusExt;

    if !can_run("py") {
        return;
    }
    let (folder, good) = (tempfile::tempdir().unwrap(), right("program", "python.py"));
    let stop = "import os, time\nos.kill(os.getppid(), 15)\ntime.sleep(60)\ninput()";
    write_download(folder.path(), &[("A/a.py", &good), ("B/b.py", stop), ("C/c.py", &good)]);
    let args =
        "grade reach class.zip --cases 2 --threads 1 --no-sandbox -o all.csv --feedback pages";
    let ran = crate::support::spawnable(args).current_dir(folder.path()).output().unwrap();
    assert_eq!(ran.status.signal(), Some(15), "{ran:?}");
    assert!(
        String::from_utf8_lossy(&ran.stdout).contains("1 of 3 accepted. 2 could not be judged.")
    );
    let csv = fs::read_to_string(folder.path().join("all.csv")).unwrap();
    assert!(
        csv.contains("a.py,accepted,2,2") && csv.matches("was interrupted").count() == 2,
        "{csv}"
    );
    assert!(folder.path().join("pages/students/A-1.html").exists());
}
