//! `gridplay maze run`

use std::io::Write;

use gridplay::InputError;
use gridplay::maze::{Game, Maze, Turn};

use super::json::frame;
use crate::console::{Failure, Format, Input, Lines, Outcome, Output, Source};

pub(super) const EXAMPLE: &str =
    "Example:\n  printf '#####\\n#o @#\\n#####\\n\\n2\\n' | gridplay maze run";

/// Print a frame after each turn read from standard input
///
/// A maze has walls `#`, balls `o` and holes `@`. The line `1` turns it counterclockwise, `2`
/// clockwise, and any other line is ignored. Without FILE the maze comes first on standard
/// input, up to an empty line.
#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    format: Format,
}

impl Args {
    pub(super) fn run(self, out: &mut Output) -> Outcome {
        let source = self.input.source();
        let mut lines = Lines::new();
        let maze: Maze = match source {
            Source::Stdin => parse_paragraph(&lines.paragraph()?)?,
            Source::File(_) => source.parse(str::parse)?,
        };
        let mut game = Game::new(&maze).map_err(|fell| source.blame(Failure::refused(fell)))?;
        for turns in 0.. {
            self.print_frame(&game, turns, out)?;
            if game.is_won() {
                break;
            }
            let Some(turn) = next_turn(&mut lines)? else {
                break;
            };
            let at_turn = |fell| Failure::refused(format!("at turn {}, {fell}", turns + 1));
            game.play(turn).map_err(at_turn)?;
        }
        Ok(())
    }

    fn print_frame(&self, game: &Game, turns: usize, out: &mut Output) -> Outcome {
        if self.format.json {
            out.json(&frame(game, turns))?;
        } else {
            write!(out, "{game}")?;
        }
        Ok(out.flush()?)
    }
}

fn next_turn(lines: &mut Lines) -> Outcome<Option<Turn>> {
    while let Some(line) = lines.next()? {
        if let Ok(turn) = line.parse() {
            return Ok(Some(turn));
        }
    }
    Ok(None)
}

fn parse_paragraph(text: &str) -> Outcome<Maze> {
    text.parse().map_err(|error: InputError| match error.place() {
        None if !text.trim().is_empty() => Failure::from(error)
            .with_help("on standard input, the maze ends at its first empty line"),
        _ => error.into(),
    })
}
