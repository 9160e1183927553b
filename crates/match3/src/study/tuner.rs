//! The search for a variant of a level that has a given win rate.
//!
//! Lost games are played on, so one batch gives the win rate of every move limit, and with it the
//! *need*: the fractional number of moves that would give exactly the target. Unless that is near
//! a whole number, a parameter is adjusted until it is. A first batch at a far step shows how the
//! need depends on the parameter. Each further batch tests the step that looks best, and improves
//! the prediction near it.
//!
//! ```text
//! need   21.9 |                 x probe
//!        21.0 |- - - - -o- - - - - - -     o: 2 more tiles to collect, and 21 moves
//!        20.4 |   x
//!             +---0-----2-------5---- step
//! ```

use std::collections::BTreeMap;

use gridplay_core::InputError;

use super::curve::Curve;
use super::parameter::{Parameter, Variant};
use super::regression::{Sample, predict};
use super::{Lock, Options, SimulationJob, Tally};
use crate::level::MAX_MOVES;
use crate::simulation::EXTRA_MOVES;
use crate::{Level, LevelSpec};

/// The search aims this near to the target. With the noise of our games and of a user's own run,
/// that keeps the rate within two points.
const AIM: f64 = 0.005;
/// It stops at a variant whose distance from the target, with its noise, is no more than this.
const NEAR_ENOUGH: f64 = 0.0175;
/// Two standard errors of an estimate from the usual number of games.
const NOISE: f64 = 0.01;
/// Failing that, the target counts as reached by a win rate that is this near.
pub(super) const TOLERANCE: f64 = 0.015;
/// The penalty, as a win rate, for changing anything but the moves. It is charged once for any
/// such change, and up to once more in proportion to its size.
const CHANGE_PENALTY: f64 = 0.002;
/// The most batches for one parameter.
const ROUNDS: usize = 10;
/// The index in `Tuner::tried` of the level as it is.
const UNCHANGED: usize = 0;

pub(super) struct Tuner<P> {
    target: f64,
    max_moves: u32,
    locks: Vec<Lock>,
    /// How many games make an estimate.
    games: u64,
    /// The last job that was played. The next one starts at the game where it ended.
    job: SimulationJob,
    play: P,
    /// Each variant that was tried, with the results of all its games.
    tried: Vec<(Variant, Curve)>,
}

impl<E: From<InputError>, P: FnMut(&SimulationJob) -> Result<Tally, E>> Tuner<P> {
    pub(super) fn new(
        level: &Level,
        target: f64,
        max_moves: u32,
        options: &Options,
        play: P,
    ) -> Result<Self, InputError> {
        // A rate near 0 or 1 is measured as well by fewer games.
        let share = (4.0 * target * (1.0 - target)).max(0.4);
        let games = (share * options.games as f64) as u64;
        let mut job = Options { per_game: false, ..options.clone() }.job(level)?;
        job.games.end = job.games.start;
        let locks = options.locks.clone();
        Ok(Self { target, max_moves, locks, games, job, play, tried: Vec::new() })
    }

    /// The variant that comes nearest to the target, with the win rate of each move limit.
    pub(super) fn search(&mut self) -> Result<(Variant, Curve), E> {
        let unchanged = Variant { spec: self.job.level.to_spec(), changes: Vec::new() };
        let pilot = self.curve(&unchanged.spec, self.max_horizon(), self.games / 25)?;
        let need = pilot.moves_needed(self.target).unwrap_or(self.max_moves.into());
        let is_hopeless =
            pilot.rate(self.max_horizon()) + 4.0 * pilot.error(self.target) < self.target;
        self.measure(unchanged, need, self.games / if is_hopeless { 10 } else { 2 })?;

        let best = match self.adjust_each_parameter()? {
            Some(found) => found,
            None => self.nearest(),
        };
        Ok(self.tried[best].clone())
    }

    /// Tries each parameter alone, and then the weights on top of each change of the amounts.
    fn adjust_each_parameter(&mut self) -> Result<Option<usize>, E> {
        if let Some(found) = self.adjust(Parameter::GoalAmounts, UNCHANGED)? {
            return Ok(Some(found));
        }
        for start in 0..self.tried.len() {
            for parameter in [Parameter::CollectedWeights, Parameter::CommonestWeight] {
                if let Some(found) = self.adjust(parameter, start)? {
                    return Ok(Some(found));
                }
            }
        }
        Ok(None)
    }

    /// Adjusts `parameter` from the variant at `start`, and gives the index of one that meets the
    /// target.
    fn adjust(&mut self, parameter: Parameter, start: usize) -> Result<Option<usize>, E> {
        let (origin, curve) = self.tried[start].clone();
        // A parameter only makes up for a fraction of a move, so a target that no allowed move
        // limit reaches is given up here.
        let Some(need) = curve.moves_needed(self.target) else { return Ok(None) };
        let gain = curve.gain(need.ceil().max(1.0) as u32);
        let is_valid =
            |step: &i64| Level::from_spec(&parameter.adjusted(&origin, *step).spec).is_ok();
        let is_locked = self.locks.contains(&parameter.lock());
        let steps = if is_locked { 0..=0 } else { parameter.steps(&origin.spec) };
        let steps = Vec::from_iter(steps.filter(is_valid));
        let reach = steps.iter().map(|step| step.abs()).max().unwrap_or(0).max(1);

        let mut seen = BTreeMap::from([(0, start)]);
        for _ in 0..ROUNDS {
            let samples = self.samples(parameter, &origin.spec, &seen);
            let need_at = |step: i64| predict(&samples, parameter.position(&origin.spec, step));
            let miss = |step: i64| {
                let need = need_at(step);
                gain * (need - need.round().clamp(1.0, self.max_moves.into())).abs()
            };
            let settled = |step: i64| seen.get(&step).copied().filter(|&at| self.is_settled(at));
            let cost = |&step: &i64| {
                let change = f64::from(u8::from(step != 0)) + step.abs() as f64 / reach as f64;
                // Games that were played already count in a variant's favor.
                let favor = if settled(step).is_some() { 2.0 } else { 0.0 };
                miss(step) + CHANGE_PENALTY * (change - favor)
            };
            let best = steps.iter().copied().min_by(|a, b| cost(a).total_cmp(&cost(b)));
            let mut step = best.unwrap_or(0);
            let is_near = miss(step) <= AIM;
            if let Some(at) = settled(step) {
                return Ok(Some(at));
            } else if !is_near && seen.len() == 1 && steps.len() > 1 {
                step = parameter.probe(&steps);
            } else if seen.contains_key(&step) && miss(step) > 2.0 * AIM {
                break;
            }
            let is_likely_last = is_near && !seen.contains_key(&step);
            let games = if is_likely_last { self.games * 3 / 4 } else { self.games / 2 };
            let need = need_at(step);
            seen.insert(step, self.measure(parameter.adjusted(&origin, step), need, games)?);
        }
        Ok(Some(self.nearest()).filter(|&at| self.is_settled(at)))
    }

    /// For each step that was `seen`, the move limit that gives the target win rate.
    fn samples(
        &self,
        parameter: Parameter,
        spec: &LevelSpec,
        seen: &BTreeMap<i64, usize>,
    ) -> Vec<Sample> {
        let sample = |(&step, &index): (&i64, &usize)| {
            let curve = &self.tried[index].1;
            Sample {
                position: parameter.position(spec, step),
                value: curve.moves_needed(self.target).unwrap_or(curve.wins.len() as f64),
                weight: curve.games as f64,
            }
        };
        seen.iter().map(sample).collect()
    }

    /// Whether a variant is surely near enough. The further off it seems, the more games that
    /// takes.
    fn is_settled(&self, index: usize) -> bool {
        let played = self.tried[index].1.games;
        let noise = NOISE * (self.games as f64 / played as f64).sqrt();
        played >= self.games * 3 / 4 && self.miss(index) + noise <= NEAR_ENOUGH
    }

    /// How far a variant is from the target with its best move limit.
    fn miss(&self, index: usize) -> f64 {
        let curve = &self.tried[index].1;
        (curve.rate(curve.nearest_limit(self.target, self.max_moves)) - self.target).abs()
    }

    /// The variant that is most surely near. A change must gain more than chance could explain,
    /// and more still if it does not reach the target.
    fn nearest(&self) -> usize {
        let worst_miss = |&index: &usize| {
            let (miss, error) = (self.miss(index), self.tried[index].1.error(self.target));
            match index {
                UNCHANGED => miss,
                _ if miss > TOLERANCE => miss + error + TOLERANCE,
                _ => miss + error,
            }
        };
        (0..self.tried.len())
            .min_by(|a, b| worst_miss(a).total_cmp(&worst_miss(b)))
            .unwrap_or(UNCHANGED)
    }

    /// One move past the most that are allowed, which a parameter may make up for.
    fn max_horizon(&self) -> u32 {
        (self.max_moves + 1).min(MAX_MOVES)
    }

    /// Plays more games of a variant that needs about `need` moves, and gives its index in `tried`.
    fn measure(&mut self, variant: Variant, need: f64, games: u64) -> Result<usize, E> {
        let horizon = ((1.25 * need) as u32).saturating_add(3).min(self.max_horizon());
        let mut curve = self.curve(&variant.spec, horizon, games)?;
        if curve.moves_needed(self.target).is_none() && horizon < self.max_horizon() {
            curve = self.curve(&variant.spec, self.max_horizon(), games)?;
        }
        match self.tried.iter().position(|(known, _)| known.changes == variant.changes) {
            Some(index) => {
                self.tried[index].1.add(curve);
                Ok(index)
            }
            None => {
                self.tried.push((variant, curve));
                Ok(self.tried.len() - 1)
            }
        }
    }

    fn curve(&mut self, spec: &LevelSpec, horizon: u32, games: u64) -> Result<Curve, E> {
        Ok(Curve::of(self.play(spec, horizon, games, false)?.totals()))
    }

    /// Plays games that no earlier batch had, of `spec` with a limit of `moves` and the extra
    /// moves after it.
    pub(super) fn play(
        &mut self,
        spec: &LevelSpec,
        moves: u32,
        games: u64,
        keeps_records: bool,
    ) -> Result<Tally, E> {
        let job = &mut self.job;
        job.level = Level::from_spec(spec).map_err(InputError::from)?;
        (job.level.rules.moves, job.horizon) = (moves, moves + EXTRA_MOVES);
        job.keeps_records = keeps_records;
        job.games = job.games.end..job.games.end + games.max(1);
        (self.play)(job)
    }
}
