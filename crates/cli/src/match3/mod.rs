//! `gridplay match`

mod calibrate;
mod cascade;
mod clear;
mod compare;
mod explain;
mod figures;
mod invent;
mod merge;
mod moves;
mod new;
mod packs;
mod results;
mod show;
mod simulate;
mod suggest;
mod tune;
mod words;
mod workers;

use gridplay_match3::Board;

use crate::console::{Input, Outcome, Output};

/// Match-3: runs of three or more tiles vanish
#[derive(clap::Subcommand)]
#[command(defer = true, after_help = clear::EXAMPLE)]
pub(crate) enum Command {
    Clear(clear::Args),
    Cascade(cascade::Args),
    Moves(moves::Args),
    New(new::Args),
    Show(show::Args),
    Simulate(simulate::Args),
    Explain(explain::Args),
    Compare(compare::Args),
    Tune(tune::Args),
    Invent(invent::Args),
    Calibrate(calibrate::Args),
    Merge(merge::Args),
    Play(crate::play::match3::Args),
}

impl Command {
    pub(crate) fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::Clear(args) => args.run(out),
            Self::Cascade(args) => args.run(out),
            Self::Moves(args) => args.run(out),
            Self::New(args) => args.run(out),
            Self::Play(args) => args.run(),
            Self::Show(args) => args.run(out),
            Self::Simulate(args) => args.run(out),
            Self::Explain(args) => args.run(out),
            Self::Compare(args) => args.run(out),
            Self::Tune(args) => args.run(out),
            Self::Invent(args) => args.run(out),
            Self::Calibrate(args) => args.run(out),
            Self::Merge(args) => args.run(out),
        }
    }
}

fn read_board(input: &Input) -> Outcome<Board> {
    input.source().parse_noting(Board::parse_with_notes)
}
