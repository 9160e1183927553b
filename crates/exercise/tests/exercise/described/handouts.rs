//! What a teacher hands out: the statement and ready cases, and nothing of the programs.

use std::collections::BTreeMap;

use gridplay_core::{ErrorKind, Locale};
use gridplay_exercise::{Check, Exercise, Handout, Preparation, Puzzle, Run, Suite, Verdict};
use serde_json::{Value, json};

use super::{finish, prepare, read, rows};

const SUMS: &str = r#"# secret: add them up
title = "Sums"
statement = "Add them."
hints = ["Use a loop."]
input = "n\na[n]"
where = ["1 <= n <= 5000", "1 <= a <= 10^9"]
samples = [["3\n1 2 3", "6"]]
tolerance = 0.5
time_limit = 2
"#;

fn sum(input: &str) -> i64 {
    rows(input)[1].iter().sum()
}

fn sums() -> Suite {
    prepare(&read(SUMS).unwrap(), 1, |input| Run::printing(sum(input).to_string())).unwrap()
}

#[test]
fn a_handout_judges_as_its_exercise_does_on_the_cases_that_fit() {
    let handout = sums().handout().unwrap();
    assert!(handout.text.len() <= Handout::MAX_BYTES && !handout.text.contains("secret"));
    assert!((80..100).contains(&handout.cases), "{}", handout.cases);
    assert_eq!(handout.notes.last().unwrap().code(), "handout.cases-left-out");

    let given = Exercise::from_handout(&handout.text).unwrap();
    assert_eq!(given.statement(Locale::Zh), read(SUMS).unwrap().statement(Locale::En));
    assert_eq!(given.hints()[0].english(), "Use a loop.");
    assert_eq!((given.samples()[0].input(), given.limits().time.as_secs()), ("3\n1 2 3\n", 2));
    let suite = given.suite(given.usual_count(), 0).unwrap();
    assert_eq!(suite.cases.len(), handout.cases);
    let check = |answer: fn(i64) -> String| {
        finish(Check::new(&suite, None), |_, input| Run::printing(answer(sum(input))))
    };
    assert_eq!(check(|sum| format!("{sum}.25")).verdict, Verdict::Accepted);
    let wrong = check(|sum| (if sum == 6 { sum } else { sum + 1 }).to_string());
    assert_eq!(wrong.fault.unwrap().input.unwrap(), "1\n1\n");
}

#[test]
fn a_handout_has_no_comment_from_the_input_or_the_conditions() {
    let text = r#"
input = """
n # secret
g[n]#secret
s
"""
where = ["1 <= n <= 9 # it's secret", "g in “.#” # secret", "s matches [.#]{2}#x # secret"]
"#;
    let exercise = read(text).unwrap();
    let handout = prepare(&exercise, 1, |_| Run::printing("1")).unwrap().handout().unwrap();
    let contents: Value = serde_json::from_str(&handout.text).unwrap();
    assert_eq!(contents["legend"], "n / g[n] / s");
    assert_eq!(
        contents["statement"],
        "    n\n    g[n]\n    s\n    1 <= n <= 9\n    g in “.#”\n    s matches [.#]{2}#x\n"
    );
}

#[test]
fn a_puzzle_or_an_exercise_with_a_checker_cannot_be_handed_out() {
    assert!(Exercise::new(Puzzle::Match).suite(5, 1).unwrap().handout().is_err());
    let text = "input = 'n'\nwhere = '1 <= n <= 9'\nchecker = 'any.py'";
    assert_eq!(Exercise::files_named(text).unwrap(), ["any.py"]);
    let mut files = BTreeMap::from([("any.py".to_owned(), b"pass".to_vec())]);
    let exercise = Exercise::from_description("test", text, &mut files, true).unwrap();
    let mut preparation = Preparation::new(&exercise, 5, 1);
    while let Some(job) = preparation.next_job() {
        preparation.record(&job, Run::printing("1"));
    }
    let suite = preparation.result().unwrap().clone().unwrap();
    assert_eq!(suite.handout().unwrap_err().cause().code(), "handout.needs-checker");
}

#[test]
fn a_handout_that_was_changed_is_refused() {
    let exercise = read("function = 'top(a[n])'\nwhere = ['1 <= n, a <= 9']").unwrap();
    let text = prepare(&exercise, 1, |it| Run::printing(it)).unwrap().handout().unwrap().text;
    assert_eq!(Exercise::from_handout(&text).unwrap().signature().unwrap().names, ["top"]);
    for (place, value, kind) in [
        ("/format", json!(2), ErrorKind::Newer),
        ("/cases", json!([]), ErrorKind::Damaged),
        ("/samples", json!(1000), ErrorKind::Damaged),
        ("/seconds", json!(1e300), ErrorKind::Invalid),
        ("/statement", json!("x".repeat(Handout::MAX_BYTES)), ErrorKind::Limit),
        ("/function/name", json!("f(): pass\nprint"), ErrorKind::Damaged),
        ("/function/parameters", json!([]), ErrorKind::Damaged),
        ("/function/parameters/0/depth", json!(1_000_000_000), ErrorKind::Damaged),
        ("/function/returns", json!({"argument": 1}), ErrorKind::Damaged),
    ] {
        let mut changed: Value = serde_json::from_str(&text).unwrap();
        *changed.pointer_mut(place).unwrap() = value;
        assert_eq!(
            Exercise::from_handout(&changed.to_string()).unwrap_err().kind(),
            kind,
            "{place}"
        );
    }
    assert_eq!(Exercise::from_handout(&text[..50]).unwrap_err().kind(), ErrorKind::Damaged);
}
