//! Simulation results for people: a page for one level, a table for several.

use std::io::Write;

use gridplay::match3::Totals;
use gridplay::text::printable;
use unicode_width::UnicodeWidthStr;

use super::{Args, Report};
use crate::console::{Outcome, Output};

const MOST_BARS: usize = 10;
const LONGEST_BAR: u64 = 40;

pub(super) fn page(args: &Args, report: &Report, out: &mut Output) -> Outcome {
    let Report { level, totals, .. } = report;
    let (games, limit) = (totals.games(), level.moves());
    writeln!(out, "{}: {games} games by the {} bot, move limit {limit}", title(report), args.bot)?;
    if level.has_goals() {
        writeln!(
            out,
            "win rate {} (95% interval {})",
            percent(totals.win_rate()),
            interval(totals)
        )?;
    } else {
        writeln!(out, "the level has no goals, so all moves are played")?;
    }
    let per_move = totals.cleared() as f64 / totals.moves().max(1) as f64;
    writeln!(out, "{per_move:.2} tiles cleared a move, {} points a game", totals.score() / games)?;
    if totals.stuck() > 0 {
        writeln!(out, "{} games got stuck: shuffling found no legal swap", totals.stuck())?;
    }
    if !level.has_goals() {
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
        histogram("won games, by moves needed", bars.collect(), games, out)?;
    }
    let losses = (0..).map(tenth).zip(totals.losses_by_progress());
    let losses = losses.skip_while(|&(_, count)| count == 0).collect();
    histogram("lost games, by how much of the weakest goal was done", losses, games, out)?;

    if let Some(rate) = args.target_win_rate {
        let rates = totals.win_rates_by_move_limit();
        let horizon = rates.len() - 1;
        let answer = match totals.move_limit_for(rate) {
            Some(limit) => format!("set moves = {limit} (wins {})", percent(rates[limit as usize])),
            None => format!("even {horizon} moves are too few (wins {})", percent(rates[horizon])),
        };
        writeln!(out, "\nfor a win rate of {}, {answer}", percent(rate))?;
    }
    Ok(())
}

fn histogram(heading: &str, bars: Vec<(String, u64)>, games: u64, out: &mut Output) -> Outcome {
    let Some(most) = bars.iter().map(|&(_, count)| count).max() else {
        return Ok(());
    };
    writeln!(out, "\n{heading}")?;
    for (label, count) in bars {
        let bar = "#".repeat((count * LONGEST_BAR).div_ceil(most) as usize);
        let line = format!("{label:>9} {:>6} {bar}", percent(count as f64 / games as f64));
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

pub(super) fn table(args: &Args, reports: &[Report], out: &mut Output) -> Outcome {
    let headings = ["level", "moves", "win rate", "95% interval", "median win", "median loss"];
    let mut rows = vec![Vec::from(headings.map(String::from))];
    rows[0].extend(args.target_win_rate.map(|rate| format!("moves for {}", percent(rate))));
    for report @ Report { level, totals, .. } in reports {
        let mut results = vec![
            Some(percent(totals.win_rate())),
            Some(interval(totals)),
            median(totals.wins_by_moves()).map(|moves| format!("{moves} moves")),
            median(&totals.losses_by_progress()).map(|tenths| format!("{} done", tenth(tenths))),
        ];
        results.extend(
            args.target_win_rate
                .map(|rate| totals.move_limit_for(rate).map(|limit| limit.to_string())),
        );
        let results = results
            .into_iter()
            .map(|text| text.filter(|_| level.has_goals()).unwrap_or("-".into()));
        rows.push([title(report), level.moves().to_string()].into_iter().chain(results).collect());
    }

    let width = |col: usize| rows.iter().map(|row| row[col].width()).max().unwrap_or(0);
    for row in &rows {
        write!(out, "{}{}", row[0], " ".repeat(width(0) - row[0].width()))?;
        for (col, text) in row.iter().enumerate().skip(1) {
            write!(out, "  {text:>0$}", width(col))?;
        }
        writeln!(out)?;
    }
    for report in reports.iter().filter(|report| report.totals.stuck() > 0) {
        writeln!(
            out,
            "{}: {} games got stuck with no legal swap",
            title(report),
            report.totals.stuck()
        )?;
    }
    Ok(())
}

fn title(report: &Report) -> String {
    printable(report.title())
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

fn interval(totals: &Totals) -> String {
    let (low, high) = totals.win_rate_interval();
    format!("{} to {}", percent(low), percent(high))
}

fn tenth(tenths: usize) -> String {
    format!("{}-{}%", 10 * tenths, 10 * tenths + 9)
}

/// The index at which half of all that is counted has been passed.
fn median(counts: &[u64]) -> Option<usize> {
    let (total, mut passed) = (counts.iter().sum::<u64>(), 0);
    counts.iter().position(|count| {
        passed += count;
        passed > 0 && 2 * passed >= total
    })
}
