//! Simulation results: a page for one level, a table for several, or JSON or CSV.

use std::io::Write;

use gridplay_core::Message;
use gridplay_core::text::printable;
use gridplay_match3::study::{SimulationReport, games_to_csv, titles, to_csv};

use super::figures::{
    brief_difficulty, headings, interval, percent, player_name, print_difficulty, print_line,
    win_rate_line,
};
use super::words;
use crate::console::{Format, Outcome, Output, say};

const MOST_BARS: usize = 10;
const LONGEST_BAR: u64 = 40;

#[derive(clap::Args)]
pub(super) struct ResultFormat {
    /// Print a table as CSV, which Excel opens as it is
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    format: Format,
}

impl ResultFormat {
    pub(super) fn print(&self, reports: &[SimulationReport], out: &mut Output) -> Outcome {
        match reports {
            _ if self.format.json => reports.iter().try_for_each(|report| out.json(report)),
            _ if self.csv => Ok(out.write_all(to_csv(reports).as_bytes())?),
            [report] => page(report, &printable(&titles(reports)[0]), out),
            _ => table(reports, out),
        }
    }

    pub(super) fn print_games(&self, reports: &[SimulationReport], out: &mut Output) -> Outcome {
        if self.format.json {
            return reports
                .iter()
                .flat_map(SimulationReport::games)
                .try_for_each(|game| out.json(&game));
        }
        Ok(out.write_all(games_to_csv(reports).as_bytes())?)
    }
}

fn page(report: &SimulationReport, title: &str, out: &mut Output) -> Outcome {
    let (totals, limit) = (&report.totals, report.move_limit());
    let games = totals.games();
    print_line(out, words::study_heading(title, games, player_name(report.player), limit))?;
    print_line(
        out,
        win_rate_line(report.has_goals, totals.win_rate(), totals.win_rate_interval()),
    )?;
    print_difficulty(&report.difficulty(), out)?;
    let per_move = totals.cleared() as f64 / totals.moves().max(1) as f64;
    print_line(out, words::averages(format!("{per_move:.2}"), totals.score() / games))?;
    if totals.stuck() > 0 {
        print_line(out, words::stuck_games(totals.stuck()))?;
    }
    if !report.has_goals {
        return Ok(());
    }

    let wins = totals.wins_by_moves();
    if let Some(first) = wins.iter().position(|&count| count > 0) {
        let width = (wins.len() - first).div_ceil(MOST_BARS);
        let bars =
            (first..).step_by(width).zip(wins[first..].chunks(width)).map(|(low, counts)| {
                let label = if counts.len() == 1 {
                    low.to_string()
                } else {
                    format!("{low}-{}", low + counts.len() - 1)
                };
                (label, counts.iter().sum())
            });
        histogram(words::wins_histogram(), bars.collect(), games, out)?;
    }
    let losses = (0..).map(tenth).zip(totals.losses_by_progress());
    let losses = losses.skip_while(|&(_, count)| count == 0).collect();
    histogram(words::losses_histogram(), losses, games, out)?;

    if let Some(rate) = report.target_win_rate {
        let rates = totals.win_rates_by_move_limit();
        let (target, horizon) = (percent(rate), rates.len() - 1);
        let answer = match report.target_move_limit() {
            Some(limit) => words::target_moves(target, limit, percent(rates[limit as usize])),
            None => words::target_too_far(target, horizon, percent(rates[horizon])),
        };
        writeln!(out, "\n{}", say(&answer))?;
    }
    Ok(())
}

fn histogram(heading: Message, bars: Vec<(String, u64)>, games: u64, out: &mut Output) -> Outcome {
    let Some(most) = bars.iter().map(|&(_, count)| count).max() else {
        return Ok(());
    };
    writeln!(out, "\n{}", say(&heading))?;
    for (label, count) in bars {
        let bar = "#".repeat((count * LONGEST_BAR).div_ceil(most) as usize);
        let line = format!("{label:>9} {:>6} {bar}", percent(count as f64 / games as f64));
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

fn table(reports: &[SimulationReport], out: &mut Output) -> Outcome {
    let has_players = reports.iter().any(|report| report.player != reports[0].player);
    let target = reports.iter().find_map(|report| report.target_win_rate);
    let mut header = headings(&[words::level_column]);
    header.extend(has_players.then(|| say(&words::player_column())));
    header.extend(headings(&[
        words::moves_column,
        words::win_rate_column,
        words::interval_column,
        words::median_win_column,
        words::median_loss_column,
        words::extra_moves_column,
        words::moves_left_column,
        words::attempts_column,
    ]));
    header.extend(target.map(|rate| say(&words::target_column(percent(rate)))));

    let (mut rows, titles) = (vec![header], titles(reports));
    for (report, title) in reports.iter().zip(&titles) {
        let mut results = vec![
            Some(percent(report.totals.win_rate())),
            Some(say(&interval(report.totals.win_rate_interval()))),
            report.median_win().map(|moves| say(&words::median_moves(moves))),
            report.median_loss().map(|tenths| say(&words::median_progress(tenth(tenths)))),
        ];
        results.extend(brief_difficulty(&report.difficulty()));
        results.extend(target.map(|_| report.target_move_limit().map(|limit| limit.to_string())));
        let mut row = vec![title.clone()];
        row.extend(has_players.then(|| report.player.to_string()));
        row.push(report.move_limit().to_string());
        let known = results.into_iter().map(|text| text.filter(|_| report.has_goals));
        row.extend(known.map(|text| text.unwrap_or("-".into())));
        rows.push(row);
    }
    out.table(&rows)?;
    for (report, title) in
        reports.iter().zip(&titles).filter(|(report, _)| report.totals.stuck() > 0)
    {
        print_line(out, words::stuck_games_of(printable(title), report.totals.stuck()))?;
    }
    Ok(())
}

fn tenth(tenths: usize) -> String {
    format!("{}-{}%", 10 * tenths, 10 * tenths + 9)
}
