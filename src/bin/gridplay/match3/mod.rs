//! `gridplay match`

mod clear;

use crate::console::{Outcome, Output};

/// Match-3: runs of three or more tiles vanish
#[derive(clap::Subcommand)]
#[command(after_help = clear::EXAMPLE)]
pub(crate) enum Command {
    Clear(clear::Args),
}

impl Command {
    pub(crate) fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::Clear(args) => args.run(out),
        }
    }
}
