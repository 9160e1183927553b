//! `gridplay match invent`

use std::fs;
use std::path::PathBuf;

use gridplay_core::text::printable;
use gridplay_match3::Level;
use gridplay_match3::study::{Invention, Inventor, Rounds, parse_rate};

use super::figures::{percent, print_line};
use super::words;
use super::workers::{PlayerChoice, Workers};
use crate::console::{
    Failure, Format, Outcome, Output, Progress, Source, Target, follow_links, level_files, note,
    read_all, reason, within,
};

/// Make new levels with the pieces, goals, rules and about the moves of examples, at a win rate
///
/// Each level is symmetric, unlike the others, rewards skill, and is within 2 points of the rate on
/// another seed. Fewer --games are faster and less exact. Exits with 1 if not all levels were
/// found; those that were found are written.
#[derive(clap::Args)]
#[command(after_help = "Example:
  printf 'format=1\\nrows=7\\ncols=7\\ncolors=5\\nmoves=12\\ngoals.collect.1=25' > level.toml
  gridplay match invent --like level.toml --win-rate 60% --count 2 --games 1000 --seed 1 -o new")]
pub(crate) struct Args {
    /// The examples: level files, or folders of them
    #[arg(long, value_name = "LEVEL", num_args = 1.., required = true)]
    like: Vec<PathBuf>,
    /// The win rate of each new level, such as 0.6 or 60%
    #[arg(long, value_name = "R", value_parser = parse_rate)]
    win_rate: f64,
    /// How many levels to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = within::<u16>(1..=1000))]
    count: u16,
    /// The folder to write the levels to, as invented-01.toml and so on
    #[arg(short, long, value_name = "FOLDER")]
    output: PathBuf,
    /// Replace levels that are there
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    player: PlayerChoice,
    #[command(flatten)]
    workers: Workers,
    #[command(flatten)]
    format: Format,
}

impl Args {
    pub(super) fn run(self, out: &mut Output) -> Outcome {
        let (sources, count) = (level_files(&self.like)?, usize::from(self.count));
        let examples = read_all(&sources, |path| example(Source::File(path)))?;
        let options = self.workers.options(self.player.get());
        let mut inventor = Inventor::new(&examples, self.win_rate, count, &options)?;
        let paths = self.outputs(count)?;
        let files = paths.iter().map(|path| Target::new(path, self.force));
        let files = files.collect::<Outcome<Vec<_>>>()?;
        options.tuning_note().into_iter().for_each(note);
        self.search(&mut inventor)?;

        let mut levels = inventor.levels().to_vec();
        let contents = Vec::from_iter(levels.iter().map(|level| level.text.clone().into_bytes()));
        Target::write_all(&files[..levels.len()], &contents)?;
        for (level, path) in levels.iter_mut().zip(&paths) {
            level.path = path.display().to_string();
        }
        self.print(&levels, &sources, out).or_else(Failure::unless_reader_left)?;
        for shortfall in inventor.shortfalls() {
            Source::File(&sources[shortfall.example]).note(shortfall.advice);
        }
        match levels.len() {
            found if found < count => Err(Failure::no(words::too_few_invented(found, count))),
            _ => Ok(()),
        }
    }

    /// Makes the folder, and gives the path of each level in it.
    fn outputs(&self, count: usize) -> Outcome<Vec<PathBuf>> {
        follow_links(&self.output).and_then(fs::create_dir_all).map_err(|error| {
            Failure::refused(words::cannot_write_into(&*self.output, reason(&error)))
        })?;
        Ok((1..=count)
            .map(|number| self.output.join(Invention::file_name(number, count)))
            .collect())
    }

    fn search(&self, inventor: &mut Inventor) -> Outcome {
        let total = Some(self.count.into()).filter(|&count| count > 1);
        let progress = Progress::new(words::inventing(), total);
        while !inventor.jobs().is_empty() {
            let before = inventor.levels().len();
            inventor.record(&self.workers.play_all(inventor.jobs(), None)?)?;
            progress.advance((inventor.levels().len() - before) as u64);
        }
        Ok(())
    }

    fn print(&self, levels: &[Invention], sources: &[PathBuf], out: &mut Output) -> Outcome {
        levels.iter().try_for_each(|level| {
            if self.format.json {
                return out.json(level);
            }
            let [rate, random] = [level.win_rate, level.random_win_rate].map(percent);
            let (path, like) = (printable(&level.path), sources[level.example].as_path());
            print_line(out, words::invented(path, rate, level.moves, random, like))
        })
    }
}

fn example(source: Source<'_>) -> Outcome<Level> {
    let level = source.studied_level()?;
    Inventor::check_example(&level).map_err(|error| source.blame(error.into()))?;
    Ok(level)
}
