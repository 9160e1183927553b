//! `gridplay match tune`

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridplay_core::message::Argument;
use gridplay_core::text::{self, encoding_note, printable};
use gridplay_match3::study::{self, Lock, Miss, Tunable, Tuning, WinRates};

use super::figures::{brief_difficulty, percent, print_line};
use super::words;
use super::workers::{PlayerChoice, Workers};
use crate::console::{
    Failure, Format, Outcome, Output, Progress, Source, Target, follow_links, level_files, note,
    read_all, reason, say, within,
};

/// Set the moves of levels, and if need be their goals or weights, to give the win rates asked for
///
/// A level that changes and has stars gets new ones. The rest of each file stays byte for byte.
/// Exits with 1 if a rate is out of reach; that level is written as near as it came.
#[derive(clap::Args)]
#[command(after_help = "Example:
  printf 'format=1\\nrows=9\\ncols=9\\ncolors=6\\nmoves=20\\ngoals.score=3000' > level.toml
  gridplay match tune level.toml --win-rates 60% --seed 1 -o tuned")]
pub(crate) struct Args {
    /// The level files, or folders of them, in the order of the campaign
    #[arg(value_name = "LEVEL", required = true)]
    levels: Vec<PathBuf>,
    /// One rate, a list such as 0.9,0.7,0.8, or a ramp such as 0.9..0.3
    #[arg(long, value_name = "R")]
    win_rates: WinRates,
    /// The folder to write the levels to, under their own names
    #[arg(short, long, value_name = "FOLDER")]
    output: PathBuf,
    /// Replace levels that are there
    #[arg(long)]
    force: bool,
    /// The most moves that a level may get [default: 100, or its own if that is more]
    #[arg(long, value_name = "N", value_parser = within::<u32>(1..=10_000))]
    max_moves: Option<u32>,
    /// Leave the goals' amounts or the colors' weights as they are; `goals,weights` tunes only moves
    #[arg(long, value_name = "PART", value_delimiter = ',', value_parser = locks())]
    lock: Vec<Lock>,
    #[command(flatten)]
    player: PlayerChoice,
    #[command(flatten)]
    workers: Workers,
    #[command(flatten)]
    format: Format,
}

fn locks() -> impl TypedValueParser<Value = Lock> {
    PossibleValuesParser::new(["goals", "weights"]).try_map(|name| name.parse())
}

impl Args {
    pub(super) fn run(self, out: &mut Output) -> Outcome {
        let paths = level_files(&self.levels)?;
        let rates = self.win_rates.for_levels(paths.len())?;
        let mut rules_files = Vec::new();
        let levels = read_all(&paths, |path| self.read(path, &mut rules_files))?;
        let outputs = self.outputs(&paths)?;
        let copies = self.rules_to_copy(&rules_files)?;
        let targets = outputs.iter().chain(copies.iter().map(|copy| &copy.0));
        let files: Vec<Target<'_>> =
            targets.map(|path| Target::new(path, self.force)).collect::<Outcome<_>>()?;

        let mut options = self.workers.options(self.player.get());
        options.locks.clone_from(&self.lock);
        options.tuning_note().into_iter().for_each(note);
        let progress =
            Progress::new(words::tuning(), Some(levels.len() as u64).filter(|&count| count > 1));
        let (mut tunings, mut contents) = (Vec::new(), Vec::new());
        for (((level, bytes), rate), path) in levels.iter().zip(rates).zip(&outputs) {
            let mut tuning = study::tune(level, rate, self.max_moves, &options, |job| {
                self.workers.play(job, None)
            })?;
            tuning.path = path.display().to_string();
            contents.push(tuning.apply_to(bytes)?);
            tunings.push(tuning);
            progress.advance(1);
        }
        drop(progress);

        contents.extend(copies.iter().map(|copy| copy.1.clone()));
        Target::write_all(&files, &contents)?;
        self.print(&tunings, out).or_else(Failure::unless_reader_left)?;
        let misses = Vec::from_iter(tunings.iter().filter_map(|tuning| tuning.miss));
        if misses.is_empty() {
            return Ok(());
        }
        let failure = Failure::no(words::out_of_reach(misses.len()));
        Err(match misses.contains(&Miss::TooHard) {
            true => failure.with_help(words::allow_more_moves()),
            false => failure,
        })
    }

    /// A level, and the bytes of its file. The file of its rules is added to `rules_files`.
    fn read(&self, path: &Path, rules_files: &mut Vec<PathBuf>) -> Outcome<(Tunable, Vec<u8>)> {
        let source = Source::File(path);
        let bytes = source.bytes()?;
        let (file, shared) = source.shared_rules(&bytes)?.unzip();
        let shared = shared.unwrap_or_default();
        let level = text::parse(&bytes, |text| Tunable::parse_with(text, &shared));
        let level = level.map_err(|error| source.blame(error.into()))?;
        // Only JSON shows the file's words.
        let shown = if self.format.json { level.text() } else { "" };
        let notes = level.level().notes().into_iter().chain(encoding_note(&bytes, shown));
        notes.for_each(|note| source.note(note));
        rules_files.extend(file.filter(|file| !rules_files.contains(file)));
        Ok((level, bytes))
    }

    /// The files of rules that the output folder needs and lacks, each with its bytes.
    fn rules_to_copy(&self, files: &[PathBuf]) -> Outcome<Vec<(PathBuf, Vec<u8>)>> {
        let mut copies: Vec<(PathBuf, Vec<u8>)> = Vec::new();
        for file in files {
            let path = self.output.join(file.file_name().unwrap_or_default());
            let bytes = Source::File(file).bytes()?;
            match copies.iter().find(|copy| copy.0 == path) {
                Some(copy) if copy.1 != bytes => {
                    return Err(Failure::refused(words::same_output(path.as_path())));
                }
                None if !fs::read(&path).is_ok_and(|there| there == bytes) => {
                    copies.push((path, bytes))
                }
                Some(_) | None => {}
            }
        }
        Ok(copies)
    }

    /// Makes the folder, and gives the path of each level in it.
    fn outputs(&self, paths: &[PathBuf]) -> Outcome<Vec<PathBuf>> {
        let outputs = Vec::from_iter(
            paths.iter().map(|path| self.output.join(path.file_name().unwrap_or_default())),
        );
        let mut seen = HashSet::new();
        if let Some(twice) = outputs.iter().find(|path| !seen.insert(*path)) {
            let failure = Failure::refused(words::same_output(twice.as_path()));
            return Err(failure.with_help(words::rename_level()));
        }
        let made = follow_links(&self.output).and_then(fs::create_dir_all);
        made.map_err(|error| {
            Failure::refused(words::cannot_write_into(&*self.output, reason(&error)))
        })?;
        Ok(outputs)
    }

    fn print(&self, tunings: &[Tuning], out: &mut Output) -> Outcome {
        for tuning in tunings {
            if self.format.json {
                out.json(tuning)?;
                continue;
            }
            let changes: Argument = match &tuning.changes[..] {
                [] => words::unchanged().into(),
                changes => {
                    Vec::from_iter(changes.iter().map(|it| printable(&it.to_string()))).into()
                }
            };
            let [rate, target] = [tuning.win_rate, tuning.target_win_rate].map(percent);
            let line = if tuning.reached { words::tuned } else { words::not_tuned };
            print_line(out, line(printable(&tuning.path), rate, target, changes))?;
            if let [Some(rate), Some(left), Some(attempts)] = brief_difficulty(&tuning.difficulty) {
                writeln!(out, "  {}", say(&words::tuned_difficulty(rate, left, attempts)))?;
            }
            tuning.advice.iter().try_for_each(|advice| writeln!(out, "  {}", say(advice)))?;
        }
        Ok(())
    }
}
