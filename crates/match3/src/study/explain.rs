//! Why a level is as hard as it is.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gridplay_core::grid::Grid;
use gridplay_core::{Cell, InputError, Message};
use serde::Serialize;

use super::{Options, SimulationJob, Tally, words};
use crate::level::MAX_SCORE;
use crate::{Difficulty, GameRecord, Level, Loss, Player, Special, Square};

/// The skills whose win rates show how much of winning is skill and how much is luck.
const SKILLS: [u8; 5] = [0, 25, 50, 75, 100];
/// The most games that are played with each of those skills.
const SKILL_GAMES: u64 = 300;
/// The share of the wins that stay below one, two and three stars.
const STAR_SHARES: [f64; 3] = [0.1, 0.5, 0.9];

/// What many games of one level show.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The level's name.
    pub name: Option<String>,
    /// Who played.
    pub bot: Player,
    /// The seed.
    #[serde(serialize_with = "gridplay_core::text::as_text")]
    pub seed: u64,
    /// How many games.
    pub games: u64,
    /// The share that were won.
    pub win_rate: f64,
    /// The lower end of its 95% interval.
    pub win_rate_low: f64,
    /// The upper end.
    pub win_rate_high: f64,
    /// The win rates with extra moves, the moves left at a win, and the attempts to expect.
    #[serde(flatten)]
    pub difficulty: Difficulty,
    /// Each way in which games were lost, the commonest first.
    pub losses: Vec<LossFigures>,
    /// In the order of [`Level::goals`].
    pub goals: Vec<GoalFigures>,
    /// The goal that was missed most often, if any was.
    pub hardest_goal: Option<Message>,
    /// For each cell, row by row, the share of the lost games at whose end it still held
    /// something that a goal asks for; `None` for a gap.
    pub left_over: Vec<Vec<Option<f64>>>,
    /// How often the board was shuffled in a game.
    pub shuffles: f64,
    /// Each sort of special tile that came up.
    pub specials: Vec<SpecialFigures>,
    /// Scores for one, two and three stars, which nine, five and one of ten wins reach.
    pub stars: Option<[u64; 3]>,
    /// The win rates of players from the weakest to the strongest.
    pub skills: Vec<SkillFigures>,
    /// Among those players, the share of the variance in winning that skill explains. The rest is
    /// luck. It is `None` if they all always win, or always lose.
    pub skill_share: Option<f64>,
}

/// One way in which games were lost.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LossFigures {
    /// What ended the games.
    pub loss: Loss,
    /// The name of the piece whose rule did, if one did.
    pub lost_to: Option<String>,
    /// Both in words.
    pub cause: Message,
    /// The share of all games that were lost in this way.
    pub rate: f64,
    /// The moves that such a game lasted, on average.
    pub mean_moves: f64,
}

/// How one goal fared.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GoalFigures {
    /// Its name.
    pub goal: Message,
    /// How much it asks for.
    pub needed: u32,
    /// The share of all games that met it.
    pub met_rate: f64,
    /// The share of all games that missed this goal and no other.
    pub only_missed_rate: f64,
    /// How much was left, on average, where it was missed.
    pub mean_left: Option<f64>,
}

/// One sort of special tile in an average game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SpecialFigures {
    /// The sort.
    pub special: Special,
    /// How many were made by runs.
    pub made: f64,
    /// How many went off.
    pub fired: f64,
}

/// One player's win rate.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SkillFigures {
    /// From 0 to 100.
    pub skill: u8,
    /// The share of games won.
    pub win_rate: f64,
}

/// Plays `level`, and then a few games more with players of other skills.
pub fn explain<E: From<InputError>>(
    level: &Level,
    options: &Options,
    mut play: impl FnMut(&SimulationJob) -> Result<Tally, E>,
) -> Result<Explanation, E> {
    super::check_level(level)?;
    let job = options.played_on(options.job_with_records(level)?);
    let mut explanation = Explanation::of(level, options, &play(&job)?);
    for skill in SKILLS.into_iter().filter(|_| level.has_goals()) {
        let (player, games) = (Player::with_skill(skill)?, options.games.min(SKILL_GAMES));
        let job = Options { player, games, per_game: false, ..options.clone() }.job(level)?;
        explanation.skills.push(SkillFigures { skill, win_rate: play(&job)?.totals.win_rate() });
    }
    let rates = || explanation.skills.iter().map(|figures| figures.win_rate);
    explanation.skill_share =
        mean(rates()).filter(|all| *all > 0.0 && *all < 1.0).and_then(|all| {
            Some(mean(rates().map(|rate| (rate - all).powi(2)))? / (all * (1.0 - all)))
        });
    Ok(explanation)
}

impl Explanation {
    /// An explanation without `skills` and `skill_share`, from the `tally` of a job that kept a
    /// record of each game.
    pub fn of(level: &Level, options: &Options, tally: &Tally) -> Self {
        let Tally { totals, records, .. } = tally;
        let per_game = |count: &dyn Fn(&GameRecord) -> u32| {
            mean(records.iter().map(|record| count(record).into())).unwrap_or(0.0)
        };
        let goals =
            Vec::from_iter(level.goals().iter().enumerate().map(|(index, &(goal, needed))| {
                let left = |record: &GameRecord| record.goals_left.get(index).copied().unwrap_or(0);
                let misses = |record: &GameRecord| {
                    record.goals_left.iter().filter(|&&left| left > 0).count()
                };
                GoalFigures {
                    goal: level.goal_label(goal),
                    needed,
                    met_rate: per_game(&|record| (left(record) == 0).into()),
                    only_missed_rate: per_game(&|record| {
                        (left(record) > 0 && misses(record) == 1).into()
                    }),
                    mean_left: mean(
                        records.iter().map(left).filter(|&left| left > 0).map(f64::from),
                    ),
                }
            }));
        let missed = goals.iter().filter(|goal| goal.met_rate < 1.0);
        let hardest = missed.min_by(|a, b| a.met_rate.total_cmp(&b.met_rate));
        let specials = Special::ALL.iter().enumerate().map(|(index, special)| SpecialFigures {
            special: *special,
            made: per_game(&|record| record.specials_made[index]),
            fired: per_game(&|record| record.specials_fired[index]),
        });
        let (win_rate_low, win_rate_high) = totals.win_rate_interval();
        Self {
            name: level.name().map(Into::into),
            bot: options.player,
            seed: options.seed,
            games: totals.games(),
            win_rate: totals.win_rate(),
            win_rate_low,
            win_rate_high,
            difficulty: if level.has_goals() { totals.difficulty() } else { Difficulty::default() },
            losses: losses(level, records),
            hardest_goal: hardest.map(|goal| goal.goal.clone()),
            goals,
            left_over: left_over(level, records),
            shuffles: per_game(&|record| record.shuffles),
            specials: specials.filter(|figures| figures.made + figures.fired > 0.0).collect(),
            stars: stars(records),
            skills: Vec::new(),
            skill_share: None,
        }
    }
}

pub(super) fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

fn losses(level: &Level, records: &[GameRecord]) -> Vec<LossFigures> {
    let mut sums = BTreeMap::<_, (u64, u64)>::new();
    for record in records {
        let Some(loss) = record.loss else { continue };
        let (games, moves) = sums.entry((loss, record.lost_to.as_deref())).or_default();
        (*games, *moves) = (*games + 1, *moves + u64::from(record.moves));
    }
    let mut sums = Vec::from_iter(sums);
    sums.sort_by_key(|&(_, (games, _))| Reverse(games));
    let figures = sums.into_iter().map(|((loss, lost_to), (games, moves))| {
        let piece = level.pieces().iter().find(|kind| Some(&*kind.name) == lost_to);
        let cause = match (piece, loss) {
            (Some(piece), _) => words::lost_to_rule(piece.label()),
            (None, Loss::Stuck) => words::lost_stuck(),
            (None, Loss::GaveUp) => words::lost_giving_up(),
            (None, _) => words::lost_out_of_moves(),
        };
        LossFigures {
            loss,
            lost_to: lost_to.map(Into::into),
            cause,
            rate: games as f64 / records.len() as f64,
            mean_moves: moves as f64 / games as f64,
        }
    });
    figures.collect()
}

fn left_over(level: &Level, records: &[GameRecord]) -> Vec<Vec<Option<f64>>> {
    let layout = level.layout();
    let (mut lost, mut counts) = (0_u32, Grid::filled(layout.rows(), layout.cols(), 0_u32));
    for record in records.iter().filter(|record| !record.won) {
        lost += 1;
        for place in &record.left_over {
            let [row, col] = place.map(|number| usize::from(number).wrapping_sub(1));
            if let Some(count) = counts.get(Cell::new(row, col)) {
                counts[Cell::new(row, col)] = count + 1;
            }
        }
    }
    let share = |cell: Cell| {
        let share = f64::from(counts[cell]) / f64::from(lost.max(1));
        (layout.get(cell) != Some(Square::Gap)).then_some(share)
    };
    let row = |row| (0..layout.cols()).map(|col| share(Cell::new(row, col))).collect();
    (0..layout.rows()).map(row).collect()
}

/// Round, rising scores that nine, five and one of ten wins reach, if any game was won.
pub(super) fn stars(records: &[GameRecord]) -> Option<[u64; 3]> {
    let mut scores = Vec::from_iter(records.iter().filter(|game| game.won).map(|game| game.score));
    scores.sort_unstable();
    let unit = 10_u64.pow(scores.get(scores.len() / 2)?.max(&100).ilog10() - 1);
    let mut last = 0;
    let stars = STAR_SHARES.map(|share| {
        let score = scores[(share * scores.len() as f64) as usize];
        last = (score - score % unit).max(last + unit);
        last
    });
    // A level file could not hold a higher score.
    Some(stars).filter(|stars| stars[2] <= MAX_SCORE.into())
}
