//! Cases as files for a judge, bare or as a whole problem.

mod extras;
mod html;
mod hydro;
mod kattis;
mod layout;
mod markdown;
mod markup;
mod programs;
mod statement;

use std::collections::BTreeSet;
use std::time::Duration;

use gridplay_core::InputError;
pub use layout::Layout;
use layout::Place;
pub use markup::Markup;
pub use programs::JudgePrograms;
use serde::Serialize;
pub use statement::Statement;

use super::report::as_text;
use super::{Case, Exercise, File, Limits, Suite, words};

/// The files of one export.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Export {
    /// What to write.
    pub files: Vec<File>,
    /// How many cases they hold.
    pub cases: usize,
    /// How many were wanted. Narrow limits may not have that many different ones.
    pub wanted: usize,
    puzzle: String,
    seed: u64,
    places: [Place; 3],
    extras: Vec<String>,
}

/// What was written where. Serialized, it is the object of `cases --json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Receipt {
    puzzle: String,
    #[serde(serialize_with = "as_text")]
    seed: u64,
    cases: usize,
    path: String,
}

impl Export {
    /// The result, once the files are at `path`.
    pub fn receipt(&self, path: &str) -> Receipt {
        Receipt {
            puzzle: self.puzzle.clone(),
            seed: self.seed,
            cases: self.cases,
            path: path.to_owned(),
        }
    }

    /// The folders in which it [`replaces`](Self::replaces) files. Each is empty or ends in `/`.
    pub fn folders(&self) -> BTreeSet<&str> {
        let names = self.places.iter().map(|(folder, _)| folder).chain(&self.extras);
        names.map(|name| name.trim_end_matches(|c| c != '/')).collect()
    }

    /// Whether an older file called `name` must go, so that no two exports get mixed.
    pub fn replaces(&self, name: &str) -> bool {
        let is_case = |(folder, endings): &Place| {
            let parts = name.strip_prefix(folder).and_then(|name| name.split_once('.'));
            parts.is_some_and(|(number, end)| {
                number.parse::<u32>().is_ok() && endings.contains(&end)
            })
        };
        self.places.iter().any(is_case) || self.extras.iter().any(|other| other == name)
    }
}

impl Exercise {
    /// `count` cases as files, from small to large after any samples. Half or more are random.
    ///
    /// ```
    /// # mod gridplay { pub use {gridplay_core::*, gridplay_exercise as exercise}; }
    /// use gridplay::{Locale, exercise::{Exercise, Layout, Puzzle}};
    ///
    /// let export = Exercise::new(Puzzle::Reach).export(Layout::HydroPackage(Locale::Zh), 20, 1)?;
    /// assert!(export.files.iter().any(|file| file.name == "reach/testdata/20.out"));
    /// assert!(export.replaces("reach/testdata/21.in") && !export.replaces("reach/notes.md"));
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn export(&self, layout: Layout, count: usize, seed: u64) -> Result<Export, InputError> {
        self.export_fitted(layout, Some(count), None, seed)
    }

    /// The same, where the count and the time limit may be left to what the layout's judge can run.
    ///
    /// With no `time`, a package has this exercise's time limit. Only the default one gives way to
    /// Hydro's 1 second, since Hydro limits the time of all cases together.
    ///
    /// ```
    /// # mod gridplay { pub use {gridplay_core::*, gridplay_exercise as exercise}; }
    /// use std::time::Duration;
    /// use gridplay::{Locale, exercise::{Exercise, Layout, Puzzle}};
    ///
    /// let (exercise, hydro) = (Exercise::new(Puzzle::Reach), Layout::HydroPackage(Locale::En));
    /// let time = Some(Duration::from_secs(5));
    /// assert_eq!(exercise.export_fitted(hydro, None, time, 1)?.cases, 6);
    /// assert!(exercise.export_fitted(hydro, Some(7), time, 1).is_err());
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn export_fitted(
        &self,
        layout: Layout,
        count: Option<usize>,
        time: Option<Duration>,
        seed: u64,
    ) -> Result<Export, InputError> {
        let (exercise, count) = self.fitted(layout, count, time)?;
        let mut samples = exercise.samples();
        samples.truncate(if layout == Layout::Flat { 0 } else { count / 2 });
        exercise.suite_after(samples, count, seed)?.export(layout, count)
    }

    /// The exercise and the count that [`export_fitted`](Self::export_fitted) takes. One that has
    /// programs of its own is then prepared, and exported with [`Suite::export`].
    pub fn fitted(
        &self,
        layout: Layout,
        count: Option<usize>,
        time: Option<Duration>,
    ) -> Result<(Self, usize), InputError> {
        let is_package = matches!(layout, Layout::KattisPackage(_) | Layout::HydroPackage(_));
        if is_package && self.puzzle.is_none() && self.signature.is_some() {
            return Err(InputError::new(words::no_package_of_function()));
        }
        let own = Some(self.limits.time).filter(|&time| time != Limits::default().time);
        let mut limits = self.limits;
        limits.time = time.or(own).unwrap_or(layout.usual_time());
        let count = count.unwrap_or(layout.count_for(limits.time, self.usual_count()));
        if let Layout::HydroPackage(_) = layout {
            hydro::check(count, limits)?;
        }
        Ok((self.clone().with_limits(limits), count))
    }
}

impl Suite {
    /// Its cases as files, from small to large after any samples. `wanted` is how many were asked for.
    pub fn export(&self, layout: Layout, wanted: usize) -> Result<Export, InputError> {
        let (exercise, mut cases) = (&self.exercise, self.cases.clone());
        cases[self.samples..].sort_by_cached_key(Case::size);
        // A judge wants some samples and some secret cases.
        let shown = match exercise.puzzle {
            Some(_) => self.samples,
            None => self.samples.max(1).min(cases.len().saturating_sub(1)),
        };
        let samples =
            if exercise.puzzle.is_some() { exercise.samples() } else { cases[..shown].to_vec() };

        let (root, extras) = match layout {
            Layout::Flat => Default::default(),
            Layout::Kattis => (String::new(), kattis::comparison(exercise)?),
            Layout::KattisPackage(locale) => {
                (String::new(), kattis::extras(exercise, locale, &cases, &samples)?)
            }
            Layout::HydroPackage(locale) => {
                (hydro::data_folder(exercise), hydro::extras(exercise, locale, &samples)?)
            }
        };
        let places = layout::places(&root);
        let mut files = layout.case_files(&places, &cases, shown);
        files.extend(extras.files);
        let (puzzle, seed) = (exercise.name().to_owned(), self.seed);
        Ok(Export { files, cases: cases.len(), wanted, puzzle, seed, places, extras: extras.names })
    }
}
