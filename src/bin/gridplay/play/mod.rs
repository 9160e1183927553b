//! `gridplay maze play` and `gridplay match play`.
//!
//! A [`Session`] has all that the games share: history, saves, keys and the frame of the screen.
//! A [`Front`](front::Front) has the rest. Only `terminal` touches the real terminal.

mod front;
pub(crate) mod match3;
pub(crate) mod maze;
mod screen;
mod session;
mod terminal;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use gridplay::history::History;

use crate::console::{Failure, Outcome, Source};
use front::Front;
use session::{Session, Settings};

/// The options of both games.
#[derive(clap::Args)]
struct Options {
    /// Resume this file if it exists, and write it after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Show the result of each move at once
    #[arg(long)]
    no_animation: bool,
}

impl Options {
    /// Plays the save if there is one, and else what `start` gives. `instead` is the command to
    /// use without a terminal.
    fn play<F: Front>(
        self,
        file: Option<&Path>,
        instead: &str,
        start: impl FnOnce() -> Outcome<History<F::Game>>,
    ) -> Outcome {
        let saved = self.save.as_deref().filter(|path| path.exists());
        let history = match saved {
            Some(path) => Source::File(path).parse(History::from_save)?,
            None => start()?,
        };
        // With the puzzle on standard input, keys come from the controlling terminal.
        let has_keys = io::stdin().is_terminal() || file.map(Source::new) == Some(Source::Stdin);
        if !has_keys || !io::stdout().is_terminal() {
            return Err(Failure::refused("playing needs a terminal").with_help(instead));
        }
        let resumed = saved.is_some();
        let colored = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let settings = Settings { save: self.save, animated: !self.no_animation, colored };
        terminal::run(Session::<F>::new(history, settings, resumed))
    }
}
