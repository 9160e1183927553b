//! `gridplay match explain --suggest`

use std::io::Write;

use gridplay_match3::Level;
use gridplay_match3::study::{Options, Rounds, Suggester, Suggestion};
use serde::Serialize;

use super::figures::{headings, percent, print_line};
use super::words;
use super::workers::Workers;
use crate::console::{Outcome, Output, Progress, say};

/// A result, with one more field if suggestions were asked for.
#[derive(Serialize)]
pub(super) struct WithSuggestions<'a, T> {
    #[serde(flatten)]
    pub(super) result: &'a T,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) suggestions: Option<&'a [Suggestion]>,
}

pub(super) fn find(
    level: &Level,
    options: &Options,
    workers: &Workers,
) -> Outcome<Vec<Suggestion>> {
    let mut suggester = Suggester::new(level, options)?;
    let progress = Progress::new(words::trying_edits(), Some(suggester.rounds_left() as u64));
    while !suggester.jobs().is_empty() {
        suggester.record(&workers.play_all(suggester.jobs(), None)?)?;
        progress.advance(1);
    }
    Ok(suggester.suggestions().to_vec())
}

pub(super) fn print(suggestions: &[Suggestion], out: &mut Output) -> Outcome {
    writeln!(out)?;
    if suggestions.is_empty() {
        return print_line(out, words::no_suggestions());
    }
    let mut rows = vec![headings(&[
        words::edit_column,
        words::win_rate_column,
        words::points_column,
        words::interval_column,
    ])];
    let points = |share: f64| format!("{:+.1}", 100.0 * share);
    rows.extend(suggestions.iter().map(|it| {
        let interval = words::range(points(it.difference_low), points(it.difference_high));
        vec![say(&it.message), percent(it.win_rate), points(it.difference), say(&interval)]
    }));
    out.table(&rows)
}
