//! Naming the mistake behind a wrong output.
//!
//! On a tiny input, unrelated mistakes print the same: `0` for `0 1 1` comes of swapped arguments,
//! of `<` for `<=`, and of a special case for k = 0. So a mistake that fits is put to the test on
//! a few more inputs where it would show, and named only if it foretells those outputs too.

use std::collections::HashSet;

use super::case::Mistake;
use super::{Case, Comparison, Exercise};

const WITNESSES: usize = 3;

impl Exercise {
    /// The known mistake behind `got`, in words that complete "a program that".
    ///
    /// `got` is the program's output for `case`, or `None` if it crashed. `run` tells the same
    /// for another case.
    ///
    /// ```
    /// use gridplay::exercise::{Case, Exercise, Puzzle};
    ///
    /// let exercise = Exercise::new(Puzzle::Dots);
    /// let solve = |case: &Case| case.expected().trim_start_matches('\n').to_owned();
    /// let cases = exercise.cases(100, 1)?;
    /// let case = cases.iter().find(|case| solve(case) != case.expected()).unwrap();
    /// let hint = exercise.hint(case, Some(&solve(case)), |other| Some(solve(other)));
    /// assert_eq!(hint, Some("drops the blank rows above the figure"));
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn hint(
        &self,
        case: &Case,
        got: Option<&str>,
        mut run: impl FnMut(&Case) -> Option<String>,
    ) -> Option<&'static str> {
        if is_printed(case.expected(), got) {
            return None;
        }
        let mut fitting = case.instance.mistakes();
        fitting.retain(|mistake| mistake.output.as_ref().is_none_or(|due| is_printed(due, got)));
        let confirmed = fitting.iter().find(|mistake| {
            let mut witnesses = self.witnesses(mistake).peekable();
            witnesses.peek().is_some()
                && witnesses.all(|(witness, due)| is_printed(&due, run(&witness).as_deref()))
        });
        confirmed.map(|mistake| mistake.hint)
    }

    /// Cases on which `mistake` shows, each with a wrong output that has not been seen before.
    fn witnesses(&self, mistake: &Mistake) -> impl Iterator<Item = (Case, String)> {
        let mut seen: HashSet<String> = mistake.output.iter().cloned().collect();
        let telling = self.chosen().into_iter().filter_map(move |case| {
            let mut there = case.instance.mistakes().into_iter();
            let output = there.find(|other| other.hint == mistake.hint)?.output?;
            let is_wrong = !is_printed(case.expected(), Some(&output));
            (is_wrong && seen.insert(output.clone())).then_some((case, output))
        });
        telling.take(WITNESSES)
    }
}

fn is_printed(due: &str, got: Option<&str>) -> bool {
    got.is_some_and(|got| Comparison::Lenient.difference(due, got).is_none())
}
