//! Help for a learner beyond a verdict: hints, examples, what an error means, and a run's steps.

mod crash;
mod hints;
mod python;
pub mod trace;

pub use crash::Crash;
use gridplay_core::{Message, Random};

use crate::{Case, Exercise};

/// An input of about this many bytes shows its form, and can be read at a glance.
const EXAMPLE_BYTES: usize = 24;
/// How many small inputs are drawn to find one like that.
const EXAMPLE_DRAWS: usize = 8;

impl Exercise {
    /// Help for one who does not know how to begin. Each hint gives away more than the last.
    pub fn hints(&self) -> Vec<Message> {
        self.puzzle.map_or_else(|| self.problem.hints(), hints::of)
    }

    /// The [samples](Self::samples), or else one small case that shows what an input looks like.
    /// The answer of a case is empty where only the reference knows it.
    pub fn examples(&self) -> Vec<Case> {
        let samples = self.samples();
        if !samples.is_empty() {
            return samples;
        }
        let (size, random) = ((self.setting.least + 3).min(self.setting.most), &mut Random::new(0));
        let drawn =
            (0..EXAMPLE_DRAWS).filter_map(|_| self.problem.random(random, size, self.setting));
        let cases = self.given.as_ref().map_or_else(|| drawn.collect(), |given| given.to_vec());
        let best = cases.into_iter().min_by_key(|it| it.input().len().abs_diff(EXAMPLE_BYTES));
        Vec::from_iter(best)
    }
}
