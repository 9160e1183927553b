//! What a function's driver prints.
//!
//! A driver reads any number of cases from standard input, with one argument in JSON on each line.
//! It prints [`END`] once the learner's
//! file is loaded. Then for each case it calls the function, and prints [`RETURNED`], the result in
//! JSON and [`END`]. All other output is the learner's own debugging.

use std::ops::Range;

use crate::{Run, Signature};

const RETURNED: &str = "--- returned ---";
const END: &str = "--- end ---";

/// The result of each call that came to its end.
pub(crate) fn results(stdout: &str) -> impl Iterator<Item = &str> {
    let calls = stdout.split_inclusive(END).skip(1);
    calls.map_while(|call| Some(call.strip_suffix(END)?.rsplit_once(RETURNED)?.1.trim_start()))
}

/// Where in `stdout` the first call's own printing stands.
pub(crate) fn printed(stdout: &str) -> Range<usize> {
    let start = stdout.find(END).map_or(stdout.len(), |at| at + END.len());
    let start = start + usize::from(stdout[start..].starts_with('\n'));
    start..stdout[start..].find(RETURNED).map_or(stdout.len(), |at| start + at)
}

/// The run of one call as the learner would have it: the result is the output, and what the
/// function printed goes with standard error.
pub(crate) fn single(Run { ending, stdout, stderr }: Run, signature: &Signature) -> Run {
    let after_loading = stdout.split_once(END).map_or(&*stdout, |(_, rest)| rest);
    let (before, after) = match after_loading.split_once(RETURNED) {
        // C++ may hold back what it printed until the program ends.
        Some((before, rest)) => (before, rest.split_once(END).map_or("", |(_, after)| after)),
        None => (after_loading, ""),
    };
    let printed = [before, after].into_iter().flat_map(|it| it.trim_matches(['\r', '\n']).lines());
    let printed = printed.map(|line| format!("{line}\n")).chain([stderr]);
    let output = signature.output(results(&stdout).next().unwrap_or_default());
    Run::new(ending, output, printed.collect::<String>())
}
