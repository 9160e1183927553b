//! The studies of a level. Each hands its jobs to a Python function, which has them played.

use gridplay::match3::study::{
    self, Inventor, Options, PackComparer, Rounds, Suggester, Tunable, WinRates,
};
use pyo3::prelude::*;

use crate::error::Result;
use crate::job::{Job, Tally};
use crate::level::Level;
use crate::values::to_json;

/// The index of an example that was given up, and what to do about it.
type Advice = (usize, String);

#[pyclass(frozen, module = "_gridplay.native")]
pub(crate) struct Study {
    /// It takes jobs, each with whether it is for the player of `options`. It yields the tallies of
    /// their parts, each after the index of its job.
    play: Py<PyAny>,
    options: Options,
}

impl Study {
    fn play(&self, py: Python<'_>, job: &study::SimulationJob) -> Result<study::Tally> {
        Ok(self.play_all(py, std::slice::from_ref(job))?.remove(0))
    }

    fn play_all(&self, py: Python<'_>, jobs: &[study::SimulationJob]) -> Result<Vec<study::Tally>> {
        let sent = jobs.iter().map(|job| (Job(job.clone()), job.player() == self.options.player));
        let mut sums = Vec::from_iter(jobs.iter().map(|job| job.part(0..0).run()));
        for part in self.play.bind(py).call1((Vec::from_iter(sent),))?.try_iter()? {
            let (index, tally): (usize, Bound<'_, Tally>) = part?.extract()?;
            sums[index].add(tally.get().0.clone())?;
        }
        jobs.iter().zip(sums).map(|(job, sum)| Ok(job.gather([sum])?)).collect()
    }

    /// Has all the jobs of a round played at once.
    fn play_out(&self, py: Python<'_>, rounds: &mut (impl Rounds + Send)) -> Result<()> {
        while !rounds.jobs().is_empty() {
            let tallies = self.play_all(py, rounds.jobs())?;
            py.detach(|| rounds.record(&tallies))?;
        }
        Ok(())
    }

    fn options_with(&self, target_win_rate: Option<f64>, per_game: bool) -> Options {
        let mut options = self.options.clone();
        (options.target_win_rate, options.per_game) = (target_win_rate, per_game);
        options
    }
}

#[pymethods]
impl Study {
    #[new]
    fn new(
        play: Py<PyAny>,
        player: Option<&str>,
        seed: u64,
        games: Option<u64>,
        first_game: u64,
        extra_moves: bool,
    ) -> Result<Self> {
        let mut options = Options::new(seed);
        options.extra_moves = extra_moves;
        options.player = player.map_or(Ok(options.player), str::parse)?;
        (options.games, options.first_game) = (games.unwrap_or(options.games), first_game);
        Ok(Self { play, options })
    }

    fn notes(&self, level: &Level, target_win_rate: Option<f64>) -> Vec<String> {
        let notes = study::notes(&level.0, &self.options_with(target_win_rate, false));
        notes.iter().map(ToString::to_string).collect()
    }

    /// The report, and the records of its games.
    fn simulate(
        &self,
        py: Python<'_>,
        level: &Level,
        target_win_rate: Option<f64>,
        per_game: bool,
    ) -> Result<(String, String)> {
        let options = self.options_with(target_win_rate, per_game);
        let mut report = study::simulate(&level.0, &options, |job| self.play(py, job))?;
        let records = to_json(&std::mem::take(&mut report.per_game));
        Ok((to_json(&report), records))
    }

    fn explain(&self, py: Python<'_>, level: &Level) -> Result<String> {
        Ok(to_json(&study::explain(&level.0, &self.options, |job| self.play(py, job))?))
    }

    /// The comparison, and how it stands to the `tolerance`.
    fn compare(
        &self,
        py: Python<'_>,
        a: &Level,
        b: &Level,
        tolerance: Option<&str>,
    ) -> Result<(String, String)> {
        let tolerance = tolerance.map(study::parse_tolerance).transpose()?;
        let found = study::compare([&a.0, &b.0], &self.options, |job| self.play(py, job))?;
        let shift = tolerance.map(|tolerance| found.shift(tolerance)).transpose()?;
        Ok((to_json(&found), to_json(&tolerance.zip(shift))))
    }

    /// A result for each level.
    fn compare_packs(
        &self,
        py: Python<'_>,
        packs: [Vec<(String, Bound<'_, Level>)>; 2],
        tolerance: Option<&str>,
        has_games: bool,
    ) -> Result<Vec<String>> {
        let [old, new] = packs.map(|pack| {
            Vec::from_iter(pack.into_iter().map(|(path, level)| (path, level.get().0.clone())))
        });
        let tolerance =
            tolerance.map_or(Ok(PackComparer::DEFAULT_TOLERANCE), study::parse_tolerance)?;
        let mut options = self.options.clone();
        if !has_games {
            options.games = PackComparer::DEFAULT_GAMES;
        }
        let mut comparer = PackComparer::new(&old, &new, tolerance, &options)?;
        self.play_out(py, &mut comparer)?;
        Ok(comparer.levels().iter().map(to_json).collect())
    }

    fn tuning_notes(&self) -> Vec<String> {
        self.options.tuning_note().iter().map(ToString::to_string).collect()
    }

    /// The result, and the bytes of the level's `file` after it.
    fn tune(
        &self,
        py: Python<'_>,
        text: &str,
        file: &[u8],
        rate: f64,
        max_moves: Option<u32>,
        locks: Vec<String>,
    ) -> Result<(String, Vec<u8>)> {
        let mut options = self.options.clone();
        options.locks = locks.iter().map(|name| Ok(name.parse()?)).collect::<Result<_>>()?;
        let play = |job: &study::SimulationJob| self.play(py, job);
        let tuning = study::tune(&text.parse()?, rate, max_moves, &options, play)?;
        Ok((to_json(&tuning), tuning.apply_to(file)?))
    }

    /// The new levels, and the advice on the examples that gave no more.
    fn invent(
        &self,
        py: Python<'_>,
        examples: Vec<Bound<'_, Level>>,
        rate: &str,
        count: usize,
    ) -> Result<(Vec<String>, Vec<Advice>)> {
        let examples = Vec::from_iter(examples.iter().map(|level| level.get().0.clone()));
        let mut inventor =
            Inventor::new(&examples, study::parse_rate(rate)?, count, &self.options)?;
        self.play_out(py, &mut inventor)?;
        let advice =
            inventor.shortfalls().into_iter().map(|it| (it.example, it.advice.to_string()));
        Ok((inventor.levels().iter().map(to_json).collect(), advice.collect()))
    }

    fn suggest(&self, py: Python<'_>, level: &Level) -> Result<Vec<String>> {
        let mut suggester = Suggester::new(&level.0, &self.options)?;
        self.play_out(py, &mut suggester)?;
        Ok(suggester.suggestions().iter().map(to_json).collect())
    }
}

#[pyfunction]
pub(crate) fn win_rates(text: &str, levels: usize) -> Result<Vec<f64>> {
    Ok(text.parse::<WinRates>()?.for_levels(levels)?)
}

#[pyfunction]
pub(crate) fn is_level_file(name: &str, text: &str) -> bool {
    gridplay::match3::Level::is_file(name, text)
}

#[pyfunction]
pub(crate) fn check_tunable(text: &str) -> Result<()> {
    Ok(text.parse::<Tunable>().map(drop)?)
}

#[pyfunction]
pub(crate) fn check_studied(level: &Level) -> Result<()> {
    Ok(study::check_level(&level.0)?)
}

#[pyfunction]
pub(crate) fn check_example(level: &Level) -> Result<()> {
    Ok(Inventor::check_example(&level.0)?)
}
