//! Simulation results for programs and spreadsheets.

use std::io::Write;

use gridplay::text::printable;
use serde_json::{Map, Value, json};

use super::{Args, Report};
use crate::console::{Outcome, Output};

/// The fields that hold one value each, in the order of the CSV's columns.
fn fields(args: &Args, seed: u64, Report { file, level, totals }: &Report) -> Map<String, Value> {
    let (low, high) = totals.win_rate_interval();
    let target = args.target_win_rate.filter(|_| level.has_goals());
    let fields = [
        ("path", json!(file)),
        ("name", json!(level.name())),
        ("bot", json!(args.bot.to_string())),
        ("seed", json!(seed.to_string())),
        ("first_game", json!(args.first_game)),
        ("move_limit", json!(level.moves())),
        ("games", json!(totals.games())),
        ("wins", json!(totals.wins())),
        ("stuck", json!(totals.stuck())),
        ("moves", json!(totals.moves())),
        ("cleared", json!(totals.cleared())),
        ("mean_score", json!(totals.score() as f64 / totals.games() as f64)),
        ("win_rate", json!(totals.win_rate())),
        ("win_rate_low", json!(low)),
        ("win_rate_high", json!(high)),
        ("target_win_rate", json!(args.target_win_rate)),
        ("target_move_limit", json!(target.and_then(|rate| totals.move_limit_for(rate)))),
    ];
    fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

pub(super) fn json(args: &Args, seed: u64, reports: &[Report], out: &mut Output) -> Outcome {
    reports.iter().try_for_each(|report| {
        let mut object = fields(args, seed, report);
        object.insert("wins_by_moves".into(), json!(report.totals.wins_by_moves()));
        object.insert("losses_by_progress".into(), json!(report.totals.losses_by_progress()));
        out.json(&object)
    })
}

pub(super) fn csv(args: &Args, seed: u64, reports: &[Report], out: &mut Output) -> Outcome {
    for (index, report) in reports.iter().enumerate() {
        let (names, values): (Vec<String>, Vec<Value>) =
            fields(args, seed, report).into_iter().unzip();
        if index == 0 {
            writeln!(out, "{}", names.join(","))?;
        }
        writeln!(out, "{}", values.iter().map(cell).collect::<Vec<_>>().join(","))?;
    }
    Ok(())
}

fn cell(value: &Value) -> String {
    let text = match value {
        Value::Null => return String::new(),
        Value::String(text) => printable(text),
        number => return number.to_string(),
    };
    // A spreadsheet would run such a text as a formula.
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    if text.contains([',', '"', ';']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}
