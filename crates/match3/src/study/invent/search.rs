//! The search for one level after one example.
//!
//! It screens layouts a handful at a time, and then tries those that passed one after another. Each
//! screened layout also steers the *load*, which is how much work the next ones ask for, so that
//! about half of them are too hard at the example's moves and half too easy.

use gridplay_core::{InputError, Random};

use super::example::Example;
use super::likeness::{LEAST_NOVELTY, are_unlike};
use super::trial::{Jams, Trial, Verdict};
use super::{Aim, Obstacle, layout};
use crate::Level;
use crate::study::{Options, SimulationJob, Tally};

/// So many layouts are screened at once.
const HANDFUL: usize = 8;
/// The games that show how often the example's own board has no swap.
const EXAMPLE_GAMES: u64 = 200;
/// Each screened layout changes the load by this factor.
const LOAD_STEP: f64 = 1.04;
/// The load stays within this factor of 1.
const MOST_LOAD: f64 = 5.0;
/// The tries at a layout that is valid and new. The first asks for the most novelty.
const DRAWS: usize = 400;
const MOST_NOVELTY: f64 = 0.7;
/// The search ends after so many layouts in a row that fail their screening.
const PATIENCE: usize = 240;
/// It also ends when it has played so many times the usual games.
const BUDGET: u64 = 60;
/// It ends, too, when so many layouts near the win rate have not rewarded skill.
const MOST_LUCKY: usize = 40;

pub(super) enum Outcome {
    Found(Box<Trial>),
    GaveUp(Obstacle),
}

pub(super) struct Search {
    /// The index of its example.
    pub(super) example: usize,
    pub(super) load: f64,
    random: Random,
    /// Those of the example, once it has been played.
    jams: Option<Jams>,
    /// The layouts that are about to be screened.
    fresh: Vec<Trial>,
    /// Those that passed. The last is on trial.
    shortlist: Vec<Trial>,
    /// What each layout so far failed at.
    failures: Vec<Obstacle>,
    /// How many layouts were screened since one passed.
    fruitless: usize,
    games: u64,
}

impl Search {
    pub(super) fn new(example: usize, load: f64, random: Random) -> Self {
        let (fresh, shortlist, failures) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            example,
            load,
            random,
            jams: None,
            fresh,
            shortlist,
            failures,
            fruitless: 0,
            games: 0,
        }
    }

    /// The games that it needs next.
    pub(super) fn jobs(
        &self,
        aim: &Aim,
        example: &Example,
    ) -> Result<Vec<SimulationJob>, InputError> {
        if self.jams.is_none() {
            let (player, games) = (aim.player, EXAMPLE_GAMES);
            let options = Options { player, games, per_game: true, ..Options::new(aim.seed) };
            return Ok(vec![options.job(example.level())?]);
        }
        let jobs = self.fresh.iter().chain(self.shortlist.last()).map(|trial| trial.jobs(aim));
        Ok(jobs.collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// Takes the results of its [`jobs`](Self::jobs). What it finds is unlike all that are `taken`.
    pub(super) fn record(
        &mut self,
        tallies: &[Tally],
        aim: &Aim,
        example: &Example,
        taken: &[Level],
    ) -> Option<Outcome> {
        self.games += tallies.iter().map(Tally::games).sum::<u64>();
        let is_new =
            |trial: &Trial| taken.iter().all(|it| are_unlike(it, &trial.level, LEAST_NOVELTY));
        match (self.jams, self.shortlist.pop()) {
            (None, _) => self.jams = Some(Jams::of(&tallies[0])),
            (Some(jams), None) => self.screen(tallies, aim, example, jams),
            (Some(jams), Some(mut trial)) => match trial.record(tallies, aim, example, jams) {
                _ if !is_new(&trial) => self.failures.push(Obstacle::NoNewLayout),
                Verdict::Passed => return Some(Outcome::Found(Box::new(trial))),
                Verdict::Undecided => self.shortlist.push(trial),
                Verdict::Failed(obstacle) => self.failures.push(obstacle),
            },
        }
        if self.failed_at(Obstacle::Luck) >= MOST_LUCKY {
            return Some(Outcome::GaveUp(Obstacle::Luck));
        }
        if self.fruitless >= PATIENCE || self.games >= BUDGET * aim.games.max(1000) {
            return Some(Outcome::GaveUp(self.main_obstacle()));
        }
        if self.shortlist.is_empty() {
            self.fresh = (0..HANDFUL).map_while(|_| self.draw(example, taken)).collect();
        }
        (self.shortlist.is_empty() && self.fresh.is_empty())
            .then(|| Outcome::GaveUp(self.obstacle_of_load().unwrap_or(Obstacle::NoNewLayout)))
    }

    fn screen(&mut self, tallies: &[Tally], aim: &Aim, example: &Example, jams: Jams) {
        for (mut trial, tally) in self.fresh.drain(..).zip(tallies.chunks(1)) {
            let rate =
                tally[0].totals().win_rates_by_move_limit()[example.level().moves() as usize];
            let step = if rate > aim.rate { LOAD_STEP } else { 1.0 / LOAD_STEP };
            self.load = (self.load * step).clamp(1.0 / MOST_LOAD, MOST_LOAD);
            if let Verdict::Failed(obstacle) = trial.record(tally, aim, example, jams) {
                self.failures.push(obstacle);
                self.fruitless += 1;
            } else {
                self.shortlist.push(trial);
                self.fruitless = 0;
            }
        }
    }

    fn draw(&mut self, example: &Example, taken: &[Level]) -> Option<Trial> {
        (0..DRAWS).find_map(|tries| {
            let (spec, level) = layout::draw(example, self.load, &mut self.random)?;
            let novelty = (MOST_NOVELTY - tries as f64 / DRAWS as f64).max(LEAST_NOVELTY);
            let is_new = taken.iter().all(|other| are_unlike(other, &level, novelty));
            is_new.then(|| Trial::new(spec, level, self.random.bits()))
        })
    }

    /// What a load that was driven far from 1 says.
    fn obstacle_of_load(&self) -> Option<Obstacle> {
        let far = MOST_LOAD / 2.0;
        let too_easy = (self.load > far).then_some(Obstacle::TooEasy);
        too_easy.or((self.load < 1.0 / far).then_some(Obstacle::TooHard))
    }

    fn failed_at(&self, obstacle: Obstacle) -> usize {
        self.failures.iter().filter(|&&it| it == obstacle).count()
    }

    fn main_obstacle(&self) -> Obstacle {
        // Few layouts get as far as the test of skill, so each that fails it says much.
        let weight =
            |&it: &Obstacle| self.failed_at(it) * if it == Obstacle::Luck { 20 } else { 1 };
        let commonest = Obstacle::ALL.into_iter().max_by_key(weight);
        self.obstacle_of_load().or(commonest).unwrap_or(Obstacle::NoNewLayout)
    }
}
