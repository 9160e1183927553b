//! `gridplay match explain`

use std::io::Write;

use gridplay_core::text::printable;
use gridplay_match3::Loss;
use gridplay_match3::study::{self, Explanation};
use gridplay_picture::Picture;

use super::figures::{
    headings, percent, player_name, print_difficulty, print_line, tenths, win_rate_line,
};
use super::suggest::{self, WithSuggestions};
use super::words;
use super::workers::{PlayerChoice, Workers};
use crate::console::{Drawing, Format, Input, Outcome, Output, Progress, locale, say};

/// Say why a level is hard: which goal loses the games, which cells are left, skill against luck
#[derive(clap::Args)]
#[command(after_help = "Example:
  printf 'format=1\\nrows=9\\ncols=9\\ncolors=6\\nmoves=20\\ngoals.score=3000' > level.toml
  gridplay match explain level.toml --games 100 --seed 1")]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
    /// Also find the single edits to the layout that move the win rate most
    #[arg(long)]
    suggest: bool,
    #[command(flatten)]
    player: PlayerChoice,
    #[command(flatten)]
    workers: Workers,
    #[command(flatten)]
    drawing: Drawing,
    #[command(flatten)]
    format: Format,
}

impl Args {
    pub(super) fn run(self, out: &mut Output) -> Outcome {
        let file = self.drawing.file()?;
        let level = self.input.source().studied_level()?;
        let options = self.workers.options(self.player.get());
        let progress = Progress::new(words::playing(), None);
        let result = study::explain(&level, &options, |job| self.workers.play(job, None))?;
        drop(progress);
        let suggestions = self.suggest.then(|| suggest::find(&level, &options, &self.workers));
        let suggestions = suggestions.transpose()?;
        if let Some(file) = file {
            file.write(Picture::of_left_over(&result))?;
        }
        if self.format.json {
            return out
                .json(&WithSuggestions { result: &result, suggestions: suggestions.as_deref() });
        }
        let name = level.name_in(locale()).map_or_else(|| say(&words::this_level()), printable);
        let player = player_name(result.bot);
        print_line(out, words::study_heading(name, result.games, player, level.moves()))?;
        let range = (result.win_rate_low, result.win_rate_high);
        print_line(out, win_rate_line(level.has_goals(), result.win_rate, range))?;
        print_difficulty(&result.difficulty, out)?;
        print_losses(&result, out)?;
        print_goals(&result, out)?;
        print_left_over(&result, out)?;
        print_play(&result, out)?;
        suggestions.map_or(Ok(()), |suggestions| suggest::print(&suggestions, out))
    }
}

/// Says how the games were lost, unless all of them simply ran out of moves.
fn print_losses(result: &Explanation, out: &mut Output) -> Outcome {
    if result.losses.iter().all(|it| it.loss == Loss::OutOfMoves) {
        return Ok(());
    }
    let mut rows = vec![headings(&[words::loss_column, words::share_column, words::lasted_column])];
    rows.extend(
        result
            .losses
            .iter()
            .map(|it| vec![say(&it.cause), percent(it.rate), tenths(it.mean_moves)]),
    );
    writeln!(out)?;
    out.table(&rows)
}

fn print_goals(result: &Explanation, out: &mut Output) -> Outcome {
    if result.goals.is_empty() {
        return Ok(());
    }
    let mut rows = vec![headings(&[
        words::goal_column,
        words::needed_column,
        words::met_column,
        words::only_missed_column,
        words::left_column,
    ])];
    rows.extend(result.goals.iter().map(|goal| {
        let left = goal.mean_left.map_or("-".into(), |left| format!("{left:.1}"));
        let [met, only] = [goal.met_rate, goal.only_missed_rate].map(percent);
        vec![say(&goal.goal), goal.needed.to_string(), met, only, left]
    }));
    writeln!(out)?;
    out.table(&rows)?;
    if let Some(most) = result.losses.first().filter(|it| it.loss != Loss::OutOfMoves) {
        print_line(out, words::commonest_loss(&most.cause))?;
    } else if let Some(goal) = result.hardest_goal.as_ref().filter(|_| result.goals.len() > 1) {
        print_line(out, words::hardest_goal(goal))?;
    }
    Ok(())
}

fn print_left_over(result: &Explanation, out: &mut Output) -> Outcome {
    if result.left_over.iter().flatten().all(|share| share.unwrap_or(0.0) == 0.0) {
        return Ok(());
    }
    writeln!(out, "\n{}", say(&words::left_over_heading()))?;
    for row in &result.left_over {
        let cell = |share: &Option<f64>| match share.map(|share| (100.0 * share).round()) {
            None => format!("{:>4}", "#"),
            Some(0.0) => format!("{:>4}", "."),
            Some(percent) => format!("{percent:>4}"),
        };
        writeln!(out, "{}", String::from_iter(row.iter().map(cell)))?;
    }
    Ok(())
}

fn print_play(result: &Explanation, out: &mut Output) -> Outcome {
    writeln!(out)?;
    if !result.specials.is_empty() {
        let mut rows =
            vec![headings(&[words::per_game_column, words::made_column, words::fired_column])];
        rows.extend(result.specials.iter().map(|figures| {
            let [made, fired] = [figures.made, figures.fired].map(|count| format!("{count:.2}"));
            vec![say(&figures.special.label()), made, fired]
        }));
        out.table(&rows)?;
    }
    print_line(out, words::shuffles(format!("{:.2}", result.shuffles)))?;
    if let Some(stars) = result.stars {
        print_line(out, words::suggested_stars(format!("{stars:?}")))?;
    }
    if result.skills.is_empty() {
        return Ok(());
    }
    let mut rows = [headings(&[words::skill_row]), headings(&[words::win_rate_column])];
    for figures in &result.skills {
        rows[0].push(figures.skill.to_string());
        rows[1].push(format!("{:.0}%", 100.0 * figures.win_rate));
    }
    writeln!(out)?;
    out.table(&rows)?;
    let skill = result.skill_share.map(|share| (100.0 * share).round() as i32);
    print_line(
        out,
        skill.map_or_else(words::outcome_fixed, |it| words::skill_and_luck(it, 100 - it)),
    )
}
