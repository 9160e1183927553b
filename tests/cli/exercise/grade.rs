//! `gridplay grade`

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::tools::{can_run, right, spoiled};
use crate::support::{Ran, finish, gridplay};

fn class(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join("class").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn grade(folder: &TempDir, args: &str) -> Ran {
    finish(
        gridplay(&format!("grade reach class --seed 1 --cases 4 {args}"))
            .current_dir(folder.path()),
    )
}

#[test]
fn each_submission_gets_its_own_grade_whatever_the_others_do() {
    if !can_run("py") {
        return;
    }
    let good = right("program", "python.py");
    let folder = class(&[
        ("a.py", "while True: pass"),
        ("b.py", "print(("),
        ("c.py", "\0\0\0"),
        ("d/main.py", &good),
        ("e.py", &spoiled(&good, "<= k", "<= k != 0")),
        ("notes.docx", ""),
        ("__MACOSX/._a.py", "\0"),
    ]);
    let ran = grade(&folder, "--json --time-limit 1");
    assert!(ran.stderr.contains("passed over 1 file"), "{ran:?}");
    let grades: Vec<Value> = ran.success().lines().map(|line| line.parse().unwrap()).collect();
    let seen =
        grades.iter().map(|it| json!([it["verdict"], it["passed"], it["cases"], it["input"]]));
    assert_eq!(
        seen.collect::<Value>(),
        json!([
            ["time-limit", 0, 4, "0 1 1\n"],
            ["compile-error", 0, 4, null],
            ["not-judged", 0, 4, null],
            ["accepted", 4, 4, null],
            ["wrong-answer", 3, 4, "0 1 1\n"],
        ])
    );
    assert!(grades[1]["reason"].as_str().unwrap().starts_with("SyntaxError"));
    assert!(grades[4]["hint"].as_str().unwrap().contains("when k is 0"));
}

#[test]
fn the_table_and_the_csv_keep_names_as_text() {
    if !can_run("py") {
        return;
    }
    let folder = class(&[("=1+1,张三.py", "print(7)"), ("b.py", "print(8)")]);
    let command = gridplay("grade reach --seed 1 --cases 2 -o ../all.csv b.py").arg("=1+1,张三.py");
    let table = finish(command.current_dir(folder.path().join("class"))).success();
    assert!(table.contains("\nb.py          0/2    Wrong answer  0 1 1"), "{table}");
    assert!(table.contains("Commonest mistakes\n   2  never reads its input"), "{table}");
    let csv = fs::read_to_string(folder.path().join("all.csv")).unwrap();
    assert!(csv.starts_with("\u{FEFF}path,verdict,passed,cases,input,hint,"), "{csv}");
    assert!(csv.contains("\r\n\"'=1+1,张三.py\",wrong-answer,0,2,0 1 1,"), "{csv}");
    assert!(grade(&folder, "--csv").success().starts_with("\u{FEFF}path,"));
    grade(&folder, "-o class/b.py --force").refused("both an input and");
}

#[test]
fn a_missing_tool_is_told_after_the_grades() {
    let folder = class(&[("a.java", "class A {}")]);
    let command = gridplay("grade reach class").current_dir(folder.path());
    let ran = finish(command.env("PATH", folder.path()));
    assert!(ran.stdout.contains("Not judged") && ran.stderr.contains("JDK"), "{ran:?}");
    assert_eq!(ran.status, 2);
    grade(&class(&[("a.txt", "")]), "").refused("no .py");
    grade(&folder, "--csv out.csv").refused("give it with -o");
}

#[test]
#[cfg(target_os = "linux")]
fn the_grades_are_printed_even_if_their_file_cannot_be_written() {
    if can_run("py") {
        let folder = class(&[("a.py", &format!("```\n{}```", right("program", "python.py")))]);
        let ran = grade(&folder, "-o /dev/full --force");
        assert!(ran.status == 2 && ran.stderr.contains("cannot write /dev/full"), "{ran:?}");
        assert!(
            ran.stdout.contains("4/4") && ran.stdout.contains("a.py: the code was cleaned"),
            "{ran:?}"
        );
    }
}

#[test]
fn reports_speak_chinese_and_data_stays_the_same() {
    if !can_run("py") {
        return;
    }
    let folder = class(&[("a.py", "```\nprint(7)\n```"), ("b.py", " ")]);
    let run = |args: &str| finish(gridplay(args).current_dir(folder.path()));
    let (check, grade) =
        ("check reach class/a.py --seed 1 --cases 4", "grade reach class --seed 1 --cases 4");
    for (args, lines) in [
        (
            check,
            &[
                "答案错误：第 1 个用例（共 4 个）",
                "应为 `1`，实为 `7`。",
                "输入（k rows cols）",
                "提示：可能是因为",
                "或用 --function",
            ][..],
        ),
        (
            grade,
            &[
                "最小的出错输入",
                "未评测",
                "文件是空的",
                "共 2 份，通过 0 份。",
                "a.py：已从代码里去掉了",
                "没有读取输入",
            ],
        ),
        ("cases reach --seed 1 --cases 4 -o data", &["已把 4 个用例写入 data"]),
    ] {
        let text = run(&format!("{args} --lang zh")).stdout;
        assert!(lines.iter().all(|line| text.contains(line)), "{text}");
    }
    for (args, format, mark) in [
        (check, "--json", r#""hint_code":{"#),
        (grade, "--json", "source.empty"),
        (grade, "--csv", ",the file is empty,"),
    ] {
        let [en, zh] =
            ["en", "zh"].map(|lang| run(&format!("{args} {format} --lang {lang}")).stdout);
        // The replay repeats the command line.
        assert!(en.contains(mark) && en == zh.replace("--lang zh", "--lang en"), "{en}{zh}");
    }
}
