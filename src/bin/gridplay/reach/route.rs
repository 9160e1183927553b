//! `gridplay reach route`

use std::cmp::Ordering;
use std::io::Write;

use gridplay::reach::{BigUint, Point};
use serde_json::json;

use super::setting::Question;
use crate::console::{Failure, Format, Outcome, Output, note};

/// Show a legal way to one cell, a straight segment a line
///
/// It need not be the shortest. Without sides, the grid is the quadrant.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridplay reach route 35 37 -k 18")]
pub(crate) struct Args {
    #[command(flatten)]
    question: Question,
    #[command(flatten)]
    format: Format,
}

impl Args {
    pub(super) fn run(self, out: &mut Output) -> Outcome {
        let (world, goal) = (self.question.setting.world()?, self.question.cell());
        let k = self.question.threshold.k;
        let Some(route) = world.route(&goal, k.clone())? else {
            let verdict = world.cell(&goal, k)?;
            if self.format.json {
                out.json(&json!({"route": null, "steps": null}))?;
            }
            let message = format!("No route: the cell is {}. {}", verdict.access, verdict.reason);
            return Err(
                Failure::no(message).with_help(format!("k = {} reaches it", verdict.least_k))
            );
        };
        let segments = route.iter().zip(&route[1..]);
        let steps: BigUint = segments.clone().map(|(from, to)| length(from, to)).sum();
        if self.format.json {
            let points =
                route.iter().map(|point| [&point.row, &point.col].map(ToString::to_string));
            return out
                .json(&json!({"route": points.collect::<Vec<_>>(), "steps": steps.to_string()}));
        }
        for (from, to) in segments {
            writeln!(out, "({from}) -> ({to}) {} {}", direction(from, to), length(from, to))?;
        }
        out.flush()?;
        note(format!("this route has {steps} steps, and need not be the shortest"));
        Ok(())
    }
}

fn length(from: &Point, to: &Point) -> BigUint {
    (&to.row - &from.row + &to.col - &from.col).into_parts().1
}

fn direction(from: &Point, to: &Point) -> &'static str {
    match (to.row.cmp(&from.row), to.col.cmp(&from.col)) {
        (Ordering::Less, _) => "up",
        (Ordering::Greater, _) => "down",
        (_, Ordering::Less) => "left",
        _ => "right",
    }
}
