//! `gridplay match show`

use std::io::Write;
use std::path::PathBuf;

use gridplay_core::message::Argument;
use gridplay_core::text::printable;
use gridplay_core::{Cell, Message};
use gridplay_match3::spec::{DropSpec, FallRule};
use gridplay_match3::{Level, Special};
use gridplay_picture::Picture;

use super::figures::print_line;
use super::words;
use crate::console::{
    Drawing, Format, Outcome, Output, Source, level_files, locale, read_all, say,
};
use crate::play::match3::looks;

/// Check levels, and show their boards, goals and pieces
///
/// A dot is a random tile. With --json, each level is printed on one line, which is a level file too.
/// A .pdf picture has a page for each level.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  printf 'format=2\\nrows=5\\ncols=6\\ncolors=4\\nmoves=9' | gridplay match show -o level.svg"
)]
pub(crate) struct Args {
    /// The level files, in TOML or JSON, or folders of them; standard input if missing or `-`
    #[arg(value_name = "LEVEL", default_value = "-", hide_default_value = true)]
    levels: Vec<PathBuf>,
    #[command(flatten)]
    drawing: Drawing,
    #[command(flatten)]
    format: Format,
}

impl Args {
    pub(super) fn run(self, out: &mut Output) -> Outcome {
        let file = self.drawing.file()?;
        let paths = level_files(&self.levels)?;
        let levels = read_all(&paths, |path| Source::new(path).level())?;
        if let Some(file) = file {
            file.check_pages(levels.len())?;
            file.write_all(levels.iter().map(Picture::of_level))?;
        }
        for (index, (level, path)) in levels.iter().zip(&paths).enumerate() {
            if self.format.json {
                out.json(&level.to_spec())?;
                continue;
            }
            if levels.len() > 1 {
                let gap = if index == 0 { "" } else { "\n" };
                writeln!(out, "{gap}==> {} <==", printable(&path.to_string_lossy()))?;
            }
            write_level(out, level)?;
        }
        Ok(())
    }
}

fn write_level(out: &mut Output, level: &Level) -> Outcome {
    let (spec, layout) = (level.to_spec(), level.layout());
    let name = level.name_in(locale()).map_or_else(|| say(&words::unnamed_level()), printable);
    let mut heading = words::level_heading(name, spec.rows, spec.cols, spec.colors, spec.moves);
    if spec.specials == Some(false) {
        heading = words::without_specials(heading);
    }
    if spec.propellers {
        heading = words::with_propellers(heading);
    }
    if spec.fall == FallRule::Diagonal {
        heading = words::with_diagonal_fall(heading);
    }
    writeln!(out, "{}\n", say(&heading))?;
    for row in 0..layout.rows() {
        let text = |cell: Cell| {
            let line =
                looks::cell(level, layout, cell, if level.is_dealt(cell) { "." } else { " " });
            format!("{:1$}", line.to_string(), looks::WIDTH.into())
        };
        let line: String = (0..layout.cols()).map(|col| text(Cell::new(row, col))).collect();
        writeln!(out, "{}", line.trim_end())?;
    }
    writeln!(out)?;

    let address = |cell: &Cell| format!("[{}, {}]", cell.row + 1, cell.col + 1);
    let portal = |(from, to): &(Cell, Cell)| words::portal_item(address(from), address(to));
    let goal = |&(goal, needed): &(_, u32)| words::goal_item(level.goal_label(goal), needed);
    let drop = |drop: &DropSpec| {
        let piece = level.pieces().iter().find(|piece| piece.name == drop.what);
        let what = piece.map_or_else(|| Argument::from(&drop.what), |piece| piece.label().into());
        let mut item = match drop.chance > 0.0 {
            true => words::drop_item(what, drop.chance.to_string()),
            false => words::sure_drop(what),
        };
        if let Some(every) = drop.every {
            item = words::drop_every(item, drop.count.unwrap_or(1), every);
        }
        let item = drop.least.into_iter().fold(item, words::drop_at_least);
        let item = drop.most.into_iter().fold(item, words::drop_at_once);
        drop.total.into_iter().fold(item, words::drop_in_all)
    };
    let spawners = level.spawners().iter().filter(|_| spec.spawners.is_some());
    print_list(out, words::goal_list, level.goals().iter().map(goal))?;
    print_list(out, words::star_list, spec.stars.iter().flatten().copied())?;
    print_list(out, words::weight_list, spec.weights.iter().flatten().copied())?;
    print_list(out, words::spawner_list, spawners.map(address))?;
    print_list(out, words::drop_list, spec.drops.iter().map(drop))?;
    print_list(out, words::portal_list, level.portals().iter().map(portal))?;
    print_list(out, words::exit_list, level.exits().iter().map(address))?;
    let quota = |(color, &count): (&String, &i64)| words::quota_item(color, count);
    print_list(out, words::least_list, spec.least.iter().map(quota))?;
    print_list(out, words::most_list, spec.most.iter().map(quota))?;
    let label = |kind: u8| level.pieces()[usize::from(kind)].label();
    print_list(
        out,
        words::random_list,
        level.scattered().map(|it| words::goal_item(label(it.0), it.1)),
    )?;
    level.describe_rules().into_iter().try_for_each(|rule| print_line(out, rule))?;
    for sort in Special::ALL.into_iter().filter(|_| spec.specials != Some(false)) {
        let line = level.describe_special(sort).map(|it| words::special_line(sort.label(), it));
        line.into_iter().try_for_each(|line| print_line(out, line))?;
    }
    level.pieces_in_play().try_for_each(|(kind, piece)| {
        let symbol = looks::swatch(level, kind).to_string();
        let about = piece.summary().unwrap_or_else(|| level.describe_piece_plainly(kind));
        print_line(out, words::piece_line(symbol, piece.label(), about))
    })
}

/// Prints the `line` of `items`, unless there are none.
fn print_list<T: Into<Argument>>(
    out: &mut Output,
    line: fn(Vec<T>) -> Message,
    items: impl Iterator<Item = T>,
) -> Outcome {
    let items = Vec::from_iter(items);
    if items.is_empty() { Ok(()) } else { print_line(out, line(items)) }
}
