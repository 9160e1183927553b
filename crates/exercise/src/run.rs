//! What came of running a program once.

use gridplay_core::Message;
use gridplay_core::text::quoted;
use serde::Deserialize;

use super::{Case, Comparison, Difference, Limits, Verdict, words};

const ACCESS_VIOLATION: u32 = 0xC000_0005;
const STACK_OVERFLOW: u32 = 0xC000_00FD;

/// What came of running a program or its compiler once.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// What it printed, with U+FFFD for bytes that are not UTF-8.
    pub stdout: String,
    /// What it wrote to standard error, or at least the last 64 KiB of that.
    pub stderr: String,
}

impl Run {
    /// A run that ended so, after writing this.
    pub fn new(ending: Ending, stdout: impl Into<String>, stderr: impl Into<String>) -> Self {
        Self { ending, stdout: stdout.into(), stderr: stderr.into() }
    }

    /// A run that ended well, with this output.
    pub fn printing(stdout: impl Into<String>) -> Self {
        Self::new(Ending::Exited(0), stdout, "")
    }
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// By itself, with this status.
    Exited(i32),
    /// By this signal, such as `signal 11 (SIGSEGV)`.
    Killed(String),
    /// By a fault to which Windows gives this code, such as `0xC000_0005` for an access violation.
    Crashed(u32),
    /// By an exception, where a front calls a function itself and so sees no exit status.
    Raised,
    /// It used more CPU time than [`Limits::time`].
    TooSlow,
    /// It was still running after [`Limits::wall_time`].
    Stalled,
    /// It held more than [`Limits::memory`].
    TooLarge,
    /// It wrote more than this many bytes to standard output.
    FloodedOutput(usize),
    /// It wrote more than this many bytes to standard error.
    FloodedErrors(usize),
    /// It wrote this many bytes to files, which is all that it may, or it made too many.
    FloodedFiles(u64),
    /// It started more than this many processes and threads at once.
    TooManyProcesses(usize),
}

impl Ending {
    /// The verdict that it brings, or `None` if that depends on the output.
    pub(super) fn verdict(&self) -> Option<Verdict> {
        match self {
            Self::Exited(0) => None,
            Self::Exited(_)
            | Self::Killed(_)
            | Self::Crashed(_)
            | Self::Raised
            | Self::TooManyProcesses(_) => Some(Verdict::RuntimeError),
            Self::TooSlow | Self::Stalled => Some(Verdict::TimeLimit),
            Self::TooLarge => Some(Verdict::MemoryLimit),
            Self::FloodedOutput(_) | Self::FloodedErrors(_) | Self::FloodedFiles(_) => {
                Some(Verdict::OutputLimit)
            }
        }
    }

    /// Whether the program came to its end by itself or by a crash, and broke no limit.
    pub(super) fn is_within_limits(&self) -> bool {
        matches!(self, Self::Exited(_) | Self::Killed(_) | Self::Crashed(_) | Self::Raised)
    }

    /// Whether the system stopped it for touching memory that is not its own.
    pub(super) fn is_memory_fault(&self) -> bool {
        const SEGV_IN_A_SHELL: i32 = 139;
        match self {
            Self::Killed(cause) => cause.contains("SIGSEGV") || cause.contains("SIGBUS"),
            ending => {
                matches!(ending, Self::Exited(SEGV_IN_A_SHELL) | Self::Crashed(ACCESS_VIOLATION))
            }
        }
    }

    /// Only Windows tells this apart from other faults.
    pub(super) fn is_stack_overflow(&self) -> bool {
        *self == Self::Crashed(STACK_OVERFLOW)
    }

    /// The sentence that says how `who`, the program or the compiler, ended under `limits`.
    pub(super) fn reason(&self, who: Message, limits: Limits) -> Message {
        match *self {
            Self::Exited(status) => words::exited(who, status),
            Self::Killed(ref signal) => words::killed(who, signal.trim_start_matches("signal ")),
            Self::Crashed(code) => words::crashed(who, crash_cause(code), format!("{code:#X}")),
            Self::Raised => words::raised(),
            Self::TooSlow => words::too_slow(who, limits.time.as_secs_f64().to_string()),
            Self::Stalled => words::stalled(who, limits.wall_time().as_secs_f64().to_string()),
            Self::TooLarge => words::too_large(who, limits.memory >> 20),
            Self::FloodedOutput(most) => words::flooded_output(who, most >> 20),
            Self::FloodedErrors(most) => words::flooded_errors(who, most >> 20),
            Self::FloodedFiles(most) => words::flooded_files(who, most >> 20),
            Self::TooManyProcesses(most) => words::too_many_processes(who, most),
        }
    }
}

/// What Windows means by `code`.
fn crash_cause(code: u32) -> Message {
    match code {
        ACCESS_VIOLATION => words::access_violation(),
        STACK_OVERFLOW => words::stack_overflow(),
        0xC000_008E | 0xC000_0094 => words::division_by_zero(),
        0xC000_001D => words::illegal_instruction(),
        0xC000_0374 => words::damaged_heap(),
        0xC000_0409 => words::aborted(),
        0xC000_007B | 0xC000_0135 | 0xC000_0139 => words::missing_dll(),
        _ => words::other_fault(),
    }
}

/// A run with its verdict.
#[derive(Clone)]
pub(super) struct Trial {
    pub(super) verdict: Verdict,
    pub(super) difference: Option<Difference>,
    /// Why the output is wrong, where that is not its first character that differs.
    pub(super) remark: Option<Message>,
    pub(super) run: Run,
}

impl Trial {
    pub(super) fn new(comparison: Comparison, case: &Case, run: Run) -> Self {
        let difference = comparison.difference(case.expected(), &run.stdout);
        let of_output = if difference.is_some() { Verdict::WrongAnswer } else { Verdict::Accepted };
        let verdict = run.ending.verdict().unwrap_or(of_output);
        let remark = match comparison {
            _ if verdict != Verdict::WrongAnswer => None,
            Comparison::Words(leeway) | Comparison::Json(leeway) if leeway.is_unordered() => {
                Some(words::differs_in_any_order())
            }
            Comparison::Words(leeway) => {
                let word = |it: Option<&str>| {
                    it.map_or_else(words::end_of_output, |it| words::word(quoted(it)))
                };
                let mismatch = leeway.mismatch(case.expected(), &run.stdout);
                mismatch
                    .map(|(index, due, got)| words::word_differs(index + 1, word(due), word(got)))
            }
            _ => None,
        };
        Self { verdict, difference: difference.filter(|_| remark.is_none()), remark, run }
    }

    /// The trial of a run whose right output is not known.
    pub(super) fn unjudged(run: Run) -> Self {
        let verdict = run.ending.verdict().unwrap_or(Verdict::NotJudged);
        Self { verdict, difference: None, remark: None, run }
    }

    pub(super) fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// What the program printed, if it ended well.
    pub(super) fn output(&self) -> Option<&str> {
        self.run.ending.verdict().is_none().then_some(&self.run.stdout)
    }
}
