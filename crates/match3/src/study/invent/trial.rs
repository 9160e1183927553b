//! The games that one layout must pass.
//!
//! One move more or less changes a win rate by several points, so most layouts have no move limit
//! that is near enough. Layouts are cheap, and games are not: a layout is dropped as soon as a new
//! one is the better bet, and only the few that are left are played at length.
//!
//! ```text
//! Aim      48, 200, 600, 1200 games with the most moves allowed: is some limit near? Fix it.
//! Skill    a random and a strong player on the finished level
//! Verify   new games of the finished level, until it is surely near or not worth more
//! ```

use gridplay_core::InputError;

use super::example::Example;
use super::{Aim, Obstacle};
use crate::study::curve::Curve;
use crate::study::explain::stars;
use crate::study::{Options, SimulationJob, Tally};
use crate::{Level, LevelSpec, Player, Strategy};

/// The games of the first batch, which screens a layout.
const SCREENING_GAMES: u64 = 48;
/// The further batches that find the move limit, in fiftieths of the usual games.
const AIMING_BATCHES: [u64; 3] = [1, 3, 6];
/// Each batch that verifies a level is one of so many parts of the usual games.
const VERIFYING_PARTS: u64 = 8;
/// A level is verified with at most so many times the usual games.
const MOST_VERIFYING: u64 = 6;
/// A layout is dropped if it seems further off than could pass, by so many standard errors.
const DOUBT: f64 = 1.1;
/// The lead in win rate with which a strong player shows that a level rewards skill.
const LEAD: f64 = 0.2;

/// How often boards are left without a swap.
#[derive(Clone, Copy)]
pub(super) struct Jams {
    /// The shuffles for each move.
    shuffles: f64,
    /// The share of the games that ended because no shuffle helped.
    stuck: f64,
}

impl Jams {
    /// In games whose records were kept.
    pub(super) fn of(tally: &Tally) -> Self {
        let shuffles = tally.records().iter().map(|game| f64::from(game.shuffles)).sum::<f64>();
        Self {
            shuffles: shuffles / tally.totals().moves().max(1) as f64,
            stuck: tally.totals().stuck() as f64 / tally.games() as f64,
        }
    }

    fn exceed(self, usual: Self) -> bool {
        self.shuffles > 0.02 + 1.5 * usual.shuffles || self.stuck > 0.002 + 1.5 * usual.stuck
    }
}

#[derive(Clone, Copy)]
enum Stage {
    /// So many batches were played.
    Aim(usize),
    Skill,
    Verify,
}

pub(super) enum Verdict {
    Undecided,
    Passed,
    Failed(Obstacle),
}

pub(super) struct Trial {
    pub(super) spec: LevelSpec,
    pub(super) level: Level,
    /// The games of the current stage.
    pub(super) curve: Option<Curve>,
    pub(super) random_win_rate: f64,
    pub(super) stars: Option<[u64; 3]>,
    /// The wins within the chosen limit, and the games, of the batches that chose it.
    aimed: [u64; 2],
    stage: Stage,
    seed: u64,
    /// The number of the first game that has not been played.
    next_game: u64,
}

impl Trial {
    pub(super) fn new(spec: LevelSpec, level: Level, seed: u64) -> Self {
        let (curve, stars, stage) = (None, None, Stage::Aim(0));
        Self {
            spec,
            level,
            curve,
            random_win_rate: 0.0,
            stars,
            aimed: [0; 2],
            stage,
            seed,
            next_game: 0,
        }
    }

    /// The games that it needs next.
    pub(super) fn jobs(&self, aim: &Aim) -> Result<Vec<SimulationJob>, InputError> {
        let job = |player: Player, games: u64, per_game: bool| {
            let (games, first_game) = (games.max(SCREENING_GAMES), self.next_game);
            Options { player, games, first_game, per_game, ..Options::new(self.seed) }
                .job(&self.level)
        };
        Ok(match self.stage {
            Stage::Aim(0) => vec![job(aim.player, SCREENING_GAMES, true)?],
            Stage::Aim(done) => {
                vec![job(aim.player, aim.games * AIMING_BATCHES[done - 1] / 50, false)?]
            }
            Stage::Skill => {
                // A lead among rare wins, or among rare losses, takes more games to show.
                let games = (8.0 / aim.rate.min(1.0 - aim.rate)).clamp(40.0, 400.0) as u64 * 10;
                let strong = aim.strong_player();
                vec![job(Strategy::Random.into(), games, false)?, job(strong, games, false)?]
            }
            Stage::Verify => {
                vec![job(aim.player, aim.games / VERIFYING_PARTS, self.curve.is_none())?]
            }
        })
    }

    /// Takes the results of its [`jobs`](Self::jobs). The `usual` jams are those of the example.
    pub(super) fn record(
        &mut self,
        tallies: &[Tally],
        aim: &Aim,
        example: &Example,
        usual: Jams,
    ) -> Verdict {
        let tally = &tallies[0];
        self.next_game += tally.games();
        if Jams::of(tally).exceed(usual) {
            return Verdict::Failed(Obstacle::Jams);
        }
        match self.stage {
            Stage::Aim(done) => self.aim(done, tally, aim, example),
            Stage::Skill => {
                let rates = [tally, &tallies[1]].map(|it| it.totals().win_rate());
                self.random_win_rate = rates[0];
                self.stage = Stage::Verify;
                match rewards_skill(rates, tally.games()) {
                    true => Verdict::Undecided,
                    false => Verdict::Failed(Obstacle::Luck),
                }
            }
            Stage::Verify => self.verify(tally, aim),
        }
    }

    fn add(&mut self, tally: &Tally) -> &Curve {
        let mut curve = Curve::of(tally.totals());
        self.curve.take().into_iter().for_each(|earlier| curve.add(earlier));
        self.curve.insert(curve)
    }

    fn aim(&mut self, done: usize, tally: &Tally, aim: &Aim, example: &Example) -> Verdict {
        let (limits, usual) = (example.moves(), example.level().moves());
        let curve = self.add(tally);
        let miss = |limit: u32| curve.rate(limit) - aim.rate;
        let nearer = |a: &u32, b: &u32| {
            let by_moves = a.abs_diff(usual).cmp(&b.abs_diff(usual));
            miss(*a).abs().total_cmp(&miss(*b).abs()).then(by_moves)
        };
        let limit = limits.clone().min_by(nearer).unwrap_or(usual);
        if is_long_shot(miss(limit), curve.games, aim) {
            return Verdict::Failed(
                match (miss(*limits.start()) > 0.0, miss(*limits.end()) < 0.0) {
                    (true, _) => Obstacle::TooEasy,
                    (_, true) => Obstacle::TooHard,
                    _ => Obstacle::BetweenMoves,
                },
            );
        }
        if done < AIMING_BATCHES.len() {
            self.stage = Stage::Aim(done + 1);
            return Verdict::Undecided;
        }
        self.aimed = [curve.wins[limit as usize], curve.games];
        self.spec.moves = limit.into();
        let Ok(level) = Level::from_spec(&self.spec) else {
            return Verdict::Failed(Obstacle::TooHard);
        };
        (self.level, self.curve, self.stage) = (level, None, Stage::Skill);
        Verdict::Undecided
    }

    fn verify(&mut self, tally: &Tally, aim: &Aim) -> Verdict {
        self.stars = self.stars.or(stars(tally.records()));
        let (limit, [aimed_wins, aimed_games]) = (self.level.moves(), self.aimed);
        let curve = self.add(tally);
        let (miss, games) = (curve.rate(limit) - aim.rate, curve.games);
        // The games that chose the limit may count against the level, but not for it.
        let all_games = games + aimed_games;
        let miss_in_all =
            (curve.wins[limit as usize] + aimed_wins) as f64 / all_games as f64 - aim.rate;
        if miss.abs() <= aim.leeway(games) {
            Verdict::Passed
        } else if is_long_shot(miss_in_all, all_games, aim) || games >= MOST_VERIFYING * aim.games {
            Verdict::Failed(Obstacle::BetweenMoves)
        } else {
            Verdict::Undecided
        }
    }
}

/// Whether a win rate that is off by `miss` after so many `games` is unlikely to pass in the end.
fn is_long_shot(miss: f64, games: u64, aim: &Aim) -> bool {
    miss.abs() > aim.leeway(2 * aim.games) + DOUBT * aim.error(games)
}

/// Whether the strong player surely wins 20 points more than the random bot, or twice as often, or
/// loses a quarter as often. Each has played so many `games`.
fn rewards_skill([random, strong]: [f64; 2], games: u64) -> bool {
    let error = ((random * (1.0 - random) + strong * (1.0 - strong)) / games as f64).sqrt();
    strong - random - 2.0 * error > LEAD.min(strong / 2.0).min(0.75 * (1.0 - random))
}
