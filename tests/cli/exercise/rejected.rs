//! Wrong programs fail, even where their output is right, and the hint names the cause.

use serde_json::{Value, json};

use super::tools::{can_run, check_file, fault, right, sees_stack_overflow, spoiled};
use crate::support::run_in;

/// The one case of this exercise has the answer 1.
const ONE_CASE: &str = "reach --max-size 1 --cases 1";

/// The verdict, the mistake and its line for a program whose third line is `body`.
fn judged(name: &str, head: &str, body: &str) -> Value {
    let text = format!("#include <stdio.h>\n{head}\nint main() {{ {body} }}");
    let json = fault(&format!("{ONE_CASE} --time-limit 1"), name, text);
    json!([json["verdict"], json["mistake"], json["line"]])
}

#[test]
#[cfg(unix)]
fn a_misuse_of_memory_fails_at_its_line_though_the_output_is_right() {
    if !can_run("cpp") {
        return;
    }
    let read = "int k, m, n; scanf(\"%d %d %d\", &k, &m, &n);";
    for (name, head, body, mistake) in [
        ("a.c", "int seen[2][1];", "seen[0][n] = 1;", "bad-index"),
        (
            "a.c",
            "int seen[1]; inline int same(int n) { return n; }",
            "seen[same(n)] = 1;",
            "bad-index",
        ),
        ("a.c", "#include <stdlib.h>", "int *seen = calloc(n, 4); k = seen[n];", "bad-index"),
        ("a.cpp", "#include <vector>", "std::vector<bool> seen(n); k = seen[n];", "bad-index"),
        ("a.cpp", "", "int *cell = new int(); delete cell; k = *cell;", "freed-memory"),
    ] {
        let seen = judged(name, head, &format!("{read} {body} puts(\"1\");"));
        assert_eq!(seen, json!(["runtime-error", mistake, 3]), "{body}");
    }
}

#[test]
#[cfg(unix)]
fn memory_that_was_never_initialized_fails_though_it_happens_to_be_zero() {
    if can_run("c") {
        let body = "int *volatile seen = malloc(1 << 20); getchar(); printf(\"%d\", !seen[9999]);";
        assert_eq!(
            judged("a.c", "#include <stdlib.h>", body),
            json!(["wrong-answer", "uninitialized", null])
        );
    }
}

#[test]
fn slips_in_c_are_named() {
    if !can_run("cpp") {
        return;
    }
    for (name, head, body, mistake) in [
        (
            "a.cpp",
            "int note(int n) { while (n--) getchar(); }",
            "note(2); puts(\"1\");",
            "missing-return",
        ),
        ("a.c", "", "freopen(\"a.out\", \"w\", stdout); getchar(); puts(\"1\");", "freopen"),
        ("a.c", "", "int k; while (scanf(\"%d %*d %*d\", &k)) puts(\"1\");", "reads-past-end"),
        (
            "a.c",
            "int go(int n) { return go(n + 1) * go(n + 2) + getchar(); }",
            "go(0);",
            "deep-recursion",
        ),
    ] {
        let can_show = match mistake {
            "deep-recursion" => sees_stack_overflow(),
            // The old GCC of Dev-C++ lets such a function return, so the program is right there.
            "missing-return" => !cfg!(windows),
            _ => true,
        };
        if can_show {
            let seen = judged(name, head, body);
            assert_eq!(seen[1], mistake, "{body}: {seen}");
        }
    }
}

#[test]
fn state_that_is_never_reset_fails_on_leetcode_and_is_named_elsewhere() {
    let forgetful =
        [("python.py", "self.seen = set()", "pass"), ("javascript.js", "seen.clear()", "")];
    for (name, from, to) in
        forgetful.into_iter().filter(|it| can_run(it.0.split_once('.').unwrap().1))
    {
        let text = spoiled(&right("function", name), from, to);
        let json = fault("reach --cases 8 --judge leetcode", name, &text);
        assert_eq!(
            (&json["verdict"], &json["mistake"]),
            (&"wrong-answer".into(), &"keeps-state".into())
        );
        let json = check_file("reach --cases 8 --json", name, &text).json();
        assert!(json["warning"].as_str().unwrap().contains("keeps state"), "{json}");
        let json =
            check_file("reach --cases 8 --judge leetcode --json", name, right("function", name))
                .json();
        assert_eq!(json["warning"], Value::Null);
    }
}

#[test]
fn state_that_makes_the_next_call_hang_fails_on_leetcode() {
    if can_run("py") {
        let text =
            "turns = [1]\ndef movingCount(m, n, k):\n    while not turns: pass\n    turns.pop()
    return sum(r + c <= k for r in range(m) for c in range(n))";
        let json =
            fault("reach --max-size 5 --cases 6 --judge leetcode --time-limit 1", "a.py", text);
        assert_eq!(json["mistake"], "keeps-state", "{json}");
    }
}

#[test]
fn a_hint_fits_the_language() {
    for (name, text, advice, foreign) in [
        ("a.py", "input(); print(1); exit(3)", "end with status 0", "int main"),
        ("a.c", "int main() { getchar(); puts(\"1\"); return 3; }", "int main", "status 0"),
        ("a.py", "while True: input(); print(1)", "end of the input", "int main"),
    ] {
        if can_run(&name[2..]) {
            let json = fault(ONE_CASE, name, text);
            let hint = json["hint"].as_str().unwrap();
            assert!(hint.contains(advice) && !hint.contains(foreign), "{hint}");
        }
    }
    if can_run("js") {
        let text = spoiled(&right("function", "javascript.js"), "Math.floor(n / 10)", "n / 10");
        let json = fault("reach --cases 20", "a.js", text);
        assert!(json["hint"].as_str().unwrap().ends_with("use `Math.floor`."), "{json}");
    }
}

#[test]
fn an_error_in_a_second_file_is_shown_and_not_that_its_header_is_missing() {
    if !can_run("cpp") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("a.cpp", "#include \"b.h\"\nint main() { return one(); }"),
        ("b.h", "int one();"),
        ("b.cpp", "int one() { return unknown; }"),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let ran = run_in(folder.path(), "check reach a.cpp", "");
    assert!(ran.stdout.contains("b.cpp:1:") && ran.stdout.contains("unknown"), "{ran:?}");
}
