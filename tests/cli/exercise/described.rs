//! Exercises of one's own, with real programs.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use super::tools::{can_run, right};
use crate::support::{Ran, finish, gridplay};

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/exercises");

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// `@` in `args` stands for the folder of the examples.
fn run_in(folder: &TempDir, args: &str) -> Ran {
    let (name, args) = args.split_once(' ').unwrap();
    let words = args.split(' ').map(|word| word.replace('@', EXAMPLES));
    finish(gridplay(name).args(words).arg("--seed=1").current_dir(folder.path()))
}

#[track_caller]
fn fault(ran: Ran) -> Value {
    assert_eq!(ran.status, 1, "{ran:?}");
    serde_json::from_str(&ran.stdout).unwrap()
}

#[test]
fn a_file_in_gbk_reads_and_prints_chinese_as_one_in_utf_8_does() {
    if !["py", "c", "cpp"].into_iter().all(can_run) {
        return;
    }
    let description = "solution = 'a.py'\ninput = 's'\nwhere = ['s in {男, 女}']";
    let folder = folder(&[("a.toml", description), ("a.py", "print('是否'[input() == '男'])")]);
    let in_strings = "#include <stdio.h>\n#include <string.h>\nint main() {\n\
        char s[9]; scanf(\"%s\", s); puts(strcmp(s, \"女\") ? \"否\" : \"是\"); return 0; }";
    let in_macros = "#include <iostream>\n#define HER \"女\"\n#define YES \"是\"\n#define NO \"否\"\n\
        int main() { std::string s; std::cin >> s; std::cout << (s == HER ? YES : NO); }";
    let check = |name: &str, text: &str| {
        fs::write(folder.path().join(name), encoding_rs::GBK.encode(text).0).unwrap();
        run_in(&folder, &format!("check a.toml {name} --cases 4 --json"))
    };
    check("b.c", in_strings).success();
    check("b.cpp", in_macros).success();
    assert_eq!(fault(check("b.c", &in_strings.replace('否', "不是")))["got"], "不是\n");

    fs::write(folder.path().join("b.h"), encoding_rs::GBK.encode(in_macros).0).unwrap();
    assert!(check("b.cpp", "#include \"b.h\"").success().contains("seems to be in GBK"));

    // This fits only in GBK, where the two answers cannot be told apart as UTF-8.
    let sized = in_macros.replace("int main() {", "char yes[3] = YES;\nint main() {");
    let report = fault(check("b.cpp", &sized));
    assert!(report["notes"].to_string().contains("seems to be in GBK"), "{report}");
    assert_eq!(report["mistake"], Value::Null);
}

#[test]
fn a_character_whose_gbk_passes_for_utf_8_is_named_as_the_cause() {
    if can_run("py") {
        let description = "solution = 'a.py'\ninput = 'n'\nwhere = ['1 <= n <= 9']";
        let program = "print(input() + '元')";
        let folder = folder(&[("a.toml", description), ("a.py", program)]);
        fs::write(folder.path().join("b.py"), encoding_rs::GBK.encode(program).0).unwrap();
        let report = fault(run_in(&folder, "check a.toml b.py --cases 2 --json"));
        assert!(report.to_string().contains("`元` in GBK"), "{report}");
    }
}

#[test]
fn every_language_takes_and_returns_every_type() {
    // Each sample has the result as LeetCode shows it, so no language is trusted to be right.
    let exercises = [
        r#"function = "describe(grid[m][n], words[k], big, share, flag)"
        where = ["1 <= m, n <= 3", "0 <= k <= 3", "grid in '01'", 'words matches [a,\]\\" é]{0,4}', "|big| <= 1e15", "|share| <= 9", "share has 2 decimals", "flag in {true, false}"]
        samples = [
            ['[["0","1"],["1","0"]], ["a\"]", "", "é, \\"], -5000000000, 2.5, true', '["10","a\"]","","é, \\","-4999999989"]'],
            ['[["1"]], [], 0, -0.25, false', '["1","-1"]'],
        ]"#,
        r#"function = "flatten(root[n]: TreeNode, rest[m]: ListNode)"
        where = ["0 <= n, m <= 9", "|root|, |rest| <= 9"]
        samples = [["[1,null,2,-3], [4,5]", "[1,-3,2,4,5]"], ["[], []", "[]"]]"#,
        r#"function = "mirror(root[n]: TreeNode)"
        where = ["0 <= n <= 9", "|root| <= 9"]
        samples = [["[1,2,3,null,4,5]", "[1,3,2,null,5,4]"], ["[]", "[]"]]"#,
        r#"function = "halve(rows) -> rows"
        input = "k rows[k] * n"
        where = ["0 <= n, k <= 3", "-9.0 <= rows <= 9.0"]
        samples = [["[[1,-2.5],[],[4]]", "[[0.5,-1.25],[],[2]]"]]"#,
    ];
    for name in ["python.py", "javascript.js", "c.c", "cpp.cpp", "java.java", "go.go", "rust.rs"] {
        for exercise in exercises.iter().filter(|_| can_run(name.split('.').next_back().unwrap())) {
            let folder = folder(&[("it.toml", exercise), (name, &right("types", name))]);
            let ran = run_in(&folder, &format!("check it.toml {name}"));
            assert!(ran.stdout.starts_with("Accepted"), "{name}: {exercise}\n{ran:?}");
        }
    }
}

#[test]
fn each_example_makes_cases() {
    let paths = fs::read_dir(EXAMPLES).unwrap().map(|entry| entry.unwrap().path());
    let descriptions =
        Vec::from_iter(paths.filter(|path| path.extension().is_some_and(|it| it == "toml")));
    assert_eq!(descriptions.len(), 12);
    for path in descriptions.iter().filter(|_| can_run("py")) {
        let name = path.file_name().unwrap().to_string_lossy();
        let ran = run_in(&folder(&[]), &format!("cases @/{name} --cases 6 --max-size 30 -o data"));
        assert_eq!(ran.success(), "Wrote 6 cases to data\n", "{name}");
    }
}

#[test]
fn a_learner_who_acts_like_a_listed_program_gets_its_sentence() {
    if !can_run("py") {
        return;
    }
    let program = |stretch: &str| {
        format!(
            "n, q = map(int, input().split())\na = list(map(int, input().split()))\nfor _ in range(q):\n    l, r = map(int, input().split())\n    print(sum(a[{stretch}]))\n"
        )
    };
    let folder = folder(&[
        ("class/ada.py", &program("l - 1:r - 1")),
        ("class/bo.py", &program("l:r")),
        ("class/cy.py", &program("l - 1:r")),
    ]);
    let ran = run_in(&folder, "grade @/sums.toml class --cases 12 --max-size 20 --json").success();
    let grades =
        Vec::from_iter(ran.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert_eq!(
        (&grades[0]["hint"], &grades[0]["mistake"]),
        (&"The sum must include the value at r.".into(), &"sums-short".into())
    );
    // Bo fails on the same smallest input with the same output, but not on others.
    assert_eq!((&grades[1]["input"], &grades[1]["mistake"]), (&grades[0]["input"], &Value::Null));
    assert_eq!(grades[2]["verdict"], "accepted");
}

#[test]
fn a_checker_judges_other_answers_and_its_own_crash_is_no_verdict() {
    if !can_run("py") {
        return;
    }
    let last = "input()\nc, p = list(map(int, input().split())), int(input())\nprint(*[(a, p - a) for a in c if p - a in c and 2 * a != p][-1])";
    let crashing =
        "import sys\nif open(sys.argv[2]).read() != open(sys.argv[3]).read():\n    undefined()";
    let broken = "solution = 'one.py'\nchecker = 'check.py'\ninput = 'n'\nwhere = ['1 <= n <= 9']";
    let folder = folder(&[
        ("last.py", last),
        ("one.py", "input()\nprint(1)"),
        ("two.py", "input()\nprint(2)"),
        ("check.py", crashing),
        ("it.toml", broken),
    ]);
    assert!(
        run_in(&folder, "check @/change.toml last.py --cases 8").success().starts_with("Accepted")
    );
    let report = fault(run_in(&folder, "check @/change.toml one.py --cases 4 --json"));
    assert_eq!(report["reason"], "The checker refuses this output: those are not two of the coins");
    let ran = run_in(&folder, "check it.toml two.py --cases 2");
    assert!(ran.status == 2 && ran.stdout.contains("The exercise is at fault"), "{ran:?}");

    fs::write(folder.path().join("check.py"), "exit(3)").unwrap();
    let ran = run_in(&folder, "check it.toml one.py --cases 2");
    assert_eq!((ran.status, ran.stderr.matches("is at fault").count()), (2, 1), "{ran:?}");
}

#[test]
fn an_exported_package_is_an_exercise_again() {
    if !can_run("py") || !can_run("cpp") {
        return;
    }
    let rounded = "p = [complex(*map(float, input().split())) for _ in range(int(input()))]\nprint('%.DIGITSf' % sum(abs(a - b) for a, b in zip(p, p[1:])))";
    let folder = folder(&[
        ("fine.py", &rounded.replace("DIGITS", "7")),
        ("rough.py", &rounded.replace("DIGITS", "2")),
    ]);
    for (format, path) in [("kattis", "fence"), ("hydro", "fence.zip")] {
        run_in(&folder, &format!("cases @/fence.toml --package {format} --cases 6 -o {path}"))
            .success();
        assert_eq!(
            run_in(&folder, &format!("check {path} fine.py")).success(),
            "Accepted: 6 cases passed\n"
        );
        assert_eq!(
            fault(run_in(&folder, &format!("check {path} rough.py --json")))["verdict"],
            "wrong-answer"
        );
    }
    run_in(&folder, "cases @/leaves.toml --package kattis -o leaves")
        .refused("is for whole programs");
    run_in(&folder, "check chess fine.py")
        .refused("chess is no file or folder, and none of `match`");
}

/// The validator is the slow twin of the library's own test of the conditions.
#[test]
fn the_validator_agrees_with_the_description_on_cases_and_on_spoiled_ones() {
    if !can_run("py") || !can_run("cpp") {
        return;
    }
    let text = r#"
solution = "ref.py"
input = """
t
repeat t
  n m x
  p[n]
  u v * m
  g[2][n]
  1 s | 2 k a[k] * 2
repeat until -1
  y
"""
where = [
    "1 <= t <= 2", "2 <= n <= 5", "sum n <= 8", "m <= 6", "-1.5 < x <= n/2", "permutation p", "simple connected graph u v",
    "g in 'é#S'", "one 'S' in g", "s matches (ab|c){1,n}", "0 <= k <= 3", "0 <= a <= 2 + i or a = 9", "increasing a", "0 <= y <= 3",
]
"#;
    let folder = folder(&[("it.toml", text), ("ref.py", "print(0)")]);
    run_in(&folder, "cases it.toml --package kattis --cases 12 -o it").success();
    let (source, program) = (
        folder.path().join("it/input_validators/gridplay.cpp"),
        folder.path().join("validator.exe"),
    );
    assert!(
        Command::new("g++")
            .args(["-std=gnu++14", "-o"])
            .args([&program, &source])
            .status()
            .unwrap()
            .success()
    );
    let is_valid = |input: &str| {
        let path = folder.path().join("input.txt");
        fs::write(&path, input).unwrap();
        Command::new(&program)
            .stdin(fs::File::open(path).unwrap())
            .stderr(Stdio::null())
            .status()
            .unwrap()
            .code()
            == Some(42)
    };
    let is_described = |input: &str| {
        let text = format!(
            "{}samples = [{}]",
            text.replace("solution = \"ref.py\"", ""),
            Value::from(input)
        );
        let exercise = gridplay::exercise::Exercise::from_description(
            "it",
            &text,
            &mut std::collections::BTreeMap::new(),
            true,
        );
        exercise.is_ok_and(|it| it.samples()[0].input() == input)
    };

    let (random, mut counts) = (&mut gridplay::Random::new(1), [0, 0]);
    let secret = fs::read_dir(folder.path().join("it/data/secret"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    for input in secret
        .filter(|path| path.extension() == Some("in".as_ref()))
        .map(|path| fs::read_to_string(path).unwrap())
    {
        assert!(is_valid(&input), "{input}");
        for _ in 0..25 {
            let mut spoiled = Vec::from_iter(input.chars());
            let at = random.below(spoiled.len());
            let others = if spoiled[at].is_ascii_digit() { "0123459" } else { " \nS#c" };
            spoiled[at] = others.as_bytes()[random.below(others.len())].into();
            let spoiled = String::from_iter(spoiled);
            assert_eq!(is_valid(&spoiled), is_described(&spoiled), "{spoiled}");
            counts[usize::from(is_valid(&spoiled))] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 20), "{counts:?}");
}

#[test]
fn a_python_function_may_recurse_as_deep_as_on_leetcode() {
    let exercise = "function = 'count(n)'\nwhere = ['0 <= n <= 1e5']\nsamples = [[100000, 100000]]";
    let folder = folder(&[
        ("it.toml", exercise),
        ("deep.py", "def count(n):\n    return n and 1 + count(n - 1)"),
    ]);
    if can_run("py") {
        assert_eq!(run_in(&folder, "check it.toml deep.py").success(), "Accepted: 1 case passed\n");
    }
}

#[test]
fn a_crash_is_like_a_listed_one_only_if_it_has_the_same_cause() {
    let exercise =
        "input = 'n'\nsamples = [[0, 0]]\nwhere = ['0 <= n <= 9']\n[wrong]\n'zero.py' = 'Mind 0.'";
    let files = [
        ("it.toml", exercise),
        ("zero.py", "1 // int(input())"),
        ("same.py", "5 % int(input())"),
        ("other.py", "int(input()).x"),
    ];
    for (name, mistake) in [("same.py", Value::from("zero")), ("other.py", Value::Null)] {
        if can_run("py") {
            assert_eq!(
                fault(run_in(&folder(&files), &format!("check it.toml {name} --json")))["mistake"],
                mistake
            );
        }
    }
}
