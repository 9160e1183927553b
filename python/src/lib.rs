//! `_gridplay.native`: thin bindings to the library. The package in `gridplay/` builds on them.
//!
//! Results cross as the JSON of the library's own types. `_gridplay/native.pyi` has the signatures.

mod batch;
mod board;
mod check;
mod dots;
mod error;
mod game;
mod job;
mod level;
mod maze;
mod pages;
mod pool;
mod reach;
mod reading;
mod sheet;
mod study;
mod values;
mod watch;

#[pyo3::pymodule]
mod native {
    use std::ffi::OsString;
    use std::process::ExitCode;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        batch::Batch,
        board::Board,
        check::{Check, Exercise},
        dots::Field,
        game::{MatchGame, MazeGame},
        job::{Job, Tally},
        level::Level,
        maze::{Generator, Maze},
        pages::Pages,
        reach::World,
        reading::decode,
        sheet::{dots_sheet, maze_sheet},
        study::{Study, check_example, check_studied, check_tunable, is_level_file, win_rates},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn run_command(py: Python<'_>, args: Vec<OsString>) -> Option<u8> {
        let status = py.detach(|| gridplay_cli::run(args));
        // An `ExitCode` does not tell its number, but can be compared.
        (0..=u8::MAX).find(|&number| ExitCode::from(number) == status)
    }
}
