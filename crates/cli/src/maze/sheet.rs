//! `gridplay maze sheet`

use std::io::Write;
use std::path::PathBuf;

use gridplay_maze::{DEFAULT_BUDGET, Maze, NoPar, OuterWall, Recipe};
use gridplay_sheet::{MazeSheet, MazeSheetOptions, RisingMazes};

use super::words;
use crate::console::{
    Failure, Format, Outcome, Output, Page, Progress, Seed, Source, Wall, say, within,
};

/// Make a printable sheet of mazes, each with its par and a box for every turn
///
/// Exits with 1 if a maze cannot be won, and with 3 if none could be made or solved in time.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridplay maze sheet --count 8 --seed 1 --answers -o mazes.pdf")]
pub(crate) struct Args {
    /// Files of one or more mazes; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-", conflicts_with = "count")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    wall: Wall,
    /// Make this many new mazes instead, of rising par
    #[arg(long, value_name = "N", value_parser = within::<u32>(1..))]
    count: Option<u32>,
    /// The height of a new maze, with the outer wall
    #[arg(long, value_name = "R", default_value_t = Recipe::USUAL_SIDE, requires = "count")]
    rows: usize,
    /// The width of a new maze, with the outer wall
    #[arg(long, value_name = "C", default_value_t = Recipe::USUAL_SIDE, requires = "count")]
    cols: usize,
    /// How many balls a new maze has
    #[arg(long, value_name = "B", default_value_t = 1, requires = "count")]
    balls: usize,
    #[command(flatten)]
    seed: Seed,
    /// How many mazes share a page [default: 4, or fewer if they are large]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// Replace the heading; "" leaves it out
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[command(flatten)]
    page: Page,
    #[command(flatten)]
    format: Format,
}

impl Args {
    pub(super) fn run(self, out: &mut Output) -> Outcome {
        let file = self.page.file(1)?;
        let mut options = MazeSheetOptions::default();
        (options.per_page, options.page) = (self.per_page, self.page.options(self.title.clone()));
        options.page.fonts = self.page.fonts.load()?.covering(&options.wording());
        let mut sheet = MazeSheet::new(&options)?;
        match self.count {
            Some(count) => self.make(count, &mut sheet)?,
            None => {
                let wall = self.wall.or(OuterWall::Closed);
                self.files.iter().try_for_each(|file| read(Source::new(file), wall, &mut sheet))?;
            }
        }
        let pages = sheet.booklet();
        file.write_pages(&pages)?;

        let reports = sheet.reports();
        if self.format.json {
            return reports.iter().try_for_each(|report| out.json(report));
        }
        let pars = Vec::from_iter(reports.iter().map(|report| report.turns));
        Ok(writeln!(out, "{}", say(&words::sheet_made(pars.len(), pages.len(), pars)))?)
    }

    fn make(&self, count: u32, sheet: &mut MazeSheet) -> Outcome {
        let mut recipe = Recipe::new(self.rows, self.cols);
        recipe.balls = self.balls;
        let mazes = RisingMazes::new(&recipe, count as usize, self.seed.or_pick())?;
        let progress = Progress::new(words::making_mazes(), Some(count.into()));
        for made in mazes {
            let made =
                made.map_err(|unmet| Failure::gave_up(unmet).with_help(words::fewer_or_larger()))?;
            sheet.add(&made.maze, &made.solution)?;
            progress.advance(1);
        }
        Ok(())
    }
}

fn read(source: Source<'_>, wall: OuterWall, sheet: &mut MazeSheet) -> Outcome {
    let mazes = source.parse_noting(|text| Maze::parse_all(text, wall))?;
    for (index, maze) in mazes.iter().enumerate() {
        let number = (mazes.len() > 1).then_some(index + 1);
        let solution = maze.solution(DEFAULT_BUDGET, || true).map_err(|why| match why {
            NoPar::NoWin => Failure::no(why.message(number)),
            NoPar::GaveUp(_) => Failure::gave_up(why.message(number)),
            _ => Failure::refused(why.message(number)),
        });
        let added = solution.and_then(|solution| Ok(sheet.add(maze, &solution)?));
        added.map_err(|failure| source.blame(failure))?;
    }
    Ok(())
}
