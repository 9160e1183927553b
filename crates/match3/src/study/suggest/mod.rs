//! The single edits to a layout that move its win rate most.
//!
//! All edits race on the same few games. The easiest and the hardest go on to the next heat, which
//! has three times the games for each. Early heats also count the wins with a few moves more or
//! fewer, which tells more than the win rate alone. The winners of a race look better than they are,
//! so the effects that are reported come from a last round of new games.

mod edits;
mod words;

use edits::Edit;
pub use edits::EditKind;
use gridplay_core::message::coded;
use gridplay_core::{InputError, Message, Random};
use serde::Serialize;

use super::canvas::Original;
use super::rounds::check_tallies;
use super::{Options, Rounds, SimulationJob, Tally, compare};
use crate::level::MAX_MOVES;
use crate::{Level, LevelSpec};

/// So many edits are suggested in each direction.
const EACH_WAY: usize = 3;
/// If a level allows more edits than this, a sample of those that add something takes part.
const MAX_EDITS: usize = 600;
/// Each heat plays so many times the games of the options, and each edit at least `LEAST_GAMES`.
const HEAT: u64 = 3;
const LEAST_GAMES: u64 = 16;

/// One edit to a layout, and what it does to the win rate.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Suggestion {
    /// What is done.
    pub edit: EditKind,
    /// The row and the column, from 1. Of a large piece it is the top left cell.
    pub cell: [usize; 2],
    /// The name of the piece, if the edit is about one.
    pub piece: Option<String>,
    /// The layers that the piece has afterwards, which are 0 if it is removed.
    pub layers: Option<u8>,
    /// The edit in words.
    #[serde(flatten, serialize_with = "coded::message")]
    pub message: Message,
    /// How many games of each version measured it.
    pub games: u64,
    /// The win rate of the edited level.
    pub win_rate: f64,
    /// That win rate less the unedited level's in the same games.
    pub difference: f64,
    /// The lower end of its 95% interval.
    pub difference_low: f64,
    /// The upper end.
    pub difference_high: f64,
    /// The edited level's file.
    pub text: String,
}

/// An edit in the race.
struct Runner {
    edit: Edit,
    spec: LevelSpec,
    level: Level,
    /// Its wins in all heats so far.
    wins: f64,
}

/// Finds up to three edits that make a level easier, and three that make it harder.
///
/// ```
/// # mod gridplay { pub use {gridplay_core::*, gridplay_match3 as match3}; }
/// use gridplay::InputError;
/// use gridplay::match3::Level;
/// use gridplay::match3::study::{Options, Rounds, Suggester};
///
/// let mut options = Options::new(1);
/// options.games = 300;
/// let mut suggester = Suggester::new(&Level::pack()[1], &options)?;
/// suggester.play_out(|job| Ok::<_, InputError>(job.run()))?;
/// assert!(suggester.suggestions().iter().any(|edit| edit.difference < -0.1));
/// # Ok::<(), InputError>(())
/// ```
pub struct Suggester {
    level: Level,
    /// Its `first_game` is that of the current round.
    options: Options,
    runners: Vec<Runner>,
    /// How many heats are over.
    heats: u32,
    jobs: Vec<SimulationJob>,
    suggestions: Vec<Suggestion>,
}

impl Suggester {
    /// Starts on `level`. The effects are measured with `options.games` games, and the whole search
    /// plays about twenty times as many.
    pub fn new(level: &Level, options: &Options) -> Result<Self, InputError> {
        if !level.has_goals() {
            return Err(InputError::new(words::without_goals()));
        }
        // This refuses options that the last round could not be played with.
        options.job_with_records(level)?;
        let original = Original::new(level);
        let mut edits = Edit::all(&original);
        Random::new(options.seed).shuffle(&mut edits);
        edits.sort_by_key(|edit| matches!(edit.kind, EditKind::Add | EditKind::MakeGap));
        let runners = edits.into_iter().filter_map(|edit| {
            let spec = original.redrawn(edit.applied(&original));
            Some(Runner { edit, level: Level::from_spec(&spec).ok()?, spec, wins: 0.0 })
        });
        let mut suggester = Self {
            level: level.clone(),
            options: Options { per_game: false, ..options.clone() },
            runners: runners.take(MAX_EDITS).collect(),
            heats: 0,
            jobs: Vec::new(),
            suggestions: Vec::new(),
        };
        suggester.start_round()?;
        Ok(suggester)
    }

    /// When the rounds are over, the edits from the one that adds most to the win rate to the one
    /// that takes most. An edit whose interval includes 0 is left out.
    pub fn suggestions(&self) -> &[Suggestion] {
        &self.suggestions
    }

    /// How many rounds are left, with the current one. Each takes about as long as the others.
    pub fn rounds_left(&self) -> usize {
        let fields = std::iter::successors(Some(self.runners.len()), |&count| {
            (count > 2 * EACH_WAY).then(|| 2 * survivors(count))
        });
        if self.jobs.is_empty() { 0 } else { fields.count() }
    }

    fn is_last_round(&self) -> bool {
        self.runners.len() <= 2 * EACH_WAY
    }

    /// In this heat, the wins count with up to so many moves more or fewer.
    fn spread(&self) -> u32 {
        let moves = self.level.moves();
        (moves >> (self.heats + 1)).min(MAX_MOVES - moves)
    }

    fn start_round(&mut self) -> Result<(), InputError> {
        let levels = self.runners.iter().map(|runner| &runner.level);
        self.jobs = if self.is_last_round() {
            let levels = [&self.level].into_iter().chain(levels);
            levels.map(|level| self.options.job_with_records(level)).collect::<Result<_, _>>()?
        } else {
            let games = (HEAT * self.options.games / self.runners.len() as u64).max(LEAST_GAMES);
            let options = Options { games, ..self.options.clone() };
            let job = |level: &Level| {
                let mut longer = level.clone();
                longer.rules.moves += self.spread();
                longer.rules.own_limit = longer.rules.moves;
                options.job(&longer)
            };
            levels.map(job).collect::<Result<_, _>>()?
        };
        Ok(())
    }

    /// Keeps the easiest and the hardest edits, with one for each cell at either end.
    fn finish_heat(&mut self, tallies: &[Tally]) {
        let (moves, spread) = (self.level.moves() as usize, self.spread() as usize);
        for (runner, tally) in self.runners.iter_mut().zip(tallies) {
            let rates = &tally.totals().win_rates_by_move_limit()[moves - spread..=moves + spread];
            runner.wins += tally.games() as f64 * rates.iter().sum::<f64>() / rates.len() as f64;
        }
        self.runners.sort_by(|a, b| a.wins.total_cmp(&b.wins));
        let (each_way, mut kept) = (survivors(self.runners.len()), Vec::<Runner>::new());
        for _ in ["easiest", "hardest"] {
            let start = kept.len();
            while kept.len() < start + each_way
                && let Some(runner) = self.runners.pop()
            {
                let is_repeat = kept[start..].iter().any(|it| it.edit.cell == runner.edit.cell);
                kept.extend((each_way > EACH_WAY || !is_repeat).then_some(runner));
            }
            self.runners.reverse();
        }
        self.runners = kept;
        self.heats += 1;
        self.options.first_game += tallies[0].games();
    }

    fn measure(&mut self, unedited: &Tally, edited: &[Tally]) -> Result<(), InputError> {
        for (Runner { edit, spec, level, .. }, tally) in self.runners.drain(..).zip(edited) {
            let played = |job: &SimulationJob| {
                Ok::<_, InputError>(if *job.level() == level { tally } else { unedited }.clone())
            };
            let effect = compare([&self.level, &level], &self.options, played)?;
            self.suggestions.extend(effect.differs.then(|| Suggestion {
                edit: edit.kind,
                cell: [edit.cell.row + 1, edit.cell.col + 1],
                piece: edit.piece.map(|it| self.level.pieces()[usize::from(it.kind)].name.clone()),
                layers: edit.piece.map(|piece| piece.layers),
                message: edit.describe(&self.level),
                games: effect.games,
                win_rate: effect.win_rate_b,
                difference: effect.difference,
                difference_low: effect.difference_low,
                difference_high: effect.difference_high,
                text: spec.to_string(),
            }));
        }
        self.suggestions.sort_by(|a, b| b.difference.total_cmp(&a.difference));
        // If few edits help, some from the easy end of the race do harm, and the other way round.
        let easier = self.suggestions.partition_point(|it| it.difference > 0.0);
        let harder = (self.suggestions.len() - easier).min(EACH_WAY);
        self.suggestions.drain(easier.min(EACH_WAY)..self.suggestions.len() - harder);
        Ok(())
    }
}

/// How many of `count` edits go on at each end of a heat.
fn survivors(count: usize) -> usize {
    (count / 6).max(EACH_WAY)
}

impl Rounds for Suggester {
    fn jobs(&self) -> &[SimulationJob] {
        &self.jobs
    }

    fn record(&mut self, tallies: &[Tally]) -> Result<(), InputError> {
        check_tallies(&self.jobs, tallies)?;
        match tallies {
            [] => Ok(()),
            [unedited, edited @ ..] if self.is_last_round() => {
                self.jobs.clear();
                self.measure(unedited, edited)
            }
            _ => {
                self.finish_heat(tallies);
                self.start_round()
            }
        }
    }
}
