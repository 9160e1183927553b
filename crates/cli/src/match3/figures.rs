//! Figures, players and lines as the reports on a level write them.

use std::io::Write;

use gridplay_core::Message;
use gridplay_match3::{Difficulty, Player};

use super::words;
use crate::console::{Outcome, Output, say};

pub(super) fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// A change of a win rate in percentage points, with its sign.
pub(super) fn signed_points(share: f64) -> String {
    format!("{:+.1}", 100.0 * share)
}

pub(super) fn tenths(number: f64) -> String {
    format!("{number:.1}")
}

pub(super) fn interval((low, high): (f64, f64)) -> Message {
    words::range(percent(low), percent(high))
}

pub(super) fn player_name(player: Player) -> Message {
    player.skill().map_or_else(|| words::bot(player.to_string()), words::skilled_player)
}

pub(super) fn print_line(out: &mut Output, message: Message) -> Outcome {
    Ok(writeln!(out, "{}", say(&message))?)
}

/// The lines that follow a win rate.
pub(super) fn print_difficulty(difficulty: &Difficulty, out: &mut Output) -> Outcome {
    if let Some(rates) = difficulty.win_rate_with_extra_moves {
        print_line(out, words::with_extra_moves(Vec::from(rates.map(percent))))?;
    }
    let Difficulty { mean_moves_left, expected_attempts, attempts_p90, .. } = *difficulty;
    if let (Some(left), Some(mean), Some(most)) = (mean_moves_left, expected_attempts, attempts_p90)
    {
        print_line(out, words::moves_left_and_attempts(tenths(left), tenths(mean), most))?;
    }
    Ok(())
}

/// The win rate with the most extra moves, the moves left at a win, and the attempts to expect.
pub(super) fn brief_difficulty(difficulty: &Difficulty) -> [Option<String>; 3] {
    [
        difficulty.win_rate_with_extra_moves.map(|[.., last]| percent(last)),
        difficulty.mean_moves_left.map(tenths),
        difficulty.expected_attempts.map(tenths),
    ]
}

/// The cells of a table's header row.
pub(super) fn headings(names: &[fn() -> Message]) -> Vec<String> {
    names.iter().map(|name| say(&name())).collect()
}

/// A level without goals has no win rate to give.
pub(super) fn win_rate_line(has_goals: bool, rate: f64, range: (f64, f64)) -> Message {
    if has_goals { words::win_rate_line(percent(rate), interval(range)) } else { words::no_goals() }
}
