//! `gridplay reach count`

use std::io::Write;

use gridplay::reach::{BigInt, Order, Query, World, parse_number};
use serde_json::json;

use crate::console::{Format, Input, Outcome, Output};

pub(super) const EXAMPLE: &str = "Example:\n  gridplay reach count --rows 40 --cols 40 -k 18";

/// Count the cells that the robot can reach
#[derive(clap::Args)]
#[command(after_help = EXAMPLE, allow_negative_numbers = true)]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
    /// The grid's height
    #[arg(long, value_parser = parse_number, requires_all = ["cols", "k"])]
    rows: Option<BigInt>,
    /// The grid's width
    #[arg(long, value_parser = parse_number, requires = "rows")]
    cols: Option<BigInt>,
    /// The largest digit sum allowed
    #[arg(short, value_parser = parse_number, requires = "rows", conflicts_with = "file")]
    k: Option<BigInt>,
    /// The order of each query's numbers
    #[arg(long, default_value_t)]
    order: Order,
    #[command(flatten)]
    format: Format,
}

impl Args {
    pub(super) fn run(self, out: &mut Output) -> Outcome {
        let queries = match (self.k, self.rows, self.cols) {
            (Some(k), Some(rows), Some(cols)) => vec![(k, rows, cols)],
            _ => (self.input.source())
                .parse(|text| Query::parse_all(text, self.order))?
                .into_iter()
                .map(|query| (query.k, query.rows, query.cols))
                .collect(),
        };
        for (k, rows, cols) in queries {
            let count = World::grid(rows, cols).count(k.clone())?;
            if self.format.json {
                out.json(&json!({"k": k.to_string(), "count": count.to_string()}))?;
            } else {
                writeln!(out, "{count}")?;
            }
        }
        Ok(())
    }
}
