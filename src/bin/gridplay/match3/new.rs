//! `gridplay match new`

use std::io::Write;

use gridplay::match3::Board;
use serde::Serialize;

use crate::console::{Format, Outcome, Output, Seed};

/// Make a board with no run and at least one legal swap
///
/// It is printed with its header, as the exercise's input.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridplay match new --rows 5 --cols 7 --colors 4 --seed 1")]
pub(crate) struct Args {
    /// The board's height
    #[arg(long, default_value_t = 9)]
    rows: usize,
    /// The board's width
    #[arg(long, default_value_t = 9)]
    cols: usize,
    /// How many colors there are, from 2 to 65535
    #[arg(long, default_value_t = 6)]
    colors: u16,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Json<'a> {
    board: Vec<&'a [u16]>,
    seed: String,
}

impl Args {
    pub(super) fn run(self, out: &mut Output) -> Outcome {
        let seed = self.seed.or_pick();
        let board = Board::generate(self.rows, self.cols, self.colors, seed)?;
        if self.format.json {
            out.json(&Json { board: board.to_rows(), seed: seed.to_string() })
        } else {
            Ok(write!(out, "{} {}\n{board}", self.rows, self.cols)?)
        }
    }
}
