//! `gridplay match simulate`

use std::path::PathBuf;

use gridplay_match3::study::{self, Options, SimulationReport, parse_rate, titles};
use gridplay_match3::{Level, Player, Strategy};
use gridplay_picture::Picture;
use gridplay_play::History;

use super::results::ResultFormat;
use super::words;
use super::workers::{Workers, bots, skills};
use crate::console::{
    Drawing, Failure, Outcome, Output, Progress, Source, Target, level_files, read_all,
};

/// Let a bot play levels, and report their win rates
#[derive(clap::Args)]
#[command(after_help = "Example:
  printf 'format=1\\nrows=9\\ncols=9\\ncolors=6\\nmoves=20\\ngoals.score=3000' > level.toml
  gridplay match simulate level.toml --bot greedy --target-win-rate 0.6 --seed 1")]
#[command(group = clap::ArgGroup::new("written").args(["output", "save"]).multiple(true))]
#[command(mut_arg("force", |force| force.requires(clap::builder::Resettable::Reset).requires("written")))]
pub(crate) struct Args {
    /// The level files, or folders of them; standard input if missing or `-`
    #[arg(value_name = "LEVEL", default_value = "-", hide_default_value = true)]
    levels: Vec<PathBuf>,
    /// Who plays
    #[arg(long, default_value = "greedy", value_parser = bots())]
    bot: Strategy,
    /// Players who err as people do, such as 30,50,70: 0 is the random bot, 50 the greedy one,
    /// 100 lookahead
    #[arg(long, value_name = "0..100", value_delimiter = ',', conflicts_with = "bot", value_parser = skills())]
    skill: Vec<Player>,
    #[command(flatten)]
    workers: Workers,
    /// The number of the first game, counted from 0, for splitting a run over machines
    #[arg(long, value_name = "N", default_value_t = 0)]
    first_game: u64,
    /// Also find the move limit that gives this win rate, such as 0.6 or 60%
    #[arg(long, value_name = "RATE", value_parser = parse_rate)]
    target_win_rate: Option<f64>,
    /// Do not play lost games on. That is faster, and leaves out the win rates with extra moves
    #[arg(long)]
    no_extra_moves: bool,
    /// Print a record of each game in place of the totals: CSV, or JSON with --json
    #[arg(long)]
    per_game: bool,
    /// Write the first game as a save, to watch with `match play --save FILE` and the key r
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    drawing: Drawing,
    /// What -o draws the win rate by [default: levels for several levels with --skill, else moves]
    #[arg(long, value_enum, requires = "output")]
    chart: Option<Chart>,
    #[command(flatten)]
    format: ResultFormat,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Chart {
    /// The move limit, with a line for each level
    Moves,
    /// The level's number, with a line for each player
    Levels,
}

impl Args {
    pub(super) fn run(self, out: &mut Output) -> Outcome {
        let file = self.drawing.file()?;
        let save =
            self.save.as_deref().map(|path| Target::new(path, self.drawing.force)).transpose()?;
        let paths = level_files(&self.levels)?;
        let levels = read_all(&paths, |path| Source::new(path).studied_level())?;
        let players =
            if self.skill.is_empty() { vec![self.bot.into()] } else { self.skill.clone() };
        let is_campaign = levels.len() > 1 && !self.skill.is_empty();
        let chart = self.chart.unwrap_or(if is_campaign { Chart::Levels } else { Chart::Moves });

        let mut options = self.workers.options(players[0]);
        (options.first_game, options.target_win_rate) = (self.first_game, self.target_win_rate);
        (options.curve, options.per_game) =
            (file.is_some() && chart == Chart::Moves, self.per_game);
        options.extra_moves = !self.no_extra_moves;
        let first_job = options.job(&levels[0])?;
        if file.is_some() {
            let lines = levels
                .iter()
                .flat_map(|level| players.iter().map(|_| SimulationReport::curve_length(level)));
            match chart {
                Chart::Moves => Picture::check_chart(levels.len() * players.len(), lines.sum())?,
                Chart::Levels => Picture::check_chart(players.len(), levels.len() * players.len())?,
            }
        }
        if save.is_some() && levels.len() * players.len() > 1 {
            return Err(Failure::refused(words::save_of_many()).with_help(words::give_one_game()));
        }
        let saved =
            save.map(|file| History::of_job(&first_job).map(|game| (file, game))).transpose()?;
        for (path, level) in paths.iter().zip(&levels) {
            study::notes(level, &options).iter().for_each(|note| Source::new(path).note(note));
        }

        let reports = self.play(&paths, &levels, &players, options)?;
        if let Some(file) = file {
            file.write(draw(chart, &reports, &players)?)?;
        }
        if let Some((file, history)) = saved {
            file.write(history.to_save().as_bytes())?;
        }
        if self.per_game {
            self.format.print_games(&reports, out)
        } else {
            self.format.print(&reports, out)
        }
    }

    fn play(
        &self,
        paths: &[PathBuf],
        levels: &[Level],
        players: &[Player],
        mut options: Options,
    ) -> Outcome<Vec<SimulationReport>> {
        let runs = (levels.len() * players.len()) as u64;
        let progress = Progress::new(words::playing(), Some(options.games * runs));
        let mut reports = Vec::new();
        for (path, level) in paths.iter().zip(levels) {
            for &player in players {
                options.player = player;
                let mut report = study::simulate(level, &options, |job| {
                    self.workers.play(job, Some(&progress))
                })?;
                report.path = path.display().to_string();
                reports.push(report);
            }
        }
        Ok(reports)
    }
}

/// `reports` has one for each of `players` for the first level, then for the second, and so on.
fn draw(chart: Chart, reports: &[SimulationReport], players: &[Player]) -> Outcome<Picture> {
    let by_moves = titles(reports).into_iter().zip(reports).map(|(title, report)| match players {
        [_] => (title, report.curve()),
        _ => (format!("{title}, {}", report.player), report.curve()),
    });
    let by_level = players.iter().enumerate().map(|(index, player)| {
        let own = reports[index..].iter().step_by(players.len());
        (player.to_string(), Vec::from_iter(own.map(|report| report.totals.win_rate())))
    });
    Ok(match chart {
        Chart::Moves => Picture::of_win_rates(&Vec::from_iter(by_moves))?,
        Chart::Levels => Picture::of_campaign(&Vec::from_iter(by_level))?,
    })
}
