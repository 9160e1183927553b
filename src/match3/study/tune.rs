//! Bringing a level to a win rate.
//!
//! Lost games are played on, so one batch gives the win rate of every move limit, and with it the
//! *need*: the limit, as a fraction, that would just give the target. Unless that is near a whole
//! number, a knob is turned until it is. The need follows the knob about evenly, so one far probe
//! tells where to look, and games that have not been played yet then test the guess.
//!
//! ```text
//! need   21.9 |                 x probe
//!        21.0 |- - - - -o- - - - - - -     o: 2 more tiles to collect, and 21 moves
//!        20.4 |   x
//!             +---0-----2-------5---- step
//! ```

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::Serialize;

use super::curve::Curve;
use super::knob::{Knob, Turned};
use super::rewrite::rewrite;
use super::{Change, Job, Options, Tally, rates};
use crate::InputError;
use crate::match3::level::{MAX_MOVES, Source};
use crate::match3::{Level, LevelSpec};

/// The most moves that a level is given, unless it has more already or another bound is set.
const DEFAULT_MAX_MOVES: u32 = 100;
/// How near the estimate must be. With the noise of ours and of a user's own run, that keeps the
/// rate within two points. The second holds once a first guess has failed, the last at the end.
const NEAR: [f64; 3] = [0.005, 0.008, 0.012];
/// What a change other than the moves must gain to be worth making, and its cost at its greatest.
const RELUCTANCE: f64 = 0.002;
/// The most batches for one knob.
const ROUNDS: usize = 5;

/// The file of a level that has goals, and whose values can be rewritten.
#[derive(Clone, Debug)]
pub struct Tunable {
    text: String,
    level: Level,
}

impl FromStr for Tunable {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let level: Level = text.parse()?;
        if !level.has_goals() {
            return Err(InputError::new("the level has no [goals], so it has no win rate to tune"));
        }
        Ok(Self { text: Source::rewritable(text)?, level })
    }
}

impl Tunable {
    /// The file.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// A level after tuning.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tuning {
    /// Where it was written, if a front sets it.
    pub path: String,
    /// The level's name.
    pub name: Option<String>,
    /// The win rate that was asked for.
    pub target_win_rate: f64,
    /// That of the tuned level, over all games that were played of it.
    pub win_rate: f64,
    /// How many those are.
    pub games: u64,
    /// Whether the target was met. If not, this is the nearest that was found.
    pub reached: bool,
    /// The new move limit.
    pub moves: u32,
    /// What is different.
    pub changes: Vec<Change>,
    /// The file, with those values changed and all else as it was.
    pub text: String,
}

/// Sets the moves of a level, and if need be its goals' amounts or its weights, so
/// that `options.player` wins `target` of the games. It plays about twice `options.games`.
pub fn tune<E: From<InputError>>(
    Tunable { text, level }: &Tunable,
    target: f64,
    max_moves: Option<u32>,
    options: &Options,
    play: impl FnMut(&Job) -> Result<Tally, E>,
) -> Result<Tuning, E> {
    let max_moves = max_moves.unwrap_or(DEFAULT_MAX_MOVES.max(level.moves())).clamp(1, MAX_MOVES);
    // A rate near 0 or 1 is measured as well by fewer games.
    let share = (4.0 * rates::check(target)? * (1.0 - target)).max(0.4);
    let games = (share * options.games as f64) as u64;
    let job = Options { per_game: false, ..options.clone() }.job(level)?;
    let spec = level.to_spec();
    let as_it_is = Turned { spec: spec.clone(), changes: Vec::new() };
    let mut tuner = Tuner { spec, target, max_moves, games, job, play, tried: Vec::new() };

    let pilot = tuner.play(&as_it_is.spec, max_moves, games / 25)?;
    let need = pilot.need(target).unwrap_or(max_moves.into());
    // No goal is made easier for a target that the moves do not come near.
    let is_hopeless = pilot.rate(max_moves) + 4.0 * pilot.error(target) < target;
    let mut best = tuner.batch(as_it_is, need, if is_hopeless { games / 10 } else { games / 2 })?;
    for knob in [Knob::Amounts, Knob::Weights] {
        if let Some(found) = tuner.turn(knob)? {
            best = found;
            break;
        }
        best = tuner.nearest();
    }

    let Variant { changes, curve } = &tuner.tried[best];
    let moves = curve.nearest_limit(target);
    let limit = Change::new(vec!["moves".into()], Some(level.moves()), moves);
    let changes = Vec::from_iter(
        (moves != level.moves()).then_some(limit).into_iter().chain(changes.clone()),
    );
    Ok(Tuning {
        path: String::new(),
        name: level.name().map(Into::into),
        target_win_rate: target,
        win_rate: curve.rate(moves),
        games: curve.games,
        reached: curve.miss(target) <= NEAR[2] + 0.003,
        moves,
        text: rewrite(text, &changes)?,
        changes,
    })
}

struct Variant {
    changes: Vec<Change>,
    curve: Curve,
}

struct Tuner<P> {
    spec: LevelSpec,
    target: f64,
    max_moves: u32,
    /// How many games make an estimate.
    games: u64,
    /// Its games are those that were played last.
    job: Job,
    play: P,
    /// The first is the level as it is.
    tried: Vec<Variant>,
}

impl<E: From<InputError>, P: FnMut(&Job) -> Result<Tally, E>> Tuner<P> {
    /// The index in `tried` of a variant that meets the target, if this knob has one.
    fn turn(&mut self, knob: Knob) -> Result<Option<usize>, E> {
        let (target, base) = (self.target, &self.tried[0].curve);
        let Some(need) = base.need(target) else { return Ok(None) };
        let gain = base.gain(need.ceil().max(1.0) as u32);
        let is_valid = |step: &i64| Level::from_spec(&knob.turned(&self.spec, *step).spec).is_ok();
        let steps = Vec::from_iter(knob.steps(&self.spec).filter(is_valid));
        let reach = steps.iter().map(|step| step.abs()).max().unwrap_or(0).max(1);
        let mut seen = BTreeMap::from([(0, 0)]);
        for round in 0..ROUNDS {
            let need_at = |step: i64| self.estimate(knob, &seen, step);
            let miss = |step: i64| {
                let need = need_at(step);
                gain * (need - need.round().clamp(1.0, self.max_moves.into())).abs()
            };
            let cost = |&step: &i64| {
                let change = f64::from(u8::from(step != 0)) + step.abs() as f64 / reach as f64;
                // Games that were played already count in a variant's favor.
                let is_known = seen.get(&step).is_some_and(|&at| self.is_measured(at));
                miss(step) + RELUCTANCE * (change - 2.0 * f64::from(u8::from(is_known)))
            };
            let near = NEAR[usize::from(round > 2)];
            let mut step =
                steps.iter().copied().min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(0);
            let is_near = miss(step) <= near;
            match seen.get(&step) {
                Some(&at)
                    if is_near
                        && self.is_measured(at)
                        && self.tried[at].curve.miss(target) <= NEAR[2] =>
                {
                    return Ok(Some(at));
                }
                _ if is_near => {}
                _ if seen.len() == 1 && steps.len() > 1 => step = steps[steps.len() - 1] * 3 / 4,
                _ if miss(step) > NEAR[2] => break,
                _ => {}
            }
            let games = match (is_near, seen.contains_key(&step)) {
                (true, false) => self.games * 3 / 4,
                _ => self.games / 2,
            };
            let need = need_at(step);
            seen.insert(step, self.batch(knob.turned(&self.spec, step), need, games)?);
        }
        Ok(Some(self.nearest())
            .filter(|&at| self.tried[at].curve.miss(target) <= NEAR[1] && self.is_measured(at)))
    }

    fn is_measured(&self, index: usize) -> bool {
        self.tried[index].curve.games >= self.games * 3 / 4
    }

    fn nearest(&self) -> usize {
        let doubt = |index: &usize| {
            let curve = &self.tried[*index].curve;
            curve.miss(self.target) + curve.error(self.target)
        };
        (0..self.tried.len()).min_by(|a, b| doubt(a).total_cmp(&doubt(b))).unwrap_or(0)
    }

    /// The need at `step`, from a line through those `seen`, of which the near ones weigh most.
    fn estimate(&self, knob: Knob, seen: &BTreeMap<i64, usize>, step: i64) -> f64 {
        let here = knob.position(&self.spec, step);
        let points = Vec::from_iter(seen.iter().map(|(&other, &index)| {
            let curve = &self.tried[index].curve;
            let need = curve.need(self.target).unwrap_or(curve.wins.len() as f64);
            (knob.position(&self.spec, other) - here, need, curve.games as f64)
        }));
        let span = points.iter().map(|point| point.0.abs()).fold(f64::MIN_POSITIVE, f64::max);
        let sum = |term: &dyn Fn(f64, f64) -> f64| -> f64 {
            points
                .iter()
                .map(|&(x, y, games)| term(x / span, y) * games / (1.0 + 2.0 * x.abs() / span))
                .sum()
        };
        let (mean_x, mean_y) =
            (sum(&|x, _| x) / sum(&|_, _| 1.0), sum(&|_, y| y) / sum(&|_, _| 1.0));
        match points.len() {
            1 => mean_y,
            _ => {
                mean_y - mean_x * sum(&|x, y| (x - mean_x) * y) / sum(&|x, _| (x - mean_x).powi(2))
            }
        }
    }

    /// Plays more games of a variant whose need is about `need`, and gives its index in `tried`.
    fn batch(
        &mut self,
        Turned { spec, changes }: Turned,
        need: f64,
        games: u64,
    ) -> Result<usize, E> {
        let horizon = ((1.25 * need) as u32).saturating_add(3).min(self.max_moves);
        let mut curve = self.play(&spec, horizon, games)?;
        if curve.need(self.target).is_none() && horizon < self.max_moves {
            curve = self.play(&spec, self.max_moves, games)?;
        }
        let known = self.tried.iter().position(|variant| variant.changes == changes);
        let index = known.unwrap_or(self.tried.len());
        self.tried.extend(known.is_none().then(|| Variant { changes, curve: Curve::default() }));
        self.tried[index].curve.add(curve);
        Ok(index)
    }

    /// Plays games that no earlier batch had.
    fn play(&mut self, spec: &LevelSpec, horizon: u32, games: u64) -> Result<Curve, E> {
        let first = if self.tried.is_empty() { self.job.games.start } else { self.job.games.end };
        self.job.level = Level::from_spec(spec).map_err(InputError::from)?;
        (self.job.level.rules.moves, self.job.horizon) = (horizon, horizon);
        self.job.games = first..first + games.max(1);
        let totals = (self.play)(&self.job)?.totals;
        let wins = totals.wins_by_moves().iter().scan(0, |sum, wins| {
            *sum += wins;
            Some(*sum)
        });
        Ok(Curve { games: totals.games(), wins: wins.collect() })
    }
}
