//! The result of a check.

use gridplay_core::Message;
use gridplay_core::message::coded;
use serde::{Serialize, Serializer};

use super::mistake::Hint;
use super::run::Trial;
use super::{
    Case, Difference, Ending, Exercise, Language, Limits, Mistake, Run, Suite, Verdict, words,
};

/// How many characters are kept of an output that had no end, and of standard error.
const KEPT_CHARS: usize = 4096;

/// The result of a [`Check`](super::Check). Serialized, it is the object of `check --json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The verdict of the first case that failed, if one did.
    pub verdict: Verdict,
    /// The name of the exercise.
    pub puzzle: String,
    /// The seed of the cases. It is serialized as a string.
    #[serde(serialize_with = "as_text")]
    pub seed: u64,
    /// How many cases there were.
    pub cases: usize,
    /// How many passed: before the first failure, or in all when grading.
    pub passed: usize,
    /// How the function was called, where one was checked.
    #[serde(flatten, serialize_with = "coded::calling", skip_serializing_if = "Option::is_none")]
    pub calling: Option<Message>,
    /// What else was made of the source file, such as what it was cleaned of.
    #[serde(flatten, serialize_with = "coded::notes", skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Message>,
    /// A fault that does not count here but would on some judge.
    #[serde(flatten, serialize_with = "coded::warning", skip_serializing_if = "Option::is_none")]
    pub warning: Option<Message>,
    /// What went wrong. Its fields are serialized beside these.
    #[serde(flatten)]
    pub fault: Option<Fault>,
}

/// Why a program was not accepted. A compile error has no input and no outputs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fault {
    /// The smallest input that was seen to fail.
    pub input: Option<String>,
    /// The right output for it.
    pub expected: Option<String>,
    /// The program's output, or what its function returned.
    pub got: Option<String>,
    /// The end of standard error, or the start of the compiler's words.
    pub stderr: String,
    /// What happened, in a sentence.
    #[serde(flatten, serialize_with = "coded::reason")]
    pub reason: Message,
    /// `mistake` and `line` in a sentence, with advice.
    #[serde(flatten, serialize_with = "coded::hint")]
    pub hint: Option<Message>,
    /// A command that shows the failure again. Only a front can tell it.
    pub replay: Option<String>,
    /// The known mistake that the program acts like.
    pub mistake: Option<Mistake>,
    /// The line of the source where `mistake` shows, if `stderr` does not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The call that fails, where a function was checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub call: Option<String>,
    /// When grading: how many cases were given up, after several timeouts in a row.
    #[serde(skip)]
    pub untried: usize,
    /// When grading: the indices of the suite's cases that did not pass.
    #[serde(skip)]
    pub failed: Vec<usize>,
    /// Where `got` first differs from `expected`.
    #[serde(skip)]
    pub difference: Option<Difference>,
    /// The index of the suite's case that `input` comes from, and how far that was shrunk.
    #[serde(skip)]
    pub origin: Option<(usize, Shrinking)>,
}

/// How far a failing case was shrunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shrinking {
    /// No smaller variant of it fails.
    Needless,
    /// Until no smaller variant failed.
    Finished,
    /// Until the budget ran out.
    Unfinished,
}

impl Report {
    pub(super) fn accepting(suite: &Suite) -> Self {
        let (puzzle, seed, cases) =
            (suite.exercise.name().to_owned(), suite.seed, suite.cases.len());
        let (calling, notes, warning, fault) = Default::default();
        Self {
            verdict: Verdict::Accepted,
            puzzle,
            seed,
            cases,
            passed: cases,
            calling,
            notes,
            warning,
            fault,
        }
    }
}

impl Fault {
    fn new(reason: Message, stderr: String) -> Self {
        let (input, expected, got, hint, replay, mistake) = Default::default();
        let (line, call, untried, difference, origin) = Default::default();
        Self {
            input,
            expected,
            got,
            stderr,
            reason,
            hint,
            replay,
            mistake,
            line,
            call,
            untried,
            failed: Vec::new(),
            difference,
            origin,
        }
    }

    pub(super) fn of_compiler(Run { ending, stderr, .. }: Run) -> Self {
        let reason = match ending {
            Ending::Exited(_) => words::does_not_compile(),
            ending => ending.reason(words::the_compiler(), Limits::COMPILER),
        };
        Self::new(reason, stderr.chars().take(KEPT_CHARS).collect())
    }

    pub(super) fn of_trial(case: &Case, trial: Trial, limits: Limits) -> Self {
        let Trial { verdict, difference, remark, run: Run { ending, stdout, stderr } } = trial;
        let reason = match difference.filter(|_| verdict == Verdict::WrongAnswer) {
            Some(Difference { at, expected, got }) => {
                let got = match expected.zip(got) {
                    Some((expected, got)) if is_in_gbk(expected, got) => words::in_gbk(expected),
                    _ => describe(got),
                };
                words::differs(at.row + 1, at.col + 1, describe(expected), got)
            }
            None => ending.reason(words::the_program(), limits),
        };
        let reason = remark.unwrap_or(reason);
        let kept = if verdict == Verdict::OutputLimit { KEPT_CHARS } else { usize::MAX };
        let skipped = stderr.chars().count().saturating_sub(KEPT_CHARS);
        Self {
            input: Some(case.input().to_owned()),
            expected: Some(case.expected().to_owned()),
            got: Some(stdout.chars().take(kept).collect()),
            difference,
            ..Self::new(reason, stderr.chars().skip(skipped).collect())
        }
    }

    pub(super) fn with_hint(
        self,
        hint: Option<Hint>,
        exercise: &Exercise,
        language: Option<Language>,
    ) -> Self {
        let Some(hint) = hint else {
            return self;
        };
        Self {
            hint: Some(hint.message(exercise, language)),
            mistake: Some(hint.mistake),
            line: hint.line,
            ..self
        }
    }
}

/// Whether the bytes of `got` are those that `expected` has in GBK. A few are valid UTF-8 by chance:
/// 元 reads as Ԫ.
fn is_in_gbk(expected: char, got: char) -> bool {
    *encoding_rs::GBK.encode(&expected.to_string()).0 == *got.to_string().as_bytes()
}

fn describe(symbol: Option<char>) -> Message {
    match symbol {
        None => words::end_of_output(),
        Some('\n') => words::end_of_line(),
        Some(' ') => words::space(),
        Some(char::REPLACEMENT_CHARACTER) => words::not_utf8(),
        Some('\u{FEFF}') => words::byte_order_mark(),
        Some(symbol) if symbol.is_ascii() => words::character(symbol),
        Some(symbol) => words::unicode_character(symbol, format!("{:04X}", u32::from(symbol))),
    }
}

pub(super) fn as_text<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(seed)
}
