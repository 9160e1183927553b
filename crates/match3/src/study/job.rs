//! A batch of games to play, on any thread or machine, and its results.

use std::ops::Range;

use gridplay_core::text::{as_text, from_text};
use gridplay_core::{InputError, Message, Random};
use serde::{Deserialize, Serialize};

use super::{Lock, words};
use crate::simulation::{EXTRA_MOVES, Kept};
use crate::{Game, GameRecord, IllegalSwap, Level, Player, Simulation, Strategy, Swap, Totals};

const DEFAULT_GAMES: u64 = 10_000;
/// With this many games and moves, the totals stay far below 2^53.
const MAX_GAMES: u64 = 1_000_000_000;
/// The most games of which a record each is kept.
const MAX_RECORDS: u64 = 1_000_000;
const MAX_FIRST_GAME: u64 = 1 << 53;

/// Who plays, and which games.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The greedy bot, unless it is set.
    pub player: Player,
    /// The seed. It and a game's number decide all random draws of that game.
    pub seed: u64,
    /// How many games of each level; 10,000 unless it is set.
    pub games: u64,
    /// The number of the first, from 0.
    pub first_game: u64,
    /// For [`simulate`](super::simulate): also find the move limit that gives this win rate.
    pub target_win_rate: Option<f64>,
    /// For [`simulate`](super::simulate): play lost games on, as far as a chart shows.
    pub curve: bool,
    /// For [`simulate`](super::simulate): keep a record of each game.
    pub per_game: bool,
    /// For [`simulate`](super::simulate) and [`explain`](super::explain): play lost games on for the
    /// win rates with extra moves. It is on unless it is set.
    pub extra_moves: bool,
    /// For [`tune`](super::tune): what it must leave as it is.
    pub locks: Vec<Lock>,
}

impl Options {
    /// The usual options with `seed`.
    pub fn new(seed: u64) -> Self {
        Self {
            player: Strategy::Greedy.into(),
            seed,
            games: DEFAULT_GAMES,
            first_game: 0,
            target_win_rate: None,
            curve: false,
            per_game: false,
            extra_moves: true,
            locks: Vec::new(),
        }
    }

    /// The games of `level` that these options name.
    pub fn job(&self, level: &Level) -> Result<SimulationJob, InputError> {
        level.check_no_stray_key()?;
        let most = if self.per_game { MAX_RECORDS } else { MAX_GAMES };
        if !(1..=most).contains(&self.games) {
            return Err(InputError::over_limit(words::game_limit(most)));
        }
        if self.first_game >= MAX_FIRST_GAME {
            return Err(InputError::over_limit(words::first_game_limit(MAX_FIRST_GAME)));
        }
        Ok(SimulationJob {
            level: level.clone(),
            player: self.player,
            seed: self.seed,
            games: self.first_game..self.first_game + self.games,
            horizon: level.moves(),
            keeps_records: self.per_game,
            lists_wins: false,
        })
    }

    /// A warning if these options have too few games to [`tune`](super::tune) precisely.
    pub fn tuning_note(&self) -> Option<Message> {
        (self.games < DEFAULT_GAMES).then(words::few_games)
    }

    /// `job`, with extra moves if these options ask for them.
    pub(super) fn played_on(&self, job: SimulationJob) -> SimulationJob {
        if self.extra_moves { job.with_extra_moves() } else { job }
    }

    pub(super) fn job_with_records(&self, level: &Level) -> Result<SimulationJob, InputError> {
        Self { per_game: true, ..self.clone() }.job(level)
    }
}

/// Numbered games of one level. Its serialized form is for sending to another process of the
/// same release, not for keeping.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SimulationJob {
    #[serde(serialize_with = "as_text", deserialize_with = "from_text")]
    pub(super) level: Level,
    pub(super) player: Player,
    #[serde(serialize_with = "as_text", deserialize_with = "from_text")]
    pub(super) seed: u64,
    pub(super) games: Range<u64>,
    /// Lost games are played on up to this many moves.
    pub(super) horizon: u32,
    pub(super) keeps_records: bool,
    /// Whether its tally tells which games were won, which takes far less room than records.
    pub(super) lists_wins: bool,
}

/// The results of the games of a [`SimulationJob`]. Its serialized form, too, is only for sending
/// to another process of the same release.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub(super) totals: Totals,
    pub(super) records: Vec<GameRecord>,
    /// The numbers of the games that were won, if the job lists them.
    pub(super) wins: Vec<u64>,
}

impl SimulationJob {
    /// The level.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Who plays.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The numbers of its games.
    pub fn games(&self) -> Range<u64> {
        self.games.clone()
    }

    /// The job of those of its games that have these numbers.
    #[must_use]
    pub fn part(&self, games: Range<u64>) -> Self {
        let games = games.start.max(self.games.start)..games.end.min(self.games.end);
        Self { games, ..self.clone() }
    }

    /// The same games, with the lost ones played on far enough for
    /// [`Difficulty::win_rate_with_extra_moves`](crate::Difficulty::win_rate_with_extra_moves).
    #[must_use]
    pub fn with_extra_moves(self) -> Self {
        Self { horizon: self.horizon.max(self.level.moves() + EXTRA_MOVES), ..self }
    }

    /// Parts of at most `size` games each.
    pub fn split(&self, size: u64) -> impl Iterator<Item = Self> {
        let size = size.clamp(1, u32::MAX.into());
        self.games().step_by(size as usize).map(move |start| self.part(start..start + size))
    }

    /// Plays the games, on this thread.
    pub fn run(&self) -> Tally {
        let (mut records, mut wins) = (Vec::new(), Vec::new());
        let kept = self.kept(&mut records, &mut wins);
        Tally { totals: self.simulation().play(self.player, self.games(), kept), records, wins }
    }

    /// Plays the games with a bot of one's own in place of the job's player, as
    /// [`Simulation::try_run`] does.
    pub fn try_run<E: From<IllegalSwap>>(
        &self,
        choose: impl FnMut(&Game, &mut Random) -> Result<Option<Swap>, E>,
    ) -> Result<Tally, E> {
        let (mut records, mut wins) = (Vec::new(), Vec::new());
        let kept = self.kept(&mut records, &mut wins);
        Ok(Tally { totals: self.simulation().try_play(choose, self.games(), kept)?, records, wins })
    }

    fn kept<'a>(&self, records: &'a mut Vec<GameRecord>, wins: &'a mut Vec<u64>) -> Kept<'a> {
        Kept {
            records: self.keeps_records.then_some(records),
            wins: self.lists_wins.then_some(wins),
        }
    }

    /// Adds up the tallies of its parts, which may come in any order. It fails unless they are as
    /// many games as the job has.
    pub fn gather(&self, parts: impl IntoIterator<Item = Tally>) -> Result<Tally, InputError> {
        let mut sum = self.part(0..0).run();
        parts.into_iter().try_for_each(|part| sum.add(part))?;
        sum.records.sort_by_key(|record| record.game);
        sum.wins.sort_unstable();
        match sum.games() == self.games.end.saturating_sub(self.games.start) {
            true => Ok(sum),
            false => Err(InputError::new(words::parts_missing())),
        }
    }

    /// The simulation that plays its games.
    pub fn simulation(&self) -> Simulation {
        Simulation::new(&self.level, self.seed).with_horizon(self.horizon)
    }
}

impl Tally {
    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.totals.games()
    }

    /// What they add up to.
    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    /// Each game, if the options asked for [`per_game`](Options::per_game).
    pub fn records(&self) -> &[GameRecord] {
        &self.records
    }

    /// Adds other games of the same job.
    pub fn add(&mut self, other: Self) -> Result<(), InputError> {
        self.totals.add(&other.totals)?;
        self.records.extend(other.records);
        self.wins.extend(other.wins);
        Ok(())
    }
}
