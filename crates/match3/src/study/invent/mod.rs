//! New levels in the manner of examples, at a given win rate.
//!
//! `example` reads what an example consists of. `layout` draws a level after it, from an `outline`
//! and from the motifs of `figure`. `search` steers how hard those drawings are, and `trial` plays
//! each until it is dropped or surely meets the `aim`.

mod aim;
mod anchors;
mod dice;
mod example;
mod figure;
mod goals;
mod layout;
mod likeness;
mod mask;
mod outline;
mod placing;
mod result;
mod search;
mod shading;
mod trial;
mod words;

use std::ops::RangeInclusive;

use aim::Aim;
use example::Example;
use gridplay_core::{InputError, Random};
pub use result::{Invention, Obstacle, Shortfall};
use search::{Outcome, Search};

use super::rounds::check_tallies;
use super::{Options, Rounds, SimulationJob, Tally, rates};
use crate::Level;

const MAX_COUNT: usize = 1000;
const GAMES: RangeInclusive<u64> = 100..=1_000_000;
/// So many levels are sought at once. It is fixed, so that the levels do not depend on the threads.
const AT_ONCE: usize = 8;

/// An example, and how the searches after it have gone.
struct Model {
    /// Its place among the examples as they were given.
    index: usize,
    example: Example,
    /// The load at which its last level was found, if one was.
    load: Option<f64>,
    /// How many searches have followed it.
    turns: usize,
    /// Why one of them gave up. It is not followed after that.
    obstacle: Option<Obstacle>,
}

/// Invents levels. Each follows one of the examples, which take turns.
///
/// ```
/// # mod gridplay { pub use {gridplay_core::*, gridplay_match3 as match3}; }
/// use gridplay::InputError;
/// use gridplay::match3::Level;
/// use gridplay::match3::study::{Inventor, Options, Rounds, SimulationJob};
///
/// let mut options = Options::new(1);
/// options.games = 200;
/// let mut inventor = Inventor::new(&Level::pack()[1..2], 0.6, 1, &options)?;
/// while !inventor.jobs().is_empty() {
///     let tallies = Vec::from_iter(inventor.jobs().iter().map(SimulationJob::run));
///     inventor.record(&tallies)?;
/// }
/// assert!(inventor.levels()[0].text.parse::<Level>()?.has_goals());
/// # Ok::<(), InputError>(())
/// ```
pub struct Inventor {
    target: f64,
    count: usize,
    aim: Aim,
    random: Random,
    models: Vec<Model>,
    /// Each search that is under way, with the number of its jobs in this round.
    searches: Vec<(Search, usize)>,
    jobs: Vec<SimulationJob>,
    /// The examples and the levels so far, all of which a new level must be unlike.
    taken: Vec<Level>,
    levels: Vec<Invention>,
}

impl Inventor {
    /// Starts on `count` levels of which `options.player` wins the share `target`.
    ///
    /// A run of `options.games` games on another seed comes within 2 points of it, at the usual
    /// 10,000. A quarter of the games makes that 4 points, and the search four times as fast.
    pub fn new(
        examples: &[Level],
        target: f64,
        count: usize,
        options: &Options,
    ) -> Result<Self, InputError> {
        if examples.is_empty() {
            return Err(InputError::new(words::no_examples()));
        } else if !(1..=MAX_COUNT).contains(&count) {
            return Err(InputError::over_limit(words::count_limit(MAX_COUNT)));
        } else if !GAMES.contains(&options.games) {
            return Err(InputError::over_limit(words::games_limit(*GAMES.start(), *GAMES.end())));
        }
        examples.iter().try_for_each(Self::check_example)?;
        let mut models = Vec::from_iter(examples.iter().enumerate().map(|(index, level)| Model {
            index,
            example: Example::new(level),
            load: None,
            turns: 0,
            obstacle: None,
        }));
        let mut random = Random::new(options.seed);
        random.shuffle(&mut models);
        let mut inventor = Self {
            target,
            count,
            aim: Aim::new(rates::check(target)?, options),
            random,
            models,
            searches: Vec::new(),
            jobs: Vec::new(),
            taken: examples.to_vec(),
            levels: Vec::new(),
        };
        inventor.start_round()?;
        Ok(inventor)
    }

    /// Refuses a level that cannot be an example. [`Inventor::new`] does so too, but a front that
    /// asks first can name the file.
    pub fn check_example(level: &Level) -> Result<(), InputError> {
        level.check_no_stray_key()?;
        if level.has_goals() {
            Ok(())
        } else {
            Err(InputError::new(words::example_without_goals()))
        }
    }

    /// The levels so far. Later rounds only add to them.
    pub fn levels(&self) -> &[Invention] {
        &self.levels
    }

    /// The examples that were given up, in their order. The others take their turns, so there are
    /// fewer levels than were asked for only if all were given up.
    pub fn shortfalls(&self) -> Vec<Shortfall> {
        let shortfall = |model: &Model| Some(Shortfall::new(model.index, model.obstacle?));
        let mut shortfalls = Vec::from_iter(self.models.iter().filter_map(shortfall));
        shortfalls.sort_by_key(|shortfall| shortfall.example);
        shortfalls
    }

    fn start_round(&mut self) -> Result<(), InputError> {
        while self.searches.len() < AT_ONCE.min(self.count - self.levels.len()) {
            let hopeful = self.models.iter_mut().enumerate().filter(|it| it.1.obstacle.is_none());
            let Some((index, model)) = hopeful.min_by_key(|it| it.1.turns) else { break };
            // Its first search shows whether an example can be followed at all, so the others wait.
            if model.load.is_none() && model.turns > 0 {
                break;
            }
            model.turns += 1;
            let random = Random::new(self.random.bits());
            self.searches.push((Search::new(index, model.load.unwrap_or(1.0), random), 0));
        }
        self.jobs.clear();
        for (search, job_count) in &mut self.searches {
            let jobs = search.jobs(&self.aim, &self.models[search.example].example)?;
            *job_count = jobs.len();
            self.jobs.extend(jobs);
        }
        Ok(())
    }
}

impl Rounds for Inventor {
    fn jobs(&self) -> &[SimulationJob] {
        &self.jobs
    }

    fn record(&mut self, mut tallies: &[Tally]) -> Result<(), InputError> {
        check_tallies(&self.jobs, tallies)?;
        for (mut search, job_count) in std::mem::take(&mut self.searches) {
            let own = tallies.split_off(..job_count).unwrap_or_default();
            let model = &mut self.models[search.example];
            match search.record(own, &self.aim, &model.example, &self.taken) {
                None => self.searches.push((search, 0)),
                // The rate was within reach before, so the layouts that reach it are used up.
                Some(Outcome::GaveUp(Obstacle::TooHard | Obstacle::TooEasy))
                    if model.load.is_some() =>
                {
                    model.obstacle = Some(Obstacle::NoNewLayout);
                }
                Some(Outcome::GaveUp(obstacle)) => model.obstacle = Some(obstacle),
                Some(Outcome::Found(trial)) => {
                    model.load = Some(search.load);
                    self.taken.push(trial.level.clone());
                    let number = self.levels.len() + 1;
                    self.levels.push(Invention::of(*trial, number, model, self.target, &self.aim));
                }
            }
        }
        self.start_round()
    }
}
