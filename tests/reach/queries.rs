use gridplay::reach::parse_number;

use crate::support::run;

#[test]
fn queries_in_any_style_give_the_same_answer() {
    for text in [
        "3 2 30",
        "3,2,30\r\n",
        "3\n2\n\n30",
        "m = 2, n = 30, k = 3",
        "输入：m = 2，n = ３０，k = 3",
        "cols=3e1\nrows: 2\nk=+3",
        "k=3 2 30",
    ] {
        assert_eq!(run("reach count", text).success(), "7\n", "{text:?}");
    }
    assert_eq!(run("reach count --order rows,cols,k", "2 30 3\n5 -1 9").success(), "7\n0\n");
}

#[test]
fn bad_queries_are_refused_before_any_answer() {
    for (text, words) in [
        ("", "empty"),
        ("1 2 3\n1 2", "line 2, column 1: this query has only two numbers"),
        ("1 2 3 4", "more than three"),
        ("1\n2\n", "line 1, column 1: `1` starts a query that is incomplete"),
        ("1\n1 2 3\n", "incomplete"),
        ("1 2.5 3", "`2.5` is not a whole number"),
        ("5 1,200", "thousands separator"),
        ("k=1 k=2 n=3", "second value for k"),
        ("x=1 m=2 n=3", "`x` is not a name"),
        ("1 2 1e999999999", "over the limit of 2000 digits"),
    ] {
        run("reach count", text).refused(words);
    }
    run("reach count --order k,k,rows", "").refused("once each");
}

#[test]
fn exponents_must_leave_a_whole_number() {
    for (text, value) in [("1E+2", 100), ("-1.25e2", -125), ("500e-2", 5), ("0e99999999999", 0)] {
        assert_eq!(parse_number(text), Ok(value.into()));
    }
    for text in ["1e-1", "1.25e1", "1.000", "e5", "1e", "--1", "0x10", ""] {
        assert!(parse_number(text).is_err(), "{text}");
    }
}
