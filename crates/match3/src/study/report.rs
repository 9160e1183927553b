//! Simulating a level: its win rate, and the figures that go with it.

use std::collections::{HashMap, HashSet};

use gridplay_core::text::{as_text, from_text};
use gridplay_core::{InputError, Message, Random};
use serde::{Deserialize, Serialize};

use super::{Options, SimulationJob, Tally, words};
use crate::level::MAX_MOVES;
use crate::{Difficulty, GameRecord, Level, Player, Totals};

/// For a target win rate, lost games are played on to this many times the limit, or 200 moves.
const HORIZON: u32 = 10;
/// A chart goes up to this many times the limit.
const CURVE_HORIZON: u32 = 3;

/// One player's results on one level. `docs/simulate.md` lists its serialized fields.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(into = "Fields")]
#[non_exhaustive]
pub struct SimulationReport {
    /// The level's file, if a front sets it.
    pub path: String,
    /// The level's name.
    pub name: Option<String>,
    /// Tells this level from any other, so that only its own shards are merged.
    pub(super) level_id: String,
    /// Whether the level has goals. Without any, every game counts as won.
    pub has_goals: bool,
    /// Who played.
    pub player: Player,
    /// The seed.
    pub seed: u64,
    /// The number of the first game.
    pub first_game: u64,
    /// The win rate for which a move limit was sought.
    pub target_win_rate: Option<f64>,
    /// What the games add up to.
    pub totals: Totals,
    /// Each game, if that was asked for. They are not serialized with the report.
    pub per_game: Vec<GameRecord>,
}

/// Lets a player play `level`.
pub fn simulate<E: From<InputError>>(
    level: &Level,
    options: &Options,
    play: impl FnOnce(&SimulationJob) -> Result<Tally, E>,
) -> Result<SimulationReport, E> {
    check_level(level)?;
    options.target_win_rate.map(super::rates::check).transpose()?;
    let horizon = match options {
        Options { target_win_rate: Some(_), .. } => (HORIZON * level.moves()).max(200),
        Options { curve: true, .. } => CURVE_HORIZON * level.moves(),
        _ => level.moves(),
    };
    let job = options.played_on(SimulationJob { horizon, ..options.job(level)? });
    let Tally { totals, records, .. } = play(&job)?;
    Ok(SimulationReport {
        path: String::new(),
        name: level.name().map(Into::into),
        level_id: format!("{:016x}", level.to_string().bytes().fold(0, mix)),
        has_goals: level.has_goals(),
        player: options.player,
        seed: options.seed,
        first_game: options.first_game,
        target_win_rate: options.target_win_rate,
        totals,
        per_game: records,
    })
}

/// A hash that is the same on every machine.
fn mix(hash: u64, byte: u8) -> u64 {
    Random::for_job(hash, byte.into()).bits()
}

/// Refuses a level whose figures would mislead: one with [a stray key](Level::check_no_stray_key),
/// or with pieces but no goals, which were most likely forgotten.
///
/// The studies check this too. A front with several levels calls it first, to name the file.
pub fn check_level(level: &Level) -> Result<(), InputError> {
    level.check_no_stray_key()?;
    let layout = level.layout();
    let piece = layout.cells().flat_map(|cell| layout.pieces(cell)).next();
    let Some(piece) = piece.filter(|_| !level.has_goals()) else { return Ok(()) };
    let name = level.pieces()[usize::from(piece.kind)].label();
    Err(InputError::new(words::pieces_without_goals(name)).with_help(words::add_goals()))
}

/// What a user who simulates `level` should be told first.
pub fn notes(level: &Level, options: &Options) -> Vec<Message> {
    let is_ignored = options.target_win_rate.is_some() && !level.has_goals();
    Vec::from_iter(is_ignored.then(words::target_without_goals))
}

/// What to call each report's level: its name, with its file if another file has that name too.
pub fn titles(reports: &[SimulationReport]) -> Vec<String> {
    let mut paths = HashMap::<_, HashSet<_>>::new();
    for report in reports {
        paths.entry(&report.name).or_default().insert(&report.path);
    }
    let title = |report: &SimulationReport| match &report.name {
        Some(name) if paths[&report.name].len() > 1 => format!("{name} ({})", report.path),
        Some(name) => name.clone(),
        None => report.path.clone(),
    };
    reports.iter().map(title).collect()
}

impl SimulationReport {
    /// The level's move limit.
    pub fn move_limit(&self) -> u32 {
        self.totals.wins_by_moves().len() as u32 - 1
    }

    /// The least move limit that gives the target win rate, if one within the horizon does.
    pub fn target_move_limit(&self) -> Option<u32> {
        self.totals.move_limit_for(self.target_win_rate.filter(|_| self.has_goals)?)
    }

    /// The win rates with extra moves, the moves left at a win, and the attempts to expect.
    pub fn difficulty(&self) -> Difficulty {
        if self.has_goals { self.totals.difficulty() } else { Difficulty::default() }
    }

    /// The moves within which half of the wins came.
    pub fn median_win(&self) -> Option<usize> {
        median(self.totals.wins_by_moves())
    }

    /// How many whole tenths of its weakest goal the middle one of the lost games had done.
    pub fn median_loss(&self) -> Option<usize> {
        median(&self.totals.losses_by_progress())
    }

    /// The most points that [`SimulationReport::curve`] can have for `level`.
    pub fn curve_length(level: &Level) -> usize {
        1 + (CURVE_HORIZON * level.moves()).min(MAX_MOVES) as usize
    }

    /// The win rate by move limit, as far as a chart shows it.
    pub fn curve(&self) -> Vec<(u32, f64)> {
        let last = (CURVE_HORIZON * self.move_limit()).min(MAX_MOVES);
        (0..=last).zip(self.totals.win_rates_by_move_limit()).collect()
    }
}

/// The median of a histogram, as an index into its `counts`.
fn median(counts: &[u64]) -> Option<usize> {
    let (total, mut passed) = (counts.iter().sum::<u64>(), 0);
    counts.iter().position(|count| {
        passed += count;
        passed > 0 && 2 * passed >= total
    })
}

/// A report as JSON has it. The fields before `wins_by_moves` are the columns of the CSV.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a result of `match simulate --json`")]
pub(super) struct Fields {
    pub(super) path: String,
    pub(super) name: Option<String>,
    pub(super) bot: Player,
    #[serde(serialize_with = "as_text", deserialize_with = "from_text")]
    pub(super) seed: u64,
    pub(super) first_game: u64,
    pub(super) move_limit: u32,
    pub(super) games: u64,
    wins: u64,
    pub(super) stuck: u64,
    pub(super) moves: u64,
    pub(super) cleared: u64,
    mean_score: f64,
    win_rate: f64,
    win_rate_low: f64,
    win_rate_high: f64,
    pub(super) target_win_rate: Option<f64>,
    target_move_limit: Option<u32>,
    #[serde(flatten, skip_deserializing)]
    difficulty: Difficulty,
    pub(super) wins_by_moves: Vec<u64>,
    pub(super) losses_by_progress: [u64; 10],
    pub(super) wins_past_limit: Vec<u64>,
    pub(super) score: u64,
    pub(super) has_goals: bool,
    pub(super) level_id: String,
}

impl From<SimulationReport> for Fields {
    fn from(report: SimulationReport) -> Self {
        let (totals, (low, high)) = (&report.totals, report.totals.win_rate_interval());
        Self {
            bot: report.player,
            seed: report.seed,
            first_game: report.first_game,
            move_limit: report.move_limit(),
            games: totals.games(),
            wins: totals.wins(),
            stuck: totals.stuck(),
            moves: totals.moves(),
            cleared: totals.cleared(),
            mean_score: totals.score() as f64 / totals.games() as f64,
            win_rate: totals.win_rate(),
            win_rate_low: low,
            win_rate_high: high,
            target_win_rate: report.target_win_rate,
            target_move_limit: report.target_move_limit(),
            difficulty: report.difficulty(),
            wins_by_moves: totals.wins_by_moves().to_vec(),
            losses_by_progress: totals.losses_by_progress(),
            wins_past_limit: totals.wins_by_moves[totals.wins_by_moves().len()..].to_vec(),
            score: totals.score(),
            has_goals: report.has_goals,
            level_id: report.level_id,
            path: report.path,
            name: report.name,
        }
    }
}
