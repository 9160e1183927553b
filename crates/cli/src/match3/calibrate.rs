//! `gridplay match calibrate`

use std::io::Write;
use std::path::{Path, PathBuf};

use gridplay_match3::study::{self, Calibration, PlayTest};
use gridplay_match3::{Level, Strategy};

use super::figures::{headings, percent, print_line};
use super::words;
use super::workers::Workers;
use crate::console::{Format, Outcome, Output, Progress, Source, level_files, read_all};

/// Find the skill that plays like the people of a play test
#[derive(clap::Args)]
#[command(after_help = "Example:
  printf 'level,attempts,wins\\nWarehouse,200,61\\nJelly pond,180,98' > results.csv
  gridplay match calibrate results.csv --games 300 --seed 1")]
#[command(mut_arg("games", |games| games.help("How many games of each level and skill to play [default: 2000]")))]
pub(crate) struct Args {
    /// A table with the columns level, attempts and wins
    #[arg(value_name = "RESULTS.csv", default_value = "-", hide_default_value = true)]
    results: PathBuf,
    /// Files or folders in which to find levels by their name or number; else the built-in pack.
    /// A level may also be a path from the table's folder, or from here
    #[arg(value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    #[command(flatten)]
    workers: Workers,
    #[command(flatten)]
    format: Format,
}

impl Args {
    pub(super) fn run(self, out: &mut Output) -> Outcome {
        let names = |tests: &Vec<PlayTest>| tests.iter().map(|test| test.level.as_str()).collect();
        let tests = Source::new(&self.results).parse_showing(PlayTest::parse_all, names)?;
        let mut known = read_all(&level_files(&self.levels)?, |path| {
            Ok((Source::File(path).level()?, path.to_string_lossy().into_owned()))
        })?;
        if known.is_empty() {
            known.extend(Level::pack().into_iter().map(|level| (level, String::new())));
        }
        let result = tests.into_iter().map(|test| Ok((self.find(&test.level, &known)?, test)));
        let tests: Vec<_> = result.collect::<Outcome<_>>()?;

        let mut options = self.workers.options(Strategy::Greedy.into());
        options.games = self.workers.games.unwrap_or(Calibration::DEFAULT_GAMES);
        let progress = Progress::new(words::playing(), None);
        let fit = study::calibrate(&tests, &options, |job| self.workers.play(job, None))?;
        drop(progress);
        if self.format.json { out.json(&fit) } else { print(&fit, out) }
    }

    fn find(&self, name: &str, known: &[(Level, String)]) -> Outcome<Level> {
        let folders = [self.results.parent().unwrap_or(Path::new("")), Path::new("")];
        let files = [name.to_owned(), format!("{name}.toml"), format!("{name}.json")];
        let mut paths =
            folders.iter().flat_map(|folder| files.iter().map(|file| folder.join(file)));
        if let Some(path) = paths.find(|path| path.is_file()) {
            return Source::File(&path).studied_level();
        }
        let result = study::find_level(name, known).cloned();
        result.map_err(|error| Source::new(&self.results).blame(error.into()))
    }
}

fn print(fit: &Calibration, out: &mut Output) -> Outcome {
    let mut rows = vec![headings(&[
        words::level_column,
        words::attempts_column,
        words::won_column,
        words::fitted_column,
        words::held_out_column,
    ])];
    rows.extend(fit.levels.iter().map(|level| {
        let [won, fitted] = [level.win_rate, level.fitted].map(percent);
        let held_out = level.held_out.map_or("-".into(), percent);
        let title = match level.name.as_ref().filter(|name| **name != level.level) {
            Some(name) => format!("{} ({name})", level.level),
            None => level.level.clone(),
        };
        vec![title, level.attempts.to_string(), won, fitted, held_out]
    }));
    out.table(&rows)?;
    writeln!(out)?;
    print_line(out, words::fitted_skill(fit.skill))?;
    if let 0 | 100 = fit.skill {
        print_line(out, words::end_of_scale())?;
    }
    let points = |share: f64| format!("{:.1}", 100.0 * share);
    let accuracy = |error| words::held_out_error(points(error), points(fit.sampling_error));
    print_line(out, fit.held_out_error.map_or_else(words::one_level, accuracy))
}
