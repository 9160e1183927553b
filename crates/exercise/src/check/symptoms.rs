//! What compilers and runtimes say of a mistake.
//!
//! JavaScript has three engines, each with its own words: V8 in Node.js and Chrome, SpiderMonkey in
//! Firefox, and JavaScriptCore in Safari.

use crate::{Mistake, Puzzle};

const SYMPTOMS: &[(Mistake, &[&str])] = &[
    (
        Mistake::Python2,
        &[
            "name 'raw_input' is not defined",
            "name 'xrange' is not defined",
            "no attribute 'has_key'",
            "no attribute 'iteritems'",
            "no attribute 'maxint'",
            "No module named 'Queue'",
        ],
    ),
    (
        Mistake::DeepRecursion,
        &[
            "RecursionError",
            "StackOverflowError",
            "Maximum call stack size exceeded",
            "too much recursion",
            "stack overflow",
            "stack-overflow",
        ],
    ),
    (
        Mistake::FloatDivision,
        &[
            "'float' object cannot be interpreted as an integer",
            "must be integers or slices, not float",
        ],
    ),
    (
        Mistake::OpensFile,
        &["FileNotFoundError", "FileNotFoundException", "NoSuchFileException", "ENOENT"],
    ),
    (
        Mistake::MisreadsInput,
        &[
            "EOFError",
            "invalid literal for int()",
            "java.util.Scanner.throwFor",
            "No line found",
            "NumberFormatException",
        ],
    ),
    (
        Mistake::BadIndex,
        &[
            "index out of range",
            "IndexOutOfBoundsException",
            "out of bounds",
            "std::out_of_range",
            "properties of undefined (reading '",
            "properties of undefined (setting '",
            "undefined is not iterable",
            // SpiderMonkey's words are common ones, so they count only before a JavaScript stack.
            " is undefined\n    at ",
            "undefined is not an object (evaluating '",
            "buffer-overflow",
            "buffer-underflow",
            "stack smashing detected",
        ],
    ),
];

/// What runtimes print when a program reads past the end of its input.
const END_OF_INPUT: &[&str] =
    &["EOFError", "NoSuchElementException", "not enough values to unpack"];

/// What runtimes say when they run out of memory or stack, or refuse a size.
const EXHAUSTION: &[&str] = &[
    "MemoryError",
    "bad_alloc",
    "length_error",
    "index-sized integer",
    "RecursionError",
    "StackOverflowError",
    // V8
    "Invalid string length",
    "Invalid array length",
    "Invalid typed array length",
    "Array buffer allocation failed",
    "Maximum BigInt size exceeded",
    // SpiderMonkey
    "out of memory",
    "allocation size overflow",
    "maximum string size",
    "invalid array length",
    "BigInt is too large",
    // JavaScriptCore
    "Out of memory",
    "of safe magnitude",
    "length too large",
];

/// What JavaScript's engines, and Python within them, say when the engine's stack is full. The
/// arguments of one call can fill it too, as in `Math.max(...values)`.
const FULL_STACK: &[&str] = &[
    "call stack size exceeded",
    "too much recursion",
    "too many function arguments",
    "too many arguments provided for a function call",
    "Stack overflow (used",
];

/// Whether `stderr` says that a JavaScript engine's stack is full. A browser's stack is much smaller
/// than the command's, so there a right program may say this too.
pub fn has_filled_stack(stderr: &str) -> bool {
    FULL_STACK.iter().any(|sign| stderr.contains(sign))
}

pub(super) fn has_run_out_of_room(stderr: &str) -> bool {
    has_filled_stack(stderr) || EXHAUSTION.iter().any(|sign| stderr.contains(sign))
}

pub(super) fn has_read_past_end(stderr: &str) -> bool {
    END_OF_INPUT.iter().any(|sign| stderr.contains(sign))
}

/// The mistake that `stderr` speaks of.
pub(super) fn symptom(stderr: &str, puzzle: Option<Puzzle>) -> Option<Mistake> {
    let found = SYMPTOMS.iter().find(|(_, signs)| signs.iter().any(|sign| stderr.contains(sign)));
    let mistake = found?.0.clone();
    (mistake != Mistake::FloatDivision || puzzle == Some(Puzzle::Reach)).then_some(mistake)
}
