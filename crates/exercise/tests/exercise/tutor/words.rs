//! Errors in plain words, and statements as trees.

use gridplay_core::Locale;
use gridplay_exercise::{Exercise, Markup, Puzzle, Solution, Statement, Verdict};

#[test]
fn an_error_is_explained_at_its_innermost_line() {
    let solution = Solution::new(&Exercise::new(Puzzle::Dots), "main.py", "pass", None).unwrap();
    for (error, code) in [
        ("IndexError: list index out of range", Some("bad-index")),
        ("NameError: name 'sen' is not defined. Did you mean: 'seen'?", Some("unknown-name")),
        ("SyntaxError: invalid character '（' (U+FF08)", Some("foreign-character")),
        ("SyntaxError: 'break' outside loop", Some("misplaced")),
        ("TypeError: 'NoneType' object is not subscriptable", Some("uses-none")),
        (
            "TypeError: list indices must be integers or slices, not float",
            Some("needs-whole-number"),
        ),
        (
            "TypeError: list indices must be integers or slices, not tuple",
            Some("index-of-other-type"),
        ),
        ("AttributeError: 'set' object has no attribute 'append'", Some("missing-attribute")),
        ("ValueError: invalid literal for int() with base 10: '1 2'", Some("not-a-number")),
        ("TypeError: object of type 'int' has no len()", Some("has-no-length")),
        ("TypeError: int() argument must be a string, not 'list'", Some("converts-a-list")),
        ("TypeError: can't multiply sequence by non-int of type 'str'", Some("mixes-types")),
        ("TypeError: not all arguments converted during string formatting", Some("mixes-types")),
        ("ValueError: my own words", None),
        ("NameError", None),
    ] {
        let stderr = format!(
            "KeyError: printed\nTraceback (most recent call last):\n  File \"main.py\", line 9, in a\n    \
             b()\n  File \"main.py\", line 12, in b\n    c\n{error}\n"
        );
        let crash = solution.crash(Verdict::RuntimeError, &stderr);
        assert_eq!(crash.line, Some(12));
        assert_eq!(crash.explanation.map(|it| it.code()), code.map(|it| format!("python.{it}")));
        assert_eq!(solution.crash(Verdict::WrongAnswer, &stderr).line, None);
    }
}

fn html(parts: &[Markup]) -> String {
    let part = |part: &Markup| match part {
        Markup::Text(text) => text.replace('<', "&lt;"),
        Markup::Element { tag, children } => format!("<{tag}>{}</{tag}>", html(children)),
    };
    parts.iter().map(part).collect()
}

#[test]
fn a_statement_has_only_plain_elements() {
    let shown = |markdown: &str| {
        html(&Statement { title: String::new(), markdown: markdown.into() }.markup())
    };
    assert_eq!(
        shown("### A\n<b>[x](https://example.org)</b> $1 \\le a_{i} \\leq 10^9$\n\n- 甲，\n  乙"),
        "<h2>A</h2><p>&lt;b>x&lt;/b> <var>1 ≤ a<sub>i</sub> ≤ 10<sup>9</sup></var></p><ul><li>甲，乙</li></ul>"
    );
    for deep in [
        "> ".repeat(5000) + "x",
        format!("${}x{}$", "{".repeat(5000), "}".repeat(5000)),
        format!("${}x$", "\\frac".repeat(5000)),
    ] {
        assert!(shown(&deep).contains('x') && shown(&deep).matches('<').count() < 100);
    }
    let robot = Exercise::new(Puzzle::Reach).statement(Locale::En);
    assert!(
        html(&robot.markup()).contains("<h2>Input</h2><p>One line with three integers: <code>")
    );
}
