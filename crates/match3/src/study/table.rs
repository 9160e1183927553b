//! Results for a spreadsheet.

use csv::{Terminator, WriterBuilder};
use gridplay_core::text::{BYTE_ORDER_MARK, escape_formula, printable};
use serde::Serialize;
use serde_json::{Map, Value};

use super::SimulationReport;
use crate::simulation::EXTRA_MOVES;
use crate::{GameRecord, Player};

/// A header line, and a line for each report. It starts with a byte order mark, without which Excel
/// garbles Chinese, and its lines end in CRLF.
pub fn to_csv(reports: &[SimulationReport]) -> String {
    let is_column = |(name, _): &(String, Value)| name != "wins_by_moves";
    let row = |report| fields(report).into_iter().take_while(is_column).flat_map(columns).collect();
    table(reports.iter().map(row))
}

/// The columns of a report's field. Each number of extra moves has its own.
fn columns((name, value): (String, Value)) -> Vec<(String, Value)> {
    if name != "win_rate_with_extra_moves" {
        return vec![(name, value)];
    }
    let column = |index: usize| (format!("{name}_{}", index + 1), value[index].clone());
    (0..EXTRA_MOVES as usize).map(column).collect()
}

/// The same with a line for each game that the reports have a record of.
pub fn games_to_csv(reports: &[SimulationReport]) -> String {
    let games = reports.iter().flat_map(SimulationReport::games).map(|game| fields(&game));
    table(games.map(|row| row.into_iter().filter(|(_, value)| !value.is_array()).collect()))
}

impl SimulationReport {
    /// The record of each game, to be serialized with its level's `path` and its `bot`.
    pub fn games(&self) -> impl Iterator<Item = impl Serialize> {
        #[derive(Serialize)]
        struct Row<'a> {
            path: &'a str,
            bot: Player,
            #[serde(flatten)]
            record: &'a GameRecord,
        }
        self.per_game.iter().map(|record| Row { path: &self.path, bot: self.player, record })
    }
}

fn fields(value: &impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(value) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("a result is a struct of numbers and texts"),
    }
}

fn table(rows: impl Iterator<Item = Map<String, Value>>) -> String {
    let mut builder = WriterBuilder::new();
    // Excel splits cells at a semicolon in much of Europe. The writer quotes any cell that holds
    // the comment character, and makes no other use of it.
    builder.terminator(Terminator::CRLF).comment(Some(b';'));
    let mut writer = builder.from_writer(Vec::from(BYTE_ORDER_MARK));
    for (index, row) in rows.enumerate() {
        if index == 0 {
            writer.write_record(row.keys()).expect("writing to memory cannot fail");
        }
        writer.write_record(row.values().map(cell)).expect("all rows have the same fields");
    }
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    String::from_utf8(bytes).expect("every cell is a string")
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => escape_formula(&printable(text)),
        number => number.to_string(),
    }
}
