//! `gridplay reach`

mod count;

use crate::console::{Outcome, Output};

/// The digit-sum robot: which cells can it reach?
#[derive(clap::Subcommand)]
#[command(after_help = count::EXAMPLE)]
pub(crate) enum Command {
    Count(count::Args),
}

impl Command {
    pub(crate) fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::Count(args) => args.run(out),
        }
    }
}
