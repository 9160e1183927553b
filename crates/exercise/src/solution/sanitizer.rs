//! Builds of C and C++ with the compiler's run-time checks, and what their reports mean.

use crate::build::Build;
use crate::{Exercise, Mistake};

/// The flags of the build that is judged, which these builds replace.
pub(super) const PLAIN_FLAGS: [&str; 2] = ["-O2", "-w"];
/// Without optimization, no access is removed for being useless.
const FLAGS: &str = "-O0 -g -Wreturn-type -Wuninitialized -Wno-unused-result";
const SANITIZERS: &str = "-fsanitize=address,bounds -fno-sanitize-recover=all";
/// The thorough checks of containers make a binary search take linear time, which only the small
/// inputs of the puzzles allow.
const THOROUGH_CONTAINERS: &str = "-D_GLIBCXX_DEBUG";
const QUICK_CONTAINERS: &str = "-D_GLIBCXX_ASSERTIONS";
/// Judges forgive a leak, and `delete` in place of `delete[]`.
const OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
    allocator_may_return_null=1:handle_abort=1:allow_addr2line=1:max_malloc_fill_size=16777216";
/// An endless recursion is reported sooner on a small stack.
const MAX_STACK: u64 = 64 << 20;
const FRAMES_SHOWN: usize = 4;

/// The reports that make a program wrong, whatever it printed.
const FAULTS: &[(&str, Mistake)] = &[
    ("-buffer-overflow", Mistake::BadIndex),
    ("-buffer-underflow", Mistake::BadIndex),
    ("out of bounds for type", Mistake::BadIndex),
    ("attempt to subscript container with out-of-bounds index", Mistake::BadIndex),
    ("attempt to access an element in an empty container", Mistake::BadIndex),
    ("Assertion '__n < this->size()' failed", Mistake::BadIndex),
    ("Assertion '__pos <= size()' failed", Mistake::BadIndex),
    ("Assertion '!this->empty()' failed", Mistake::BadIndex),
    ("Assertion '!empty()' failed", Mistake::BadIndex),
    ("heap-use-after-free", Mistake::FreedMemory),
];

/// What a variable holds before the program gives it a value.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Fill {
    Pattern,
    Zero,
}

/// The checks that a compiler may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Checks {
    All,
    /// GCC before 12 cannot fill local variables.
    SanitizersOnly,
    /// MinGW has no sanitizers, though it can check its containers.
    FillOnly,
    WarningsOnly,
}

impl Checks {
    pub(crate) const BEST_FIRST: [Self; 4] =
        [Self::All, Self::SanitizersOnly, Self::FillOnly, Self::WarningsOnly];

    pub(crate) fn has_sanitizers(self) -> bool {
        matches!(self, Self::All | Self::SanitizersOnly)
    }
}

impl Build {
    /// The same program with `checks`. Its reports name no lines, since finding those is slow.
    pub(crate) fn sanitized(&self, checks: Checks, fill: Fill, exercise: &Exercise) -> Self {
        let (word, byte) = match fill {
            Fill::Pattern => ("pattern", 0xBE),
            Fill::Zero => ("zero", 0),
        };
        let mut flags = FLAGS.to_owned();
        if self.files[0].name.ends_with(".c") {
            // Without optimization, an `inline` function of C99 is not linked.
            flags += " -fgnu89-inline";
        }
        let is_puzzle = exercise.puzzle.is_some();
        let containers = if is_puzzle { THOROUGH_CONTAINERS } else { QUICK_CONTAINERS };
        if checks.has_sanitizers() {
            flags += &format!(" {SANITIZERS} {containers}");
        } else if cfg!(windows) {
            flags += &format!(" {containers}");
        }
        if matches!(checks, Checks::All | Checks::FillOnly) {
            flags += &format!(" -ftrivial-auto-var-init={word}");
        }
        let mut build = self.clone();
        build.name += &format!("-{checks:?}-{fill:?}");
        build.stack = build.stack.min(MAX_STACK);
        build.compile.args.retain(|arg| !PLAIN_FLAGS.contains(&arg.as_str()));
        build.compile.args.extend(flags.split(' ').map(str::to_owned));
        build
            .run
            .env
            .push(("ASAN_OPTIONS", format!("{OPTIONS}:malloc_fill_byte={byte}:symbolize=0")));
        build
    }

    /// The same sanitized program, with lines in its reports.
    pub(crate) fn symbolized(&self) -> Self {
        let mut build = self.clone();
        for (_, value) in &mut build.run.env {
            *value = value.replace("symbolize=0", "symbolize=1");
        }
        build
    }
}

/// The misuse of memory that `stderr` reports.
pub(crate) fn fault(stderr: &str) -> Option<Mistake> {
    FAULTS.iter().find(|(sign, _)| stderr.contains(sign)).map(|(_, mistake)| mistake.clone())
}

/// What a report says happened, and the innermost calls for which `is_own` holds. Addresses are
/// left out, since they differ from run to run.
pub(crate) fn summary(stderr: &str, is_own: impl Fn(&str) -> bool) -> String {
    let mut lines = stderr.lines().skip_while(|line| fault(line).is_none());
    let headline = lines.next().unwrap_or_default();
    let headline = headline.rsplit("ERROR: ").next().unwrap_or_default();
    let headline = headline.find("Assertion '").map_or(headline, |at| &headline[at..]);
    let headline = headline.split(" on address").next().unwrap_or_default();
    let headline = headline.trim_end_matches(", but ");
    let frames = lines.skip_while(|line| !is_frame(line)).take_while(|line| is_frame(line));
    let frames = frames.filter(|line| is_own(line)).filter_map(|line| line.split_once(" in "));
    let frames = frames.take(FRAMES_SHOWN).map(|(_, call)| {
        let function = call.split(['(', ' ']).next().unwrap_or_default();
        let place = call.rsplit_once(") ").or_else(|| call.split_once(' ')).unwrap_or_default().1;
        format!("    in {function} at {place}\n")
    });
    format!("{headline}\n{}", frames.collect::<String>())
}

fn is_frame(line: &str) -> bool {
    line.trim_start().starts_with('#')
}
