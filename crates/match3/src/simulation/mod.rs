//! Letting a bot play a level many times.

mod difficulty;
mod record;
mod totals;

use std::ops::Range;

pub use difficulty::Difficulty;
pub(super) use difficulty::EXTRA_MOVES;
use gridplay_core::Random;
pub use record::{GameRecord, Loss};
pub use totals::Totals;
pub(super) use totals::Z;

use super::bots::{self, Worth};
use super::engine::kernel::{Kernel, Portable, with_kernel};
use super::engine::{AnyState, Bits, Engine, with_state};
use super::level::MAX_MOVES;
use super::{Bot, Game, IllegalSwap, Level, Player, Status, Strategy, Swap};

/// A level and a seed. Each game has a number, which with the seed decides its random draws.
///
/// Any split of the games, over threads or machines, adds up to the same totals.
///
/// ```
/// # mod gridplay { pub use {gridplay_core::*, gridplay_match3 as match3}; }
/// use gridplay::match3::{Level, Simulation, Strategy};
///
/// let simulation = Simulation::new(&Level::pack()[0], 1);
/// let mut totals = simulation.run(Strategy::Greedy, 0..30);
/// totals.add(&simulation.run(Strategy::Greedy, 30..100))?;
/// assert_eq!(totals, simulation.run(Strategy::Greedy, 0..100));
/// assert!(totals.win_rate() > 0.5);
/// # Ok::<(), gridplay::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Simulation {
    /// The level, with its move limit raised to the horizon.
    level: Level,
    /// The level's own move limit.
    limit: u32,
    seed: u64,
}

impl Simulation {
    /// Plays `level` as it is written.
    pub fn new(level: &Level, seed: u64) -> Self {
        Self { level: level.clone(), limit: level.moves(), seed }
    }

    /// Plays lost games on, up to `moves`, to learn what they would have needed. That is at most
    /// 10,000, or five past the level's limit. Only [`Totals::win_rates_by_move_limit`],
    /// [`Totals::move_limit_for`] and [`Difficulty::win_rate_with_extra_moves`] change.
    ///
    /// ```
    /// # mod gridplay { pub use gridplay_match3 as match3; }
    /// use gridplay::match3::{Level, Simulation, Strategy};
    ///
    /// let level = &Level::pack()[1];
    /// let totals = Simulation::new(level, 1).with_horizon(500).run(Strategy::Random, 0..100);
    /// assert!(totals.move_limit_for(0.9) > Some(level.moves()));
    /// ```
    #[must_use]
    pub fn with_horizon(mut self, moves: u32) -> Self {
        if self.level.has_goals() {
            self.level.rules.moves =
                moves.clamp(self.limit, MAX_MOVES.max(self.limit + EXTRA_MOVES));
        }
        self
    }

    /// Plays the games with these numbers at full speed, with a [`Strategy`] or any other
    /// [`Player`].
    pub fn run(&self, player: impl Into<Player>, games: Range<u64>) -> Totals {
        self.play(player.into(), games, Kept::default())
    }

    /// Does the work of [`Simulation::run`], and also adds each game to what is `kept`.
    pub(super) fn play(&self, player: Player, games: Range<u64>, kept: Kept<'_>) -> Totals {
        let mut collector = self.collector(kept);
        with_state!(&AnyState::new(&self.level), |blank| {
            with_kernel!(|kernel| self.run_on(kernel, blank, player, games, &mut collector))
        });
        collector.totals
    }

    /// The start of the game with this `number` in [`Simulation::run`], and a function that
    /// picks the swaps which `player` makes in it.
    pub fn game(
        &self,
        mut player: Player,
        number: u64,
    ) -> (Game, impl FnMut(&Game) -> Option<Swap> + use<>) {
        let (refills, mut random) = self.streams(number);
        (Game::dealt(&self.level, refills), move |game| player.choose(game, &mut random))
    }

    /// [`Simulation::run`] as a CPU without BMI2 does it, for tests and benchmarks.
    #[doc(hidden)]
    pub fn run_portable(&self, strategy: Strategy, games: Range<u64>) -> Totals {
        let blank = AnyState::new(&self.level);
        let mut collector = self.collector(Kept::default());
        with_state!(&blank, |blank| self.run_on(
            Portable,
            blank,
            strategy.into(),
            games,
            &mut collector
        ));
        collector.totals
    }

    /// Plays the games with these numbers with any bot. A game in which it picks nothing is lost.
    pub fn run_bot(
        &self,
        bot: &mut (impl Bot + ?Sized),
        games: Range<u64>,
    ) -> Result<Totals, IllegalSwap> {
        self.try_run(|game, random| Ok(bot.choose(game, random)), games)
    }

    /// Like [`Simulation::run_bot`], for a bot that can fail. Its first error ends the run.
    ///
    /// ```
    /// # mod gridplay { pub use gridplay_match3 as match3; }
    /// use std::error::Error;
    ///
    /// use gridplay::match3::{Level, Simulation};
    ///
    /// let simulation = Simulation::new(&Level::pack()[0], 1);
    /// let result = simulation.try_run(|_, _| Err(Box::<dyn Error>::from("out of ideas")), 0..9);
    /// assert_eq!(result.unwrap_err().to_string(), "out of ideas");
    /// ```
    pub fn try_run<E: From<IllegalSwap>>(
        &self,
        choose: impl FnMut(&Game, &mut Random) -> Result<Option<Swap>, E>,
        games: Range<u64>,
    ) -> Result<Totals, E> {
        self.try_play(choose, games, Kept::default())
    }

    pub(super) fn try_play<E: From<IllegalSwap>>(
        &self,
        mut choose: impl FnMut(&Game, &mut Random) -> Result<Option<Swap>, E>,
        games: Range<u64>,
        kept: Kept<'_>,
    ) -> Result<Totals, E> {
        let mut collector = self.collector(kept);
        for number in games {
            let (refills, mut random) = self.streams(number);
            let mut fake_refills = Random::for_job(!self.seed, number);
            let mut game = Game::dealt(&self.level, refills);
            while game.status() == Status::Playing
                && let Some(swap) = choose(&self.as_shown(&game, &mut fake_refills), &mut random)?
            {
                if self.is_played_on_after(game.moves_played() + 1) {
                    let mut ended = game.clone();
                    with_state!(&mut ended.state, |state| self.restore_limit(state));
                    ended.play(swap)?;
                    with_state!(&ended.state, |state| collector.record(number, state));
                }
                game.play(swap)?;
            }
            if !self.is_played_on_after(game.moves_played()) {
                with_state!(&game.state, |state| collector.record(number, state));
            }
        }
        Ok(collector.totals)
    }

    /// `game` as a bot may see it: with other refills, and with the level's own move limit for as
    /// long as that holds.
    fn as_shown(&self, game: &Game, fake_refills: &mut Random) -> Game {
        let mut shown = game.with_other_refills(fake_refills);
        if game.moves_played() < self.limit {
            with_state!(&mut shown.state, |state| self.restore_limit(state));
        }
        shown
    }

    /// Whether the level's own limit is so many `moves`, and the horizon lies beyond.
    ///
    /// A game that goes on may be shuffled after that move, which one that ends there is not. So
    /// what is recorded is a copy that has the level's own limit.
    #[inline(always)]
    fn is_played_on_after(&self, moves: u32) -> bool {
        moves == self.limit && moves < self.level.moves()
    }

    fn restore_limit<const W: usize>(&self, game: &mut impl Engine<W>) {
        game.common_mut().rules.moves = self.limit;
    }

    /// Plays `pair` as the last move within the level's own limit, and returns the game as it would
    /// be if it ended there.
    #[inline(never)]
    fn play_last<const W: usize, G: Engine<W>>(
        &self,
        game: &mut G,
        kernel: impl Kernel,
        pair: Bits<W>,
    ) -> G {
        let mut ended = game.clone();
        game.play(kernel, pair);
        let is_shuffled = game.common().counts.shuffles > ended.common().counts.shuffles;
        if !is_shuffled {
            ended.clone_from(game);
            ended.stop();
        }
        self.restore_limit(&mut ended);
        if is_shuffled {
            ended.play(kernel, pair);
        }
        ended
    }

    fn run_on<const W: usize>(
        &self,
        kernel: impl Kernel,
        blank: &impl Worth<W>,
        player: Player,
        games: Range<u64>,
        collector: &mut Collector<'_>,
    ) {
        kernel.enter(
            #[inline(always)]
            || {
                for number in games {
                    let (refills, mut random) = self.streams(number);
                    let mut state = blank.clone();
                    state.deal(kernel, refills);
                    while state.is_playing() {
                        let pair = bots::choose(&state, kernel, player, &mut random);
                        if self.is_played_on_after(state.common().moves + 1) {
                            collector.record(number, &self.play_last(&mut state, kernel, pair));
                        } else {
                            state.play(kernel, pair);
                        }
                    }
                    if !self.is_played_on_after(state.common().moves) {
                        collector.record(number, &state);
                    }
                }
            },
        );
    }

    /// The two random streams of a game: one for its tiles, and one for its bot.
    #[inline(always)]
    fn streams(&self, number: u64) -> (Random, Random) {
        let mut tiles = Random::for_job(self.seed, number);
        let bot = Random::new(tiles.bits());
        (tiles, bot)
    }

    fn collector<'a>(&'a self, kept: Kept<'a>) -> Collector<'a> {
        Collector { level: &self.level, totals: Totals::new(self.limit, self.level.moves()), kept }
    }
}

/// What is kept of each game, besides the totals.
#[derive(Default)]
pub(super) struct Kept<'a> {
    pub(super) records: Option<&'a mut Vec<GameRecord>>,
    /// The numbers of the games that were won.
    pub(super) wins: Option<&'a mut Vec<u64>>,
}

/// Collects the results of games.
struct Collector<'a> {
    level: &'a Level,
    totals: Totals,
    kept: Kept<'a>,
}

impl Collector<'_> {
    /// Call this where a game ends under the level's move limit, and again if it ends past that.
    fn record<const W: usize>(&mut self, number: u64, game: &impl Engine<W>) {
        self.totals.record(game);
        if game.common().moves > self.totals.limit {
            return;
        }
        if let Some(records) = &mut self.kept.records {
            records.push(GameRecord::of(number, game, self.level));
        }
        if let Some(wins) = &mut self.kept.wins {
            wins.extend((game.status() == Status::Won).then_some(number));
        }
    }
}
