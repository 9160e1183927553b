//! What came of a check or of one run, with its pictures.

use bridge::{At, Said, said};
use gridplay::Message;
use gridplay::exercise::{self, Crash, Exercise, Solution, Verdict};
use gridplay::match3::Board;
use serde::Serialize;
use tsify::Tsify;

use crate::explain::Explanation;
use crate::lesson::Puzzle;
use crate::picture::Picture;

/// How many characters of an output are shown.
const SHOWN: usize = 6000;

#[derive(Serialize, Tsify)]
pub struct Report {
    #[tsify(type = "string")]
    verdict: Verdict,
    /// The verdict in words.
    name: Said,
    /// There is none if the cases are ready ones.
    seed: Option<String>,
    cases: usize,
    /// How the code was read and called.
    notes: Vec<Said>,
    /// A mistake that does not count here, but would on LeetCode.
    warning: Option<Said>,
    fault: Option<Details>,
}

#[derive(Serialize, Tsify)]
pub struct Tried {
    /// There is none if the program ended well, and the right answer is not known.
    #[tsify(type = "string | undefined")]
    verdict: Option<Verdict>,
    name: Option<Said>,
    notes: Vec<Said>,
    details: Details,
}

/// One run of the program.
#[derive(Serialize, Tsify)]
pub struct Details {
    input: Option<Shown>,
    expected: Option<Shown>,
    got: Option<Shown>,
    /// Where the two outputs first differ.
    difference: Option<At>,
    call: Option<String>,
    stderr: String,
    /// The known mistake that the program acts like, with advice.
    hint: Option<Said>,
    /// What went wrong, in a sentence.
    reason: Option<Said>,
    /// The line of the source at fault.
    line: Option<usize>,
    /// What the interpreter's error means.
    explanation: Option<Said>,
}

#[derive(Serialize, Tsify)]
pub struct Shown {
    text: String,
    picture: Option<Picture>,
}

impl Report {
    pub fn new(
        puzzle: Option<Puzzle>,
        exercise: &Exercise,
        solution: &Solution,
        report: &exercise::Report,
    ) -> Self {
        let fault = report.fault.as_ref().map(|fault| {
            let texts = [&fault.input, &fault.expected, &fault.got].map(Option::as_deref);
            let details =
                Details::new(puzzle, texts, &solution.crash(report.verdict, &fault.stderr));
            Details {
                difference: fault.difference.as_ref().map(|it| it.at.into()),
                call: fault.call.as_deref().map(abridged),
                stderr: fault.stderr.clone(),
                hint: fault.hint.as_ref().map(Said::from),
                reason: Some(Said::from(&fault.reason)),
                line: details.line.or(fault.line),
                ..details
            }
        });
        let is_drawn = puzzle.is_some() || exercise.has_programs();
        Self {
            verdict: report.verdict,
            name: Message::from(report.verdict).into(),
            seed: is_drawn.then(|| report.seed.to_string()),
            cases: report.cases,
            notes: report.calling.iter().chain(&report.notes).map(Said::from).collect(),
            warning: report.warning.as_ref().map(Said::from),
            fault,
        }
    }
}

impl Tried {
    pub fn new(puzzle: Option<Puzzle>, tried: &exercise::Tried) -> Self {
        let input = tried.got.as_ref().map(|_| &*tried.input);
        let texts = [input, tried.expected.as_deref(), tried.got.as_deref()];
        Self {
            verdict: tried.verdict,
            name: tried.verdict.map(|it| Message::from(it).into()),
            notes: said(&tried.notes),
            details: Details {
                difference: tried.difference.as_ref().map(|it| it.at.into()),
                call: tried.call.as_deref().map(abridged),
                stderr: tried.stderr.clone(),
                reason: tried.reason.as_ref().map(Said::from),
                ..Details::new(puzzle, texts, &tried.crash)
            },
        }
    }
}

impl Details {
    fn new(
        puzzle: Option<Puzzle>,
        [input, expected, got]: [Option<&str>; 3],
        crash: &Crash,
    ) -> Self {
        let (difference, call, stderr, hint, reason) = Default::default();
        Self {
            input: input.map(|text| Shown {
                text: text.to_owned(),
                picture: puzzle.and_then(|puzzle| input_picture(puzzle, text)),
            }),
            expected: expected.map(|text| output(puzzle, text, got)),
            got: got.map(|text| output(puzzle, text, expected)),
            difference,
            call,
            stderr,
            hint,
            reason,
            line: crash.line,
            explanation: crash.explanation.as_ref().map(Said::from),
        }
    }
}

fn abridged(text: &str) -> String {
    text.char_indices()
        .nth(SHOWN)
        .map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}

/// The first scene, but for the robot the last, which tells reachable cells from cut-off ones.
fn input_picture(puzzle: Puzzle, input: &str) -> Option<Picture> {
    let mut scenes = Explanation::new(puzzle, input).ok()?.scenes.into_iter();
    let scene = if matches!(puzzle, Puzzle::Reach) { scenes.next_back() } else { scenes.next() };
    Some(scene?.picture)
}

/// Two boards are drawn if they are the same but for some tiles. Other faults show best in text.
fn output(puzzle: Option<Puzzle>, text: &str, other: Option<&str>) -> Shown {
    let picture = || {
        let (board, other) = (plain_board(text)?, plain_board(other?)?);
        let is_alike = (board.rows(), board.cols()) == (other.rows(), other.cols());
        Picture::board(&board, &other).filter(|_| is_alike && board != other)
    };
    let is_board = matches!(puzzle, Some(Puzzle::Match | Puzzle::Cascade));
    Shown { text: abridged(text), picture: is_board.then(picture).flatten() }
}

/// Numbers alone: the board's parser would forgive a header or a prompt, and so hide it.
fn plain_board(text: &str) -> Option<Board> {
    let row = |line: &str| line.split_whitespace().map(|word| word.parse().ok()).collect();
    Board::from_rows(&text.trim_end().lines().map(row).collect::<Option<Vec<Vec<u16>>>>()?).ok()
}
