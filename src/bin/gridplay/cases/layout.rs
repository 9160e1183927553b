//! What the files of the cases are called.

use gridplay::exercise::Case;

/// How many of the smallest cases Kattis shows to the solver.
const SAMPLES: usize = 3;

/// The folders and endings that any layout uses.
pub(super) const PLACES: [(&str, [&str; 2]); 3] =
    [("", ["in", "out"]), ("data/sample/", ["in", "ans"]), ("data/secret/", ["in", "ans"])];

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Layout {
    /// 1.in, 1.out, ... as Luogu, Hydro and HUSTOJ take them
    Flat,
    /// data/sample and data/secret, with .in and .ans
    Kattis,
}

pub(super) struct File<'a> {
    /// With `/` between its parts.
    pub(super) name: String,
    pub(super) text: &'a str,
}

impl Layout {
    pub(super) fn files(self, cases: &[Case]) -> Vec<File<'_>> {
        let [flat, sample, secret] = PLACES;
        // Kattis runs its cases in the order of the alphabet.
        let padded = cases.len().to_string().len();
        let files = (1..).zip(cases).flat_map(|(number, case)| {
            let ((folder, [input, output]), width) = match self {
                Self::Flat => (flat, 0),
                Self::Kattis if number <= SAMPLES.min(cases.len() / 2) => (sample, padded),
                Self::Kattis => (secret, padded),
            };
            [(input, case.input()), (output, case.expected())].map(|(ending, text)| File {
                name: format!("{folder}{number:0width$}.{ending}"),
                text,
            })
        });
        files.collect()
    }
}
