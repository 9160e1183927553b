//! Dot-to-dot and maze sheets.

use gridplay::maze::{DEFAULT_BUDGET, NoPar};
use gridplay::sheet::{MazeSheet, MazeSheetOptions, Sheet, SheetOptions};
use gridplay::trace::lettering;
use gridplay_cli::fonts::{Fonts, font_of};
use pyo3::prelude::*;
use serde::Deserialize;

use crate::error::{Failure, Result};
use crate::maze::Maze;
use crate::pages::Pages;
use crate::reading::from_json;
use crate::values::to_json;
use crate::watch::watched;

/// The pages, the report of each puzzle, and notes.
type Made = (Pages, String, Vec<String>);

fn fonts(files: Vec<Vec<u8>>) -> Result<Fonts> {
    Ok(Fonts::new(files.iter().map(|file| Ok(font_of(file)?)).collect::<Result<_>>()?))
}

/// The keywords that were given as lists, with an entry for each page.
#[derive(Default, Deserialize)]
#[serde(default)]
struct EachPage {
    dots: Vec<Option<usize>>,
    title: Vec<Option<String>>,
}

/// Each of `files` has its path, if it came from one.
#[pyfunction]
#[pyo3(signature = (files, dots, page, font_files, each_page = "{}"))]
pub(crate) fn dots_sheet(
    py: Python<'_>,
    files: Vec<(Option<String>, Vec<u8>)>,
    dots: &str,
    page: &str,
    font_files: Vec<Vec<u8>>,
    each_page: &str,
) -> Result<Made> {
    Sheet::check_booklet(files.len())?;
    let mut options: SheetOptions = from_json(dots)?;
    options.page = from_json(page)?;
    let own: EachPage = from_json(each_page)?;
    watched(py, None, move |watch| {
        let (mut fonts, mut sheets, mut notes) = (fonts(font_files)?, Vec::new(), Vec::new());
        options.page.fonts = fonts.covering(&options.wording());
        options.check()?;
        let each = options.for_pages(files.len(), &own.dots, &own.title)?;
        for ((path, file), mut options) in files.iter().zip(each).take_while(|_| watch.advance(1)) {
            options.page.fonts = fonts.covering(&(options.wording() + &lettering(file)));
            let sheet = Sheet::new(file, &options);
            let sheet = sheet.map_err(|error| Failure::in_file(&error, path.clone()))?;
            let prefix = path.as_ref().map_or(String::new(), |path| format!("{path}: "));
            notes.extend(sheet.notes().iter().map(|note| format!("{prefix}{note}")));
            sheets.push(sheet);
        }
        let pages = Sheet::booklet(&sheets);
        let reports = sheets.iter().zip(files).map(|(sheet, (path, _))| {
            let mut report = sheet.report();
            report.path = path;
            report
        });
        Ok((Pages(pages), to_json(&Vec::from_iter(reports)), notes))
    })
}

#[pyfunction]
pub(crate) fn maze_sheet(
    py: Python<'_>,
    mazes: Vec<PyRef<'_, Maze>>,
    per_page: Option<usize>,
    page: &str,
    font_files: Vec<Vec<u8>>,
) -> Result<Made> {
    if mazes.is_empty() {
        return Err(Failure::refused("there is no maze"));
    }
    let mazes = Vec::from_iter(mazes.iter().map(|it| it.0.clone()));
    let mut options = MazeSheetOptions::default();
    (options.per_page, options.page) = (per_page, from_json(page)?);
    watched(py, None, move |watch| {
        options.page.fonts = fonts(font_files)?.covering(&options.wording());
        let mut sheet = MazeSheet::new(&options)?;
        for (maze, number) in mazes.iter().zip(1..) {
            let solution = maze.solution(DEFAULT_BUDGET, || watch.advance(1));
            let solution = solution.map_err(|why| match why {
                NoPar::GaveUp(_) => Failure::gave_up(why.message(Some(number))),
                _ => Failure::refused(why.message(Some(number))),
            })?;
            sheet.add(maze, &solution)?;
        }
        Ok((Pages(sheet.booklet()), to_json(&sheet.reports()), Vec::new()))
    })
}
