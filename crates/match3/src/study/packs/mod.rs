//! Two versions of a pack of levels: whose win rates moved?
//!
//! `pairing` finds the levels that changed. Each of those is played in both versions on the same
//! seeds, a few hundred games at a time, until `sequential` can tell or the games run out.

mod pairing;
mod sequential;

use std::collections::HashSet;

use gridplay_core::text::{as_text, quoted};
use gridplay_core::{InputError, Message};
pub use sequential::{PairedGames, SequentialTest};
use serde::Serialize;

use super::rates::check_tolerance;
use super::rounds::check_tallies;
use super::{Options, Rounds, SimulationJob, Tally, check_level, words};
use crate::{Level, Player};

/// The most levels that are played in one round.
const LEVELS_A_ROUND: usize = 64;

/// What became of a level's win rate, or of the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shift {
    /// It surely moved by more than the tolerance.
    Beyond,
    /// The games did not tell.
    InDoubt,
    /// It moved by no more than the tolerance, if at all.
    Within,
    /// Both versions play alike, so no game was needed.
    Alike,
    /// The versions differ, but neither has goals and so a win rate.
    NoGoals,
    /// Only the new pack has the level.
    Added,
    /// Only the old pack has the level.
    Removed,
}

impl Shift {
    /// Its name, in any language.
    pub fn label(self) -> Message {
        match self {
            Self::Beyond => words::shift_beyond(),
            Self::InDoubt => words::shift_in_doubt(),
            Self::Within => words::shift_within(),
            Self::Alike => words::shift_alike(),
            Self::NoGoals => words::shift_no_goals(),
            Self::Added => words::shift_added(),
            Self::Removed => words::shift_removed(),
        }
    }
}

/// One level in a comparison of two packs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LevelShift {
    /// Its path within the new pack, or within the old one if it was removed.
    pub path: String,
    /// Its path within the old pack, if that is another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub old_path: Option<String>,
    /// The level's name.
    pub name: Option<String>,
    /// What became of it.
    pub shift: Shift,
    /// How far its win rate may move.
    pub tolerance: f64,
    /// Who played.
    pub bot: Player,
    /// The seed.
    #[serde(serialize_with = "as_text")]
    pub seed: u64,
    /// How many games of each version were played.
    pub games: u64,
    /// What they show, if there were any.
    #[serde(flatten)]
    pub figures: Option<ShiftFigures>,
}

/// The win rates of a level's old version, A, and its new one, B.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ShiftFigures {
    /// The share of A's games that were won.
    pub win_rate_a: f64,
    /// The share of B's games that were won.
    pub win_rate_b: f64,
    /// B's win rate less A's.
    pub difference: f64,
    /// The lower end of its 95% interval, which allows for the other levels and the many looks.
    pub difference_low: f64,
    /// The upper end.
    pub difference_high: f64,
    /// Whether the interval leaves out 0.
    pub differs: bool,
}

/// A level that changed, and its games so far.
#[derive(Clone, Debug)]
struct Trial {
    /// Its place among the results.
    index: usize,
    /// All the games that the old and the new version may get.
    jobs: [SimulationJob; 2],
    played: PairedGames,
    old_wins: u64,
}

/// Compares two packs in [`Rounds`].
///
/// ```
/// # mod gridplay { pub use {gridplay_core::*, gridplay_match3 as match3}; }
/// use gridplay::InputError;
/// use gridplay::match3::Level;
/// use gridplay::match3::study::{Options, PackComparer, Rounds, Shift};
///
/// let pack = |moves: u32| -> Result<_, InputError> {
///     let text = format!("format=2\nrows=6\ncols=6\ncolors=5\nmoves={moves}\ngoals.score=600");
///     Ok([("first.toml".to_owned(), text.parse::<Level>()?)])
/// };
/// let mut comparer = PackComparer::new(&pack(10)?, &pack(3)?, 0.05, &Options::new(1))?;
/// comparer.play_out(|job| Ok::<_, InputError>(job.run()))?;
/// assert_eq!(comparer.levels()[0].shift, Shift::Beyond);
/// # Ok::<(), InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PackComparer {
    test: SequentialTest,
    levels: Vec<LevelShift>,
    /// The trials that need more games. The current round plays the first of them.
    open: Vec<Trial>,
    jobs: Vec<SimulationJob>,
}

impl PackComparer {
    /// The tolerance that a front uses if none is given.
    pub const DEFAULT_TOLERANCE: f64 = 0.05;
    /// What a front gives as [`Options::games`] by default. Few levels take that many.
    pub const DEFAULT_GAMES: u64 = 40_000;

    /// Each level comes with its path within its pack. `options.games` is the most that one version
    /// of a level is played.
    pub fn new(
        old: &[(String, Level)],
        new: &[(String, Level)],
        tolerance: f64,
        options: &Options,
    ) -> Result<Self, InputError> {
        check_tolerance(tolerance)?;
        let partners = pairing::partners(old, new)?;
        if partners.iter().all(Option::is_none) {
            let error = InputError::new(words::nothing_in_common());
            return Err(error.with_help(words::pairing_by_path()));
        }
        let result = |(path, level): &(String, Level), shift: Shift| LevelShift {
            path: path.clone(),
            old_path: None,
            name: level.name().map(Into::into),
            shift,
            tolerance,
            bot: options.player,
            seed: options.seed,
            games: 0,
            figures: None,
        };
        let job = |level: &Level| {
            check_level(level)?;
            let job = Options { per_game: false, ..options.clone() }.job(level)?;
            Ok::<_, InputError>(SimulationJob { lists_wins: true, ..job })
        };

        let (mut levels, mut open) = (Vec::new(), Vec::new());
        let mut removed = Vec::from_iter(old.iter().map(Some));
        for (index, (entry @ (path, level), partner)) in new.iter().zip(partners).enumerate() {
            let shift = match partner.and_then(|at| removed[at].take()) {
                None => Shift::Added,
                Some((_, before)) if pairing::play_alike(before, level) => Shift::Alike,
                Some((_, before)) if before.has_goals() != level.has_goals() => {
                    return Err(InputError::new(words::goals_on_one_side(quoted(path))));
                }
                Some(_) if !level.has_goals() => Shift::NoGoals,
                Some((_, before)) => {
                    let jobs = [job(before)?, job(level)?];
                    open.push(Trial { index, jobs, played: PairedGames::default(), old_wins: 0 });
                    Shift::InDoubt
                }
            };
            let old_path = partner.map(|at| old[at].0.clone()).filter(|before| before != path);
            levels.push(LevelShift { old_path, ..result(entry, shift) });
        }
        levels.extend(removed.into_iter().flatten().map(|entry| result(entry, Shift::Removed)));

        let test = SequentialTest::new(tolerance, open.len(), options.games);
        let mut comparer = Self { test, levels, open, jobs: Vec::new() };
        comparer.start_round();
        Ok(comparer)
    }

    /// The levels of the new pack in its order, and then those that were removed. One that needs more
    /// games is in doubt for now.
    pub fn levels(&self) -> &[LevelShift] {
        &self.levels
    }

    /// How many levels need more games. It falls to 0, and so can show the progress.
    pub fn levels_left(&self) -> usize {
        self.open.len()
    }

    fn start_round(&mut self) {
        let next_jobs = |trial: &Trial| {
            let start = trial.jobs[0].games.start + trial.played.games;
            let end = start + self.test.next_games(trial.played);
            trial.jobs.each_ref().map(|job| job.part(start..end))
        };
        self.jobs = self.open.iter().take(LEVELS_A_ROUND).flat_map(next_jobs).collect();
    }
}

impl Rounds for PackComparer {
    fn jobs(&self) -> &[SimulationJob] {
        &self.jobs
    }

    fn record(&mut self, tallies: &[Tally]) -> Result<(), InputError> {
        check_tallies(&self.jobs, tallies)?;
        let lists_its_wins = |(job, tally): (&SimulationJob, &Tally)| {
            tally.wins.len() as u64 == tally.totals.wins()
                && tally.wins.iter().all(|game| job.games.contains(game))
        };
        if !self.jobs.iter().zip(tallies).all(lists_its_wins) {
            return Err(InputError::new(words::parts_missing()));
        }
        let rest = self.open.split_off(tallies.len() / 2);
        for (trial, pair) in self.open.iter_mut().zip(tallies.chunks(2)) {
            trial.add(&pair[0], &pair[1]);
            let level = &mut self.levels[trial.index];
            (level.shift, level.games) = (self.test.shift(trial.played), trial.played.games);
            level.figures = Some(trial.figures(&self.test));
        }
        self.open.retain(|trial| self.test.next_games(trial.played) > 0);
        self.open.extend(rest);
        self.start_round();
        Ok(())
    }
}

impl Trial {
    /// Adds the tallies of the same games of the two versions.
    fn add(&mut self, old: &Tally, new: &Tally) {
        let [old_wins, new_wins] = [old, new].map(|it| HashSet::<&u64>::from_iter(&it.wins));
        self.played.games += old.games();
        self.played.gained += new_wins.difference(&old_wins).count() as u64;
        self.played.lost += old_wins.difference(&new_wins).count() as u64;
        self.old_wins += old_wins.len() as u64;
    }

    fn figures(&self, test: &SequentialTest) -> ShiftFigures {
        let PairedGames { games, gained, lost } = self.played;
        let (difference_low, difference_high) = test.interval(self.played);
        ShiftFigures {
            win_rate_a: self.old_wins as f64 / games as f64,
            win_rate_b: (self.old_wins + gained - lost) as f64 / games as f64,
            difference: self.played.difference(),
            difference_low,
            difference_high,
            differs: difference_low > 0.0 || difference_high < 0.0,
        }
    }
}
