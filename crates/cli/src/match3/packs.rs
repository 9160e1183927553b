//! Reading, playing and printing the two folders of `gridplay match compare`.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use gridplay_core::text::printable;
use gridplay_match3::study::{LevelShift, PackComparer, Rounds, Shift};
use gridplay_match3::{Level, Player};

use super::figures::{headings, percent, player_name, print_line, signed_points};
use super::words;
use super::workers::Workers;
use crate::console::{Outcome, Output, Progress, Source, level_files_below, read_all, say};

/// The levels of each folder and its subfolders, each with its path from there.
pub(super) fn read([old, new]: [&Path; 2]) -> Outcome<[Vec<(String, Level)>; 2]> {
    let (old_files, new_files) = (level_files_below(old)?, level_files_below(new)?);
    let files = [&*old_files, &*new_files].concat();
    let mut levels = read_all(&files, |path| Source::File(path).studied_level())?.into_iter();
    let mut pack = |folder: &Path, files: &[PathBuf]| {
        files.iter().map(|file| path_within(folder, file)).zip(&mut levels).collect()
    };
    Ok([pack(old, &old_files), pack(new, &new_files)])
}

/// The path has slashes on every system.
fn path_within(folder: &Path, file: &Path) -> String {
    let parts = file.iter().skip(folder.iter().count());
    Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/")
}

pub(super) fn play(comparer: &mut PackComparer, workers: &Workers) -> Outcome {
    let progress = Progress::new(words::playing(), Some(comparer.levels_left() as u64));
    while let left @ 1.. = comparer.levels_left() {
        comparer.record(&workers.play_all(comparer.jobs(), None)?)?;
        progress.advance((left - comparer.levels_left()) as u64);
    }
    Ok(())
}

/// A tolerance in percentage points, with no more digits than it has.
pub(super) fn points(tolerance: f64) -> String {
    ((tolerance * 1e8).round() / 1e6).to_string()
}

pub(super) fn print(
    levels: &[LevelShift],
    tolerance: f64,
    player: Player,
    out: &mut Output,
) -> Outcome {
    let games: u64 = levels.iter().map(|level| 2 * level.games).sum();
    print_line(out, words::packs_heading(player_name(player), points(tolerance), games))?;
    print_moved(levels, out)?;
    writeln!(out)?;
    for shift in [Shift::NoGoals, Shift::Added, Shift::Removed] {
        for level in levels.iter().filter(|level| level.shift == shift) {
            print_line(out, words::level_shift(printable(&level.path), shift.label()))?;
        }
    }
    let mut counts = BTreeMap::<Shift, usize>::new();
    levels.iter().for_each(|level| *counts.entry(level.shift).or_default() += 1);
    let items = counts.iter().map(|(shift, &count)| words::shift_count(shift.label(), count));
    print_line(out, words::shift_counts(Vec::from_iter(items)))?;
    if counts.contains_key(&Shift::InDoubt) {
        print_line(out, words::more_games())?;
    }
    Ok(())
}

/// A table of the levels whose win rate moved or is in doubt, the gravest first.
fn print_moved(levels: &[LevelShift], out: &mut Output) -> Outcome {
    let played = levels.iter().filter_map(|level| Some((level, level.figures?)));
    let mut moved =
        Vec::from_iter(played.filter(|(level, it)| it.differs || level.shift != Shift::Within));
    if moved.is_empty() {
        return Ok(());
    }
    moved.sort_by(|(a, of_a), (b, of_b)| {
        a.shift.cmp(&b.shift).then(of_b.difference.abs().total_cmp(&of_a.difference.abs()))
    });
    let mut rows = vec![headings(&[
        words::level_column,
        words::old_column,
        words::new_column,
        words::change_column,
        words::interval_column,
        words::games_column,
        words::result_column,
    ])];
    rows.extend(moved.into_iter().map(|(level, it)| {
        let [low, high] = [it.difference_low, it.difference_high].map(signed_points);
        vec![
            level.path.clone(),
            percent(it.win_rate_a),
            percent(it.win_rate_b),
            signed_points(it.difference),
            say(&words::range(low, high)),
            level.games.to_string(),
            say(&level.shift.label()),
        ]
    }));
    writeln!(out)?;
    out.table(&rows)
}
