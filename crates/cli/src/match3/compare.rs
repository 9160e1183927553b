//! `gridplay match compare`

use std::io::Write;
use std::path::PathBuf;

use gridplay_core::text::printable;
use gridplay_match3::study::{self, LevelComparison, PackComparer, Shift, parse_tolerance};
use serde::Serialize;

use super::figures::{percent, player_name, print_line, signed_points};
use super::workers::{PlayerChoice, Workers};
use super::{packs, words};
use crate::console::{Failure, Format, Outcome, Output, Progress, Source, read_all};

/// Play two levels, or two folders of them, on the same seeds, and say which win rates differ
///
/// Folders are compared level by level, and only those that changed are played. Exits with 1 if a
/// win rate surely moved by more than the tolerance.
#[derive(clap::Args)]
#[command(after_help = "Example:
  printf 'format=1\\nrows=9\\ncols=9\\ncolors=6\\nmoves=20\\ngoals.score=3000' > level.toml
  sed 's/moves=20/moves=22/' level.toml > longer.toml
  gridplay match compare level.toml longer.toml --games 1000 --seed 1")]
#[command(mut_arg("games", |games| games.help("How many games of each level to play [default: 10000; for folders, at most 40000]")))]
pub(crate) struct Args {
    /// The level as it was, or a folder of levels
    old: PathBuf,
    /// The level or the folder to hold against it
    new: PathBuf,
    /// How far a win rate may move, such as 0.05 or 5% for five points [default for folders: 0.05]
    #[arg(long, value_name = "R", value_parser = parse_tolerance)]
    tolerance: Option<f64>,
    #[command(flatten)]
    player: PlayerChoice,
    #[command(flatten)]
    workers: Workers,
    #[command(flatten)]
    format: Format,
}

/// The comparison of two files, with how it stands to the tolerance if one was given.
#[derive(Serialize)]
struct Judged {
    #[serde(flatten)]
    comparison: LevelComparison,
    #[serde(skip_serializing_if = "Option::is_none")]
    tolerance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shift: Option<Shift>,
}

impl Args {
    pub(super) fn run(self, out: &mut Output) -> Outcome {
        let (folder, other) = match (self.old.is_dir(), self.new.is_dir()) {
            (false, false) => return self.compare_files(out),
            (true, true) => return self.compare_folders(out),
            (true, false) => (&*self.old, &*self.new),
            (false, true) => (&*self.new, &*self.old),
        };
        let failure = Failure::refused(words::folder_and_file(folder, other));
        Err(failure.with_help(words::give_two_alike()))
    }

    fn compare_folders(&self, out: &mut Output) -> Outcome {
        let [old, new] = packs::read([&self.old, &self.new])?;
        let mut options = self.workers.options(self.player.get());
        options.games = self.workers.games.unwrap_or(PackComparer::DEFAULT_GAMES);
        let tolerance = self.tolerance.unwrap_or(PackComparer::DEFAULT_TOLERANCE);
        let mut comparer = PackComparer::new(&old, &new, tolerance, &options)?;
        packs::play(&mut comparer, &self.workers)?;
        let levels = comparer.levels();
        let printed = match self.format.json {
            true => levels.iter().try_for_each(|level| out.json(level)),
            false => packs::print(levels, tolerance, options.player, out),
        };
        printed.or_else(Failure::unless_reader_left)?;
        pass_unless_beyond(levels.iter().map(|level| level.shift), tolerance)
    }

    fn compare_files(&self, out: &mut Output) -> Outcome {
        let paths = [self.old.clone(), self.new.clone()];
        let levels = read_all(&paths, |path| Source::new(path).studied_level())?;
        let options = self.workers.options(self.player.get());
        let progress = Progress::new(words::playing(), Some(options.games.saturating_mul(2)));
        let comparison = study::compare([&levels[0], &levels[1]], &options, |job| {
            self.workers.play(job, Some(&progress))
        })?;
        drop(progress);
        let shift = self.tolerance.map(|tolerance| comparison.shift(tolerance)).transpose()?;
        let result = Judged { comparison, tolerance: self.tolerance, shift };
        let printed = if self.format.json { out.json(&result) } else { self.print(&result, out) };
        printed.or_else(Failure::unless_reader_left)?;
        self.tolerance.map_or(Ok(()), |tolerance| pass_unless_beyond(shift, tolerance))
    }

    fn print(
        &self,
        Judged { comparison: result, tolerance, shift }: &Judged,
        out: &mut Output,
    ) -> Outcome {
        let [name_a, name_b] =
            [&self.old, &self.new].map(|path| printable(&path.to_string_lossy()));
        print_line(out, words::compare_heading(result.games, player_name(result.bot)))?;
        writeln!(out, "A {:>6}  {name_a}", percent(result.win_rate_a))?;
        writeln!(out, "B {:>6}  {name_b}", percent(result.win_rate_b))?;
        let [difference, low, high] =
            [result.difference, result.difference_low, result.difference_high].map(signed_points);
        print_line(out, words::difference(difference, words::range(low, high)))?;
        print_line(out, result.verdict.clone())?;
        if let Some((shift, tolerance)) = shift.zip(*tolerance) {
            print_line(out, words::judged(shift.label(), packs::points(tolerance)))?;
        }
        Ok(())
    }
}

fn pass_unless_beyond(shifts: impl IntoIterator<Item = Shift>, tolerance: f64) -> Outcome {
    match shifts.into_iter().filter(|&shift| shift == Shift::Beyond).count() {
        0 => Ok(()),
        count => Err(Failure::no(words::moved_too_far(count, packs::points(tolerance)))),
    }
}
