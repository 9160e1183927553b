//! The options of the commands that let a bot play, and the threads that do.

use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridplay_match3::study::{Options, SimulationJob, Tally};
use gridplay_match3::{Player, Strategy};

use crate::console::{Failure, Outcome, Progress, Seed, within};

/// About how long a thread plays before it reports progress. Batches are sized to fit this.
const BATCH: Duration = Duration::from_millis(20);

pub(super) fn bots() -> impl TypedValueParser<Value = Strategy> {
    PossibleValuesParser::new(["random", "greedy", "lookahead", "expert"])
        .try_map(|name| name.parse())
}

pub(super) fn skills() -> impl TypedValueParser<Value = Player> {
    within::<u8>(0..=100).try_map(Player::with_skill)
}

/// `--bot` or `--skill`.
#[derive(clap::Args)]
pub(super) struct PlayerChoice {
    /// Who plays
    #[arg(long, default_value = "greedy", value_parser = bots())]
    bot: Strategy,
    /// A player who errs as people do: 0 is the random bot, 50 the greedy one, 100 lookahead
    #[arg(long, value_name = "0..100", conflicts_with = "bot", value_parser = skills())]
    skill: Option<Player>,
}

impl PlayerChoice {
    pub(super) fn get(&self) -> Player {
        self.skill.unwrap_or(self.bot.into())
    }
}

/// The threads that play, with the options that say which games.
#[derive(clap::Args)]
pub(super) struct Workers {
    /// How many games of each level to play [default: 10000]
    #[arg(long, value_name = "N", value_parser = within::<u64>(1..))]
    pub(super) games: Option<u64>,
    #[command(flatten)]
    seed: Seed,
    /// How many threads play; one for each core if missing
    #[arg(long, value_name = "T", value_parser = within::<u16>(1..=1024))]
    threads: Option<u16>,
}

impl Workers {
    /// Picks a seed if none was given.
    pub(super) fn options(&self, player: Player) -> Options {
        let mut options = Options::new(self.seed.or_pick());
        (options.player, options.games) = (player, self.games.unwrap_or(options.games));
        options
    }

    /// Plays `job`, and counts its games in `progress`.
    pub(super) fn play(&self, job: &SimulationJob, progress: Option<&Progress>) -> Outcome<Tally> {
        Ok(self.play_all(std::slice::from_ref(job), progress)?.remove(0))
    }

    /// The same for several jobs. Each thread starts at a job of its own and goes round them all, so
    /// many small jobs keep the threads as busy as one large job does.
    pub(super) fn play_all(
        &self,
        jobs: &[SimulationJob],
        progress: Option<&Progress>,
    ) -> Outcome<Vec<Tally>> {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        let threads = self.threads.map_or_else(cores, usize::from);
        let sharers = threads.div_ceil(jobs.len().max(1)) as u64;
        let next = Vec::from_iter(jobs.iter().map(|job| AtomicU64::new(job.games().start)));
        let work = |thread: usize| {
            let first = thread * jobs.len() / threads;
            (first..jobs.len())
                .chain(0..first)
                .filter(|&at| next[at].load(Ordering::Relaxed) < jobs[at].games().end)
                .map(|at| (at, play_batches(&jobs[at], &next[at], sharers, progress)))
                .collect::<Vec<_>>()
        };
        let played = thread::scope(|scope| {
            let spawn = |thread| thread::Builder::new().spawn_scoped(scope, move || work(thread));
            // Threads that the system refuses leave their games to the others.
            let others = Vec::from_iter((1..threads).map(spawn).map_while(Result::ok));
            let mut played = work(0);
            played.extend(
                others.into_iter().flat_map(|it| it.join().expect("a game does not panic")),
            );
            played
        });
        let mut parts = vec![Vec::new(); jobs.len()];
        for (at, tally) in played {
            parts[at].push(tally?);
        }
        jobs.iter()
            .zip(parts)
            .map(|(job, parts)| job.gather(parts).map_err(Failure::from))
            .collect()
    }
}

/// Takes batches of games until none is left. They shrink toward the end, so all finish together.
fn play_batches(
    job: &SimulationJob,
    next: &AtomicU64,
    threads: u64,
    progress: Option<&Progress>,
) -> Outcome<Tally> {
    let (mut sum, mut size, end) = (job.part(0..0).run(), 1, job.games().end);
    loop {
        let start = next.fetch_add(size, Ordering::Relaxed);
        if start >= end {
            return Ok(sum);
        }
        let clock = Instant::now();
        let tally = job.part(start..start + size).run();
        progress.iter().for_each(|progress| progress.advance(tally.games()));
        sum.add(tally)?;
        let fitting = size as f64 * BATCH.div_duration_f64(clock.elapsed()).min(8.0);
        let share = (end - start) / if threads == 1 { 1 } else { 4 * threads };
        size = (fitting as u64).min(share).max(1);
    }
}
