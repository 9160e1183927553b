//! `gridplay match cascade`

use std::io::Write;

use gridplay::match3::Board;
use serde::Serialize;

use crate::console::{Failure, Format, Input, Outcome, Output, Progress};

/// Let tiles fall and clear runs until nothing changes, with no refill
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  echo '[[2,3,4],[1,1,1],[5,3,2],[2,3,4]]' | gridplay match cascade --steps"
)]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
    /// Show the board after each fall and each clearing, with an empty line between
    #[arg(long)]
    steps: bool,
    /// Give up after looking at this many cells: the board's size for each stage
    #[arg(long, value_name = "CELLS", default_value_t = 4_000_000_000)]
    budget: u64,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Json<'a> {
    board: Vec<&'a [u16]>,
    /// All tiles cleared so far.
    cleared: usize,
    stages: u64,
}

impl Args {
    pub(super) fn run(self, out: &mut Output) -> Outcome {
        let mut board = super::read_board(&self.input)?;
        let most_stages = self.budget / (board.rows() * board.cols()) as u64;
        let progress = (!self.steps).then(|| Progress::new("cascading", None));
        let (mut cleared, mut stages, mut shown) = (0, 0, false);
        let mut show = |board: &Board, cleared: usize, stages: u64| {
            if self.format.json {
                return out.json(&Json { board: board.to_rows(), cleared, stages });
            }
            let gap = if std::mem::replace(&mut shown, true) { "\n" } else { "" };
            Ok(write!(out, "{gap}{board}")?)
        };
        let mut changed = false;
        board.cascade_with(|board, more| {
            (cleared, stages, changed) = (cleared + more, stages + u64::from(more > 0), true);
            if stages > most_stages {
                let message =
                    format!("gave up: the board still changes after {most_stages} stages");
                return Err(Failure::gave_up(message).with_help("raise --budget"));
            }
            if self.steps { show(board, cleared, stages) } else { Ok(()) }
        })?;
        drop(progress);
        if self.steps && changed { Ok(()) } else { show(&board, cleared, stages) }
    }
}
