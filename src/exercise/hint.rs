//! Naming the mistake behind a wrong output.
//!
//! On a tiny input, unrelated mistakes print the same: `0` for `0 1 1` comes of swapped arguments,
//! of `<` for `<=`, and of a special case for k = 0. So a mistake that fits is put to the test on
//! a few more inputs where it would show, and named only if it foretells those outputs too.

use super::case::Mistake;
use super::{Case, Comparison, Exercise};

const WITNESSES: usize = 3;

impl Exercise {
    /// The known mistake that prints `got` for `case`, in words that complete "a program that".
    ///
    /// `run` gives the program's output for another case, or `None` if it did not end well.
    ///
    /// ```
    /// use gridplay::exercise::{Case, Exercise, Puzzle};
    ///
    /// let exercise = Exercise::new(Puzzle::Dots);
    /// let solve = |case: &Case| case.expected().replace('/', "!").replace('\\', "/").replace('!', "\\");
    /// let case = exercise.cases(1, 100)?.into_iter().find(|case| solve(case) != case.expected()).unwrap();
    /// let hint = exercise.hint(&case, &solve(&case), |other| Some(solve(other)));
    /// assert_eq!(hint, Some("swaps `/` and `\\`"));
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn hint(
        &self,
        case: &Case,
        got: &str,
        mut run: impl FnMut(&Case) -> Option<String>,
    ) -> Option<&'static str> {
        if same(case.expected(), got) {
            return None;
        }
        let mut fitting = case.instance.mistakes();
        fitting.retain(|mistake| same(&mistake.output, got));
        let confirmed = fitting.iter().find(|mistake| {
            (self.witnesses(mistake))
                .all(|(witness, foretold)| run(&witness).is_some_and(|got| same(&foretold, &got)))
        });
        confirmed.map(|mistake| mistake.hint)
    }

    /// Cases on which `mistake` shows in another way than it has, each with what it prints.
    fn witnesses(&self, mistake: &Mistake) -> impl Iterator<Item = (Case, String)> {
        let telling = self.chosen().into_iter().filter_map(|case| {
            let mut there = case.instance.mistakes().into_iter();
            let output = there.find(|other| other.hint == mistake.hint)?.output;
            (!same(case.expected(), &output) && output != mistake.output).then_some((case, output))
        });
        telling.take(WITNESSES)
    }
}

fn same(a: &str, b: &str) -> bool {
    Comparison::Lenient.difference(a, b).is_none()
}
