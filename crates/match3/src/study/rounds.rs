//! Studies that hand out their games in rounds, so that a front keeps control between them.

use gridplay_core::InputError;

use super::{SimulationJob, Tally, words};

/// A study that asks for several jobs at a time. They may be split and played anywhere, in any
/// order. To cancel the study, drop it.
pub trait Rounds {
    /// The jobs of the current round. There are none when the study is over.
    fn jobs(&self) -> &[SimulationJob];

    /// Takes one tally for each job, in their order, and starts the next round. If they are not the
    /// tallies of those jobs, it fails and the round stays as it is.
    fn record(&mut self, tallies: &[Tally]) -> Result<(), InputError>;

    /// Plays all rounds that are left, one job after another.
    fn play_out<E: From<InputError>>(
        &mut self,
        mut play: impl FnMut(&SimulationJob) -> Result<Tally, E>,
    ) -> Result<(), E> {
        while !self.jobs().is_empty() {
            let tallies = self.jobs().iter().map(&mut play).collect::<Result<Vec<_>, E>>()?;
            self.record(&tallies)?;
        }
        Ok(())
    }
}

/// Refuses `tallies` that cannot be those of `jobs`.
pub(super) fn check_tallies(jobs: &[SimulationJob], tallies: &[Tally]) -> Result<(), InputError> {
    let fits = |(job, tally): (&SimulationJob, &Tally)| {
        let (games, totals) = (job.games.end - job.games.start, tally.totals());
        (tally.games(), totals.limit) == (games, job.level.moves())
            && totals.wins_by_moves.len() > totals.limit as usize
            && tally.records().len() as u64 == if job.keeps_records { games } else { 0 }
    };
    match jobs.len() == tallies.len() && jobs.iter().zip(tallies).all(fits) {
        true => Ok(()),
        false => Err(InputError::new(words::parts_missing())),
    }
}
