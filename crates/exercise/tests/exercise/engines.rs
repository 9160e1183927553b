//! What JavaScript's engines say. Each row has the words of Node.js 20, Firefox 153 and
//! WebKitGTK 2.50 for one mistake.

use gridplay_exercise::{Check, Ending, Exercise, Mistake, Puzzle, Run, has_filled_stack};

use crate::machine::drive;

const ENDLESS_RECURSION: [&str; 3] = [
    "RangeError: Maximum call stack size exceeded",
    "InternalError: too much recursion",
    "RangeError: Maximum call stack size exceeded.",
];
const TOO_MANY_ARGUMENTS: [&str; 3] = [
    "RangeError: Maximum call stack size exceeded",
    "RangeError: too many function arguments",
    "RangeError: Maximum call stack size exceeded.",
];
const TOO_MANY_APPLIED: [&str; 3] = [
    "RangeError: Maximum call stack size exceeded",
    "RangeError: too many arguments provided for a function call",
    "RangeError: Maximum call stack size exceeded.",
];
const READS_MISSING_ROW: [&str; 3] = [
    "TypeError: Cannot read properties of undefined (reading '0')",
    "TypeError: can't access property 0, g[y] is undefined",
    "TypeError: undefined is not an object (evaluating 'g[y][0]')",
];
const WRITES_MISSING_ROW: [&str; 3] = [
    "TypeError: Cannot set properties of undefined (setting '0')",
    "TypeError: can't access property 0, g[y] is undefined",
    "TypeError: undefined is not an object (evaluating 'g[y][0]=1')",
];
const UNPACKS_MISSING_ROW: [&str; 3] = [
    "TypeError: undefined is not iterable (cannot read property Symbol(Symbol.iterator))",
    "TypeError: can't access property Symbol.iterator, g[y] is undefined",
    "TypeError: undefined is not an object (evaluating 'g[y]')",
];
const READS_NULL: [&str; 3] = [
    "TypeError: Cannot read properties of null (reading 'next')",
    "TypeError: can't access property \"next\", a is null",
    "TypeError: null is not an object (evaluating 'a.next')",
];
const UNKNOWN_NAME: [&str; 3] = [
    "ReferenceError: zork is not defined",
    "ReferenceError: zork is not defined",
    "ReferenceError: Can't find variable: zork",
];
const UNKNOWN_METHOD: [&str; 3] = [
    "TypeError: a.f is not a function",
    "TypeError: a.f is not a function",
    "TypeError: a.f is not a function. (In 'a.f()', 'a.f' is undefined)",
];

fn crash(words: &str) -> Run {
    Run::new(Ending::Exited(1), "", format!("{words}\n    at f (main.js:2:7)\n"))
}

#[test]
fn a_mistake_has_the_same_hint_in_every_engine() {
    let suite = Exercise::new(Puzzle::Dots).suite(100, 1).unwrap();
    for (row, mistake) in [
        (ENDLESS_RECURSION, Some(Mistake::DeepRecursion)),
        (READS_MISSING_ROW, Some(Mistake::BadIndex)),
        (WRITES_MISSING_ROW, Some(Mistake::BadIndex)),
        (UNPACKS_MISSING_ROW, Some(Mistake::BadIndex)),
        (READS_NULL, None),
        (UNKNOWN_NAME, None),
        (UNKNOWN_METHOD, None),
    ] {
        for words in row {
            let report = drive(Check::new(&suite, None), |_, _| crash(words));
            assert_eq!(report.fault.unwrap().mistake, mistake, "{words}");
        }
    }
}

#[test]
fn spidermonkeys_words_mean_nothing_in_another_language() {
    let suite = Exercise::new(Puzzle::Dots).suite(100, 1).unwrap();
    let run = Run::new(Ending::Exited(1), "", "ValueError: the slope is undefined\n");
    let report = drive(Check::new(&suite, None), |_, _| run.clone());
    assert_eq!(report.fault.unwrap().mistake, None);
}

#[test]
fn a_full_stack_is_known_in_every_engine() {
    for words in [ENDLESS_RECURSION, TOO_MANY_ARGUMENTS, TOO_MANY_APPLIED].concat() {
        assert!(has_filled_stack(words), "{words}");
    }
    assert!(![READS_MISSING_ROW, UNKNOWN_NAME].concat().into_iter().any(has_filled_stack));
}

#[test]
#[cfg(feature = "source")]
fn a_reference_that_runs_out_of_room_lowers_the_bounds_in_every_engine() {
    use crate::described::{description, prepare, read, rows};

    let long_text = [
        "RangeError: Invalid string length",
        "InternalError: allocation size overflow",
        "RangeError: Out of memory",
    ];
    let long_array = [
        "RangeError: Invalid array length",
        "RangeError: invalid array length",
        "RangeError: Array length must be a positive integer of safe magnitude.",
    ];
    let long_typed_array = [
        "RangeError: Invalid typed array length: 1099511627776",
        "RangeError: invalid array length",
        "RangeError: length too large",
    ];
    let long_number = [
        "RangeError: Maximum BigInt size exceeded",
        "RangeError: BigInt is too large to allocate",
        "RangeError: Out of memory: BigInt generated from this operation is too big",
    ];
    let exercise = read(&description("n", "1 <= n <= 10^18")).unwrap();
    let all = [ENDLESS_RECURSION, long_text, long_array, long_typed_array, long_number];
    for words in all.concat() {
        let reference = |text: &str| match rows(text)[0][0] {
            ..1_000_000 => Run::printing(text),
            _ => crash(words),
        };
        let suite = prepare(&exercise, 1, reference).unwrap();
        assert_eq!(suite.notes[0].code(), "helper.numbers-kept-below", "{words}");
    }
}
